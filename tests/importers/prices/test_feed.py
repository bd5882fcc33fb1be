"""What all price feeds share, tried through the simplest of them."""

import pytest

from tests.builders import model, offer, prices, write

FILE = "data/prices/litellm/acme.yaml"


def entry(output=4, provider="acme", **changes):
    tokens = {"input_cost_per_token": 1e-6, "output_cost_per_token": output / 1e6}
    return {"litellm_provider": provider, "mode": "chat"} | tokens | changes


def contents(project):
    return {path: path.read_bytes() for path in project.rglob("*.yaml")}


def test_a_second_run_changes_no_byte(feed, project):
    feed("litellm", {"acme-1": entry(), "other-9": entry()})
    before = contents(project)
    outcome = feed("litellm", {"other-9": entry(), "acme-1": entry()})
    assert (contents(project), outcome.out) == (before, "")


def test_an_unchanged_price_moves_only_the_day_checked(feed, project, on):
    feed("litellm", {"acme-1": entry()})
    before = (project / FILE).read_text()
    on("2027-01-08")
    feed("litellm", {"acme-1": entry()})
    later = before.replace("checked: 2026-12-25", "checked: 2027-01-08")
    assert (project / FILE).read_text() == later.replace("[2026-12-25]", "[2026-12-25, 2027-01-08]")


def test_a_changed_price_closes_the_old_period_and_opens_a_new_one(feed, periods, on):
    for day, output in (("2026-12-25", 4), ("2027-01-08", 3), ("2027-01-15", 3), ("2027-01-22", 4)):
        on(day)
        feed("litellm", {"acme-1": entry(output)})
    assert periods() == [
        ("2026-12-25", "2027-01-08", 4),
        ("2027-01-08", "2027-01-22", 3),
        ("2027-01-22", None, 4),
    ]


def test_a_change_on_the_same_day_replaces_the_price(feed, periods):
    feed("litellm", {"acme-1": entry(4)})
    feed("litellm", {"acme-1": entry(3)})
    assert periods() == [("2026-12-25", None, 3)]


def test_a_changed_context_opens_no_period(feed, offers, on):
    feed("litellm", {"acme-1": entry(max_input_tokens=1000)})
    on("2027-01-08")
    feed("litellm", {"acme-1": entry(max_input_tokens=2000)})
    assert [(one.since.day, one.context) for one in offers()] == [(25, 2000)]


@pytest.mark.parametrize("provider", ["acme", "hostco"])
def test_an_offer_gone_from_the_feed_is_closed_and_may_come_back(feed, periods, on, provider):
    both = {"acme-1": entry(4), "other-9": entry(9, provider)}
    for day, entries in (("2026-12-25", both), ("2027-01-08", {"acme-1": entry(4)}), ("2027-02-01", both)):
        on(day)
        assert feed("litellm", entries).code == 0
    assert periods() == [("2026-12-25", None, 4), ("2026-12-25", "2027-01-08", 9), ("2027-02-01", None, 9)]


@pytest.mark.parametrize(("entries", "cause"), [({}, "no price"), ({"m-0": entry()}, "from 10 offers to 1")])
def test_an_empty_or_shrunken_feed_is_refused(feed, project, on, entries, cause):
    feed("litellm", {f"m-{number}": entry() for number in range(10)})
    before = contents(project)
    on("2027-01-08")
    outcome = feed("litellm", entries)
    assert (outcome.code, contents(project)) == (1, before)
    assert cause in outcome.err


def test_a_shrunken_feed_can_be_accepted(feed, offers, on):
    feed("litellm", {f"m-{number}": entry() for number in range(10)})
    on("2027-01-08")
    feed("litellm", {"m-0": entry()}, "--allow-shrink")
    assert [one.id for one in offers() if not one.until] == ["m-0"]


def test_a_hand_written_file_is_kept_and_the_rest_is_imported(feed, project):
    write(project, {"prices/litellm/acme": prices(offer())})
    before = (project / FILE).read_bytes()
    outcome = feed("litellm", {"acme-1": entry(), "other-9": entry(provider="hostco")})
    assert (project / FILE).read_bytes() == before
    assert outcome.out == "new: data/prices/litellm/hostco.yaml\n"
    assert f"{FILE}: it is kept by hand" in outcome.err


def test_another_sources_price_for_the_offer_is_kept_beside_it(feed, project, offers):
    write(project, {"prices/acme": prices(offer(id="acme-1", output=5))})
    feed("litellm", {"acme-1": entry(4)})
    assert [one.output for one in offers()] == [5, 4]


