import csv
import re
from datetime import date
from decimal import Decimal
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from paretoboard.analysis.scores import leaderboards
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.records.tokens import TokenList
from tests.builders import model, offer, prices, score, scores, write

METADATA = """benchmark,in_eci,source_file,score_column,scale,random_baseline,score_ceiling,day,superseded_by
Quiz 2,True,quiz_2.csv,Best score (across scorers),1.0,0.0,1.0,2024-01-01,
Quiz One,True,quiz.csv,Best score (across scorers),1.0,0.25,0.9,,Quiz 2
Terminal Bench,True,terminalbench_external.csv,Accuracy mean,1.0,0.0,1.0,,
Essays,True,essays_external.csv,Mean score,0.1,0.0,1.0,,
No file,False,,,1.0,0.0,1.0,,
"""
OWN = "Model version,Best score (across scorers),Release date,Organization,Notes,stderr,Started at\n"
RUNS = [
    'acme-1_high,0.8125,2026-02-01,Acme,"Two\nlines",0.02,2026-03-04T23:01:38.000Z\n',
    "acme-1_low,0.61,2026-02-01,Acme,,0.03,2026-03-03T10:00:00.000Z\n",
    'bolt-7b_16K,0.4,2025-05-06,"Bolt Research,A University",,0.04,2026-01-02T10:00:00.000Z\n',
    'chutes/Bolt-7B,0.3,2025-05-06,"Bolt Research,A University",,0.04,2026-01-01T10:00:00.000Z\n',
]
FEED = {
    "benchmark_metadata.csv": METADATA,
    "model_metadata.csv": "model_version,model_group,date,display_name,organization,accessibility\n,,,,,\n"
    "bolt-7b_16K,Bolt,2025-05-06,Bolt 7B (16k thinking),Bolt Research,Open weights (unrestricted)\n",
    "quiz_2.csv": OWN + "".join(RUNS),
    "quiz.csv": OWN + "acme-1,0.5,2026-02-01,Acme,,,\n",
    "terminalbench_external.csv": "Model version,Agent,Accuracy mean,Accuracy SE,"
    "Run date,Source Link,Cost per task\n"
    "acme-1_unknown, Terminus 2 ,0.52,0.025,2026-02-02,https://www.tbench.ai/leaderboard,1.25\n"
    "acme-1_unknown,Own,0.7,,,https://acme.example/launch,0\n",
    "essays_external.csv": "Model version,Mean score\nacme-1,8.25\n",
    "unlisted_external.csv": "Model version,Elo\nacme-1,1400\n",
}


@pytest.fixture
def imported(cli, project, tmp_path):
    def run(changes=None, *flags, files=FEED):
        with ZipFile(tmp_path / "data.zip", "w", ZIP_DEFLATED) as archive:
            for name, text in (files | (changes or {})).items():
                archive.writestr(f"benchmark_data/{name}", text)
        outcome = cli("import", "epoch", tmp_path / "data.zip", *flags, "--project", project)
        outcome.catalog = load(Project.at(project))
        return outcome

    return run


def snapshot(project):
    return {path: path.read_bytes() for path in project.rglob("*.yaml")}


def test_benchmarks_come_from_the_metadata_and_those_on_record_stay(imported):
    outcome = imported()
    benchmarks = outcome.catalog.benchmarks
    assert sorted(benchmarks) == ["essays", "quiz-2", "quiz-one", "terminal-bench-2.0"]
    assert (benchmarks["quiz-one"].span, benchmarks["quiz-one"].superseded_by) == ((25, 90), "quiz-2")
    assert (benchmarks["essays"].unit, benchmarks["essays"].span) == ("points", (0, 10))
    assert outcome.catalog.scores_by_benchmark["essays"][0].value == 8.25
    assert "not read: unlisted_external.csv" in outcome.err


