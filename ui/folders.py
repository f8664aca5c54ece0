"""Where dealerbox keeps a table's files."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The user's data folder, or the one named by DEALERBOX_HOME. It may not exist yet."""
    return Path(os.environ.get("DEALERBOX_HOME") or user_data_path("dealerbox"))
