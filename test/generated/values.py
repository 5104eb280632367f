"""Types and expressions, with the ranges that keep every operation exact and free of overflow."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

Shape = tuple[int, ...]


@dataclass(frozen=True)
class Type:
    base: str
    kind: int

    def __str__(self) -> str:
        return f"{self.base}({self.kind})"

    @property
    def digits(self) -> int:
        return 8 * self.kind - 1 if self.base == "integer" else {4: 24, 8: 53}[self.kind]

    @property
    def ordered(self) -> bool:
        return self.base in ("integer", "real")

    def literal(self, number: float) -> str:
        """Spells a number that is not negative, or a truth value."""
        suffix = "" if self.kind == 4 else f"_{self.kind}"
        if self.base == "logical":
            return (".true." if number else ".false.") + suffix
        if self.base == "integer":
            return f"{number}{suffix}"
        real = f"{float(number)}{suffix}"
        return real if self.base == "real" else f"({real}, 0.0{suffix})"


INTEGER = Type("integer", 4)
LOGICAL = Type("logical", 4)
INTEGERS = [Type("integer", kind) for kind in (1, 2, 4, 8)]
REALS = [Type("real", 4), Type("real", 8)]
COMPLEXES = [Type("complex", 4), Type("complex", 8)]
LOGICALS = [Type("logical", 1), LOGICAL]
TYPES = INTEGERS + REALS + COMPLEXES + LOGICALS


@dataclass(frozen=True)
class Range:
    """The multiples of 2**-fraction from -bound to bound. A complex has both parts in it."""

    bound: int
    fraction: int = 0

    def __add__(self, other: Range) -> Range:
        return Range(self.bound + other.bound, max(self.fraction, other.fraction))

    def __mul__(self, other: Range) -> Range:
        # A zero factor must not hide the other, which a compiler may multiply first.
        return Range(max(self.bound, 1) * max(other.bound, 1), self.fraction + other.fraction)

    def __or__(self, other: Range) -> Range:
        return Range(max(self.bound, other.bound), max(self.fraction, other.fraction))

    def fits(self, type_: Type) -> bool:
        return type_.base == "logical" or self.bound << self.fraction < 1 << type_.digits


FRESH = Range(50)
"""What the support module's `fill` and `check` leave in a variable."""
TRUTH = Range(1)


class Binding(IntEnum):
    """How tightly an expression's outermost operator binds."""

    EQUIVALENCE = 0
    OR = 1
    AND = 2
    NOT = 3
    RELATION = 4
    SUM = 5
    PRODUCT = 6
    POWER = 7
    PRIMARY = 8


@dataclass(frozen=True)
class Value:
    text: str
    type: Type
    range: Range
    binding: Binding = Binding.PRIMARY
    lower: Shape | None = None
    """The lower bounds, if this is a whole array."""

    def __str__(self) -> str:
        return self.text

    def within(self, binding: int) -> str:
        """Spells this as an operand that must bind at least so tightly."""
        return self.text if self.binding >= binding else f"({self.text})"

    def if_exact(self) -> Value | None:
        return self if self.range.fits(self.type) else None


def infix(left: Value, operator: str, right: Value, binding: Binding) -> str:
    return f"{left.within(binding)} {operator} {right.within(binding + 1)}"


def product_range(left: Value, right: Value) -> Range:
    terms = 2 if left.type.base == right.type.base == "complex" else 1
    return left.range * right.range * Range(terms)


def converted(value: Value, type_: Type) -> Value | None:
    if value.type == type_:
        return value
    if (value.type.base == "logical") != (type_.base == "logical"):
        return None
    name = {"integer": "int", "complex": "cmplx"}.get(type_.base, type_.base)
    range_ = Range(value.range.bound) if type_.base == "integer" else value.range
    return Value(f"{name}({value}, kind={type_.kind})", type_, range_).if_exact()


def wrapped(value: Value) -> Value:
    """Brings a number back into the fresh range."""
    type_ = value.type
    if type_.base == "integer":
        text = f"mod({value}, {type_.literal(47)})"
    elif type_.base == "real":
        text = f"real(mod(int({value}, 8), 47_8), {type_.kind})"
    else:
        text = f"cmplx(mod(int({value}, 8), 47_8), mod(int(aimag({value}), 8), 47_8), {type_.kind})"
    return Value(text, type_, FRESH)


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def plus(text: str, offset: int) -> str:
    return f"{text}{offset:+}" if offset else text
