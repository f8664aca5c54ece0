"""Saying the table's announcements aloud."""
