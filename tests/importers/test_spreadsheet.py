from datetime import UTC, date, datetime
from decimal import Decimal

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.builders import benchmark, model, write

SOURCE = ("--source-url", "https://example.com/sheet")
PRICES = "provider,model,input,output\nacme,acme-1,{},4\n"


@pytest.fixture
def imported(cli, project, tmp_path):
    """Imports a sheet. The outcome has the project's records as `catalog`."""

    def run(content, *flags, name="sheet.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        outcome = cli("import", "csv", tmp_path / name, *flags, "--project", project)
        outcome.catalog = load(Project.at(project))
        return outcome

    return run


def on_day(monkeypatch, day):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(int(datetime(2027, 1, day, 9, tzinfo=UTC).timestamp())))


def snapshot(project):
    return {path: path.read_bytes() for path in project.rglob("*.yaml")}


@pytest.mark.parametrize(
    "content",
    [
        "model,benchmark,value,date,note\nacme/acme-1,quiz-2,97.3,2026-11-30,café\n",
        "Model;Benchmark;Score;Date;Note\r\nAcme 1;Quiz 2;97,3 %;30.11.2026;café\r\n".encode("cp1252"),
        "MODEL\tBENCHMARK\tScore (%)\tDATE\tNOTE\nACME-1\tQUIZ-2\t97.3%\t11/30/2026\tcafé\n".encode("utf-16"),
        'Ours,,\n\nmodel,benchmark,value,date,note\n\nacme-1,quiz_2,"97,3","Nov 30, 2026",café\nSum,,97.3\n',
        "\ufeffsep=;\nnote;date;value;benchmark;model;\ncafé; 30 November 2026 ;97.30;quiz-2;acme/acme-1;\n",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(imported, content):
    (score,) = imported(content, *SOURCE).catalog.scores
    assert (score.model, score.benchmark, score.value) == ("acme/acme-1", "quiz-2", 97.3)
    assert (score.date, score.note) == (date(2026, 11, 30), "café")


@pytest.mark.parametrize(
    ("cells", "said", "flags", "meant"),
    [
        ("1,250;", "'1,250' could mean 1250 or 1.250", ("--decimal", "comma"), (1.25, None)),
        ("1.250;", "'1.250' could mean 1.250 or 1250", ("--decimal", "point"), (1.25, None)),
        ("9;03/04/2026", "could mean 2026-04-03 or 2026-03-04", ("--dates", "mdy"), (9, date(2026, 3, 4))),
    ],
)
def test_a_cell_that_reads_two_ways_is_refused_until_a_flag_settles_it(imported, cells, said, flags, meant):
    content = f"model;benchmark;value;date\nacme-1;quiz-2;{cells}\n"
    refused = imported(content, *SOURCE)
    assert (refused.code, refused.catalog.scores) == (1, [])
    assert "sheet.csv:2: " in refused.err
    assert said in refused.err
    assert flags[0] in refused.err
    (score,) = imported(content, *SOURCE, *flags).catalog.scores
    assert (score.value, score.date) == meant


def test_other_cells_settle_one_that_reads_two_ways(imported):
    content = "model;benchmark;value;date\nacme-1;quiz-2;1,250;03/04/2026\nacme-1;quiz-2;2,5;13/04/2026\n"
    first, _ = imported(content, *SOURCE).catalog.scores
    assert (first.value, first.date) == (1.25, date(2026, 4, 3))


def test_every_faulty_row_is_reported_at_its_line_and_nothing_is_written(imported):
    rows = "acme-1,quiz-2,80\nacme-1,quiz-2,973\nacme-1,quiz2,80\nacme-1,quiz-2,high\nacme-1,quiz-2,$5\n"
    outcome = imported(f"model,benchmark,value\n{rows}", *SOURCE)
    assert (outcome.code, outcome.catalog.scores) == (1, [])
    over, unknown, word, dollars = outcome.err.splitlines()
    assert "sheet.csv:3: value: 973 is over 100 percent" in over
    assert "sheet.csv:4: benchmark: no benchmark is called 'quiz2'; did you mean 'quiz-2'?" in unknown
    assert "sheet.csv:5: value: 'high' is not a number" in word
    assert "sheet.csv:6: value: '$5' is in the wrong unit" in dollars


def test_a_footnote_mark_is_not_taken_for_a_digit(imported):
    assert "'97.3¹' is not a number" in imported("model,benchmark,value\nacme-1,quiz-2,97.3¹\n", *SOURCE).err


def test_what_is_passed_over_is_named(imported):
    rows = "acme-1,quiz-2,0.8,1\nacme-9,quiz-2,70,1\nacme-1,quiz-2,n/a,1\n"
    outcome = imported(f"model,benchmark,value,stdrr\n{rows}", *SOURCE)
    assert [score.value for score in outcome.catalog.scores] == [0.8]
    assert "sheet.csv:2: value: warning: 0.8 looks like a fraction" in outcome.err
    assert "sheet.csv:3: no model is called 'acme-9'" in outcome.err
    assert "sheet.csv:4: it has no value" in outcome.err
    assert "the column 'stdrr' is not read; did you mean 'stderr'?" in outcome.err


def test_a_row_needs_a_source(imported):
    content = "model,benchmark,value\nacme-1,quiz-2,80\n"
    assert "sheet.csv:2: url: the row has no source" in imported(content).err
    (score,) = imported(content, "--source-title", "A talk").catalog.scores
    assert (score.source.label, score.source.reporter) == ("A talk", "secondary")


def test_each_row_keeps_its_own_source(imported):
    rows = "acme-1,quiz-2,80,https://a.example/1,Vendor\nacme-1,quiz-2,70,,\n"
    scores = imported(f"model,benchmark,value,source,reporter\n{rows}", *SOURCE).catalog.scores
    assert {(score.value, score.source.url, score.source.reporter) for score in scores} == {
        (80, "https://a.example/1", "vendor"),
        (70, "https://example.com/sheet", None),
    }


def test_source_is_the_title_where_another_column_has_the_address(imported):
    content = "model,benchmark,value,source,source_url\nacme-1,quiz-2,80,A post,https://a.example/1\n"
    (score,) = imported(content).catalog.scores
    assert (score.source.title, score.source.url) == ("A post", "https://a.example/1")


def test_a_sheet_of_the_same_name_from_another_source_replaces_nothing(imported):
    imported("model,benchmark,value\nacme-1,quiz-2,80\n", *SOURCE)
    outcome = imported(
        "model,benchmark,value\nacme-1,quiz-2,70\n", "--source-url", "https://example.com/other"
    )
    assert sorted(score.value for score in outcome.catalog.scores) == [70, 80]
    assert "from an earlier sheet of this name" in outcome.err


def test_flags_supply_a_column_or_point_to_it(imported):
    flags = ("--set", "benchmark=quiz-2", "--column", "value=Quiz result")
    (score,) = imported("Model,Quiz result\nacme-1,80\n", *SOURCE, *flags).catalog.scores
    assert (score.benchmark, score.value) == ("quiz-2", 80)


def test_a_percentage_is_not_taken_for_a_rating(imported, project):
    write(project, {"benchmarks/arena": benchmark("Arena", unit="rating")})
    assert "Arena is not in percent" in imported("model,benchmark,value\nacme-1,arena,80%\n", *SOURCE).err


def test_prices_keep_their_cents_and_an_unknown_model_stays_unlinked(imported):
    header = "Provider;Model;Input ($/1M tokens);Output ($/1M tokens);Context\n"
    outcome = imported(f"{header}Acme;Acme 1;$0,14;1.234,50 $;128.000\nAcme;other-7;1;2;\n", *SOURCE)
    linked, unlinked = outcome.catalog.offers
    assert (linked.model, linked.input, linked.output) == ("acme/acme-1", Decimal("0.14"), Decimal("1234.5"))
    assert linked.context == 128000
    assert (unlinked.model, unlinked.id) == (None, "other-7")


@pytest.mark.parametrize(
    ("title", "header", "cells"),
    [
        ("", "input (per 1K),output_usd_per_mtok", "0.002,8"),
        ("", "Input cost per token,Output price / 1M tokens", "2e-06,$8.00"),
        ("", "input,output", '"$0.002 per 1,000 tokens",8 USD/M'),
        ("", "input,output,unit", "0.002,0.008,1K tokens"),
        ("Prices in USD per thousand tokens\n", "input,output", "0.002,0.008"),
    ],
)
def test_a_unit_is_read_wherever_the_sheet_states_it(imported, title, header, cells):
    (offer,) = imported(f"{title}provider,model,{header}\nacme,acme-1,{cells}\n", *SOURCE).catalog.offers
    assert (offer.input, offer.output, offer.currency) == (2, 8, "USD")


def test_prices_whose_header_has_no_unit_are_in_that_of_the_input(imported):
    header = "provider,model,Input ($/1K tokens),Output,Cached input,Input >200K,Output >200K ($/1M)"
    (offer,) = imported(f"{header}\nacme,acme-1,0.002,0.008,0.001,0.004,16\n", *SOURCE).catalog.offers
    (tier,) = offer.tiers
    assert (offer.input, offer.output, offer.cache_read, tier.input, tier.output) == (2, 8, 1, 4, 16)


@pytest.mark.parametrize(
    ("table", "flags", "said"),
    [
        ("input,output\nacme,a,€1,$4", [], "both EUR and USD"),
        ("input (€),output\nacme,a,1,4", ["--set=currency=USD"], "both EUR and USD"),
        ("input,output\nacme,a,¥1,¥4", [], "currency is not clear"),
        ("input,output\nacme,a,€1,€4\nacme,b,1,4", [], ":3: currency"),
        ("input ($/1K),output\nacme,a,$3/MTok,4", [], "not in the unit that its header states"),
        ("in per 1K characters,output\nacme,a,1,4", ["--column=input=in per 1K characters"], "is not known"),
        ("input,output,unit\nacme,a,1,4,image", [], "not a known unit"),
        ("input,output,long context input\nacme,a,1,4,2", [], "seems to be a long-context price"),
        ("input,output\n泊初,a,1,4", [], "no id can be made"),
        ("input,output,above\nacme,a,1,4,200K", [], "the tier has no offer"),
    ],
)
def test_a_price_whose_meaning_is_in_doubt_is_refused(imported, table, flags, said):
    outcome = imported(f"provider,id,{table}\n", *SOURCE, *flags)
    assert (outcome.catalog.offers, said in outcome.err) == ([], True), outcome.err


@pytest.mark.parametrize(
    "table",
    [
        "input,output,above\nacme,acme-1,4,18,>200K\nacme,acme-1,2,12,",
        "Input (≤200K),Output (≤200K),Input (>200K),output_above_200k_tokens\nacme,acme-1,2,12,4,18",
    ],
)
def test_a_tier_is_a_row_or_a_set_of_columns(imported, table):
    (offer,) = imported(f"provider,model,{table}\n", *SOURCE).catalog.offers
    assert (offer.input, offer.output) == (2, 12)
    assert [(tier.above, tier.input, tier.output) for tier in offer.tiers] == [(200_000, 4, 18)]


def test_a_time_is_converted_to_its_columns_unit(imported):
    content = "model,benchmark,value,Time (min)\nacme-1,quiz-2,80,1.5\n"
    (score,) = imported(content, *SOURCE, "--column=seconds_per_task=Time (min)").catalog.scores
    assert score.seconds_per_task == 90


@pytest.mark.parametrize(("key", "said"), [("checked", "later than 2026-10-01"), ("from", "would erase")])
def test_an_older_sheet_is_refused_and_the_history_stays(imported, key, said):
    for day in (1, 5, 9, 1):
        outcome = imported(PRICES.format(day), *SOURCE, f"--set={key}=2026-10-0{day}")
    assert (outcome.code, said in outcome.err) == (1, True)
    assert [offer.input for offer in outcome.catalog.offers] == [1, 5, 9]


@pytest.mark.parametrize(
    ("header", "row", "said"),
    [
        ("provider,id,input,output", "acme,m{},1,4", "closed, since the sheet no longer has it: acme m3"),
        ("model,benchmark,value", "acme-1,quiz-2,8{}", "had 3 rows and now has 1"),
    ],
)
def test_a_sheet_that_has_shrunk_needs_a_flag_and_says_what_went(imported, header, row, said):
    imported("\n".join([header, *map(row.format, "123")]), *SOURCE, "--set=checked=2026-10-01")
    short = f"{header}\n{row.format(1)}"
    assert "shrunk from 3 rows to 1" in imported(short, *SOURCE).err
    assert said in imported(short, *SOURCE, "--allow-shrink").err


def test_a_changed_price_closes_the_old_period(imported, monkeypatch):
    for day, price in ((1, 1), (5, 1), (9, 2), (12, 2)):
        on_day(monkeypatch, day)
        offers = imported(PRICES.format(price), *SOURCE).catalog.offers
    assert [(o.since.day, o.until and o.until.day, o.input) for o in offers] == [(1, 9, 1), (9, None, 2)]


def test_a_dated_price_that_changes_is_a_correction(imported):
    for price in (10, 1):
        offers = imported(PRICES.format(price), *SOURCE, "--set", "from=2026-01-01").catalog.offers
    assert [(offer.input, offer.until) for offer in offers] == [(1, None)]


def test_serving_points_are_grouped_into_runs(imported):
    header = "model,GPU,engine,workload,date,speed statistic,user_tok_s,total_tok_s_per_gpu,disaggregated\n"
    rows = [("vLLM", 50, '"9,000.5"'), ("vLLM", 100, 4000), ("SGLang", 60, 8000)]
    lines = [f"acme-1,Chip 1,{e},chat,2026-11-01,Median,{speed},{total},No\n" for e, speed, total in rows]
    runs = imported(header + "".join(lines), *SOURCE).catalog.serving
    assert {run.engine: [(p.user_tok_s, p.total_tok_s_per_gpu) for p in run.points] for run in runs} == {
        "vLLM": [(50, 9000.5), (100, 4000)],
        "SGLang": [(60, 8000)],
    }


@pytest.mark.parametrize("content", [PRICES.format(1), "model,benchmark,value\nacme-1,quiz-2,80\n"])
def test_a_second_run_changes_no_byte_even_on_a_later_day(imported, project, monkeypatch, content):
    assert imported(content, *SOURCE).code == 0
    before = snapshot(project)
    on_day(monkeypatch, 20)
    assert "0 files written, 1 unchanged" in imported(content, *SOURCE).err
    assert snapshot(project) == before


def test_a_stated_day_of_checking_is_taken(imported):
    for day in (1, 25):
        outcome = imported(f"model,benchmark,value,checked\nacme-1,quiz-2,80,2026-12-{day}\n", *SOURCE)
    assert outcome.catalog.scores[0].source.checked == date(2026, 12, 25)


def test_a_file_taken_over_by_hand_is_never_touched(imported, project):
    imported(PRICES.format(1), *SOURCE)
    (file,) = (project / "data/prices").rglob("*.yaml")
    file.write_text(file.read_text().partition("\n")[2])
    before = snapshot(project)
    assert "so it is kept" in imported(PRICES.format(2), *SOURCE).err
    assert snapshot(project) == before


def test_a_dry_run_shows_the_records_and_writes_none(imported, project):
    write(project, {"models/acme/acme-2": model("Acme 2")})
    outcome = imported("model,benchmark,value\nAcme 2,quiz-2,80\n", *SOURCE, "--dry-run")
    assert "{model: acme/acme-2, benchmark: quiz-2, value: 80}" in outcome.out
    assert outcome.catalog.scores == []


@pytest.mark.parametrize("dash", ["-", "--", "---", "—", "TBD"])
def test_a_row_of_dashes_in_place_of_prices_is_skipped(imported, dash):
    content = (
        f"| model | input | output |\n|---|---|---|\n| acme-1 | $2 | $10 |\n| acme-2 | {dash} | {dash} |\n"
    )
    outcome = imported(content, *SOURCE, "--set", "provider=acme")
    assert [(offer.input, offer.output) for offer in outcome.catalog.offers] == [(2, 10)]
    assert "sheet.csv:4: it has no input or output" in outcome.err


def test_a_mistyped_provider_is_refused_and_a_new_one_is_not(imported):
    outcome = imported("provider,model,input,output\nacmee,acme-1,1,2\n", *SOURCE)
    assert "sheet.csv:2: provider: no provider is called 'acmee'; did you mean 'acme'?" in outcome.err
    assert not outcome.catalog.offers
    assert imported("provider,model,input,output\nacme-eu,acme-1,1,2\n", *SOURCE).catalog.providers >= {
        "acme-eu"
    }


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_that_comes_after_a_megabyte_of_plain_text_is_read_rightly(imported, encoding):
    content = f"model,benchmark,value,filler,note\nacme-1,quiz-2,9,{'x ' * 600_000},café €\n"
    assert imported(content.encode(encoding), *SOURCE).catalog.scores[0].note == "café €"


def test_a_sheet_with_only_a_header_is_named(imported):
    outcome = imported("provider,model,input,output\n", *SOURCE)
    assert outcome.code == 1
    assert "sheet.csv:1: no row follows the header" in outcome.err
