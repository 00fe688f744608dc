"""The optional server behind "Inventar com IA". docs/inventions.md says how to run it."""
