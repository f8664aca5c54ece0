"""The chip-pad hub's firmware. It runs under MicroPython; the host never imports it."""
