"""The touchscreen's pages, in a folder for each task."""
