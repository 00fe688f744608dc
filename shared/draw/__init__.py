"""Drawing: the painter, its textures, text and pictures."""
