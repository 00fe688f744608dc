"""Pointers and keys."""
