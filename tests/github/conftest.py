import pytest

from tests.github.actions import Actions


@pytest.fixture
def site(cli, tmp_path):
    cli("init", tmp_path / "board", "--empty")
    (tmp_path / "board/requirements.txt").write_text("paretoboard @ git+https://example.com/p\n")
    return tmp_path / "board"


@pytest.fixture
def github(site, tmp_path):
    return Actions(tmp_path / "github", site)
