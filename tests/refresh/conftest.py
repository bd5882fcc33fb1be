import pytest

from tests.refresh.server import serving


@pytest.fixture
def server():
    with serving() as running:
        yield running


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each pause, which is not taken."""
    taken = []
    monkeypatch.setattr("paretoboard.refresh.download.sleep", taken.append)
    return taken
