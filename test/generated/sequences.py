"""Neighbouring array statements and loops over like ranges, which a compiler would like to fuse.

In a DO loop every statement is `x = y + term`, and the term reads nothing that the loop defines.
So values grow by at most one term for each statement run, whatever the dependences are.
"""

from dataclasses import dataclass, field
from math import prod

from scope import Index, Scope, Storage, Variable
from values import Range, Shape, listed, plus


@dataclass(frozen=True)
class Span:
    """The values of one loop index. `hidden` says which ends the compiler cannot know."""

    index: Index
    hidden: tuple[float, float]

    @property
    def trips(self) -> int:
        return self.index.high - self.index.low + 1

    def ends(self, scope: Scope, offset: int = 0) -> tuple[str, str]:
        return (
            scope.spell(self.index.low + offset, self.hidden[0]),
            scope.spell(self.index.high + offset, self.hidden[1]),
        )

    def moved(self, low: int, high: int) -> "Span":
        index = self.index
        return Span(Index(index.name, index.low + low, index.high + high), self.hidden)

    def subscripts(self, scope: Scope, low: int, available: int) -> tuple[str, str]:
        """Returns a subscript that moves with the index, and the triplet of its values."""
        name, first, reach = self.index.name, self.index.low, max(self.trips - 1, 0)
        stride = scope.pick([s for s in [1] * 14 + [-1, 2] if reach * abs(s) < available])
        start = low + scope.between(0, min(2, available - 1 - reach * abs(stride)))
        if stride == 1:
            return plus(name, start - first), ":".join(self.ends(scope, start - first))
        start += reach * (stride < 0)
        last = scope.spell(start + (self.trips - 1) * stride, self.hidden[1])
        term = f"-{name}" if stride < 0 else f"2*{name}"
        return plus(term, start - stride * first), f"{start}:{last}:{stride}"


def dimensions_for(extents: Shape, variable: Variable) -> list[int] | None:
    """The first dimensions of a variable that can hold these extents, in order."""
    found: list[int] = []
    for dimension, available in enumerate(variable.shape):
        if len(found) < len(extents) and available >= extents[len(found)]:
            found.append(dimension)
    return found if len(found) == len(extents) and all(variable.shape) else None


