"""Pages, progress and picking, with no screen."""
