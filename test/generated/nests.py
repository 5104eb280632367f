"""Loop nests as in linear algebra, which a compiler would like to interchange, jam or vectorise.

Every statement is `x = y + term`, where x and y are parts of the nest's results and the term reads
none of them. So a wrong order shows, and yet values grow by at most one term for each statement run.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from scope import Index, Scope, Variable
from values import Range, Shape, listed, plus


def element(scope: Scope, variable: Variable, indices: list[Index]) -> str:
    """Subscripts a variable by loop indices, the innermost first, each shifted a little."""
    parts = []
    for at, (low, extent) in enumerate(zip(variable.lower, variable.shape)):
        index = indices[at] if at < len(indices) else None
        if index and index.high <= extent:
            parts.append(plus(index.name, low - 1 + scope.between(0, min(2, extent - index.high))))
        else:
            parts.append(scope.spell(scope.between(low, low + extent - 1)))
    return variable.name + (f"({listed(parts)})" if parts else "") + variable.component


@dataclass
class Nest:
    results: list[Variable]
    inputs: list[Variable]
    total: str
    most_trips: int
    lines: list[str] = field(default_factory=list)
    growth: Range = field(default_factory=lambda: Range(0))

    def some_element(self, scope: Scope, variables: list[Variable], loops: list[Index]) -> str:
        outer = scope.shuffled(loops[:-1])
        indices = [loops[-1], *outer] if scope.chance(0.85) else scope.shuffled(loops)
        return element(scope, scope.pick(variables), indices)

    def term(self, scope: Scope, loops: list[Index]) -> str:
        factors = [self.some_element(scope, self.inputs, loops)]
        if scope.chance(0.7):
            factors.append(
                self.some_element(scope, self.inputs, loops[: scope.between(1, len(loops))])
            )
        largest = Range(1)
        for variable in self.inputs:
            largest |= variable.storage.range
        # A complex product has two terms.
        self.growth += largest * largest * Range(2 * self.most_trips ** len(loops))
        return f"{scope.pick('++-')} {' * '.join(factors)}"

    def write(self, loops: list[Index], line: str) -> None:
        self.lines.append("  " * len(loops) + line)

    def update(self, scope: Scope, loops: list[Index]) -> None:
        target = self.some_element(scope, self.results, loops)
        source = target if scope.chance(0.65) else self.some_element(scope, self.results, loops)
        self.write(loops, f"{target} = {source} {self.term(scope, loops)}")

    def open_loop(self, scope: Scope, loops: list[Index]) -> list[Index]:
        index = scope.new_index(1, max(1, self.most_trips - scope.between(0, 2)))
        first, last = "1", scope.spell(index.high, 0.8)
        if loops and scope.chance(0.2):
            first = plus(loops[-1].name, scope.between(0, 1))
        elif loops and loops[-1].high <= index.high and scope.chance(0.2):
            last = plus(loops[-1].name, -scope.between(0, 1))
        control = f"{last}, {first}, -1" if scope.chance(0.12) else f"{first}, {last}"
        self.write(loops, f"do {index.name} = {control}")
        return [*loops, index]

    def inner_loop(self, scope: Scope, loops: list[Index]) -> None:
        sums = scope.chance(0.5)
        if sums:
            start = scope.pick(["0", self.some_element(scope, self.results, loops)])
            self.write(loops, f"{self.total} = {start}")
        inner = self.open_loop(scope, loops)
        if not sums or scope.chance(0.3):
            self.update(scope, inner)
        if sums:
            self.write(inner, f"{self.total} = {self.total} {self.term(scope, inner)}")
        self.write(loops, "end do")
        if sums:
            self.write(loops, f"{self.some_element(scope, self.results, loops)} = {self.total}")

    def outer_loop(self, scope: Scope, loops: list[Index], depth: int) -> None:
        inside = self.open_loop(scope, loops)
        if scope.chance(0.15):
            self.update(scope, inside)
        if depth > 2:
            self.outer_loop(scope, inside, depth - 1)
        else:
            for _ in range(scope.pick([1, 1, 1, 2])):
                self.inner_loop(scope, inside)
        self.write(loops, "end do")


def write_nest(
    scope: Scope, write: Callable[[Nest], list[str]], suits: Callable[[Shape], bool] = bool
) -> bool:
    """Picks the arrays of a nest. `write` makes its lines, and gives what may be shown after it."""
    arrays = [variable for variable in scope.variables if variable.shape and all(variable.shape)]
    writable = [variable for variable in arrays if variable.definable]
    if scope.looping or not writable:
        return False
    first = scope.pick(writable)
    storage = first.storage
    results = [first, *(v for v in writable if v.storage is storage and v is not first)]
    inputs = [v for v in arrays if v.storage is not storage and v.type == first.type]
    if first.type.base == "logical" or not inputs or not suits(first.shape):
        return False
    trips = min(*first.shape, *scope.pick(inputs).shape, 30)
    body = Nest(results, inputs, scope.name("total"), trips)
    shown = write(body)
    range_ = storage.range + body.growth
    if not range_.fits(first.type):
        return False
    storage.range = range_
    scope.touch(storage)
    scope.declare(f"{first.type} :: {body.total}")
    scope.write(*body.lines)
    for name in shown:
        if scope.chance(0.25):
            scope.show(name)
    return True


def nest(scope: Scope) -> bool:
    def write(body: Nest) -> list[str]:
        body.outer_loop(scope, [], scope.pick([2, 2, 3]))
        return []

    return write_nest(scope, write)
