"""How `diff` reads the earlier commit."""

from tests.builders import model, score, scores, write
from tests.review.repository import commit, git

TWO = {"models/acme/acme-2": model("Acme 2")}


def test_a_change_that_mends_errors_can_be_reviewed(diff):
    outcome = diff({"scores/a": scores(score(benchmark="quiz2"))}, {"scores/a": scores(score())})
    assert "The earlier files do not build" in outcome.out


def test_three_dots_leave_out_what_main_gained_since_the_branch_left_it(cli, project):
    commit(project)
    git(project, "branch", "mine")
    commit(write(project, TWO))
    git(project, "switch", "mine")
    assert "1 removed" in cli("diff", "main", "--project", project).out
    assert "No change" in cli("diff", "main...", "--project", project).out


def test_a_project_below_the_top_of_its_repository_with_a_linked_file(cli, project):
    write(project, TWO)
    (project / "data/models/acme/acme-3.yaml").symlink_to("acme-2.yaml")
    commit(project.parent)
    assert "No change" in cli("diff", "HEAD", "--project", project).out
    assert git(project, "status", "--porcelain") == ""


def test_an_unknown_ref_is_bad_usage_and_no_repository_is_a_failure(cli, project, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(project.parent))
    outside = cli("diff", "main", "--project", project)
    assert (outside.code, "git cannot read the history" in outside.err) == (1, True)
    commit(project)
    assert cli("diff", "mian", "--project", project).code == 2
