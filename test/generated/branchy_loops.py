"""Long innermost loops with branches, extremes, totals, tallies and chosen subscripts.

A compiler would like to blend, split or vectorise them. Every value that is kept is a whole number
in the fresh range, so the results are exact whatever it does.
"""

from dataclasses import dataclass, field

from nests import element
from scope import Index, Scope, Variable, indented
from values import FRESH, Type, listed, plus

LEAST_EXTENT = 17
REACH = 2
"""How far a subscript strays from the index."""


@dataclass
class Loop:
    scope: Scope
    type: Type
    inputs: list[Variable]
    results: list[Variable]
    index: Index
    extent: int
    has_margins: bool
    """Whether the neighbours of each element exist."""
    is_plain: bool
    """Whether it keeps to what vectors can do in both arms of a branch."""
    known: list[str] = field(default_factory=list)
    """The scalars that this trip has assigned."""
    subscripts: list[str] = field(default_factory=list)
    carried: dict[str, str] = field(default_factory=dict)
    """The scalars that pass from trip to trip, by their roles."""
    scalars: list[str] = field(default_factory=list)

    def number(self, value: float) -> str:
        return self.type.literal(value)

    def scalar(self) -> str:
        name = self.scope.name("t")
        self.scope.declare(f"{self.type} :: {name}")
        self.scalars.append(name)
        return name

    def role(self, role: str) -> str:
        if role not in self.carried:
            self.carried[role] = self.scalar()
        return self.carried[role]

    def at(self, variable: Variable, position: str) -> str:
        rest = [str(low) for low in variable.lower[1:]]
        first = plus(position, variable.lower[0] - 1)
        return f"{variable.name}({listed([first, *rest])}){variable.component}"

    def position(self) -> str:
        scope, index = self.scope, self.index.name
        if self.subscripts and scope.chance(0.6):
            return scope.pick(self.subscripts)
        shift = scope.pick([0, 0, 0, *range(-REACH, REACH + 1)])
        if self.has_margins or not shift:
            return plus(index, shift)
        if shift < 0:
            return f"max({plus(index, shift)}, 1)"
        return f"min({plus(index, shift)}, {scope.spell(self.extent, 0.8)})"

    def leaf(self) -> str:
        scope = self.scope
        if self.known and scope.chance(0.4):
            return scope.pick(self.known)
        if scope.chance(0.12):
            return self.at(scope.pick(self.results), self.index.name)
        return self.at(scope.pick(self.inputs), self.position())

    def whole(self, text: str) -> str:
        return f"real(int({text}), {self.type.kind})"

    def clamped(self, text: str) -> str:
        return f"min(max({text}, -{self.number(50)}), {self.number(50)})"

    def value(self) -> str:
        one, other = self.leaf(), self.leaf()
        unit, quarter = self.number(1), self.number(0.25)
        return self.scope.pick(
            [
                one,
                f"abs({one})",
                self.clamped(f"{one} - {other}"),
                self.clamped(f"{one}*{other} + {self.leaf()}"),
                self.whole(f"{one}/(abs({other}) + {unit})"),
                self.whole(f"sqrt(abs({one}*{other}))"),
                self.whole(f"exp({one}/16) + {quarter}"),
                self.whole(f"8*log(abs({one}) + {unit}) + {quarter}"),
            ][: 6 if self.is_plain else None]
        )

    def condition(self) -> str:
        scope = self.scope
        if scope.chance(0.15):
            edge = scope.pick([self.index.low, self.index.high]) + scope.between(-1, 1)
            return (
                f"{self.index.name} {scope.pick(['==', '/=', '<', '>'])} {scope.spell(edge, 0.6)}"
            )
        bound = scope.pick([self.leaf(), "0", "0", "44", "-44"])
        test = f"{self.leaf()} {scope.pick(['<', '<=', '>', '>='])} {bound}"
        if scope.chance(0.2):
            return f"{test} {scope.pick(['.and.', '.or.'])} {self.leaf()} > 0"
        return test

    def compute(self, _: int) -> list[str]:
        value = self.value()
        if self.known and self.scope.chance(0.4):
            return [f"{self.scope.pick(self.known)} = {value}"]
        self.known.append(self.scalar())
        return [f"{self.known[-1]} = {value}"]

    def target(self) -> str:
        position = self.position() if self.scope.chance(0.05) else self.index.name
        return self.at(self.scope.pick(self.results), position)

    def store(self, _: int) -> list[str]:
        return [f"{self.target()} = {self.value()}"]

    def arm(self, depth: int) -> list[str]:
        known, subscripts = list(self.known), list(self.subscripts)
        lines = self.statements(depth + 1, self.scope.between(1, 3))
        self.known, self.subscripts = known, subscripts
        return indented(lines)

    def branch(self, depth: int) -> list[str]:
        if depth > 1:
            return self.compute(depth) if self.is_plain else self.store(depth)
        lines = [f"if ({self.condition()}) then", *self.arm(depth)]
        if self.scope.chance(0.6):
            target = self.target()
            both = self.scope.chance(0.7)
            lines += [f"  {target} = {self.value()}"] * both + ["else"]
            lines += [f"  {target} = {self.value()}"] * both + self.arm(depth)
        return [*lines, "end if"]

    def skip(self, _: int) -> list[str]:
        return [f"if ({self.condition()}) cycle"]

    def choose(self, _: int) -> list[str]:
        name = self.scope.new_index(1, self.extent).name
        lines = [f"if ({self.condition()}) then", f"  {name} = {self.position()}", "else"]
        lines += [f"  {name} = {self.position()}", "end if"]
        self.subscripts.append(name)
        return lines

    def edge(self, _: int) -> list[str]:
        """Reads a neighbour that exists only where a test of the index says so."""
        index, variable = self.index.name, self.scope.pick(self.inputs)
        last = self.scope.spell(self.extent, 0.8)
        test, shift = self.scope.pick([(f"{index} > 1", -1), (f"{index} /= {last}", 1)])
        return [f"if ({test}) {self.target()} = {self.at(variable, plus(index, shift))}"]

    def extreme(self, _: int) -> list[str]:
        name, relation = self.scope.pick([("max", ">"), ("min", "<")])
        best, term = self.role(name), self.value()
        if self.scope.chance(0.15):
            best = element(self.scope, self.scope.pick(self.results), [])
        return [
            self.scope.pick(
                [
                    f"{best} = {name}({best}, {term})",
                    f"{best} = {name}({best}, {term}, {self.leaf()})",
                    f"{best} = {name}({term}, {best})",
                    f"if ({term} {relation} {best}) {best} = {term}",
                    f"if ({term} {relation}= {best}) {best} = {term}",
                ]
            )
        ]

    def total(self, _: int) -> list[str]:
        total = self.role("total")
        return [f"{total} = {total} {self.scope.pick('++-')} {self.value()}"]

    def tally(self, _: int) -> list[str]:
        place = f"1 + mod(int(abs({self.value()})), {LEAST_EXTENT})"
        count = self.at(self.scope.pick(self.results), place)
        return [f"{count} = {self.clamped(f'{count} + 1')}"]

    def recur(self, _: int) -> list[str]:
        state = self.role("state")
        return [
            f"{state} = {self.clamped(f'{self.value()} - {state}')}",
            f"{self.target()} = {state}",
        ]

    def statements(self, depth: int, count: int) -> list[str]:
        rules = {self.compute: 4, self.store: 3, self.branch: 4, self.choose: 1, self.extreme: 1.5}
        rules |= {self.total: 1, self.tally: 0.5, self.recur: 0.4, self.skip: 0.3, self.edge: 0.4}
        if self.is_plain:
            rules = {self.compute: 4, self.branch: 3, self.choose: 1.5, self.total: 0.5}
        return [line for _ in range(count) for line in self.scope.weighted(rules)(depth)]


