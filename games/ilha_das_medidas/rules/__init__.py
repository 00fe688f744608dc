"""The expedition without its screens."""
