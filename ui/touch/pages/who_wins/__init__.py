"""Settling an argument, with no hand tracked: the best of some hands, or the side pots."""
