"""Nests that sweep the lines of a matrix: recurrences, with scalars and work arrays for each line.

As in `nests`, every statement is `x = y + term`. Most nests have independent lines; the rest differ
from those in one detail.
"""

from dataclasses import dataclass, field

from nests import Nest, write_nest
from scope import Index, Scope, StatementRule, Variable
from values import listed, plus


@dataclass
class Sweeps:
    """The indices of a nest run from 2 to at most one less than the extents."""

    scope: Scope
    nest: Nest
    line: Index
    point: Index
    lines_first: bool
    """Whether the index of the line is the first subscript."""
    sources: list[str] = field(default_factory=list)
    """What has a value at this place of a line's trip."""

    def at(self, variable: Variable, line: str, point: str) -> str:
        places = [line, point] if self.lines_first else [point, line]
        parts = (plus(place, low - 1) for place, low in zip(places, variable.lower))
        return f"{variable.name}({listed(parts)}){variable.component}"

    def result(self, point: str) -> str:
        """An element of this line, or rarely of its neighbour."""
        scope = self.scope
        line = plus(self.line.name, scope.pick([-1, 1]) if scope.chance(0.02) else 0)
        matrices = [v for v in self.nest.results if v.shape == self.nest.results[0].shape]
        return self.at(scope.pick(matrices), line, point)

    def assign(self, loops: list[Index], target: str, sources: list[str]) -> None:
        term = self.nest.term(self.scope, loops[::-1] if self.lines_first else loops)
        self.nest.write(loops, f"{target} = {self.scope.pick(sources)} {term}")

    def maybe_under_condition(self, loops: list[Index], target: str, sources: list[str]) -> None:
        scope = self.scope
        if not scope.chance(0.2):
            self.assign(loops, target, sources)
            return
        tested = scope.pick([f"real({scope.pick(sources)})", f"{loops[-1].name} - 5"])
        self.nest.write(loops, f"if ({tested} > 0) then")
        self.assign(loops, target, sources)
        if scope.chance(0.7):
            self.nest.write(loops, "else")
            self.assign(loops, target, sources)
        self.nest.write(loops, "end if")

    def sweep(self, work: str, first: str, last: str, fills_work: bool) -> None:
        """A recurrence along the line, from the first point to the last or back."""
        scope, total, outer = self.scope, self.nest.total, [self.line]
        step = scope.pick([1, -1])
        start, end = (first, last)[::step]
        if fills_work and scope.chance(0.93):
            self.assign(outer, f"{work}({plus(start, -step)})", self.sources)
        if scope.chance(0.04):
            end = plus(self.line.name, 0) if self.line.high <= self.point.high else end
        self.nest.write(outer, f"do {self.point.name} = {start}, {end}, {step}")
        loops, here = [self.line, self.point], self.point.name
        behind = plus(here, -step)
        self.maybe_under_condition(loops, total, [total, total, self.result(behind)])
        if fills_work:
            self.maybe_under_condition(loops, f"{work}({here})", [f"{work}({behind})", total])
        if not fills_work or scope.chance(0.5):
            sources = [total, self.result(behind), *[f"{work}({here})"] * bool(work) * 2]
            self.maybe_under_condition(loops, self.result(here), sources)
        self.nest.write(outer, "end do")

    def write(self, type_name: str) -> list[str]:
        """Gives what may be shown afterwards."""
        scope, nest, line = self.scope, self.nest, self.line
        work, carried = scope.name("work"), scope.name("carried")
        saved = ", save" if scope.chance(0.2) else ""
        extent = scope.spell(self.point.high + 1, 0 if saved else 0.5)
        scope.declare(f"{type_name}{saved} :: {work}({extent}), {carried}")
        nest.lines += [f"{name} = 0" for name in (work, carried, nest.total, self.point.name)]
        limit = scope.spell(scope.pick([line.high] * 5 + [scope.between(0, line.high)]), 0.8)
        control = scope.pick([f"2, {limit}"] * 5 + [f"{limit}, 2, -1", f"2, {limit}, 2"])
        nest.write([], f"do {line.name} = {control}")
        self.sources = [self.result("1")]
        if scope.chance(0.95):
            self.assign([line], nest.total, self.sources)
        last = scope.spell(scope.pick([self.point.high] * 7 + [1, 2]), 0.7)
        uses_work = scope.chance(0.6)
        for number in range(scope.between(1, 2) + uses_work):
            self.sweep(work * uses_work, "2", last, uses_work and number == 0)
        if scope.chance(0.25):
            nest.write(
                [line], f"if (real({nest.total}) > real({carried})) {carried} = {nest.total}"
            )
        nest.write([], "end do")
        return [work, carried, nest.total, line.name, self.point.name]


def lines(scope: Scope) -> bool:
    def write(nest: Nest) -> list[str]:
        shape = nest.results[0].shape
        lines_first = scope.chance(0.5)
        across, along = shape if lines_first else shape[::-1]
        line, point = scope.new_index(2, across - 1), scope.new_index(2, along - 1)
        nest.most_trips = max(shape)
        return Sweeps(scope, nest, line, point, lines_first).write(str(nest.results[0].type))

    return write_nest(scope, write, lambda shape: len(shape) == 2 and min(shape) >= 4)


RULES: dict[StatementRule, float] = {lines: 8}
