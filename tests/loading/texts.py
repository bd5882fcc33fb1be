"""Record files as people write them, so that tests can count their lines."""

SOURCE = 'source: {url: "https://example.com/page", checked: 2026-12-01}\n'


def model_text(*lines):
    """The given lines start at line 3."""
    return SOURCE + "name: Acme 2\n" + "".join(f"{line}\n" for line in lines)


def prices_text(*offers):
    """The first offer is on line 4."""
    return SOURCE + "provider: acme\noffers:\n" + "".join(f"  - {{{offer}}}\n" for offer in offers)


def scores_text(*scores):
    """The first score is on line 3."""
    rows = (f"  - {{model: acme/acme-1, benchmark: quiz-2, {score}}}\n" for score in scores)
    return SOURCE + "scores:\n" + "".join(rows)


def said(problems):
    """Each problem as `check` prints it, without the leading `data/`."""
    return [str(problem).removeprefix("data/") for problem in problems]
