"""Hand histories in the PHH format: reading them, playing them through, and writing them."""
