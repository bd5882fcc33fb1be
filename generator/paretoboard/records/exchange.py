"""Currencies, and what one is worth in another."""

from typing import Annotated

from pydantic import AfterValidator

from paretoboard.records.base import fault


def _code(text: str) -> str:
    if not (len(text) == 3 and text.isascii() and text.isalpha()):
        raise fault(f"{text!r} is not a currency code", "write three letters, such as USD or EUR")
    return text.upper()


Currency = Annotated[str, AfterValidator(_code)]
