"""Loops with branches, extremes and ordered totals, which a compiler would like to vectorise.

As in `nests`, every store is `x = y + term`. The scalars are only shown, so a total may be inexact,
and then shows the order of its terms.
"""

from dataclasses import dataclass, field

from nests import Nest, write_nest
from scope import Index, Scope, StatementRule

DEEPEST = 2


@dataclass
class Branches:
    scope: Scope
    nest: Nest
    loops: list[Index]
    target: str
    """The element that most arms store."""
    scalars: dict[str, str] = field(default_factory=dict)
    """The first value of each."""

    def write(self, line: str) -> None:
        self.nest.write(self.loops, line)

    def scalar(self, prefix: str, type_: object, first: str = "0") -> str:
        name = self.scope.name(prefix)
        self.scope.declare(f"{type_} :: {name}")
        self.scalars[name] = first
        return name

    def operand(self) -> str:
        variables = self.nest.results if self.scope.chance(0.2) else self.nest.inputs
        return self.nest.some_element(self.scope, variables, self.loops)

    def condition(self) -> str:
        """Holds in about half of the trips, in few or none, or in a run of them."""
        scope, index = self.scope, self.loops[-1]
        tests = [
            f"{self.operand()} > {scope.pick([0, 0, -45, 45, 60])}",
            f"{self.operand()} {scope.pick(['<', '>=', '/='])} {self.operand()}",
            f"{index.name} {scope.pick('<>')} {scope.spell(scope.between(0, index.high))}",
        ]
        test = scope.pick(tests[:2] * 3 + tests)
        return f"{test} {scope.pick(['.and.', '.or.'])} {tests[0]}" if scope.chance(0.2) else test

    def store(self) -> None:
        if self.scope.chance(0.2):
            self.nest.update(self.scope, self.loops)
        else:
            source = self.scope.pick([self.target, self.operand()])
            self.write(f"{self.target} = {source} {self.nest.term(self.scope, self.loops)}")

    def extreme(self) -> None:
        scope, value = self.scope, self.operand()
        best = self.scalar("best", self.nest.results[0].type, str(scope.pick([0, -70, 70])))
        function, relation = scope.pick([("max", ">"), ("min", "<")])
        value = f"abs({value})" if scope.chance(0.3) else value
        test = f"if ({value} {relation}{scope.pick(['', '='])} {best})"
        if scope.chance(0.5):
            self.write(f"{best} = {function}({', '.join(scope.shuffled([best, value]))})")
        elif scope.chance(0.5):
            self.write(f"{test} {best} = {value}")
        else:
            place = self.scalar("place", "integer")
            for line in [f"{test} then", f"{best} = {value}", f"{place} = {self.loops[-1].name}"]:
                self.write(line)
            self.write("end if")

    def ordered_total(self) -> None:
        """The quotient leaves no product to fuse with the sum."""
        kind = self.scope.pick([4, 8])
        total = self.scalar("ordered", f"real({kind})")
        self.write(f"{total} = {total} + real({self.operand()}, {kind}) / 7")

    def guarded_quotient(self) -> None:
        """A division that would trap where the source skips it."""
        divisor, total = f"int({self.operand()}, 8) / 16", self.scalar("quotients", "integer(8)")
        self.write(f"if ({divisor} /= 0) {total} = {total} + 1000 / ({divisor})")

    def last_value(self) -> None:
        self.write(f"{self.scalar('last', self.nest.results[0].type)} = {self.operand()}")

    def jump(self) -> None:
        self.write(f"if ({self.condition()}) {self.scope.pick(['cycle'] * 3 + ['exit'])}")

    def statements(self, depth: int) -> None:
        forms = {
            self.store: 6,
            self.extreme: 2,
            self.ordered_total: 2,
            self.guarded_quotient: 0.5,
            self.last_value: 0.7,
            self.jump: 0.3,
        }
        for _ in range(self.scope.pick([1, 1, 2, 3])):
            if depth < DEEPEST and self.scope.chance(0.2 if depth else 0.5):
                self.branch(depth + 1)
            else:
                self.scope.weighted(forms)()

    def branch(self, depth: int) -> None:
        heads = [f"if ({self.condition()}) then"]
        heads += [f"else if ({self.condition()}) then"] * self.scope.chance(0.25)
        for head in heads + ["else"] * self.scope.chance(0.6):
            self.write(head)
            self.statements(depth)
        self.write("end if")


def branching_loop(scope: Scope) -> bool:
    def write(nest: Nest) -> list[str]:
        if not nest.results[0].type.ordered:
            return []
        shape = nest.results[0].shape
        loops: list[Index] = []
        for extent in shape[:2][::-1]:
            index = scope.new_index(1, max(1, extent - scope.between(0, 2)))
            last = scope.spell(scope.between(0, 1) if scope.chance(0.05) else index.high, 0.8)
            control = f"{last}, 1, -1" if scope.chance(0.1) else f"1, {last}"
            nest.write(loops, f"do {index.name} = {control}")
            loops = [*loops, index]
        nest.most_trips = max(shape)
        body = Branches(scope, nest, loops, nest.some_element(scope, nest.results, loops))
        body.statements(0)
        for depth in range(len(loops))[::-1]:
            nest.write(loops[:depth], "end do")
        firsts = body.scalars | {index.name: "0" for index in loops}
        nest.lines[:0] = [f"{name} = {first}" for name, first in firsts.items()]
        nest.lines += [f"call show('{scope.scene.step} {name}', {name})" for name in body.scalars]
        return [index.name for index in loops]

    return write_nest(scope, write)


RULES: dict[StatementRule, float] = {branching_loop: 8}
