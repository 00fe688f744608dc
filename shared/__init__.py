"""What two or more games use."""
