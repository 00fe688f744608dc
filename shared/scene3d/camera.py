"""A camera that looks at a point from a direction. Y is up, and at a yaw of zero it looks along -Z."""

from math import cos, sin

Vector = tuple[float, float, float]


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


class Camera:
    """It zooms and pans as a crop of its picture does, so neither changes what hides what."""

    def __init__(self, yaw: float, pitch: float, distance: float, target: Vector = (0, 0, 0)) -> None:
        self.right: Vector = cos(yaw), 0, -sin(yaw)
        self.up: Vector = -sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch)
        self.back: Vector = sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)
        self.distance = distance
        x, y, z = (at + distance * back for at, back in zip(target, self.back, strict=True))
        self.eye: Vector = x, y, z

    def project(self, point: Vector) -> tuple[float, float]:
        """Where a point shows on the plane through the target: to the right of it, and above it."""
        offset = point[0] - self.eye[0], point[1] - self.eye[1], point[2] - self.eye[2]
        scale = -self.distance / dot(offset, self.back)
        return dot(offset, self.right) * scale, dot(offset, self.up) * scale

    def ray(self, across: float, above: float) -> Vector:
        """The direction from the eye through that point of the plane."""
        right, up, back, distance = self.right, self.up, self.back, self.distance
        return (
            across * right[0] + above * up[0] - distance * back[0],
            above * up[1] - distance * back[1],
            across * right[2] + above * up[2] - distance * back[2],
        )

    def matrix(self, middle: tuple[float, float], half: tuple[float, float], near: float, far: float) -> list[float]:
        """From the world to clip space, by columns. The screen shows `half` a width and height about `middle`."""

        def row(axis: Vector) -> list[float]:
            return [*axis, -dot(axis, self.eye)]

        depth = [-each for each in row(self.back)]
        across, above = (
            [(self.distance * each - shift * deep) / extent for each, deep in zip(row(axis), depth, strict=True)]
            for axis, shift, extent in zip((self.right, self.up), middle, half, strict=True)
        )
        ordered = [each * (far + near) / (far - near) for each in depth]
        ordered[3] -= 2 * far * near / (far - near)
        return [each for column in zip(across, above, ordered, depth, strict=True) for each in column]
