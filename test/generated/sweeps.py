"""Nests that sweep the lines of a matrix: recurrences, wavefronts and work arrays.

As in `nests`, every statement is `x = y + term`. Most nests suit some loop pass; the rest differ
from those in one detail.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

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
    slowness: float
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
        source = self.scope.pick(sources)
        # A division makes a recurrence slow enough to be worth rearranging.
        source = f"(3*{source})/3" if self.scope.chance(self.slowness) else source
        self.nest.write(loops, f"{target} = {source} {term}")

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

    def lines(self) -> list[str]:
        """Recurrences along each line."""
        scope, nest, line = self.scope, self.nest, self.line
        work, carried = scope.name("work"), scope.name("carried")
        saved = ", save" if scope.chance(0.2) else ""
        extent = scope.spell(self.point.high + 1, 0 if saved else 0.5)
        scope.declare(f"{nest.results[0].type}{saved} :: {work}({extent}), {carried}")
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

    def open_loops(self, controls: list[str]) -> list[Index]:
        self.nest.write([], f"do {self.line.name} = {controls[0]}")
        self.nest.write([self.line], f"do {self.point.name} = {controls[1]}")
        return [self.line, self.point]

    def close_loops(self) -> None:
        self.nest.write([self.line], "end do")
        self.nest.write([], "end do")

    def limits(self) -> list[str]:
        scope = self.scope
        highs = [scope.pick([index.high] * 9 + [1, 3]) for index in (self.line, self.point)]
        return [scope.spell(high, 0.7) for high in highs]

    def near(self, index: Index, probability: float) -> str:
        return plus(index.name, self.scope.pick([-1, 1]) * self.scope.chance(probability))

    def diagonals(self) -> list[str]:
        """Each point waits for some of its eight neighbours."""
        scope, nest, total = self.scope, self.nest, self.nest.total
        pair, matrix = scope.name("pair"), nest.results[0]
        scope.declare(f"{matrix.type} :: {pair}(2)")
        nest.lines += [f"{name} = 0" for name in (pair, total, self.point.name)]
        steps = [scope.pick([1, 1, -1]) for _ in range(2)]
        ends = [["2", limit][::step] for limit, step in zip(self.limits(), steps)]
        loops = self.open_loops([listed([*end, str(step)]) for end, step in zip(ends, steps)])
        behind = self.at(matrix, self.line.name, plus(self.point.name, -steps[1]))
        self.assign(loops, total, [behind] * 19 + [total])
        for _ in range(scope.between(1, 3)):
            other = self.at(matrix, self.near(self.line, 0.9), self.near(self.point, 0.6))
            first, second = (f"{pair}({at})" for at in scope.shuffled([1, 2]))
            self.maybe_under_condition(loops, first, [other] * 19 + [second])
            nest.write(loops, f"{total} = merge({first}, {total}, real({first}) > real({total}))")
        self.maybe_under_condition(loops, self.result(self.point.name), [total])
        self.close_loops()
        return [pair, total, self.line.name, self.point.name]

    def handover(self) -> list[str]:
        """One nest fills a work array, and others read it at the same point or nearby."""
        scope, nest = self.scope, self.nest
        work = scope.name("work")
        parts = scope.pick([[""], [""], ["1, ", "2, "]])
        extents = listed(scope.spell(index.high + 1, 0.7) for index in (self.point, self.line))
        scope.declare(f"{nest.results[0].type} :: {work}({parts[-1]}{extents})")
        nest.lines += [f"{name} = 0" for name in (work, nest.total, self.point.name)]
        nest.write([], f"{self.line.name} = 0")
        limits, nearby = self.limits(), scope.pick([0, 0, 0.5])
        wider = [nearby and scope.chance(0.95) for _ in limits]
        controls = [f"{2 - bool(w)}, {plus(high, bool(w))}" for high, w in zip(limits, wider)]
        loops = [replace(index, high=index.high + 1) for index in self.open_loops(controls)]
        for part in parts:
            target = f"{work}({part}{self.point.name}, {self.line.name})"
            source = self.at(nest.results[0], self.line.name, self.point.name)
            self.maybe_under_condition(loops, target, [source])
        self.close_loops()
        for _ in range(scope.pick([1, 1, 2])):
            self.open_loops([f"2, {high}" for high in limits])
            for part in parts:
                place = listed(self.near(index, nearby + 0.03) for index in loops[::-1])
                target = self.result(self.point.name)
                self.maybe_under_condition(loops, target, [f"{work}({part}{place})"])
            self.close_loops()
        return [work, self.line.name, self.point.name]


def rule(method: Callable[[Sweeps], list[str]]) -> StatementRule:
    """The method writes a nest, and gives what may be shown after it."""

    def statement(scope: Scope) -> bool:
        def write(nest: Nest) -> list[str]:
            shape = nest.results[0].shape
            lines_first = scope.chance(0.5 if method is Sweeps.lines else 0.1)
            across, along = shape if lines_first else shape[::-1]
            line, point = scope.new_index(2, across - 1), scope.new_index(2, along - 1)
            nest.most_trips = 2 * max(shape)  # This leaves room for the factor of 3.
            return method(Sweeps(scope, nest, line, point, lines_first, scope.pick([0, 0.6, 1])))

        return write_nest(scope, write, lambda shape: len(shape) == 2 and min(shape) >= 4)

    return statement


RULES = {rule(Sweeps.lines): 4.0, rule(Sweeps.diagonals): 3.0, rule(Sweeps.handover): 3.0}
