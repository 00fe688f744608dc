"""Fractions: as written, as pictures, as questions, and the ideas behind wrong answers."""
