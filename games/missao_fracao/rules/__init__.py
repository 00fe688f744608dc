"""The quiz without its screens."""
