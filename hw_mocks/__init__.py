"""A pretend table whose devices speak real bytes, so that the real drivers run on it."""
