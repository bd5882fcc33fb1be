"""A maker or an accelerator keeps one colour everywhere."""

from zlib import crc32

from paretoboard.catalog import Catalog

PALETTE = ("#2f6fd6", "#d55e00", "#009e73", "#aa4499", "#e69f00", "#56b4e9", "#999933", "#ee7799", "#8f7ae5")
"""After Okabe and Ito's and Paul Tol's sets for colour-blind readers, and visible on light and on dark."""


def _derived(name: str) -> str:
    return PALETTE[crc32(name.encode()) % len(PALETTE)]


def organization_color(catalog: Catalog, organization: str) -> str:
    record = catalog.organizations.get(organization)
    return (record and record.color) or _derived(organization)


def hardware_color(catalog: Catalog, hardware: str) -> str:
    return catalog.hardware[hardware].color or _derived(hardware)
