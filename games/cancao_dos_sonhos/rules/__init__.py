"""Levels, physics and progress, with no screen."""
