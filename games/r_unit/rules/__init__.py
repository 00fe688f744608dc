"""Factories, the robot and the drones, with no screen."""
