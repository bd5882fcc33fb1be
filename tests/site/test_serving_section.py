import re
import shutil

import pytest

from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from paretoboard.tables.published import PUBLISHED
from tests.builders import FROZEN, NOW, catalog, hardware, model, offer, prices, serving
from tests.views import view_of

BOTH = {"user_tok_s": 100, "total_tok_s_per_gpu": 1000, "output_tok_s_per_gpu": 50, "failed_percent": 0}


@pytest.fixture
def site(project):
    records = {
        "hardware/chip-2": hardware("Chip 2"),
        "serving/a": serving((20, 2000), (30, 500)),
        "serving/b": serving(BOTH, run_id="17"),
    }
    return draft_site(Project.at(project), catalog(records), NOW).site


def test_the_api_has_a_row_for_each_point_with_its_conditions_and_source(site):
    table = site.tables[PUBLISHED["serving"]]
    rows = table.rows
    assert [(row["user_tok_s"], row["output_tok_s_per_gpu"]) for row in rows] == [
        (20, None),
        (30, None),
        (100, 50),
    ]
    assert [(row["failed_percent"], row["run_id"]) for row in rows] == [(None, None), (None, None), (0, "17")]
    assert {(row["configuration"], row["speed_latency"], row["source_url"]) for row in rows} == {
        ("chip-1-vllm-2026-11-01", "tpot", "https://example.com/page")
    }


def test_every_accelerator_has_a_page_and_a_served_model_has_its_chart(site):
    assert [row["speeds"] for row in site.pages["hardware/chip-1/"].context["rows"]] == ["20 to 100"]
    assert site.pages["hardware/chip-2/"].context["explorer"] is None
    (part,) = (part for part in site.parts["models/acme/acme-1/"] if part.order == 30)
    assert [row["user_tok_s"] for row in view_of(part.context["explorer"]).rows] == [20, 100]
    assert part.context["explorer"].view.data.points.keys == ["acme/acme-1"]


def test_an_accelerators_links_open_a_model_that_has_the_figure_promised(project):
    sized = BOTH | {"gpus": 8}
    records = {
        "hardware/chip-1": hardware(rented_usd_per_hour=2),
        "hardware/chip-2": hardware("Chip 2", rented_usd_per_hour=2),
        "hardware/no-rate": hardware("No rate"),
        "models/acme/unsold": model("Unsold"),
        "prices/acme": prices(offer()),
        "serving/a": serving(sized),
        "serving/b": serving(sized, model="acme/unsold"),
        "serving/c": serving(BOTH, model="acme/unsold", hardware="chip-2"),
        "serving/d": serving(sized, model="acme/unsold", hardware="no-rate"),
    }
    draft = draft_site(Project.at(project), catalog(records), NOW)

    def links(name):
        page = draft.renderer.page(draft.site.pages[f"hardware/{name}/"])
        return re.findall(rf"model=acme/([^&]+)&[^#>]+hardware={name}&[^#>]+#serving-(\w+)", str(page))

    assert links("chip-1") == [("unsold", "readings"), ("acme-1", "hosting")]
    assert links("chip-2") == [("unsold", "readings")]
    assert links("no-rate") == []


def test_a_reports_reading_cites_both_neighbours(site):
    runs = site.calls["serving"]("acme/acme-1", "chat")
    reading = runs.reading("chip-1", 60)
    assert (reading.value, runs.reading("chip-1", 60, "high").value) == (1500, 2000)
    assert [place.partition(":")[0] for place in reading.cites] == [
        "data/serving/a.yaml",
        "data/serving/b.yaml",
    ]
    assert (runs.nearest("chip-1", 60).value, runs.output_share("low").value) == (500, 5)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda serving: serving("acme/acme-1", "agent"), "no results for the workload"),
        (lambda serving: serving("acme/acme-1", "chat", "p90-itl"), "measure of speed"),
        (lambda serving: serving("acme/acme-1", "chat").reading("chip-2", 60), "chip-2"),
        (lambda serving: serving("acme/acme-1", "chat").reading("chip-1", 101), "choose a measured speed"),
        (lambda serving: serving("acme/acme-1", "chat").nearest("chip-1", 20, "gpus"), "gpus"),
    ],
)
def test_a_report_cannot_ask_for_what_was_not_measured(site, ask, words):
    with pytest.raises(ValueError, match=words):
        ask(site.calls["serving"])


def test_the_vera_rubin_report_computes_its_ratios_from_serving_records(frozen):
    (report,) = (each for each in frozen.articles if each.path == "reports/vera-rubin-vs-gb300/")
    computed = {
        str(figure)
        for _, figure in report.figures
        if len(figure.cites) > 1 and all(place.startswith("data/serving/") for place in figure.cites)
    }
    assert computed >= {"57.6×", "54.8×", "3.7×", "2.7×", "17.4×", "13.5×"}


def test_todays_rubin_report_leads_with_the_figure_and_bounds_that_its_first_chart_shows(frozen, project):
    name = "site_src/reports/vera-rubin-vs-gb300.md"
    (project / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FROZEN.parents[1] / name, project / name)
    draft = draft_site(Project.at(project), frozen.site.catalog, NOW)
    (report,) = (each for each in draft.articles if each.path == "reports/vera-rubin-vs-gb300/")
    # Rubin's 1,087,000 tokens/s, over GB300's 65,935 and 49,477 on either side.
    assert [str(figure) for _, figure in report.figures[:4]] == ["18.9×", "530", "16.5×", "22.0×"]
    answer = view_of(report.charts[0]).answer
    assert "18.9×" in answer
    assert "16.5× to 22.0×" in answer
