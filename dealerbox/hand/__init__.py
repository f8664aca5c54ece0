"""One hand."""