@dataclass
class Sequence:
    scope: Scope
    arrays: list[Variable]
    carried: Variable
    """A scalar that goes from one trip, or one member, to the next."""
    common: list[Span]
    ranges: dict[Storage, Range]
    defined: list[Storage] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def some_spans(self) -> list[Span]:
        """Mostly the common ones; otherwise shifted, or shorter at one end."""
        moves = [(0, 0)] * 12 + [(1, 1), (-1, -1), (1, 0), (0, -1)]
        return [span.moved(*self.scope.pick(moves)) if span.trips else span for span in self.common]

    def reference(self, variable: Variable, spans: list[Span], as_section: bool) -> str:
        if not variable.shape:
            return variable.name
        scope, parts = self.scope, []
        moving = dimensions_for(tuple(span.trips for span in self.common), variable) or []
        for dimension, (low, available) in enumerate(zip(variable.lower, variable.shape)):
            if dimension in moving:
                span = spans[moving.index(dimension)]
                parts.append(span.subscripts(scope, low, available)[as_section])
            else:
                parts.append(scope.spell(low + scope.between(0, min(1, available - 1))))
        return f"{variable.name}({listed(parts)}){variable.component}"

    def some_target(self) -> Variable:
        return self.scope.pick([variable for variable in self.arrays if variable.definable])

    def term(self, spans: list[Span], as_section: bool, barred: list[Storage]) -> tuple[str, Range]:
        scope = self.scope
        allowed = [v for v in [*self.arrays * 2, self.carried] if v.storage not in barred]
        sign = scope.pick("++-")
        if not allowed or scope.chance(0.08):
            # Outside its loop, an index has the value that the last DO left in it.
            index = self.common[0].index
            return f"{sign} {index.name}", Range(abs(index.low) + abs(index.high) + 4)
        variable = scope.pick(allowed)
        text, range_ = self.reference(variable, spans, as_section), self.ranges[variable.storage]
        if scope.chance(0.2):
            return f"{sign} 2 * {text}", range_ * Range(2)
        return f"{sign} {text}", range_

    def define(self, storage: Storage, range_: Range) -> None:
        self.ranges[storage] |= range_
        self.defined.append(storage)

    def assignment(self, spans: list[Span], as_section: bool, concurrent: bool = False) -> str:
        """One whose right side sees no store of its own."""
        target = self.some_target()
        left = self.reference(target, spans, as_section)
        source = self.scope.pick(self.arrays)
        is_own = concurrent and source.storage is target.storage
        right = left if is_own else self.reference(source, spans, as_section)
        term, range_ = self.term(spans, as_section, [target.storage] * concurrent)
        self.define(target.storage, self.ranges[source.storage] + range_)
        return f"{left} = {right} {term}"

    def header(self, spans: list[Span]) -> str:
        controls = [f"{span.index.name} = {':'.join(span.ends(self.scope))}" for span in spans]
        return listed(self.scope.shuffled(controls))

    def mask(self, spans: list[Span], as_section: bool) -> str:
        return f"real({self.reference(self.scope.pick(self.arrays), spans, as_section)}) > 0"

    def array_statement(self, spans: list[Span]) -> None:
        prefix = f"where ({self.mask(spans, True)}) " if self.scope.chance(0.1) else ""
        self.lines.append(prefix + self.assignment(spans, as_section=True))

    def forall(self, spans: list[Span]) -> None:
        mask = f", {self.mask(spans, False)}" if self.scope.chance(0.15) else ""
        statement = self.assignment(spans, as_section=False)
        self.lines.append(f"forall ({self.header(spans)}{mask}) {statement}")

    def do_concurrent(self, spans: list[Span]) -> None:
        statement = self.assignment(spans, as_section=False, concurrent=True)
        self.lines += [f"do concurrent ({self.header(spans)})", "  " + statement, "end do"]

    def reduction(self, spans: list[Span]) -> None:
        source = self.scope.pick(self.arrays)
        self.lines.append(f"{self.carried.name} = sum({self.reference(source, spans, True)})")
        trips = Range(prod(span.trips for span in spans))
        self.define(self.carried.storage, self.ranges[source.storage] * trips)

    def loop_body(self, spans: list[Span]) -> list[str]:
        scope, body = self.scope, []
        targets = [
            self.carried if scope.chance(0.2) else self.some_target()
            for _ in range(scope.pick([1, 1, 2, 3]))
        ]
        results = [target.storage for target in targets]
        start, growth = Range(0), Range(0)
        for target in targets:
            left = self.reference(target, spans, False)
            source = scope.pick([target, *targets, *self.arrays])
            is_update = source is target and scope.chance(0.6)
            term, range_ = self.term(spans, False, results)
            test = f"if ({self.mask(spans, False)}) " if scope.chance(0.08) else ""
            right = left if is_update else self.reference(source, spans, False)
            body.append(f"{test}{left} = {right} {term}")
            start |= self.ranges[source.storage] | self.ranges[target.storage]
            growth += range_ * Range(prod(span.trips for span in spans))
        for storage in results:
            self.define(storage, start + growth)
        return body

    def do_loop(self, spans: list[Span]) -> None:
        lines = self.loop_body(spans)
        for span in spans[:: self.scope.pick([1, 1, 1, -1])]:
            first, last = span.ends(self.scope)
            control = f"{last}, {first}, -1" if self.scope.chance(0.12) else f"{first}, {last}"
            lines = [f"do {span.index.name} = {control}", *("  " + s for s in lines), "end do"]
        self.lines += lines

    def member(self) -> None:
        forms = {
            self.array_statement: 5,
            self.do_loop: 6,
            self.do_concurrent: 1.5,
            self.forall: 1.5,
            self.reduction: 0.7,
        }
        self.scope.weighted(forms)(self.some_spans())


def some_extents(scope: Scope, variable: Variable) -> Shape:
    rank = scope.between(1, len(variable.shape)) if scope.chance(0.3) else len(variable.shape)
    return tuple(
        0 if scope.chance(0.04) else max(1, scope.pick([e, e - 1, e - 2, e - 2, e - 2, e // 2]))
        for e in variable.shape[:rank]
    )


def sequence(scope: Scope) -> bool:
    writable = [v for v in scope.variables if v.definable and v.shape and all(v.shape)]
    if scope.looping or not writable:
        return False
    first = scope.pick(writable)
    # A term may be a default integer, which must not widen the sum.
    if first.type.base == "logical" or first.type.kind < 4:
        return False
    extents = some_extents(scope, first)
    arrays = [v for v in scope.variables if v.type == first.type and dimensions_for(extents, v)]
    carried = Variable(scope.name("carried"), first.type, (), (), Storage([], Range(1)))
    scope.declare(f"{first.type} :: {carried.name}")
    hidden = scope.pick([(0, 0), (0, 1), (0, 1), (1, 1)])
    lows = [scope.pick([1, 1, 2, 0]) for _ in extents]
    spans = [Span(scope.new_index(low, low + e - 1), hidden) for low, e in zip(lows, extents)]
    scalars = [carried.name, *(span.index.name for span in spans)]
    ranges = {variable.storage: variable.storage.range for variable in [*arrays, carried]}
    members = Sequence(scope, arrays, carried, spans, ranges)
    for _ in range(scope.between(2, 4)):
        members.member()
    if not all(ranges[storage].fits(first.type) for storage in members.defined):
        return False
    for storage in members.defined:
        storage.range = ranges[storage]
        scope.touch(storage)
    scope.write(*(f"{name} = 1" for name in scalars), *members.lines)
    for name in scalars:
        if not scope.pure and scope.chance(0.4):
            scope.show(name)
    return True
