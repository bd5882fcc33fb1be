"""The smallest useful project, in the record formats that outside scripts rely on."""

from datetime import UTC, datetime
from decimal import Decimal

from tests.builders import catalog, write

EXAMPLES = {
    "models/acme/acme-1": """
name: Acme 1
aliases: [acme-1-0613]
source: {url: "https://example.com/acme-1", checked: 2026-12-01}
""",
    "benchmarks/quiz-2": """
name: Quiz 2
unit: percent
source: {url: "https://example.com/quiz", checked: 2026-12-01}
""",
    "prices/acme/list": """
source: {url: "https://example.com/pricing", checked: 2026-12-01}
provider: acme
offers:
  - {model: acme/acme-1, from: 2026-01-01, until: 2026-06-01, input: 0.14, output: 0.28}
  - model: acme/acme-1
    from: 2026-06-01        # from is inclusive, until exclusive, both UTC
    input: 2
    output: 10
    cache_read: 0.1
    tiers: [{above: 272000, input: 4, output: 15}]   # prices the whole request when input is longer
""",
    "scores/acme/launch": """
source: {url: "https://example.com/acme-1", checked: 2026-12-01, reporter: vendor}
scores:
  - {model: acme/acme-1, benchmark: quiz-2, value: 97.3}
""",
    "suites/triage": """
name: Ticket triage
tasks:
  - {id: refund, prompt: "Which team handles refunds?", expect: {exact: billing}}
""",
}


def test_the_examples_pass_the_check_in_a_project_that_holds_no_others(cli, tmp_path):
    outcome = cli("check", "--project", write(tmp_path, EXAMPLES))
    assert (outcome.code, outcome.out.splitlines()[-1]) == (0, "5 files checked: 0 errors, 1 warning")
    assert "the organization 'acme' has no record" in outcome.out


def test_the_examples_mean_what_they_say():
    found = catalog(EXAMPLES)
    old, new = found.offers_by_model["acme/acme-1"]
    june = datetime(2026, 6, 1, tzinfo=UTC)
    assert (old.holds_at(june), new.holds_at(june)) == (False, True)
    assert (old.output, old.cache_read, new.tiers[0].above) == (Decimal("0.28"), None, 272_000)
    assert (new.provider, new.source.label, str(new.origin)) == (
        "acme",
        "example.com",
        "data/prices/acme/list.yaml:6",
    )
    assert [(score.value, score.source.reporter) for score in found.scores] == [(97.3, "vendor")]
