from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from tests.builders import BASICS, NOW, score, scores, write
from tests.github.test_contribution import commands

STALE = """# Acme leads

It scores {{ score("acme/acme-1", "quiz-2") }}.
{{ expect(score("acme/acme-1", "quiz-2").value > 90, "Acme <b>leads") }}

{{ chart("models", id="our-models") }}
"""
REPORTS = {
    "stale": STALE,
    "gone": '# Gone\n\n{{ score("acme/acme-9", "quiz-2") }}\n',
    "sound": "# Sound\n\nFine.\n",
}


def with_reports(folder):
    (folder / "site_src/reports").mkdir(parents=True, exist_ok=True)
    for name, text in REPORTS.items():
        (folder / f"site_src/reports/{name}.md").write_text(text)
    return write(folder, BASICS | {"scores/a": scores(score(value=80))})


def test_a_stale_report_fails_the_review_at_its_line(cli, site):
    outcome = cli(*commands(with_reports(site), "review.yml")[0], "--project", site)
    assert outcome.code == 1
    assert "site_src/reports/stale.md,line=4::" in outcome.out


def test_publishing_goes_on_and_names_the_report(cli, site, tmp_path, monkeypatch):
    check, build = commands(with_reports(site), "publish.yml")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := tmp_path / "summary.md"))
    quick = ["--site-url", "https://example.com/", "--images", "off", "--pages-only", "--project", site]
    assert cli("build", *quick).code == 1
    assert cli(*check, "--project", site).code == cli(*build, *quick).code == 0
    assert "`site_src/reports/stale.md:4`" in summary.read_text()
    assert "sound.md" not in summary.read_text()
    assert (site / "build/pages/embed/our-models/index.html").exists()


def test_a_stale_report_is_marked_and_one_without_its_figure_keeps_its_address(project):
    folder = Project.at(with_reports(project))
    found = {
        one.path: one.markdown for one in draft_site(folder, load(folder), NOW, allow_stale=True).articles
    }
    assert "the records no longer show that Acme &lt;b&gt;leads" in found["reports/stale/"]
    assert "80.0%" in found["reports/stale/"]
    assert found["reports/gone/"].startswith("# Gone\n")
    assert [path for path, text in sorted(found.items()) if "out of date" in text] == [
        "reports/gone/",
        "reports/stale/",
    ]
