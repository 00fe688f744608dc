"""The question generators, by subject."""
