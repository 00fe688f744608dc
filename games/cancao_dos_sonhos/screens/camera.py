"""What part of a dream the screen shows."""

from math import exp

from games.cancao_dos_sonhos.rules.hero import HEIGHT
from games.cancao_dos_sonhos.rules.world import World
from shared.draw.geometry import Box

HERO_ACROSS = 0.35
SIDEWAYS_HEIGHT_PX, LEAST_WIDTH_PX = 510, 580
"""However narrow the screen, he sees 377 px ahead: past the widest gap between two landings or winds."""
FEET_DOWN_UPRIGHT, FEET_DOWN_SIDEWAYS = 0.6, 0.72
HEADROOM_PX = 130
MOST_LAG_UP_PX, MOST_LAG_DOWN_PX = 40, 75
"""How far the camera may trail a rise or a fall, so that he stays clear of the badges and the foot of the screen."""
FOLLOW_PER_S, SETTLE_PER_S = 12, 4.5


def zoom_for(screen: Box) -> float:
    return min(screen.h / SIDEWAYS_HEIGHT_PX, screen.w / LEAST_WIDTH_PX)


class Camera:
    def __init__(self, world: World) -> None:
        self.world = world
        self.x, self.y = world.hero.x, world.hero.y
        self._level_y = self.y
        self._rise_px = 200.0

    def follow(self, x: float, y: float, seconds: float) -> None:
        """It keeps its height through an ordinary jump, and moves when he lands or goes far."""
        hero = self.world.hero
        if hero.floor is not None:
            self._level_y = y
        lowest = max(ground.y for ground in self.world.level.things["ground"])
        self._level_y = min(lowest, max(y, min(self._level_y, y + self._rise_px)))
        self.x += (x - self.x) * (1 - exp(-FOLLOW_PER_S * seconds))
        self.y += (self._level_y - self.y) * (1 - exp(-SETTLE_PER_S * seconds))
        self.y = max(min(self.y, y + self._rise_px + MOST_LAG_UP_PX), min(y, lowest) - MOST_LAG_DOWN_PX)

    def view(self, screen: Box) -> Box:
        zoom = zoom_for(screen)
        width, height = screen.w / zoom, screen.h / zoom
        above = height * (FEET_DOWN_UPRIGHT if height > width else FEET_DOWN_SIDEWAYS)
        self._rise_px = above - HEADROOM_PX - HEIGHT
        left = max(0, min(self.world.level.width - width, self.x - HERO_ACROSS * width))
        return Box(left, self.y - above, width, height)
