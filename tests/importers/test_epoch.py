import csv
from datetime import date

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import benchmark, model, score, scores, write

HEADER = "Model version,mean_score,Training compute notes,stderr,Started at\n"
RUN = 'acme-1_high,0.8125,"Two\nlines",0.02,2026-03-04T23:01:38.000Z\n'


@pytest.fixture
def imported(cli, project, tmp_path):
    def run(content, *flags, name="quiz_2.csv"):
        (tmp_path / name).write_text(content)
        outcome = cli("import", "epoch", tmp_path / name, *flags, "--project", project)
        outcome.scores = load(Project.at(project)).scores
        return outcome

    return run


def test_a_run_becomes_a_percentage_with_its_effort_date_and_credit(imported):
    (run,) = imported(HEADER + RUN).scores
    assert (run.model, run.benchmark, run.value, run.stderr) == ("acme/acme-1", "quiz-2", 81.25, 2)
    assert (run.effort, run.date) == ("high", date(2026, 3, 4))
    assert (run.source.reporter, run.source.measured_by) == ("independent", "Epoch AI")


@pytest.mark.parametrize(
    ("name", "effort", "conditions"),
    [
        ("acme-1_32K", "32K tokens", None),
        ("acme-1_unknown", None, None),
        ("acme-1-pre-release_xhigh", "xhigh", "pre-release build"),
    ],
)
def test_conditions_in_the_id_are_kept(imported, name, effort, conditions):
    (run,) = imported(f"{HEADER}{name},0.5,,,\n").scores
    assert (run.effort, run.conditions) == (effort, conditions)


def test_a_run_has_the_score_that_the_whole_download_gives_it(imported):
    (run,) = imported("Model version,mean_score,Best score (across scorers)\nacme-1,0.785,0.797\n").scores
    assert run.value == 79.7


def test_repeated_blank_and_unknown_rows_are_left_out(imported):
    outcome = imported(f"{HEADER}{RUN}{RUN},0.5,,,\nacme-1-mini,0.5,,,\n")
    assert len(outcome.scores) == 1
    assert "quiz_2.csv:6: it has no model id" in outcome.err
    assert "No model record matches 1 id:\n  acme-1-mini" in outcome.err


def test_a_run_that_another_file_holds_is_not_added_twice(imported, project):
    copied = score(value=81.3, effort="high", date="2026-03-04")
    write(project, {"scores/copied": scores(copied, measured_by="Epoch AI")})
    outcome = imported(HEADER + RUN)
    assert (outcome.code, len(outcome.scores)) == (0, 1)


@pytest.mark.parametrize("row", ["Percent correct\nacme-1,61.5", "Accuracy\nacme-1,0.615"])
def test_scores_that_epoch_only_collected_are_secondary(imported, row):
    (run,) = imported(f"Model version,{row}\n", name="quiz_2_external (1).csv").scores
    assert (run.value, run.source.reporter, run.source.measured_by) == (61.5, "secondary", None)


@pytest.mark.parametrize(("stem", "name"), [("lmca", "LMCA"), ("os_world", "OSWorld")])
def test_a_file_whose_header_does_not_say_that_it_holds_percentages_is_read_alone(
    imported, project, stem, name
):
    write(project, {"benchmarks/board": benchmark(name=name)})
    outcome = imported("Model version,Score\nacme-1,70.6\nacme-1_low,0.9\n", name=f"{stem}_external.csv")
    assert [run.value for run in outcome.scores] == [70.6, 0.9]


def test_aiders_score_is_told_from_its_share_of_well_formed_edits(imported, project):
    write(project, {"benchmarks/board": benchmark(name="Aider Polyglot")})
    text = "Model version,Percent correct,Percent using correct edit format\nacme-1,61.5,98\n"
    assert [run.value for run in imported(text, name="aider_polyglot_external.csv").scores] == [61.5]


def test_a_score_above_one_is_refused_at_its_line(imported):
    outcome = imported(f"{HEADER}{RUN}acme-1,81.25,,,\n")
    assert (outcome.code, outcome.scores) == (1, [])
    assert "quiz_2.csv:4: mean_score: '81.25' is not a fraction" in outcome.err


def test_a_file_of_another_name_needs_its_benchmark(imported):
    assert "give --benchmark ID" in imported(HEADER + RUN, name="download.csv").err
    assert imported(HEADER + RUN, "--benchmark", "quiz-2", name="download.csv").code == 0


def test_an_empty_or_shrunken_file_is_refused(imported):
    imported(HEADER + "".join(f"acme-1,0.{n},,,\n" for n in (3, 4, 5)))
    for content in (HEADER, HEADER + RUN):
        outcome = imported(content)
        assert (outcome.code, len(outcome.scores)) == (1, 3)
    assert len(imported(HEADER + RUN, "--allow-shrink").scores) == 1


def test_an_older_file_does_not_replace_a_newer_one(imported):
    imported(HEADER + "acme-1,0.5,,,\n")
    outcome = imported(HEADER + "acme-1,0.4,,,\n", "--checked", "2026-06-01")
    assert ([one.value for one in outcome.scores], "in order of date" in outcome.err) == ([50], True)
    assert imported(HEADER + "acme-1,0.4,,,\n", "--checked", "2027-06-01").code == 2


def test_a_file_that_lacks_the_newest_runs_is_an_older_copy(imported):
    imported(HEADER + RUN + "acme-1,0.9,,,2026-05-06\n")
    outcome = imported(HEADER + RUN)
    assert (len(outcome.scores), "is an older copy" in outcome.err) == (2, True)
    assert len(imported(HEADER + RUN, "--allow-shrink").scores) == 1


def test_a_file_in_other_units_is_refused(imported):
    imported(HEADER + "acme-1,0.5,,,\n")
    outcome = imported(HEADER + "acme-1,0.005,,,\n")
    assert ([one.value for one in outcome.scores], "100 times lower" in outcome.err) == ([50], True)


@pytest.mark.parametrize("name", ["gpqa_diamond", "swe_bench_verified"])
def test_a_real_file_imports_once_and_passes_check(cli, project, samples, name):
    file = samples / "epoch" / f"{name}.csv"
    write(project, {f"benchmarks/{name}": benchmark(name), "models/z/glm-5": model("GLM-5")})
    assert cli("import", "epoch", file, "--project", project).code == 0
    assert "0 files written" in cli("import", "epoch", file, "--project", project).err
    with file.open(newline="") as text:
        rows = [row for row in csv.DictReader(text) if row["Model version"] == "glm-5"]
    (stated,) = {row["Best score (across scorers)"] for row in rows}
    (run,) = load(Project.at(project)).scores
    assert run.value == pytest.approx(100 * float(stated), abs=1e-4)
