"""The browser and the desktop behind one Protocol."""
