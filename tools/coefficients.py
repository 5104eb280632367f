#!/usr/bin/env python3
"""Prints runtime/intrinsics/vector_coefficients.h.

Each polynomial interpolates its function at Chebyshev's nodes, which comes close to the least
possible error. All work is done in 100 digits, and each coefficient is rounded once.
"""

from collections.abc import Callable
from decimal import Decimal, getcontext
from math import factorial

getcontext().prec = 100
SERIES_TERMS = 100
EXPONENT_BITS = 11
SIGNIFICAND_BITS = 53

LN2 = Decimal(2).ln()
# With 1 + f within sqrt(2) of 1, this is the greatest s = f / (f + 2).
MOST_S = 3 - Decimal(8).sqrt()
MOST_R = LN2 / 2


def series(coefficient: Callable[[int], Decimal], x: Decimal) -> Decimal:
    total = Decimal(0)
    for power in reversed(range(SERIES_TERMS)):
        total = total * x + coefficient(power)
    return total


def arctangent_of_reciprocal(n: int) -> Decimal:
    return series(lambda k: Decimal(1) / (2 * k + 1), Decimal(-1) / (n * n)) / n


PI = 16 * arctangent_of_reciprocal(5) - 4 * arctangent_of_reciprocal(239)


def cosine(x: Decimal) -> Decimal:
    return series(lambda k: Decimal(1) / factorial(2 * k), -x * x)


def log_remainder(square: Decimal) -> Decimal:
    """(2 atanh(s) - 2s) / s^3, as a function of s^2."""
    return series(lambda k: Decimal(2) / (2 * k + 3), square)


def exp_remainder(r: Decimal) -> Decimal:
    """(exp(r) - 1 - r) / r^2."""
    return series(lambda k: Decimal(1) / factorial(k + 2), r)


def interpolate(
    function: Callable[[Decimal], Decimal], low: Decimal, high: Decimal, count: int
) -> list[Decimal]:
    """Gives `count` coefficients, lowest power first, by way of Newton's divided differences."""
    angles = [PI * (2 * k + 1) / (2 * count) for k in range(count)]
    nodes = [(low + high + (high - low) * cosine(angle)) / 2 for angle in angles]
    differences = [function(node) for node in nodes]
    for order in range(1, count):
        for k in reversed(range(order, count)):
            differences[k] = (differences[k] - differences[k - 1]) / (nodes[k] - nodes[k - order])
    terms: list[Decimal] = []
    for node, difference in zip(reversed(nodes), reversed(differences), strict=True):
        # terms * (x - node) + difference
        pairs = zip([difference, *terms], [*terms, Decimal(0)], strict=True)
        terms = [shifted - node * term for shifted, term in pairs]
    return terms


def print_table(name: str, terms: list[Decimal]) -> None:
    print(f"static const double {name}[] = {{")
    for term in terms:
        print(f"    {float(term).hex()},")
    print("};")


def main() -> None:
    print("// Made by tools/coefficients.py. Each polynomial has its lowest power first.")
    print("// clang-format off")
    print("\n// (2 atanh(s) - 2s) / s^3, in s^2, up to |s| = 3 - sqrt(8).")
    print_table("LOG_TERMS", interpolate(log_remainder, Decimal(0), MOST_S**2, 8))
    print_table("SHORT_LOG_TERMS", interpolate(log_remainder, Decimal(0), MOST_S**2, 4))
    print("\n// (exp(r) - 1 - r) / r^2, up to |r| = log(2) / 2.")
    print_table("EXP_TERMS", interpolate(exp_remainder, -MOST_R, MOST_R, 10))
    print_table("SHORT_EXP_TERMS", interpolate(exp_remainder, -MOST_R, MOST_R, 6))
    unit = Decimal(2) ** (EXPONENT_BITS - SIGNIFICAND_BITS)
    high = LN2 // unit * unit
    print("\n// The high part's product with any exponent is exact.")
    print(f"static const double LN2_HIGH = {float(high).hex()};")
    print(f"static const double LN2_LOW = {float(LN2 - high).hex()};")


if __name__ == "__main__":
    main()
