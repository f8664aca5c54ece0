"""A driver for each kind of serial device, and what they share."""
