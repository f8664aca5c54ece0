"""Poker: the rules, the evening and the table. No Kivy, no serial port, no GPIO."""
