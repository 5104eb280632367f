"""Statements that change what a name means: reallocation, pointer assignment and ASSOCIATE."""

from dataclasses import replace
from math import prod

from designators import some_extent, some_section
from scope import Scope, StatementRule, Storage, Variable
from values import LOGICAL, listed
from variables import bounds, deferred, some_lower


def show_bounds(scope: Scope, name: str) -> None:
    scope.show(f"[lbound({name}), ubound({name})]")


def movable(scope: Scope) -> list[Variable]:
    """The allocatable arrays that no pointer is associated with."""
    pointed_at = [variable.storage for variable in scope.variables if variable.pointer]
    if scope.nesting:
        return []
    return [v for v in scope.variables if v.allocatable and v.shape and v.storage not in pointed_at]


def reallocation(scope: Scope) -> bool:
    if not (candidates := movable(scope)):
        return False
    variable = scope.pick(candidates)
    source = scope.pick([v for v in scope.variables if len(v.shape) == len(variable.shape)])
    shape = scope.pick(
        [source.shape, source.shape[::-1], tuple(max(2, some_extent(scope)) for _ in source.shape)]
    )
    if not 0 < prod(shape) <= 2000:
        return False
    afresh = scope.chance(0.25)
    reader = scope.without([variable.storage]) if afresh else scope
    value = scope.stored(reader.value(variable.type, shape, scope.between(0, 2)), variable.storage)
    if afresh or shape != variable.shape:
        variable.lower, variable.shape = value.lower or (1,) * len(shape), shape
    if afresh:
        scope.write(f"deallocate({variable.name})")
    if afresh and scope.chance(0.5):
        variable.lower = some_lower(scope, shape)
        scope.write(
            f"allocate({variable.name}{bounds(scope, variable.lower, shape, 0)}, source={value})"
        )
    else:
        scope.write(f"{variable.name} = {value}")
    if scope.chance(0.5):
        show_bounds(scope, variable.name)
    return True


def swap_allocations(scope: Scope) -> bool:
    candidates = scope.shuffled(movable(scope))
    if len(candidates) < 2:
        return False
    first, second = candidates[:2]
    if first.type != second.type or len(first.shape) != len(second.shape):
        return False
    spare = scope.name("spare")
    scope.declare(f"{first.type}, allocatable :: {spare}{deferred(len(first.shape))}")
    for source, target in ((first.name, spare), (second.name, first.name), (spare, second.name)):
        scope.write(f"call move_alloc({source}, {target})")
    first.lower, second.lower = second.lower, first.lower
    first.shape, second.shape = second.shape, first.shape
    first.storage.range = second.storage.range = first.storage.range | second.storage.range
    scope.touch(first.storage)
    scope.touch(second.storage)
    return True


def growing_list(scope: Scope) -> bool:
    """Reallocates a vector whose size the generator does not know."""
    type_ = scope.pick(scope.variables).type
    if scope.nesting or not type_.ordered:
        return False
    name = scope.name("list")
    scope.declare(f"{type_}, allocatable :: {name}(:)")
    shape = (some_extent(scope),)
    scope.write(f"{name} = pack({scope.value(type_, shape, 1)}, {scope.value(LOGICAL, shape, 1)})")
    for _ in range(scope.between(1, 3)):
        item = scope.operand(type_, (some_extent(scope),), 1)
        choices = [
            f"[{name}, {item}]",
            f"[{item}, {name}]",
            f"[{name}(2:), {item}, {name}(:size({name}) / 2)]",
        ]
        choices += [
            f"pack({name}, {name} > 0)",
            f"{name}(size({name}):1:-1)",
            f"{name}(::2)",
            f"{name}(2:)",
        ]
        loop = scope.new_index(1, 3).name if scope.chance(0.3) else None
        statement = f"{name} = {scope.pick(choices)}"
        scope.write(
            *(
                [f"do {loop} = 1, {scope.spell(3)}", "  " + statement, "end do"]
                if loop
                else [statement]
            )
        )
    scope.show(name)
    return True


def pointer_assignment(scope: Scope) -> bool:
    section = some_section(
        scope, [variable for variable in scope.variables if variable.target], vectors=False
    )
    if scope.nesting or not section:
        return False
    target, name = section.variable, scope.name("p")
    lower, shape, spec, attributes = section.lower, section.shape, "", ""
    contiguous = section.whole and bool(shape) and not target.pointer and not target.component
    if (contiguous or len(shape) == 1) and prod(shape) >= 4 and scope.chance(0.3):
        rows = scope.between(2, min(prod(shape) // 2, 20))
        shape = (prod(shape),) if len(shape) > 1 else (rows, prod(shape) // rows)
        lower = some_lower(scope, shape)
        spec = f"({listed(f'{low}:{scope.spell(low + extent - 1)}' for low, extent in zip(lower, shape))})"
    elif shape and scope.chance(0.4):
        lower = some_lower(scope, shape)
        spec = f"({listed(f'{scope.spell(low)}:' for low in lower)})"
    if contiguous and scope.chance(0.5):
        attributes = ", contiguous"
    scope.declare(f"{target.type}, pointer{attributes} :: {name}{deferred(len(shape))}")
    scope.write(f"{name}{spec} => {section}")
    scope.variables.append(
        Variable(
            name, target.type, lower, shape, target.storage, "scene", pointer=True, target=True
        )
    )
    scope.statement()
    return True


def associate(scope: Scope) -> bool:
    section = some_section(scope, scope.variables, vectors=False)
    if scope.nesting > 1 or not section:
        return False
    name, selector, variable = scope.name("x"), section.text, section.variable
    alias = Variable(name, variable.type, section.lower, section.shape, variable.storage)
    alias.definable = variable.definable
    if scope.chance(0.25):
        value = scope.value(variable.type, section.shape, 1)
        selector = f"({value})"
        alias = Variable(
            name, value.type, (1,) * len(section.shape), section.shape, Storage([], value.range)
        )
        alias.definable = False
    scope.write(f"associate ({name} => {selector})")
    replace(scope.inner(), variables=[*scope.variables, alias, alias]).statements(2)
    scope.write("end associate")
    return True


RULES: dict[StatementRule, float] = {
    reallocation: 3,
    swap_allocations: 1,
    growing_list: 0.4,
    pointer_assignment: 2.5,
    associate: 1,
}
