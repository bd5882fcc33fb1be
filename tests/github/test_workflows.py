import shutil
import subprocess
import sysconfig

import pytest
import yaml

from paretoboard.project import BUNDLED

WORKFLOWS = BUNDLED / ".github" / "workflows"


def test_zizmor_finds_nothing_at_its_strictest():
    zizmor = shutil.which("zizmor", path=sysconfig.get_path("scripts"))
    command = [zizmor, "--offline", "--persona=pedantic", "--strict-collection"]
    done = subprocess.run([*command, BUNDLED / ".github"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_finds_nothing():
    done = subprocess.run(["actionlint", *WORKFLOWS.iterdir()], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_workflow_that_runs_a_pull_request_can_only_read_and_has_no_secret():
    texts = [path.read_text() for path in WORKFLOWS.iterdir()]
    exposed = [text for text in texts if "pull_request" in str(yaml.load(text, yaml.BaseLoader)["on"])]
    assert exposed
    for text in exposed:
        assert "pull_request_target" not in text
        assert "secrets." not in text
        assert all(
            job["permissions"] == {"contents": "read"} for job in yaml.safe_load(text)["jobs"].values()
        )
