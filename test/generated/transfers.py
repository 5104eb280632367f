"""Input and output with explicit formats, on internal and scratch files.

Each step is one statement, so its operands are fresh: whole numbers up to 50, and no negative zero.
"""

from math import prod

from designators import Section, definable, some_section, whole
from scope import Scope, StatementRule
from values import Type, listed


def edit(scope: Scope, type_: Type, reversible: bool) -> str:
    """Chooses a data edit descriptor. A reversible one keeps every digit of an eighth."""
    if type_.base == "logical":
        return f"l{scope.between(1, 4)}"
    if type_.base == "integer":
        width = scope.between(5 if reversible else 1, 9)
        return scope.pick(
            [
                f"i{width}",
                f"i{width}.{scope.between(0, min(width, 4))}",
                f"g{width}.3",
                *["i0"] * (not reversible),
            ]
        )
    digits = scope.between(6 if reversible else 1, 9)
    width = digits + scope.between(9 if reversible else 5, 11)
    exponent = scope.pick(["", "", "e1", "e3"])
    descriptor = scope.pick(
        [
            f"f{width}.{digits}",
            f"d{width}.{digits}",
            *(f"{e}{width}.{digits}{exponent}" for e in ("e", "es", "en", "g")),
        ]
    )
    # The default rounding of a tie depends on the processor.
    return descriptor if reversible else f"{scope.pick(['ru', 'rd', 'rz', 'rc'])}, {descriptor}"


def item(scope: Scope, section: Section) -> str:
    """Spells a section for an I/O list, a vector perhaps as an implied DO."""
    variable = section.variable
    if not section.whole or len(section.shape) != 1 or scope.chance(0.5):
        return section.text
    index = scope.new_index(variable.lower[0], variable.lower[0] + variable.shape[0] - 1)
    control = scope.pick([(index.low, index.high, 1), (index.high, index.low, -1)])
    return f"({variable.name}({index.name}){variable.component}, {index.name} = {listed(map(scope.spell, control))})"


def scaled(section: Section) -> str:
    base = section.variable.type.base
    return section.text + {"integer": " * 2", "logical": ""}.get(base, " / 8")


def some_format(scope: Scope, descriptors: str) -> str:
    """Spells a format as a constant, or as a variable that is read when the program runs."""
    if scope.chance(0.6):
        return f'"({descriptors})"'
    scope.write(f'form = "({descriptors})"')
    return "form"


def layout(scope: Scope, section: Section, reversible: bool) -> str:
    before = ["", "", "2x, ", "sp, ", "tr1, ", "dc, "] + (
        [] if reversible else ["'<', ", "3x, tl2, ", "t4, "]
    )
    after = ["", "", ", 1x"] + ([] if reversible else [", :, ';'", ", '>'"])
    group = scope.pick(before) + edit(scope, section.variable.type, reversible) + scope.pick(after)
    return f"{scope.between(2, 5)}({group})"


def source_section(scope: Scope) -> Section | None:
    section = some_section(scope, scope.variables)
    return section if section and prod(section.shape) <= 40 else None


def internal_write(scope: Scope) -> bool:
    if not (section := source_section(scope)):
        return False
    form = some_format(scope, layout(scope, section, reversible=False))
    scope.write(
        "lines = '~'",
        f"write (lines, {form}) {scope.pick([item(scope, section), scaled(section)])}",
    )
    scope.show("lines")
    return True


def mixed_write(scope: Scope) -> bool:
    descriptors, items = [], []
    for _ in range(scope.between(2, 5)):
        variable = scope.pick(scope.variables)
        element = f"{variable.name}({listed(variable.lower)})" if variable.shape else variable.name
        element += variable.component
        if variable.type.base == "integer" and scope.chance(0.4):
            descriptors.append(f"{scope.pick('boz')}{scope.pick(['0', '8', '8.4', '1'])}")
            items.append(f"abs({element})")
        elif scope.chance(0.2):
            descriptors.append(scope.pick(["a", "a2", "a9"]))
            items.append("'word '")
        else:
            descriptors.append(f"2({edit(scope, variable.type, reversible=False)})")
            items += [element] if variable.type.base == "complex" else [element, element]
        descriptors += scope.pick([[], [], ["/"], ["2x"], ["ss"], ["sp"], ["'it''s'"]])
    scope.write(
        "lines = '~'", f"write (lines, {some_format(scope, listed(descriptors))}) {listed(items)}"
    )
    scope.show("lines")
    return True


def round_trip(scope: Scope) -> bool:
    """Writes a section, and reads it back into a section that has no more elements."""
    if not (source := source_section(scope)):
        return False
    alike = [variable for variable in definable(scope) if variable.type == source.variable.type]
    target = some_section(scope, alike) if scope.chance(0.7) else whole(scope.pick(alike))
    if not target or prod(target.shape) > prod(source.shape):
        return False
    scope.touch(target.variable.storage)
    written, read = item(scope, source), item(scope, target)
    access = scope.pick(
        ["internal", "internal", "formatted", "advance", "unformatted", "stream", "direct"]
    )
    if access in ("internal", "formatted"):
        form = some_format(scope, layout(scope, source, reversible=True))
        if source.variable.type.base != "integer" and scope.chance(0.5):
            written = scaled(source)
    if access == "internal":
        scope.write(f"write (lines, {form}) {written}", f"read (lines, {form}) {read}")
        return True
    if access == "formatted":
        opening, statements = (
            "",
            [f"write (unit, {form}) {written}", "rewind (unit)", f"read (unit, {form}) {read}"],
        )
    elif access == "advance":
        form = some_format(scope, f"*({edit(scope, source.variable.type, reversible=True)})")
        opening, statements = "", [f"write (unit, {form}, advance='no') {written}"] * 2
        statements += ["write (unit, '(a)') '.'", "backspace (unit)"]
        statements += [f"read (unit, {form}, advance='no') {read}"] * 2
    elif access == "direct":
        opening = f", access='direct', recl={scope.spell(700)}"
        statements = [
            f"write (unit, rec={scope.spell(3)}) {written}",
            "write (unit, rec=1) 0",
            f"read (unit, rec=3) {read}",
        ]
    elif access == "stream":
        opening = ", access='stream'"
        statements = [f"write (unit) 'abc', {written}", f"read (unit, pos={scope.spell(4)}) {read}"]
    else:
        opening = ", form='unformatted'"
        statements = [
            f"write (unit) {written}",
            "write (unit) 0",
            *["backspace (unit)"] * 2,
            f"read (unit) {read}",
        ]
    scope.write(f"open (newunit=unit, status='scratch'{opening})", *statements, "close (unit)")
    return True


def prepare(scope: Scope) -> dict[StatementRule, float]:
    scope.declare("character(160) :: lines(41)")
    scope.declare("character(200) :: form")
    scope.declare("integer :: unit")
    return {internal_write: 1, mixed_write: 1, round_trip: 3}
