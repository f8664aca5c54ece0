"""Games as data: the format, the library, the dealer's call, house rules and stakes."""
