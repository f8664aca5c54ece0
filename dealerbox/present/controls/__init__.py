"""The buttons that the table offers, and the questions that they lead to."""
