"""The public view: all that anyone at the table may know, ready to draw, and safe to publish."""
