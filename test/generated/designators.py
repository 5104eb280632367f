"""Elements and sections of variables, always within bounds, and the other leaves of expressions."""

from dataclasses import dataclass
from math import prod

from scope import Scope, Variable
from values import TRUTH, Binding, Range, Shape, Type, Value, converted, listed, plus


@dataclass(frozen=True)
class Section:
    text: str
    variable: Variable
    shape: Shape
    whole: bool = False

    def __str__(self) -> str:
        return self.text

    @property
    def lower(self) -> Shape:
        keeps_bounds = self.whole and not self.variable.component
        return self.variable.lower if keeps_bounds else (1,) * len(self.shape)

    def value(self) -> Value:
        return Value(self.text, self.variable.type, self.variable.storage.range, lower=self.lower)


def whole(variable: Variable) -> Section:
    return Section(variable.name + variable.component, variable, variable.shape, whole=True)


def loop_position(scope: Scope, low: int, high: int) -> tuple[str, int] | None:
    """Finds a term and an offset whose sum moves with an enclosing loop, from low to high at most."""
    fitting = [index for index in scope.indices if index.high - index.low <= high - low]
    if not fitting or scope.chance(0.15):
        return None
    index = scope.pick(fitting)
    if scope.chance(0.2):
        return "-" + index.name, scope.between(low + index.high, high + index.low)
    return index.name, scope.between(low - index.low, high - index.high)


def subscript(scope: Scope, low: int, high: int) -> str:
    moving = loop_position(scope, low, high)
    return (
        plus(*moving) if moving else scope.spell(scope.between(low, high), scope.scene.opacity[0])
    )


def triplet(scope: Scope, low: int, available: int, extent: int, strided: bool = True) -> str:
    """Selects `extent` of the `available` subscripts that start at `low`."""
    hide_first, hide_last = scope.scene.opacity
    strides = [s for s in (1, 1, 1, 1, 1, 1, -1, -1, 2, -2, 3) if (extent - 1) * abs(s) < available]
    stride = scope.pick(strides) if strided else 1
    reach = (extent - 1) * stride
    high = low + available - 1
    least, most = (low - min(reach, 0), high - max(reach, 0)) if extent else (low, high + 1)
    tail = "" if stride == 1 and not (strided and scope.chance(0.08)) else ":" + scope.spell(stride)
    if moving := loop_position(scope, least, most):
        term, offset = moving
        return f"{plus(term, offset)}:{plus(term, offset + reach)}{tail}"
    first = scope.between(least, min(most, least + 2) if scope.chance(0.6) else most)
    # The end of a triplet need not be one of its values.
    last = first + reach + (scope.between(0, stride - 1) if stride > 1 else 0)
    start = "" if first == low and extent and scope.chance(0.5) else scope.spell(first, hide_first)
    end = "" if last == high and extent and scope.chance(0.5) else scope.spell(last, hide_last)
    return f"{start}:{end}{tail}"


def vector_subscript(scope: Scope, low: int, available: int, extent: int) -> str:
    """Selects distinct subscripts, so that the section may be defined."""
    if extent <= 5:
        return scope.spell_all(scope.shuffled(range(low, low + available))[:extent])
    return plus(f"scattered({extent}, {available})", low - 1)


def subscripts(
    scope: Scope, lower: Shape, extents: Shape, shape: Shape, vectors: bool
) -> str | None:
    for _ in range(4):
        kept = dict(zip(sorted(scope.shuffled(range(len(extents)))[: len(shape)]), shape))
        if len(kept) == len(shape) and all(kept.get(d, 1) <= e for d, e in enumerate(extents)):
            break
    else:
        return None
    parts = []
    for dimension, (low, available) in enumerate(zip(lower, extents)):
        if dimension not in kept:
            parts.append(subscript(scope, low, low + available - 1))
        elif vectors and kept[dimension] and scope.chance(0.07):
            parts.append(vector_subscript(scope, low, available, kept[dimension]))
        else:
            parts.append(triplet(scope, low, available, kept[dimension]))
    return listed(parts)


