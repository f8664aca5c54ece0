"""Wiring things together: the table's thread, its sensors, its backups and its other screens."""
