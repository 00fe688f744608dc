"""Cues and music, by name."""
