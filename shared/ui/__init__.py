"""A screen is a tree of widgets, which is laid out, painted, and mirrored as HTML."""
