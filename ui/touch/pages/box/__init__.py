"""The pages about the box itself: privacy, the voice, sharing, backups and power."""
