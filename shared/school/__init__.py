"""Lessons, their results, and what an LMS keeps of them."""
