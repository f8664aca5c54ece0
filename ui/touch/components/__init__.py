"""Parts that several pages share: cards, the table's picture, the keypad and menus."""
