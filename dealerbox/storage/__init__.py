"""What the box keeps: the journal, its backups, and recovery from damage to it."""
