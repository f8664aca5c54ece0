"""How commands move an evening on, and how their steps are undone and corrected."""