def test_a_leaderboards_rows_are_independent_and_a_makers_report_is_not(imported):
    report, board = imported().catalog.scores_by_benchmark["terminal-bench-2.0"]
    assert (board.value, board.stderr, board.harness, board.date) == (52, 2.5, "Terminus 2", date(2026, 2, 2))
    assert (board.cost_per_task, board.source.reporter) == (Decimal("1.25"), "independent")
    assert (report.value, report.cost_per_task, report.source.reporter) == (70, None, "secondary")


def test_a_leaderboards_run_that_is_listed_again_without_its_link_counts_once(imported):
    name = "terminalbench_external.csv"
    catalog = imported({name: FEED[name] + "acme-1,Terminus 2,0.52,0.025,2026-02-02,,1.25\n"}).catalog
    runs = catalog.scores_by_benchmark["terminal-bench-2.0"]
    assert [(run.value, run.source.reporter) for run in runs] == [(70, "secondary"), (52, "independent")]


def test_a_single_file_is_read_from_the_column_that_the_metadata_named(imported, cli, project, tmp_path):
    essays = "Model version,Mean score,Median score\nacme-1,8.25,{}\n"
    metadata = METADATA.replace("Mean score", "Median score")
    imported({"benchmark_metadata.csv": metadata, "essays_external.csv": essays.format(8)})
    (file := tmp_path / "essays_external.csv").write_text(essays.format(8.5))
    assert cli("import", "epoch", file, "--project", project).code == 0
    assert [run.value for run in load(Project.at(project)).scores_by_benchmark["essays"]] == [8.5]


CURSOR = "Model version,Score,Reasoning level,Cost per task,Tokens per task,Steps per task\n"
COUNTS = {
    "cursorbench_external.csv": CURSOR + "acme-1_low,0.3,Low,1.5,9000,20\nacme-1,0.5,Extra High,4,30000,50\n",
    "ale_bench_external.csv": "Model version,Performance,Cost,Input tokens (K),Output tokens (K),Name\n"
    "acme-1,1200.5,0.25,2.98,2.2082,acme-1-no-thinking\n",
}


def test_files_that_count_tokens_are_read_though_the_metadata_omits_them(imported, project):
    catalog = imported(COUNTS).catalog
    ale, cursor = catalog.all(TokenList)
    assert (ale.work, cursor.work, cursor.source.measured_by) == ("problem", "agent", "Cursor")
    assert [(run.effort, run.input, run.output) for run in ale.runs] == [("none", 2980, 2208.2)]
    assert [(run.effort, run.output, run.turns) for run in cursor.runs] == [
        ("low", 9000, 20),
        ("xhigh", 30000, 50),
    ]
    (rated,) = catalog.scores_by_benchmark["ale-bench"]
    assert (rated.value, rated.cost_per_task, catalog.benchmarks["ale-bench"].unit) == (
        1200.5,
        Decimal("0.25"),
        "rating",
    )
    assert [run.value for run in catalog.scores_by_benchmark["cursorbench"]] == [30, 50]
    before = snapshot(project)
    imported(COUNTS)
    assert snapshot(project) == before


def test_token_counts_in_other_units_are_refused_and_an_unreadable_file_costs_only_itself(imported):
    before = imported(COUNTS).catalog.all(TokenList)
    thousands = imported({"cursorbench_external.csv": CURSOR + "acme-1_low,0.3,Low,1.5,9,20\n"})
    assert "the tokens of CursorBench are about 1,000 times lower" in thousands.err
    renamed = imported({"cursorbench_external.csv": "Model version,Points\nacme-1_low,0.3\n"})
    assert "cursorbench_external.csv: it could not be read" in renamed.err
    assert renamed.catalog.all(TokenList) == before


