"""Branches and loops. Every loop ends, and its index stays in a known range."""

from dataclasses import replace

from designators import find_section, some_extent
from scope import Scope, StatementRule
from values import INTEGER, LOGICAL, Binding, Range

DEEPEST = 3
MOST_TRIPS = 1500


def if_construct(scope: Scope) -> bool:
    if scope.nesting >= DEEPEST:
        return False
    scope.write(f"if ({scope.value(LOGICAL, (), 1)}) then")
    scope.inner().statement()
    if scope.chance(0.3):
        scope.write(f"else if ({scope.value(LOGICAL, (), 2)}) then")
        scope.inner().statement()
    if scope.chance(0.5):
        scope.write("else")
        scope.inner().statement()
    scope.write("end if")
    return True


def select_case(scope: Scope) -> bool:
    if scope.nesting >= DEEPEST - 1:
        return False
    scope.write(f"select case (mod({scope.value(INTEGER, (), 1)}, 6))")
    for case in scope.shuffled(["(:-3)", "(-2, 2)", "(-1:1)", "(4:)", "default"])[
        : scope.between(1, 3)
    ]:
        scope.write(f"case {case}")
        scope.inner().statement()
    scope.write("end select")
    return True


def trips_so_far(scope: Scope) -> int:
    trips = 1
    for index in scope.indices:
        trips *= index.high - index.low + 1
    return trips


def loop(scope: Scope) -> bool:
    trips = max(1, some_extent(scope))
    if scope.nesting >= DEEPEST or trips * trips_so_far(scope) > MOST_TRIPS:
        return False
    low = scope.pick([1, 1, 1, 0, 2, -2])
    index, label = scope.new_index(low, low + trips - 1), scope.name("loop")
    i, first, last = index.name, scope.spell(index.low), scope.spell(index.high, 0.6)
    form = scope.weighted({"up": 6, "down": 2, "strided": 1, "while": 1, "empty": 0.3})
    if form == "while":
        scope.write(f"{i} = {low - 1}", f"{label}: do while ({i} < {last})", f"  {i} = {i} + 1")
    else:
        control = {
            "up": f"{first}, {last}",
            "down": f"{last}, {first}, {scope.spell(-1)}",
            "strided": f"{first}, {last}, {scope.spell(scope.between(2, 3))}",
            "empty": f"{first}, {scope.spell(low - 1, 1)}",
        }[form]
        scope.write(f"{label}: do {i} = {control}")
    exits = (*scope.exits, f"exit {label}", f"cycle {label}")
    replace(scope.inner().with_index(index), looping=True, exits=exits).statements(2)
    scope.write(f"end do {label}")
    if not scope.nesting and scope.chance(0.2):
        scope.show(i)
    return True


def jump(scope: Scope) -> bool:
    if scope.exits:
        scope.write(f"if ({scope.value(LOGICAL, (), 1)}) {scope.pick(scope.exits)}")
        scope.statement()
    return bool(scope.exits)


def block(scope: Scope) -> bool:
    if scope.nesting >= DEEPEST - 1:
        return False
    label = scope.name("part")
    scope.write(f"{label}: block")
    replace(scope.inner(), exits=(*scope.exits, f"exit {label}")).statements(2)
    scope.write(f"end block {label}")
    return True


def accumulation(scope: Scope) -> bool:
    """Sums in a loop, with no wrapping to hinder a vectorizer."""
    numbers = [v for v in scope.variables if v.definable and v.type.base != "logical"]
    total = find_section(scope, numbers, ())
    if scope.looping or not total:
        return False
    storage, index = total.variable.storage, scope.new_index(1, max(1, some_extent(scope)))
    term = scope.without([storage]).with_index(index).value(total.variable.type, (), 2)
    range_ = storage.range + term.range * Range(index.high)
    if not range_.fits(term.type):
        return False
    storage.range = range_
    scope.touch(storage)
    statement = f"  {total} = {total} + {term.within(Binding.PRODUCT)}"
    scope.write(f"do {index.name} = 1, {scope.spell(index.high, 0.6)}", statement, "end do")
    return True


RULES: dict[StatementRule, float] = {
    if_construct: 1,
    select_case: 0.3,
    loop: 2,
    jump: 1,
    block: 0.2,
    accumulation: 0.4,
}
