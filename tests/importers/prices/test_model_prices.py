from decimal import Decimal


def step(output, day, basis="documented", **changes):
    rates = {"input": 1.0, "output": output, "valid_from": day, "valid_from_basis": basis}
    return {"start": day, "rates": rates} | changes


def snapshot(modes, **changes):
    return {
        "schema": 1,
        "updated_at": "2026-10-26T18:00:00Z",
        "prices": {"acme": {"acme-1": modes}},
    } | changes


def test_history_keeps_what_each_date_rests_on(feed, offers, periods):
    first = step(4, "2026-02-03T10:00:00Z", "models.dev commit", start=None)
    standard = [first, step(2, "2026-06-01T16:00:00Z"), step(2, "2026-06-05T01:00:00Z", "models.dev commit")]
    # The discount is older than the model.
    batch = [{"start": None, "rates": None}, first | {"start": "2024-04-15T00:00:00Z"}]
    value = snapshot({"standard": standard, "batch": batch})
    feed("model-prices", value)
    assert periods() == [("2026-02-03", "2026-06-01", 4), ("2026-06-01", None, 2)]
    assert periods("batch") == [("2026-02-03", None, 4)]
    assert [(one.observed, one.start.hour) for one in offers()] == [(True, 0), (False, 16), (True, 0)]
    assert offers()[0].source.checked.isoformat() == "2026-10-26"
    assert feed("model-prices", value).out == ""
    assert "later than 2026-09-01" in feed("model-prices", value | {"updated_at": "2026-09-01"}).err


def test_peak_hours_begin_with_their_schedule_and_a_removed_id_ends(feed, offers, periods):
    peak = {"peak_hours_utc": [["01:00", "04:00"]], "peak_multiplier": 2.0, "weekdays_only": True}
    schedules = {"schedule": [{"provider": "acme", "valid_from": "2026-08-01T00:00:00Z"} | peak]}
    modes = {"standard": [step(0.3, "2026-02-01T00:00:00Z")]}
    feed("model-prices", snapshot(modes, schedules=schedules, status={"acme": {"acme-1": "removed"}}))
    assert periods() == [("2026-02-01", "2026-08-01", 0.3), ("2026-08-01", "2026-10-26", 0.3)]
    before, after = offers()
    assert before.peak == []
    assert [(one.output, one.hours, len(one.weekdays)) for one in after.peak] == [
        (Decimal("0.6"), ["01:00-04:00"], 5)
    ]


def test_another_schema_is_refused(feed):
    assert "schema 1" in feed("model-prices", snapshot({}, schema=2)).err


def test_fixed_words_are_read_in_any_case_and_a_date_with_no_basis_is_a_sighting(feed, offers, periods):
    modes = {"Standard": [step(4, "2026-02-01", None), step(2, "2026-06-01", "Documented ")]}
    feed("model-prices", snapshot(modes, status={"acme": {"acme-1": "REMOVED"}}))
    assert periods() == [("2026-02-01", "2026-06-01", 4), ("2026-06-01", "2026-10-26", 2)]
    assert [one.observed for one in offers()] == [True, False]
