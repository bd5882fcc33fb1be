import re

import pytest
from markupsafe import Markup

from paretoboard.errors import BadDataError
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.published import PUBLISHED
from tests.builders import NOW, catalog
from tests.records.studies import ACCURACY, arm, curve, figure, metric, study
from tests.views import view_of

TIME = metric("time", "elapsed", "h")
TRIAL = study(
    arm("slow", figure(30, 100, "time"), figure(40.25, "before"), figure(10, "after"), kernels="standard"),
    arm("fast", figure(12, 100, "time", gpus=None), curve({1: 5, 2: 6}), policy_lag=8),
    metrics=[ACCURACY, TIME],
    baseline="slow",
    hardware="chip-1",
)


def draft(project, records, report=None):
    if report:
        (project / "site_src").mkdir()
        (project / "site_src/note.md").write_text(f"# Note\n\n{report}\n")
    return draft_site(Project.at(project), catalog(records), NOW)


def page(drafted, path):
    return drafted.renderer.page(drafted.site.pages[path]).striptags()


def test_with_no_studies_the_page_says_how_to_add_one(project):
    assert "paretoboard import training-log" in page(draft(project, {}), "training/")


def test_arms_of_different_studies_share_no_chart(project):
    other = study(arm("other", curve({1: 7, 2: 8}), figure(1), figure(2, 200)), study="second")
    charts = draft(project, {"training/a": TRIAL, "training/b": other}).site.charts
    arms = {
        name: {row["arm"] for row in view_of(chart).rows}
        for name, chart in charts.items()
        if "training" in name
    }
    assert arms == {
        "training-curves-trial": {"fast"},
        "training-figures-trial": {"slow"},
        "training-curves-second": {"other"},
        "training-figures-second": {"other"},
    }


def test_the_overview_and_the_models_page_give_stability_lag_and_speed(project):
    drafted = draft(project, {"training/a": TRIAL})
    for path in ("training/", "models/acme/acme-1/"):
        text = page(drafted, path)
        assert re.search(r"Policy lagArmWhat happened 8fast[^.]*No collapse in Accuracy", text)
        assert re.search(r"not statedslow[^.]*slow fell from 40\.25% to 10% on Accuracy", text)
        assert re.search(r"2\.50×example\.com.{,40}fast, against slow", text)


def test_the_api_has_a_row_for_each_figure_and_point_with_its_conditions_and_source(project):
    table = draft(project, {"training/a": TRIAL}).site.tables[PUBLISHED["training"]]
    rows = list(table.rows)
    keys = ("arm", "policy_lag", "basis", "step", "window", "value")
    assert [tuple(row.get(key) for key in keys) for row in rows[2:]] == [
        ("slow", None, "stated", None, "after", 10),
        ("fast", 8, "stated", 100, None, 12),
        ("fast", 8, "logged", 1, None, 5),
        ("fast", 8, "logged", 2, None, 6),
    ]
    assert {(row["hardware"], row["source_url"]) for row in rows} == {("chip-1", "https://example.com/page")}
    assert {key for row in rows for key in row} == {column.key for column in table.columns}


def test_a_reports_figures_follow_the_records(project):
    calls = [
        'training_speed("trial", "fast", "time")',
        'training_figure("trial", "slow", "accuracy", "before")',
        'training_figure("trial", "slow", "time", field="step")',
        'policy_lag("trial", "fast")',
    ]
    [article] = draft(
        project, {"training/a": TRIAL}, " ".join(f"{{{{ {call} }}}}" for call in calls)
    ).articles
    assert [(str(shown), len(shown.cites)) for _, shown in article.figures] == [
        ("2.50×", 2),
        ("40.25%", 1),
        ("100", 1),
        ("8", 1),
    ]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ('training_figure("trail", "slow", "time")', "did you mean 'trial'?"),
        ('training_figure("trial", "slow", "accuracy")', "give at='before' or 'after'"),
        ('training_figure("trial", "slow", "time", field="gpus")', "has no gpus"),
        ('training_speed("trial", "slow", "time")', "has 0 speeds"),
        ('policy_lag("trial", "slow")', "is not stated"),
    ],
)
def test_a_report_that_asks_for_what_is_not_recorded_fails_at_its_line(project, call, words):
    with pytest.raises(BadDataError, match=rf"note\.md:3: .*{re.escape(words)}"):
        draft(project, {"training/a": TRIAL}, f"{{{{ {call} }}}}")


@pytest.mark.parametrize(
    ("shown", "conditions"),
    [
        ("2.40×", ["1.5B", "computed against Sync TII", "step 12,000"]),
        ("83.33×", ["1.5B", "Async IS", "last 1,000 updates over first 1,000"]),
        ("34.27%", ["1.5B", "Async IS", "AIME24", "before"]),
        ("13.96%", ["1.5B", "Async IS", "AIME24", "after"]),
        ("24.48%", ["1.5B", "Seq gate", "last 1,000 updates"]),
        ("64", ["Qwen3-4B"]),
        ("20,000", ["1.5B", "lag 2"]),
        ("0.668", ["Nemotron", "BI off", "steps 91–100"]),
    ],
)
def test_the_reinforce_zero_report_gives_each_figure_with_its_conditions(frozen, shown, conditions):
    [report] = [article for article in frozen.articles if article.path == "reports/reinforce-zero/"]
    first = next(figure for _, figure in report.figures if str(figure) == shown)
    assert [words for words in conditions if words not in first.conditions] == []
    assert shown in Markup(report.markdown).striptags()
