"""The computer that the box runs on: its folders, its screen, its USB stick and its power."""
