"""What a screen, a phone or a voice is given: plain data, made from the state of play."""
