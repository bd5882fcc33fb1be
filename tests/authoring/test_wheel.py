"""The package as a stranger gets it: a wheel, in an environment that cannot see this checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

from paretoboard.project import BUNDLED, Project, files_under
from paretoboard.site.build import build_site
from tests import builders

RECORDS = builders.BASICS | {
    "prices/a": builders.prices(builders.offer()),
    "scores/a": builders.scores(builders.score()),
}


def run(*command, folder):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_wheel_in_a_clean_environment_starts_checks_and_builds_the_whole_site(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, folder=BUNDLED)
    (wheel,) = tmp_path.glob("*.whl")
    needed = {
        f"paretoboard/bundled/{folder}/{name}"
        for folder in ("data", "templates", "site_src")
        for name in files_under(BUNDLED / folder)
    }
    with zipfile.ZipFile(wheel) as archive:
        assert needed - set(archive.namelist()) == set()
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    python, paretoboard = (Path(paths["scripts"], name) for name in ("python", "paretoboard"))
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-compile",
        "--no-deps",
        "--no-index",
        wheel,
        folder=tmp_path,
    )
    # Lends the installed dependencies. The .pth files among them, which lead to this checkout, are not run.
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    bundled = run(python, "-c", "from paretoboard.project import BUNDLED; print(BUNDLED)", folder=tmp_path)
    assert Path(bundled.strip()).is_relative_to(tmp_path.resolve())

    assert (
        run(
            python,
            "-c",
            "import paretoboard; print(len(paretoboard.table('training')) > 0)",
            folder=tmp_path,
        )
        == "True\n"
    )

    run(paretoboard, "init", "board", "--empty", folder=tmp_path)
    board = builders.write(tmp_path / "board", RECORDS)
    assert " 0 errors" in run(paretoboard, "check", folder=board)
    run(paretoboard, "build", "--images", "off", folder=board)
    assert not (board / "templates").exists()
    assert (board / ".github/workflows/publish.yml").is_file()
    from_checkout = build_site(Project.at(board), out=tmp_path / "site", images="off").folder
    assert files_under(board / "site").keys() == files_under(from_checkout).keys()
