"""What the pages around the play show and offer: players, money, settings and past evenings."""
