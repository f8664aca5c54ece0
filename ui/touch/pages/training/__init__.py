"""The dealer trainer on the touchscreen. It draws questions and hands back answers."""
