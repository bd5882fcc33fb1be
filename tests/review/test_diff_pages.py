"""What `diff` says of frontiers, reports and embeds."""

import re

from tests.builders import model, offer, prices, score, scores, serving, source, write
from tests.review.repository import commit

TWO = {"models/acme/acme-2": model("Acme 2")}


def test_a_cheaper_and_better_model_pushes_another_off_the_frontier(diff):
    both = TWO | {"scores/a": scores(score(value=80), score(model="acme/acme-2", value=85))}
    after = both | {"prices/a": prices(offer(), offer(model="acme/acme-2", output=3))}
    outcome = diff(both | {"prices/a": prices(offer())}, after)
    assert outcome.sections["Frontiers"] == [["cost against quiz-2", "acme/acme-2", "acme/acme-1"]]


def test_a_faster_engine_enters_the_serving_frontier(diff):
    old = {"serving/a": serving((50, 900))}
    (row,) = diff(old, old | {"serving/b": serving((60, 950), engine="Quick")}).sections["Frontiers"]
    assert row[1:] == ["chip-1-quick-2026-11-01", "chip-1-vllm-2026-11-01"]


def test_a_dearer_result_leaves_an_evals_frontier(diff):
    def run(cost):
        results = [
            {
                "model": name,
                "trials": [{"task": "t", "outcome": outcome, "cost": usd, "cost_basis": "billed"}],
            }
            for name, outcome, usd in (("weak", "fail", cost), ("strong", "pass", 2))
        ]
        return {"evals/a": {"source": source(), "suite": "sums", "results": results}}

    assert ["", "weak"] in [row[1:] for row in diff(run(1), run(2.5)).sections["Frontiers"]]


def write_report(project, text):
    (project / "site_src/reports").mkdir(parents=True, exist_ok=True)
    (project / "site_src/reports/case.md").write_text(f"# A case\n\n{text}\n")


def test_a_report_figure_that_moves_is_shown_at_its_line_even_if_the_line_moved(cli, project):
    line = 'It scores {{ score("acme/acme-1", "quiz-2") }} of {{ 100 }}.'
    write_report(project, line)
    commit(write(project, {"scores/a": scores(score(value=80))}))
    write_report(project, f"A new paragraph.\n\n{line}")
    outcome = cli("diff", "HEAD", "--project", write(project, {"scores/a": scores(score(value=84))}))
    row = r"\| `It scores … of …\.` \| `80\S*` \| `84\S*` \| \+5% \| `site_src/reports/case.md:5` \|"
    assert re.search(row, outcome.out.partition("### Report figures")[2])


def test_removing_a_record_that_a_report_needs_fails_at_the_reports_line(cli, project):
    write_report(project, '{{ score("acme/acme-1", "quiz-2") }}')
    commit(write(project, {"scores/a": scores(score())}))
    (project / "data/scores/a.yaml").unlink()
    outcome = cli("diff", "HEAD", "--project", project)
    assert (outcome.code, outcome.err.partition(" ")[0]) == (1, "site_src/reports/case.md:3:")


def test_an_embed_that_would_vanish_is_named_until_it_is_redirected(cli, project):
    write_report(project, '{{ chart("models", id="old-name") }}')
    commit(project)
    write_report(project, '{{ chart("models", id="new-name") }}')
    assert "| `/embed/old-name/` | `/reports/case/` |" in cli("diff", "HEAD", "--project", project).out
    (project / "mkdocs.yml").write_text("extra: {paretoboard: {redirects: {old-name: new-name}}}")
    assert "vanish" not in cli("diff", "HEAD", "--project", project).out
