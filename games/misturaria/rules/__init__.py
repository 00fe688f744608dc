"""The catalogue and what a child does with it, with no screen."""
