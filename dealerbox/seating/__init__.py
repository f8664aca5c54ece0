"""Who sits where, and where the deal and the blinds go next. It knows nothing of money."""
