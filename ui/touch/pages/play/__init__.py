"""The pages of a hand in play."""
