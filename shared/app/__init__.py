"""The loop, scenes, manifests and launch options."""
