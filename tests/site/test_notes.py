import pytest

from paretoboard.project import Project
from paretoboard.site.drafting import draft_site
from tests.builders import NOW, catalog, offer, prices, score, scores

RECORDS = {
    "prices/a": prices(offer(), note="Converted from credits."),
    "scores/a": scores(score(note="Ten items timed out."), note="Run on a subset."),
}


@pytest.mark.parametrize("words", ["Converted from credits.", "Ten items timed out.", "Run on a subset."])
def test_a_caveat_in_a_record_reaches_the_models_page(project, words):
    draft = draft_site(Project.at(project), catalog(RECORDS), NOW)
    draft.renderer.start("models/acme/acme-1/")
    assert words in draft.renderer.parts()
