"""The pretend players and their dealer."""
