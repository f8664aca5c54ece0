import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DEALERBOX_HOME", str(folder))
    return folder
