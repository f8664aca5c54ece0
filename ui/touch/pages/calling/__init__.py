"""Calling a game, and inventing one."""