def section_of(
    scope: Scope, variable: Variable, shape: Shape, vectors: bool = True
) -> Section | None:
    if variable.shape == shape and (not shape or scope.chance(0.7)):
        return whole(variable)
    parts = subscripts(scope, variable.lower, variable.shape, shape, vectors)
    return (
        Section(f"{variable.name}({parts}){variable.component}", variable, shape) if parts else None
    )


def find_section(
    scope: Scope, variables: list[Variable], shape: Shape, vectors: bool = True
) -> Section | None:
    """Prefers what this step has defined, so that neighbouring statements depend on each other."""
    variables = scope.shuffled(variables)
    if scope.chance(0.4):
        variables.sort(key=lambda variable: variable.storage not in scope.scene.changed)
    sections = (section_of(scope, variable, shape, vectors) for variable in variables)
    return next(filter(None, sections), None)


def definable(scope: Scope) -> list[Variable]:
    return [variable for variable in scope.variables if variable.definable]


def some_shape(scope: Scope, variable: Variable) -> Shape:
    """Chooses a shape that a section of the variable can have."""
    if scope.chance(0.35):
        return variable.shape
    extents = list(variable.shape)
    while len(extents) > 1 and scope.chance(0.35):
        del extents[scope.between(0, len(extents) - 1)]
    return tuple(
        0 if scope.chance(0.03) else min(e, max(1, scope.pick([e - 1, e - 2, e // 2, 3, e])))
        for e in extents
    )


def some_section(scope: Scope, variables: list[Variable], vectors: bool = True) -> Section | None:
    if not variables:
        return None
    variable = scope.pick(variables)
    return section_of(scope, variable, some_shape(scope, variable), vectors)


def some_extent(scope: Scope) -> int:
    """Chooses an extent that the variables can mostly supply."""
    arrays = [variable for variable in scope.variables if variable.shape]
    return scope.pick(some_shape(scope, scope.pick(arrays))) if arrays else scope.between(1, 3)


def literal(scope: Scope, type_: Type) -> Value:
    if type_.base == "logical":
        return Value(type_.literal(scope.between(0, 1)), type_, TRUTH)
    number = scope.between(0, 9)
    if type_.base == "complex":
        part = Type("real", type_.kind).literal
        return Value(f"({part(number)}, -{part(scope.between(1, 9))})", type_, Range(9))
    if type_.base == "real" and scope.chance(0.3):
        return Value(type_.literal(number / 4), type_, Range(3, 2))
    if type_.base == "integer" and scope.chance(0.1):
        number = (1 << scope.between(3, type_.digits)) - scope.between(1, 3)
    if scope.chance(0.2):
        return Value("-" + type_.literal(number), type_, Range(number), Binding.SUM)
    return Value(type_.literal(number), type_, Range(number))


def leaf(scope: Scope, type_: Type, shape: Shape) -> Value:
    if not shape and scope.chance(0.2):
        return literal(scope, type_)
    alike = [variable for variable in scope.variables if variable.type == type_]
    section = find_section(scope, alike, shape) or find_section(scope, scope.variables, shape)
    if section and (value := converted(section.value(), type_)):
        return value
    if section and type_.base == "logical" and section.variable.type.ordered:
        return Value(f"logical({section} > 0, {type_.kind})", type_, TRUTH)
    if not shape:
        return literal(scope, type_)
    if len(shape) > 1 and scope.chance(0.5):
        flat = leaf(scope, type_, (prod(shape),))
        return Value(f"reshape({flat}, {scope.spell_all(shape)})", type_, flat.range)
    part = leaf(scope, type_, shape[:-1])
    return Value(f"spread({part}, {len(shape)}, {scope.spell(shape[-1])})", type_, part.range)
