"""Turns model files into meshes. docs/models.md gives the format."""
