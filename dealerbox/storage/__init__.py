"""What the box keeps: the journal and its backups."""
