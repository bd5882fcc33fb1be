"""Usage that is in more than one of the exports."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd

from paretoboard.errors import BadDataError
from paretoboard.loading.text import refuse
from paretoboard.switching.layouts import Layout

IDS = (
    *("request_id", "generation_id"),
    *("organization_id", "project_id", "workspace_id", "workspace", "user_id", "api_key_id", "api_key"),
)
"""The columns that tell one request, or one account, from another."""


@dataclass
class ExportFile:
    path: Path
    layout: Layout
    rows: pd.DataFrame
    """With a hash of each of the `IDS`, which is 0 for a blank, and whether the row is `repeated`."""

    def totals(self, by: list[str], period: str) -> pd.DataFrame:
        rows = self.rows[self.rows["used"] & ~self.rows["repeated"]]
        figures = ["cost"] if self.layout.row == "cost" else ["input", "output"]
        return rows.assign(at=rows["at"].dt.floor(period)).groupby(by)[figures].sum().round(6)

    def mark_repeated(self, keys: pd.Index) -> None:
        self.rows["repeated"] |= pd.MultiIndex.from_frame(self.rows[list(keys.names)]).isin(keys)

    def may_be_cut(self, times: pd.Index, other: "ExportFile") -> np.ndarray:
        """An export holds only a part of the day on which it is made, and a log may lose its start."""
        first, last = self.rows["at"].min(), self.rows["at"].max()
        return times.isin([first, last] if other.rows["at"].min() < first else [last])


def _shared(one: ExportFile, other: ExportFile, by: list[str], period: str) -> tuple[pd.DataFrame, ...]:
    return one.totals(by, period).align(other.totals(by, period), join="inner")


def _unclear(one: ExportFile, other: ExportFile, keys: pd.Index) -> BadDataError:
    at, model, *_ = min(keys)
    message = f"its usage of {model} on {at:%F} may be in {one.path} too"
    fix = "give files whose days do not overlap or, if they are of different accounts, join them in one"
    return refuse(other.path, 1, "file", message, fix)


def _mark_pair(one: ExportFile, other: ExportFile, ids: list[str]) -> None:
    """Of two copies the fuller counts. Files that name no account are of two if all their figures differ."""
    ours, theirs = _shared(one, other, ["at", "id", "seller", *ids], "s")
    times = ours.index.get_level_values("at")
    same = (ours == theirs).all(axis="columns").to_numpy()
    ours_cut = ~same & (ours <= theirs).all(axis="columns").to_numpy() & one.may_be_cut(times, other)
    theirs_cut = (theirs <= ours).all(axis="columns").to_numpy() & other.may_be_cut(times, one)
    agree, one_account = (same | ours_cut | theirs_cut).all(), bool(ids) or same.any()
    if agree and one_account:
        one.mark_repeated(ours.index[ours_cut])
        other.mark_repeated(ours.index[~ours_cut])
    elif len(ours) and (agree or one_account):
        raise _unclear(one, other, ours.index)


def mark_repeats(files: Sequence[ExportFile]) -> None:
    for one, other in combinations(files, 2):
        days = [set(file.rows["at"].dt.floor("D").unique()) for file in (one, other)]
        if days[0].isdisjoint(days[1]) or (one.layout.row == "cost") != (other.layout.row == "cost"):
            continue
        ids = [name for name in IDS if one.rows[name].any() and other.rows[name].any()]
        if one.layout.row == other.layout.row:
            _mark_pair(one, other, ids)
        # The same usage by the day and by the hour, or by the request, has no row in common.
        ours, theirs = _shared(one, other, ["at", "id", *ids], "D")
        if (same := (ours == theirs).all(axis="columns")).any():
            raise _unclear(one, other, ours.index[same])
