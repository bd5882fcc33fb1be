import json
import re

from paretoboard.site.exports import view_csv
from paretoboard.tables.model_files import model_file
from paretoboard.tables.overview import overview
from tests import builders as b
from tests.private import PRIVATE, PUBLIC
from tests.views import view_of


def read(site, path):
    return json.loads((site / path).read_text("utf-8"))


def test_every_model_has_a_file_whose_rows_are_those_of_the_tables(built):
    tables = {name: read(built, f"api/v1/{name}.json") for name in ("models", "prices", "quality", "tokens")}
    for name in ("quality", "tokens"):
        tables[name] = [{key: it for key, it in row.items() if key != "record"} for row in tables[name]]
    seen = set()
    for facts in tables["models"]:
        file = read(built, f"api/v1/models/{facts['id']}.json")
        assert facts.items() <= file.items()
        for key, name in (("offers", "prices"), ("quality", "quality"), ("tokens", "tokens")):
            own = [row for row in tables[name] if row["model"] == facts["id"]]
            assert all(row in own for row in file[key])
            assert all(row in file[key] for row in own if row.get("in_force"))
            seen |= {key} if file[key] else set()
    assert seen == {"offers", "quality", "tokens"}


def test_a_models_file_gives_its_price_and_its_fate():
    offers = (
        b.offer(until="2026-06-01", input=9),
        b.offer(cache_write_1h=2, retires="2027-03-01", successor="acme/two", **{"from": "2026-06-01"}),
    )
    records = {
        "models/acme/two": b.model("Two"),
        "prices/acme": b.prices(*offers),
        "prices/a-host": b.prices(b.offer(input=0.9), provider="a-host"),
    }
    file = model_file(b.tables(records), "acme/acme-1")
    assert (file["retires"], file["successor"], file["as_of"]) == ("2027-03-01", "acme/two", "2026-12-25")
    assert "retires=data/prices/acme.yaml" in file["borrowed"]
    assert (file["price"]["input"], file["price"]["cache_write_1h"]) == (1, 2)
    assert [(it["provider"], it["input"]) for it in file["offers"]] == [("acme", 1), ("a-host", 0.9)]
    assert model_file(b.tables(records), "acme/two")["price"] is None


def test_a_models_price_has_its_own_id_unless_the_offers_differ():
    def usual_id(**old):
        offers = b.offer(id="acme-0", **old), b.offer(id="acme-1")
        return model_file(b.tables({"prices/acme": b.prices(*offers)}), "acme/acme-1")["price"]["id"]

    assert usual_id() == "acme-1"
    assert usual_id(input=0.9) == usual_id(retires="2027-01-20") == "acme-0"


def test_every_link_in_llms_txt_leads_to_a_file(built):
    text = (built / "llms.txt").read_text("utf-8")
    links = [
        re.sub(r"^https://.*?/(?=api/|docs/|method/)", "", it) for it in re.findall(r"\]\((.*?)\)", text)
    ]
    assert text.startswith("# ")
    assert any(link.startswith("api/v1/models/") for link in links)
    assert [it for it in links if not (built / (it + "index.html" * it.endswith("/"))).is_file()] == []


def test_the_api_page_opens_on_a_request_that_works(built):
    page = (built / "api/index.html").read_text("utf-8")
    first = re.search(r'href="\.\./(api/v1/.*?)"', page)[1]
    assert read(built, first)["price"]["input"] > 0


def test_a_contract_has_columns_of_its_own_and_leaves_list_prices_alone():
    public, company = (
        b.tables(PUBLIC | more) for more in ({}, {"contracts/acme": PRIVATE["contracts/acme"]})
    )
    rows = {row["id"]: row for row in company[overview].rows}
    assert [(it["input"], it["your_input"]) for it in rows.values()] == [(10, 6.23), (1, 1)]
    assert "off" not in rows["acme/acme-1"]["price:note"]
    assert "37.7% off" in rows["acme/acme-1"]["your_price:note"]
    assert "data/contracts/acme.yaml" in rows["acme/acme-1"]["record"]
    assert "your_input" not in [column.key for column in public[overview].columns]
    assert model_file(company, "acme/acme-1") == model_file(public, "acme/acme-1")


def test_the_explorers_csv_has_plain_headers(frozen):
    chart = frozen.site.charts["explore"]
    for table, opening in chart.view.data.openings.items():
        view = view_of(chart, table=table, **opening)
        headers = view_csv(view, frozen.renderer.citations).splitlines()[0].split(",")
        assert [it for it in headers if ":" in it or "record_record" in it] == []
        assert len(set(headers)) == len(headers)
        assert table != "overview" or "price_source_url" in headers
