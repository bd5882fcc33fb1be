import pytest

from tests.builders import write
from tests.review.repository import commit


@pytest.fixture
def diff(cli, project):
    """What `diff` says of changing some records into others, with its table rows by section."""

    def run(before, after, *flags):
        commit(write(project, before))
        for name in before.keys() - after.keys():
            (project / f"data/{name}.yaml").unlink()
        outcome = cli("diff", "HEAD", *flags, "--project", write(project, after))
        assert outcome.code == 0, outcome.err
        outcome.lead = outcome.out.splitlines()[2]
        outcome.sections = {
            title: [line.replace("`", "")[2:-2].split(" | ") for line in lines[3:] if line.startswith("|")]
            for title, *lines in map(str.splitlines, outcome.out.split("\n### ")[1:])
        }
        return outcome

    return run
