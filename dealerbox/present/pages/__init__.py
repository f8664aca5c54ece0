"""What each page of a screen shows, as plain data made from a frame."""
