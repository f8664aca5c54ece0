"""What every page is drawn with: the pen, the painter, text, boxes and lists."""