def test_a_model_that_nobody_sells_gets_one_record_for_all_its_ids(imported):
    catalog = imported().catalog
    bolt = catalog.models["bolt/bolt-7b"]
    assert (len(catalog.models), catalog.organizations["bolt"].name) == (2, "Bolt")
    assert (bolt.name, bolt.released, bolt.open_weights) == ("Bolt 7B", date(2025, 5, 6), True)
    runs = [(run.effort, run.conditions) for run in catalog.scores_by_model[bolt.id]]
    assert runs == [(None, "served by chutes"), ("16K tokens", None)]


def test_a_fact_on_record_wins_and_a_gap_is_filled(imported, project):
    write(project, {"models/bolt/bolt-7b": model("Bolt", released="2025-05-01")})
    models = imported().catalog.models
    assert (models["bolt/bolt-7b"].released, models["bolt/bolt-7b"].open_weights) == (date(2025, 5, 1), True)
    assert models["acme/acme-1"].released == date(2026, 2, 1)


@pytest.mark.parametrize(
    "row",
    [
        "acme-1-instruct,0.1,2026-02-03,Acme",
        "acme-1-2026-05-01,0.1,2026-05-01,Acme",
        "acme-latest,0.1,2026-09-01,Acme",
        "orphan-2,0.1,2026-01-01,",
    ],
)
def test_a_doubtful_id_gets_neither_a_link_nor_a_record(imported, row):
    outcome = imported({"quiz.csv": f"{FEED['quiz.csv']}{row},,,\n"})
    assert (len(outcome.catalog.models), len(outcome.catalog.scores_by_benchmark["quiz-one"])) == (2, 1)
    assert f"matches 1 id:\n  {row.partition(',')[0]}" in outcome.err


def test_two_ids_that_are_known_to_be_one_model_give_one_record(imported):
    rows = "qwen2.5-max,0.1,2025-01-28,Alibaba,,,\nqwen-max-2025-01-25,0.2,2025-01-25,Alibaba,,,\n"
    runs = imported({"quiz.csv": OWN + rows}).catalog.scores_by_benchmark["quiz-one"]
    assert [run.model for run in runs] == ["alibaba/qwen-max-2025-01-25"] * 2


def test_snapshots_released_apart_get_a_record_each(imported):
    rows = "cog-2-0125,0.1,2025-01-25,Acme,,,\ncog-2-0613,0.2,2025-06-13,Acme,,,\n"
    runs = imported({"quiz.csv": OWN + rows}).catalog.scores_by_benchmark["quiz-one"]
    assert [run.model for run in runs] == ["acme/cog-2-0125", "acme/cog-2-0613"]


def test_a_new_model_unlinks_no_offer(imported, project):
    resold = prices(offer(model=None, id="bolt-acme-1"), provider="bolt")
    write(project, {"organizations/bolt": {"name": "Bolt"}, "prices/bolt": resold})
    assert imported().catalog.offers[0].model == "acme/acme-1"


def test_an_alias_settles_a_doubt(imported, project):
    write(project, {"models/acme/acme-1": model(aliases=[{"id": "acme-1-instruct", "provider": "epoch-ai"}])})
    outcome = imported({"quiz.csv": f"{OWN}acme-1-instruct,0.1,2026-02-03,Acme,,,\n"})
    assert outcome.catalog.scores_by_benchmark["quiz-one"][0].model == "acme/acme-1"


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Accuracy Standard Error", "0.02", {"stderr": 2}),
        ("Accuracy Standard Error", "4.3", {"stderr": 4.3}),
        ("Accuracy SE", '"0,02"', {"stderr": 2}),
        ("Accuracy SE", "2.6e-05", {"stderr": None}),
        ("Accuracy 95% CI (±)", "0.05", {"ci_low": 45, "ci_high": 55}),
        ("Reasoning effort,Harness", "High,codex", {"effort": "high", "harness": "codex"}),
        ("Edit format,Cost,Source link", "diff,0.13,https://a.example", {"cost_per_task": Decimal("0.13")}),
        ("Edit format,Cost,Source link", "diff,29,", {"cost_per_task": None, "run_cost": 29}),
    ],
)
def test_errors_and_costs_are_read_in_their_own_units(imported, header, cells, expected):
    files = {
        "benchmark_metadata.csv": "benchmark,source_file,score_column,scale\nQuiz 2,q.csv,Accuracy,1\n",
        "q.csv": f"Model version,Accuracy,{header}\nacme-1_unknown,0.5,{cells}\n",
    }
    (run,) = imported(files=files).catalog.scores
    assert {key: getattr(run, key) for key in expected} == expected


