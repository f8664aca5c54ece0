"""From readings to moves. Evidence that fits one legal move makes it; any other is a question."""
