"""A driver for each kind of serial device and for the Pi's pins, and what they share."""
