import json
from datetime import UTC, datetime

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project


@pytest.fixture
def on(monkeypatch):
    """`on("2027-01-08")` makes that day today."""

    def set_day(day):
        moment = datetime.fromisoformat(day).replace(tzinfo=UTC)
        monkeypatch.setenv("SOURCE_DATE_EPOCH", str(int(moment.timestamp())))

    return set_day


@pytest.fixture
def feed(cli, project, tmp_path):
    """`feed("litellm", value)` imports a JSON value into the project."""

    def run(name, value, *flags):
        file = tmp_path / "feed.json"
        file.write_text(json.dumps(value))
        return cli("import", name, file, "--project", project, *flags)

    return run


@pytest.fixture
def offers(project):
    """The project's offers, which must pass `check`."""
    return lambda: load(Project(project)).offers


@pytest.fixture
def periods(offers):
    """`(from, until, output price)` of the offers in one variant."""

    def day(moment):
        return moment and moment.date().isoformat()

    return lambda variant=None: [
        (day(offer.since), day(offer.until), float(offer.output))
        for offer in offers()
        if offer.variant == variant
    ]
