"""Common art, and the build-time code that turns sources into files."""
