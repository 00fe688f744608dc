"""Exact ray casts against triangles, through a tree of boxes that the build makes."""

import struct
from math import inf

from shared.scene3d.camera import Vector

UNIT = 32767
"""Corners are stored as 16-bit numbers, in which this is 1."""
TRIANGLE = struct.Struct("<3hH4x3h6x3h6x")
"""Three vertices as the GPU reads them. Each is a position, a region and four bytes of colour."""
NODE = struct.Struct("<6h2i")
"""A box's low and high corners, then its first triangle and their count, or its first of two children and 0."""


class Picker:
    def __init__(self, vertices: bytes, nodes: bytes) -> None:
        self._triangles = list(TRIANGLE.iter_unpack(vertices))
        self._nodes = list(NODE.iter_unpack(nodes))

    def region(self, origin: Vector, direction: Vector) -> int | None:
        """The region of the nearest triangle that the ray meets, from either side."""
        ox, oy, oz = origin[0] * UNIT, origin[1] * UNIT, origin[2] * UNIT
        dx, dy, dz = direction
        ix, iy, iz = 1 / (dx or 1e-12), 1 / (dy or 1e-12), 1 / (dz or 1e-12)
        nearest, found, waiting = inf, None, [0]
        while waiting:
            x0, y0, z0, x1, y1, z1, first, count = self._nodes[waiting.pop()]
            x0, x1 = ((x0 - ox) * ix, (x1 - ox) * ix) if ix > 0 else ((x1 - ox) * ix, (x0 - ox) * ix)
            y0, y1 = ((y0 - oy) * iy, (y1 - oy) * iy) if iy > 0 else ((y1 - oy) * iy, (y0 - oy) * iy)
            z0, z1 = ((z0 - oz) * iz, (z1 - oz) * iz) if iz > 0 else ((z1 - oz) * iz, (z0 - oz) * iz)
            if max(x0, y0, z0, 0) > min(x1, y1, z1, nearest):
                continue
            if not count:
                waiting += first, first + 1
                continue
            for ax, ay, az, region, bx, by, bz, cx, cy, cz in self._triangles[first : first + count]:
                # Möller and Trumbore's test.
                bx, by, bz, cx, cy, cz = bx - ax, by - ay, bz - az, cx - ax, cy - ay, cz - az
                px, py, pz = dy * cz - dz * cy, dz * cx - dx * cz, dx * cy - dy * cx
                if not (volume := bx * px + by * py + bz * pz):
                    continue
                ax, ay, az = ox - ax, oy - ay, oz - az
                if not 0 <= (u := (ax * px + ay * py + az * pz) / volume) <= 1:
                    continue
                qx, qy, qz = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
                v, far = (dx * qx + dy * qy + dz * qz) / volume, (cx * qx + cy * qy + cz * qz) / volume
                if v >= 0 and u + v <= 1 and 0 < far < nearest:
                    nearest, found = far, region
        return found
