"""One folder for each game. The build finds them by their `MANIFEST`."""
