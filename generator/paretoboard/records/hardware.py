from paretoboard.records.base import Document
from paretoboard.records.fields import Money, Note, Positive, Text
from paretoboard.records.organization import Color
from paretoboard.records.source import Source


class Hardware(Document):
    """An accelerator. Its file name is its id, and every figure is for one GPU."""

    folder = "hardware"
    noun = "accelerator"
    id_parts = 1

    name: Text
    """The name to show."""
    aliases: list[Text] = []
    """What benchmark tools call it, for importers."""
    vendor: Text | None = None
    """Who makes it."""
    memory_gb: Positive | None = None
    """Memory in gigabytes."""
    bandwidth_tb_s: Positive | None = None
    """Memory bandwidth in terabytes a second."""
    tdp_w: Positive | None = None
    """Thermal design power in watts."""
    all_in_kw: Positive | None = None
    """Power in kilowatts with its share of host, network and cooling."""
    owned_usd_per_hour: Money | None = None
    """What an hour costs its owner."""
    rented_usd_per_hour: Money | None = None
    """What an hour costs to rent."""
    color: Color | None = None
    """Its colour on every chart, such as "#0072b2". By default one is derived from the id."""
    note: Note | None = None
    """Shown on the accelerator's page."""
    source: Source
    """Where these facts come from, as in `{url: "https://…", checked: 2026-12-01}`."""
