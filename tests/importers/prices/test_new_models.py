from datetime import date

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project
from tests.importers.prices.test_litellm import ENTRY
from tests.importers.prices.test_models_dev import api, entry


@pytest.fixture
def models(project):
    return lambda: load(Project(project)).models


def listing(*ids, provider="acme"):
    return {name: ENTRY | {"litellm_provider": provider} for name in ids}


def test_a_makers_new_id_is_a_model_first_seen_that_day_with_no_release(feed, on, models, offers):
    feed("litellm", listing("acme-1"))
    on("2027-01-08")
    feed("litellm", listing("acme-1", "acme-swift-1-5", "acme-swift-1-5-20270105"))
    new = models()["acme/acme-swift-1.5"]
    assert (new.name, new.first_seen, new.released) == ("Acme Swift 1.5", date(2027, 1, 8), None)
    assert [offer.model for offer in offers()] == ["acme/acme-1", "acme/acme-swift-1.5", None]


def test_in_a_first_copy_only_a_higher_version_is_new(feed, on, models):
    before = set(models())
    copy = listing("acme-0.5", "acme-classic", "acme-70b", "acme-9")
    feed("litellm", copy)
    on("2027-01-08")
    feed("litellm", copy)
    assert set(models()) - before == {"acme/acme-9"}


def test_other_sellers_ids_moving_ids_variants_and_routers_make_no_model(feed, on, models):
    feed("litellm", listing("acme-1"))
    before = set(models())
    on("2027-01-08")
    own = listing("acme-1", "acme-9-latest", "acme-9-fast", "acme-9-tts", "acme-router", "other-9")
    feed("litellm", own | listing("acme-8", provider="hostco"))
    assert set(models()) == before


def test_a_makers_own_id_for_anothers_model_makes_no_model(feed, on, models):
    wren = {"wren-2-5": entry()}
    feed("models-dev", api(birdlab=wren))
    before = set(models())
    on("2027-01-08")
    assert feed("models-dev", api(birdlab=wren, acme={"acme-wren25": entry()})).code == 0
    assert set(models()) == before
