"""The screens on which both fraction games ask, hint and explain."""
