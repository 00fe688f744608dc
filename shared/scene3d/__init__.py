"""3D: cameras, picking, and drawing with zengl."""
