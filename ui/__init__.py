"""All that a person meets, and the only place that wires the other packages together."""
