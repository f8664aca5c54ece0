"""The training record in the data folder, which the terminal and the touchscreen share."""

from dealerbox.training.progress import Progress
from ui.system.folders import data_folder


def open_progress() -> Progress:
    return Progress(data_folder() / "training.db")
