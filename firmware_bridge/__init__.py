"""Devices. Knows zones, tags, weights and buttons; knows no poker."""
