"""Numbers in a report's prose, each of which knows the records that it came from."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TypeAlias

from paretoboard.formats import Format, show

Operand: TypeAlias = "CitedNumber | float | Decimal"


@dataclass(frozen=True)
class CitedNumber:
    """Arithmetic on figures gives a figure that cites all their records."""

    value: float
    format: Format = "number"
    cites: tuple[str, ...] = ()
    """Places of records, as `cite` gives them."""
    conditions: str = ""
    digits: int | None = None

    def __str__(self) -> str:
        return show(self.value, self.format, self.digits)

    def __float__(self) -> float:
        return float(self.value)

    def shown(self, style: Format | None = None, digits: int | None = None) -> "CitedNumber":
        return replace(self, format=style or self.format, digits=digits or self.digits)

    def _with(self, other: Operand, combine: Callable[[float, float], float]) -> "CitedNumber":
        cites = tuple(dict.fromkeys(self.cites + (other.cites if isinstance(other, CitedNumber) else ())))
        return CitedNumber(
            combine(float(self), float(other)), self.format, cites, "computed from the records"
        )

    def __add__(self, other: Operand) -> "CitedNumber":
        return self._with(other, operator.add)

    def __sub__(self, other: Operand) -> "CitedNumber":
        return self._with(other, operator.sub)

    def __mul__(self, other: Operand) -> "CitedNumber":
        return self._with(other, operator.mul)

    def __truediv__(self, other: Operand) -> "CitedNumber":
        quotient = self._with(other, operator.truediv)
        return (
            quotient.shown("ratio")
            if isinstance(other, CitedNumber) and other.format == self.format
            else quotient
        )

    def __rsub__(self, other: Operand) -> "CitedNumber":
        return self._with(other, lambda mine, theirs: theirs - mine)

    def __rtruediv__(self, other: Operand) -> "CitedNumber":
        return self._with(other, lambda mine, theirs: theirs / mine)

    __radd__ = __add__
    __rmul__ = __mul__