def test_a_listed_run_from_long_before_its_model_is_left_out(imported):
    rows = "Model version,Mean score,Release date,Run date\nacme-1,8,2026-02-01,2025-11-01\n"
    outcome = imported({"essays_external.csv": rows})
    assert "essays" not in outcome.catalog.scores_by_benchmark
    assert "essays_external.csv:2: the run is over a month older than acme-1" in outcome.err


def test_a_run_that_a_mirror_gave_is_one_score_with_both_sources(imported, project):
    write(project, {"scores/mirror": scores(score(value=81.3, effort="high"), measured_by="Epoch AI")})
    board = leaderboards(imported().catalog)["quiz-2"]
    assert (len(board.runs), len(board.records(board.scores["acme/acme-1"]))) == (4, 2)


def test_a_second_import_changes_no_byte_on_a_later_day_or_from_a_folder(imported, cli, project, tmp_path):
    imported(None, "--checked", "2026-12-01")
    before = snapshot(project)
    ZipFile(tmp_path / "data.zip").extractall(tmp_path / "unzipped")
    for path in ("unzipped", "unzipped/benchmark_data/quiz_2.csv"):
        assert cli("import", "epoch", tmp_path / path, "--project", project).code == 0
        assert snapshot(project) == before


def test_a_compiled_copy_dates_each_row_and_a_later_feed_replaces_them_all(imported):
    rows = "Model version,Mean score,As of\nacme-1_high,8,2026-11-18\nacme-1_low,7,2026-08-09\n"
    dated = imported({"essays_external.csv": rows}).catalog.scores_by_benchmark["essays"]
    assert {run.value: str(run.source.checked) for run in dated} == {8: "2026-11-18", 7: "2026-08-09"}
    assert [run.value for run in imported().catalog.scores_by_benchmark["essays"]] == [8.25]


@pytest.mark.parametrize(
    ("changes", "flags", "cause"),
    [
        ({}, ["--checked", "2026-01-01"], "a copy of 2026-01-01, older than the last import's"),
        ({"quiz_2.csv": OWN + "".join(RUNS[1:])}, [], "its newest run is of 2026-03-03"),
        ({"quiz_2.csv": OWN + RUNS[0]}, [], "has 1 score of known models, and the last import had 4"),
        ({"quiz.csv": OWN}, [], "quiz.csv has 0 scores"),
        ({"essays_external.csv": "Model version,Mean score\nacme-1,0.0825\n"}, [], "100 times lower"),
        ({"quiz.csv": ""}, [], "quiz.csv:1: file: it is empty"),
        ({"quiz_2.csv": FEED["quiz_2.csv"][:-40]}, [], "quiz_2.csv:6"),
        ({"benchmark_metadata.csv": METADATA.partition("\n")[0]}, [], "it has no scores"),
    ],
)
def test_an_older_empty_cut_or_shrunken_feed_is_refused(imported, project, changes, flags, cause):
    imported()
    before = snapshot(project)
    outcome = imported(changes, *flags)
    assert (outcome.code, snapshot(project)) == (1, before)
    assert cause in outcome.err


def test_a_smaller_feed_can_be_accepted(imported):
    imported()
    assert len(imported({"quiz_2.csv": OWN + RUNS[0]}, "--allow-shrink").catalog.scores) == 5


