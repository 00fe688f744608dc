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
