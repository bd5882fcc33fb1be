"""Training records for tests."""

from tests.builders import source

ACCURACY = {"id": "accuracy", "name": "Accuracy", "unit": "%", "kind": "quality"}


def metric(name, kind="other", unit=None):
    return {"id": name, "name": name.capitalize(), "kind": kind, "unit": unit}


def figure(value, when=100, metric="accuracy", **changes):
    return {"metric": metric, "value": value, "step" if isinstance(when, int) else "window": when} | changes


def curve(points, metric="accuracy"):
    return {"metric": metric, "points": [list(point) for point in points.items()]}


def arm(name, *rows, **conditions):
    figures, curves = ([row for row in rows if key in row] for key in ("value", "points"))
    return {"id": name, **conditions, "figures": figures, "curves": curves}


def study(*arms, **changes):
    facts = {"source": source(), "study": "trial", "model": "acme/acme-1", "metrics": [ACCURACY]}
    return facts | {"arms": list(arms)} | changes