def test_scores_in_other_units_are_refused_until_the_owner_accepts_them(imported):
    imported()
    tenth = {"quiz_2.csv": re.sub(r"(?m)^([\w/-]+),0\.", r"\1,0.0", FEED["quiz_2.csv"])}
    outcome = imported(tenth, "--allow-shrink")
    assert (outcome.code, "the scores in quiz_2.csv are about 10 times lower" in outcome.err) == (1, True)
    assert (
        max(one.value for one in imported(tenth, "--allow-jump").catalog.scores_by_benchmark["quiz-2"])
        == 8.125
    )


@pytest.mark.parametrize("row", ["HLE,,,1\n", ""], ids=["no file named", "no row"])
def test_a_file_that_the_metadata_stops_naming_is_still_read(imported, row):
    head = "benchmark,source_file,score_column,scale\nQuiz 2,quiz_2.csv,Best score (across scorers),1\n"

    def hle(metadata, text):
        files = {"benchmark_metadata.csv": metadata, "quiz_2.csv": FEED["quiz_2.csv"]}
        outcome = imported(files=files | ({"hle_external.csv": text} if text else {}))
        [value] = [one.value for one in outcome.catalog.scores if one.benchmark != "quiz-2"]
        return value, outcome.err

    assert hle(head + "HLE,hle_external.csv,Accuracy,1\n", "Model version,Accuracy\nacme-1,0.2\n")[0] == 20
    assert hle(head + row, "Model version,Accuracy\nacme-1,0.3\n")[0] == 30
    for text in ("Model version,Elo\nacme-1,1400\n", None):
        value, said = hle(head + row, text)
        assert (value, "last-exam: the feed no longer covers it" in said) == (30, True)


def test_a_zip_that_is_empty_cut_short_or_not_epochs_is_refused(imported, cli, project, tmp_path):
    assert "it is empty" in imported(files={}).err
    assert "it has no benchmark_metadata.csv" in imported(files={"a.txt": "", "b.txt": ""}).err
    (tmp_path / "cut.zip").write_bytes((tmp_path / "data.zip").read_bytes()[:-30])
    assert "damaged or cut short" in cli("import", "epoch", tmp_path / "cut.zip", "--project", project).err


def test_a_total_row_is_passed_over(imported):
    outcome = imported({"quiz_2.csv": FEED["quiz_2.csv"] + "Total,2.1225,,,,0.13,\n"})
    assert (outcome.code, len(outcome.catalog.scores_by_benchmark["quiz-2"])) == (0, 4)


def test_the_real_layout_imports_once(cli, project, samples):
    assert cli("import", "epoch", samples / "epoch", "--project", project).code == 0
    assert "0 files written" in cli("import", "epoch", samples / "epoch", "--project", project).err
    with (samples / "epoch" / "metr_time_horizons_external.csv").open(newline="") as text:
        row = next(row for row in csv.DictReader(text) if row["Model version"] == "gpt-5.3-codex")
    board = leaderboards(load(Project.at(project)))["metr-time-horizon-tasks"]
    assert board.scores["openai/gpt-5.3-codex"].value == pytest.approx(100 * float(row["average_score"]))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("essays_external.csv", "Model version,Mean score\nacme-1,8.2"),
        ("model_metadata.csv", "model_version,parameters\nacme-1,8.2"),
        (
            "benchmark_metadata.csv",
            "benchmark,source_file,score_column,scale\nEssays,essays_external.csv,Mean score,0.1",
        ),
    ],
)
def test_a_last_cell_that_may_be_cut_gets_a_note(imported, name, text):
    assert f"{name}:2: no line break ends the file" in imported({name: text}).err


def test_a_host_gets_a_model_of_its_own_and_keeps_its_offers_of_others(imported, project):
    resold = prices(offer(model=None, id="bolt-acme-1"), provider="bolt")
    write(project, {"organizations/bolt": {"name": "Bolt", "kind": "cloud"}, "prices/bolt": resold})
    catalog = imported().catalog
    assert "bolt/bolt-7b" in catalog.models
    assert catalog.offers[0].model == "acme/acme-1"
