"""The pages around the play: people, stakes, house rules, settling up and the records."""