def test_an_unlinked_id_is_reported_and_links_once_its_model_has_a_record(feed, project, offers):
    assert "acme-2" in feed("litellm", {"acme-2": entry(provider="hostco")}).err
    assert [one.model for one in offers()] == [None]
    write(project, {"models/acme/acme-2": model("Acme 2")})
    assert [one.model for one in offers()] == ["acme/acme-2"]


def test_a_period_is_cut_where_its_id_passes_to_another_model(feed, project, offers):
    feed("litellm", {"acme-1": entry()}, "--checked", "2026-06-01")
    alias = {"id": "acme-1", "provider": "acme", "from": "2026-09-10", "note": "May be a later snapshot."}
    write(project, {"models/acme/acme-2": model("Acme 2", aliases=[alias])})
    feed("litellm", {"acme-1": entry()})
    assert [(one.model, one.since.month, one.note) for one in offers()] == [
        ("acme/acme-1", 6, None),
        ("acme/acme-2", 9, "May be a later snapshot."),
    ]
    assert feed("litellm", {"acme-1": entry()}).out == ""


def test_a_copy_does_not_price_the_model_that_gets_an_id_after_its_day(feed, project, offers):
    alias = {"id": "acme-1", "provider": "acme"}
    write(project, {"models/acme/acme-1": model(aliases=[alias | {"until": "2026-09-10", "note": "First."}])})
    write(project, {"models/acme/acme-2": model("Acme 2", aliases=[alias | {"from": "2026-09-10"}])})
    feed("litellm", {"acme-1": entry()}, "--checked", "2026-06-01")
    assert [one.model for one in offers()] == ["acme/acme-1"]
    feed("litellm", {"acme-1": entry(3)})
    assert [one.note for one in offers()] == ["First.", None, None]


def test_a_feed_older_than_the_records_or_from_the_future_is_refused(feed):
    feed("litellm", {"acme-1": entry()})
    older = feed("litellm", {"acme-1": entry()}, "--checked", "2026-06-01")
    assert (older.code, "in order of date" in older.err) == (1, True)
    assert feed("litellm", {"acme-1": entry()}, "--checked", "2027-06-01").code == 2


def test_a_dry_run_shows_the_records_and_writes_nothing(feed, project):
    assert "id: acme-1" in feed("litellm", {"acme-1": entry()}, "--dry-run").out
    assert not (project / FILE).exists()


def test_a_providers_name_cannot_lead_out_of_the_folder(feed):
    assert (
        feed("litellm", {"m": entry(provider="../../Con: x")}).out == "new: data/prices/litellm/con-x.yaml\n"
    )


def test_the_real_feeds_import_repeatably_and_pass_check(cli, project, samples, offers):
    files = {
        "litellm": samples / "litellm" / "model_prices_and_context_window_backup.json",
        "openrouter": samples / "openrouter" / "models.json",
    }
    for name, file in files.items():
        assert cli("import", name, file, "--project", project).code == 0
        assert cli("import", name, file, "--project", project).out == ""
    found = {(one.provider, one.id, one.variant): (one.input, one.output) for one in offers()}
    assert found["openai", "gpt-5.5", None] == (5, 30)
    assert found["openrouter", "anthropic/claude-opus-4.7-fast", "fast"] == (30, 150)


def test_scheduled_prices_take_over_at_their_moment(feed, periods):
    change = {"effective_at": "2027-02-01T08:00:00Z", "output_cost_per_token": 5e-6}
    feed("litellm", {"acme-1": entry(scheduled_pricing=[change])})
    assert periods() == [("2026-12-25", "2027-02-01", 4), ("2027-02-01", None, 5)]


@pytest.mark.parametrize("broken", [entry(input_cost_per_token="?"), entry(4e6), "text"])
def test_an_unreadable_entry_leaves_its_offer_alone(feed, periods, on, broken):
    feed("litellm", {"acme-1": entry(), "other-9": entry()})
    on("2027-01-08")
    assert "0 closed" in feed("litellm", {"acme-1": broken, "other-9": entry()}).err
    assert periods() == [("2026-12-25", None, 4)] * 2


def test_a_suspect_price_is_reported(feed):
    outcome = feed("litellm", {"acme-1": entry(), "hostco/acme-1": entry(0.004, "hostco")})
    assert "hostco/acme-1 is not ranked" in outcome.err
    assert "acme/acme-1 is not ranked" not in outcome.err
