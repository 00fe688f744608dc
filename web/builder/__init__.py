"""Turns the sources into a static site."""
