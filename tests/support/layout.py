"""What must hold of every screen of every game."""

from itertools import combinations

from shared.draw.geometry import Box
from shared.ui.fitting import natural_zoom

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (480, 320), (820, 1180), (1024, 768), (2560, 1440)]


def overlap(a, b):
    return min(a.x + a.w, b.x + b.w) - max(a.x, b.x) > 1 and min(a.y + a.h, b.y + b.h) - max(a.y, b.y) > 1


def assert_sound_layout(player):
    view, ui = player.platform.view, player.stage.fitted.ui
    where = f"at {view.width}x{view.height}, on {player.texts}"
    assert not ui.overflow, f"something does not fit {where}"
    assert ui.zoom > 0.8 * natural_zoom(view.width, view.height), f"it fits only when shrunk {where}"
    for node in player.nodes:
        x, y, width, height = node["box"]
        assert x > -1 and y > -1 and x + width < view.width + 1 and y + height < view.height + 1, (node, where)
    for node in player.controls:
        assert min(node["box"][2:]) >= 43.5 or node.get("part"), f"{node['text']!r} is too small {where}"
    for a, b in combinations([node for node in player.controls if not node.get("part")], 2):
        assert not overlap(Box(*a["box"]), Box(*b["box"])), f"{a['text']!r} overlaps {b['text']!r} {where}"
    keys = [node["key"] for node in player.controls]
    assert len(keys) == len(set(keys)), f"two controls share a key {where}"
