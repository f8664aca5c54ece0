"""The "Who wins?" page. It knows only what is typed into it, and changes nothing at the table."""
