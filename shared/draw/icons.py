"""Small one-colour signs, as SVG elements in `VIEW`."""

from shared.draw.geometry import Box

VIEW = Box(0, 0, 24, 24)


def stroked(path: str, width: float = 3.2) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="#fff" stroke-width="{width}" {ends}/>'


CHECK = stroked("M4.5 13l5 5L19.5 6.5")
CROSS = stroked("M6 6l12 12M18 6L6 18")
HOME = stroked("M3 11.5L12 3.5l9 8M5.5 10v10.5h13V10", 2.4)
STAR = (
    '<path d="M12 2.4l2.9 6.1 6.7.9-4.9 4.6 1.2 6.7-5.9-3.3-5.9 3.3 1.2-6.7-4.9-4.6 6.7-.9z" '
    'fill="#fff" stroke="#fff" stroke-width="2" stroke-linejoin="round"/>'
)
DOT = '<circle cx="12" cy="12" r="11.5" fill="#fff"/>'
BACK = stroked("M20 12H5M11 5l-7 7 7 7")
ONWARD = stroked("M4 12h15M13 5l7 7-7 7")
RING = '<circle cx="12" cy="12" r="9.5" fill="none" stroke="#fff" stroke-width="2.4"/>'
LOCK = '<rect x="4.5" y="10" width="15" height="12" rx="3" fill="#fff"/>' + stroked("M8 11V7a4 4 0 0 1 8 0v4", 2.4)
SPEAKER = '<path d="M2.5 9h4L12 4v16l-5.5-5h-4z" fill="#fff"/>' + stroked("M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12", 2)
MUTED = '<path d="M2.5 9h4L12 4v16l-5.5-5h-4z" fill="#fff"/>' + stroked("M16 9l6 6M22 9l-6 6", 2.2)
RIM = '<circle cx="12" cy="12" r="11.3" fill="none" stroke="#fff" stroke-width=".7"/>'
UPWARD = stroked("M12 20V5M5 11l7-7 7 7")
PAUSE = stroked("M8 5v14M16 5v14", 4)
SPARKLE = '<path d="M12 0Q13.5 10.5 24 12Q13.5 13.5 12 24Q10.5 13.5 0 12Q10.5 10.5 12 0z" fill="#fff"/>'
HEART = stroked("M12 20.5C1 13 2 4.5 7.5 4.5Q10.5 4.5 12 8Q13.5 4.5 16.5 4.5C22 4.5 23 13 12 20.5z", 2.4)
SQUARE = '<rect width="24" height="24" fill="#fff"/>'
