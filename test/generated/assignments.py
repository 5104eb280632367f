"""Assignments to numbers and arrays: plain, masked by WHERE, and in FORALL."""

from designators import Section, definable, find_section, some_section, some_shape
from elementals import some_type
from scope import Scope, StatementRule
from values import LOGICAL, Shape


def assignment_text(scope: Scope, target: Section, depth: int | None = None) -> str:
    variable = target.variable
    shape = () if scope.chance(0.06) else target.shape
    depth = scope.pick([0, 1, 1, 1, 2, 2]) if depth is None else depth
    value = scope.value(variable.type, shape, depth)
    if scope.chance(0.08):
        other = scope.value(some_type(scope), shape, depth)
        if "logical" not in (other.type.base, value.type.base) and other.range.fits(value.type):
            value = other
    return f"{target} = {scope.stored(value, variable.storage)}"


def assignment(scope: Scope) -> bool:
    target = some_section(scope, definable(scope))
    if target:
        scope.write(assignment_text(scope, target))
    return bool(target)


def scalar_assignment(scope: Scope) -> bool:
    target = find_section(scope, definable(scope), ())
    if target:
        scope.write(assignment_text(scope, target, scope.between(1, 3)))
    return bool(target)


def conforming_assignments(
    scope: Scope, shape: Shape, number: int, depth: int | None = None
) -> None:
    for _ in range(number):
        if target := find_section(scope, definable(scope), shape):
            scope.write(assignment_text(scope, target, depth))


def some_array_shape(scope: Scope) -> Shape | None:
    arrays = [variable for variable in definable(scope) if variable.shape]
    return some_shape(scope, scope.pick(arrays)) if arrays else None


def run_of_assignments(scope: Scope) -> bool:
    """Neighbours of one shape, which a compiler would like to put in one loop."""
    shape = some_array_shape(scope)
    if shape:
        conforming_assignments(scope, shape, scope.between(2, 4), 1)
    return bool(shape)


def write_where(scope: Scope, shape: Shape, may_nest: bool) -> None:
    def block() -> None:
        conforming_assignments(scope.inner(), shape, scope.pick([1, 1, 2]), 1)
        if may_nest and scope.chance(0.15):
            write_where(scope.inner(), shape, may_nest=False)

    scope.write(f"where ({scope.value(LOGICAL, shape, 1)})")
    block()
    if scope.chance(0.25):
        scope.write(f"elsewhere ({scope.value(LOGICAL, shape, 1)})")
        block()
    if scope.chance(0.4):
        scope.write("elsewhere")
        block()
    scope.write("end where")


def where(scope: Scope) -> bool:
    shape = some_array_shape(scope)
    target = find_section(scope, definable(scope), shape) if shape else None
    if target and scope.chance(0.5):
        scope.write(
            f"where ({scope.value(LOGICAL, target.shape, 2)}) {assignment_text(scope, target)}"
        )
    elif target:
        write_where(scope, target.shape, may_nest=True)
    return bool(target)


def indexed_target(scope: Scope) -> tuple[Scope, str, Section] | None:
    """Makes a concurrent header, and a designator that differs for all values of its indices."""
    arrays = [variable for variable in definable(scope) if variable.shape and all(variable.shape)]
    if not arrays:
        return None
    variable = scope.pick(arrays)
    controls: list[str] = []
    parts, shape = [], []
    for low, available in zip(variable.lower, variable.shape):
        if controls and scope.chance(0.3):
            parts.append(":")
            shape.append(available)
            continue
        first = low + scope.between(0, min(2, available - 1))
        last = max(first, low + available - 1 - scope.between(0, 2))
        index = scope.new_index(first, last)
        start, end, stride = (
            (last, first, ":-1")
            if scope.chance(0.15)
            else (first, last, scope.pick(["", "", ":2"]))
        )
        controls.append(f"{index.name} = {scope.spell(start)}:{scope.spell(end)}{stride}")
        parts.append(index.name if scope.chance(0.8) else f"{first + last} - {index.name}")
        scope = scope.with_index(index)
    target = Section(
        f"{variable.name}({', '.join(parts)}){variable.component}", variable, tuple(shape)
    )
    return scope, ", ".join(scope.shuffled(controls)), target


def forall(scope: Scope) -> bool:
    if not (found := indexed_target(scope)):
        return False
    inside, header, target = found
    if scope.chance(0.3):
        header += f", {inside.value(LOGICAL, (), 1)}"
    scope.write(f"forall ({header})")
    inside = inside.inner()
    for _ in range(scope.pick([1, 1, 2])):
        masked = target.shape and scope.chance(0.3)
        prefix = f"where ({inside.value(LOGICAL, target.shape, 1)}) " if masked else ""
        inside.write(prefix + assignment_text(inside, target))
    scope.write("end forall")
    return True


def do_concurrent(scope: Scope) -> bool:
    if not (found := indexed_target(scope)):
        return False
    inside, header, target = found
    inside = inside.without([target.variable.storage]).inner()
    if scope.chance(0.3):
        header += f", {inside.value(LOGICAL, (), 1)}"
    scope.write(f"do concurrent ({header})")
    inside.write(assignment_text(inside, target))
    scope.write("end do")
    return True


def shown_expression(scope: Scope) -> bool:
    if scope.nesting:
        return False
    variable = scope.pick(scope.variables)
    scope.show(scope.value(variable.type, some_shape(scope, variable), 2 if variable.shape else 3))
    return True


RULES: dict[StatementRule, float] = {
    assignment: 6,
    scalar_assignment: 1,
    run_of_assignments: 5,
    where: 2,
    forall: 1.5,
    do_concurrent: 0.5,
    shown_expression: 0.7,
}
