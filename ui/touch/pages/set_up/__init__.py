"""The pages for setting sensors up. They are locked while a hand is live."""
