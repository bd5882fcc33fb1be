import pytest

from paretoboard.errors import BadDataError
from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from tests.builders import NOW, catalog, model, score, scores, source

RECORDS = {
    "models/acme/acme-2": model("Acme *2* {{ 7 * 7 }} <b>"),
    "scores/a": scores(score(value=90), score(model="acme/acme-2", value=45)),
    "claims/a": {
        "source": source(),
        "claims": [{"id": "faster", "statement": "Faster", "value": 47, "unit": "%"}],
    },
}


def report(project, text, records=RECORDS):
    (project / "site_src/reports").mkdir(parents=True, exist_ok=True)
    (project / "site_src/reports/case.md").write_bytes(text.encode())
    return draft_site(Project.at(project), catalog(records), NOW).articles[0]


def test_figures_come_from_records_and_cite_them(project):
    text = """# A case

It is {{ score("acme/acme-1", "quiz-2") / score("acme/acme-2", "quiz-2") }} as good.

It was said to be {{ claim("faster") }} faster."""
    article = report(project, text)
    assert [(line, str(figure)) for line, figure in article.figures] == [(3, "2.00×"), (5, "47%")]
    assert (article.path, article.title, article.description) == (
        "reports/case/",
        "A case",
        "It is 2.00× as good.",
    )
    assert list(article.cited) == ["data/scores/a.yaml", "data/claims/a.yaml"]
    changed = RECORDS | {"scores/a": scores(score(value=90), score(model="acme/acme-2", value=30))}
    assert str(report(project, text, changed).figures[0][1]) == "3.00×"


def test_the_opening_paragraph_is_whole_where_a_line_starts_with_a_figure(project):
    article = report(project, '# A case\n\nIt is\n{{ claim("faster") }} faster.\n\nMore.\n')
    assert article.description == "It is 47% faster."


def test_an_expectation_that_holds_shows_nothing(project):
    article = report(project, '# A case\n\nFaster.{{ expect(claim("faster").value > 0, "it is faster") }}\n')
    assert article.description == "Faster."


def test_the_summary_runs_on_past_a_line_that_starts_with_a_figure(project):
    article = report(project, '# A case\n\nIt is said to be\n{{ claim("faster") }} faster.\n\nMore.\n')
    assert article.description == "It is said to be 47% faster."


def test_a_report_saved_on_windows_reads_the_same(project):
    article = report(project, '\ufeff# A case\r\n\r\nIt is {{ claim("faster") }}.\r\n')
    assert (article.title, article.description) == ("A case", "It is 47%.")


def test_text_from_a_record_is_neither_markdown_nor_jinja_nor_html(project):
    article = report(project, '# {{ model("acme/acme-2").name }}\n')
    assert article.title == "Acme *2* {{ 7 * 7 }} <b>"
    assert not set("*{<") & set(article.markdown)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ('{{ score("acme/acme-3", "quiz-2") }}', "no model has the id 'acme/acme-3'; did you mean"),
        ('{{ claim("fastr") }}', "did you mean 'faster'?"),
        ('{{ scroe("acme/acme-1", "quiz-2") }}', "did you mean 'score'?"),
        ('{{ model("acme/acme-1").context }}', "the records hold no value"),
        ('{{ chart("modles") }}', "did you mean 'models'?"),
        ('{{ chart("models", open=true) }}', "needs an id"),
        ('{{ chart("models", id="models") }}', "both have a chart with the id"),
        ('{{ expect(claim("faster").value > 50, "it is far faster") }}', "no longer show that it is far"),
        ('{{ claim("faster") / 0 }}', "division by zero"),
        ('{{ claim("faster" }}', "unexpected"),
        ("{{ claim.__globals__ }}", "unsafe"),
    ],
)
def test_a_faulty_call_names_its_file_and_line(project, call, said):
    with pytest.raises(BadDataError) as error:
        report(project, f"# A case\n\nWords.\n{call}\n")
    assert str(error.value).startswith("site_src/reports/case.md:4: ")
    assert said in str(error.value)
