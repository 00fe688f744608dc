"""What a game says about itself, for the hub, the build and the generic tests."""

from typing import NamedTuple


class Quota(NamedTuple):
    """How much of a game a teacher can set as a lesson."""

    counted: str
    """A plural, such as "Descobertas"."""
    usual: int
    most: int
    tally: str
    """`module:function`. Given a profile, it returns how many are done and how many of those were right."""
    questions: bool = False
    """Whether each one is an answer, which may be wrong."""


class Manifest(NamedTuple):
    slug: str
    title: str
    summary: str
    goal: str
    """The learning goal, for teachers."""
    ages: str
    """Empty for what is not a game, and so has no card."""
    position: int
    """Its place on the hub."""
    background: str
    """The colour behind its title art, as #rrggbb."""
    typeface: str
    """A key of `assets.fonts.TYPEFACES`."""
    entry: str
    """`module:coroutine`. A string, so that the manifest can be read without pygame."""
    solid: bool = False
    """Whether it is in 3D, and so needs WebGL 2."""
    quota: Quota | None = None
    """Without one, a game is not offered as a lesson or as a SCORM package."""
