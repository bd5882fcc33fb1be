from tests.builders import score, scores, write


def test_an_error_marks_its_line_from_the_top_of_the_repository(cli, project, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(project.parent))
    write(project, {"scores/a,b": scores(score(value=973))})
    outcome = cli("check", "--format", "github", "--project", project)
    assert outcome.code == 1
    assert outcome.out.startswith("::error file=project/data/scores/a%2Cb.yaml,line=7::")


def test_a_warning_is_marked_as_one_and_its_percent_signs_survive(cli, project):
    write(project, {"scores/a": scores(score(value=0.5))})
    line = cli("check", "--format", "github", "--project", project).out.splitlines()[0]
    assert line.startswith("::warning file=data/scores/a.yaml,line=7::")
    assert "50%25 is meant" in line


def test_a_key_that_spans_lines_gives_one_annotation(cli, project):
    write(project, {"scores/a": scores(score(**{"first\n::second": 1}))})
    assert len(cli("check", "--format", "github", "--project", project).out.splitlines()) == 2