def branchy_loop(scope: Scope) -> bool:
    arrays = [
        each
        for each in scope.variables
        if each.type.base == "real" and each.storage.range | FRESH == FRESH
        if each.shape and all(each.shape) and each.shape[0] >= LEAST_EXTENT
    ]
    writable = [each for each in arrays if each.definable]
    if scope.looping or not writable:
        return False
    results = scope.shuffled(writable)[: scope.between(1, 2)]
    type_ = results[0].type
    results = [each for each in results if each.type == type_]
    arrays = [each for each in arrays if each.type == type_]
    apart = [each for each in arrays if each not in results]
    extent = min(each.shape[0] for each in arrays)
    margin = scope.pick([0, REACH, REACH])
    index = scope.new_index(1 + margin, extent - margin)
    inputs = apart if apart and scope.chance(0.85) else arrays
    loop = Loop(scope, type_, inputs, results, index, extent, margin > 0, scope.chance(0.4))
    body = loop.statements(0, scope.between(1, 4))
    if loop.is_plain:
        first_values = [f"{loop.at(each, index.name)} = {scope.between(0, 9)}" for each in results]
        body = first_values * scope.chance(0.6) + body + loop.store(0)
    high = scope.pick([index.high] * 6 + [index.low - 1, index.low - 3, index.low, index.high - 1])
    first, last = scope.spell(index.low), scope.spell(high, 0.8)
    control = f"{last}, {first}, -1" if scope.chance(0.15) else f"{first}, {last}"
    scope.write(*(f"{name} = {scope.between(-9, 9)}" for name in loop.scalars))
    scope.write(f"do {index.name} = {control}", *indented(body), "end do")
    left = [*loop.carried.values()]
    left += [name for name in [index.name, *loop.scalars] if scope.chance(0.12)]
    for place, name in enumerate(left[:LEAST_EXTENT], 1):
        kept = loop.at(results[0], str(place))
        scope.write(f"{kept} = mod(int({kept}) + int({name}), 47)")
    for result in results:
        scope.touch(result.storage)
    return True
