"""How the fraction screens use a screen that has height to spare."""

from shared.ui.fitting import Room


def roomy(room: Room) -> bool:
    """Whether there is height for larger type and pictures."""
    return room.height >= (500 if room.wide else 760)


def button_height(room: Room) -> float:
    """A button's own least height is a finger's, which looks thin on a large screen."""
    return 58 if roomy(room) else 47
