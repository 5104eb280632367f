"""Products of matrices and vectors in every order of loops, which a compiler would like to
interchange, distribute, tile or block. Most have independent trips; the rest differ in one detail.
"""

from dataclasses import dataclass, field
from itertools import permutations

from nests import Nest, element, write_nest
from scope import Index, Scope, StatementRule, Variable
from values import FRESH, Range, plus

MOST_TRIPS = 1000
"""Of one loop, or a nest over long arrays would run for minutes."""


@dataclass
class Product:
    """`target = target + left * right`, summed over the index `inner`."""

    scope: Scope
    nest: Nest
    free: list[Index]
    """The subscripts of the result."""
    inner: Index
    wraps: bool
    """Whether every sum is taken modulo 47. The factors may then overlap the result."""
    loops: list[Index] = field(default_factory=list)

    def some_element(self, variables: list[Variable], indices: list[Index]) -> str:
        suitable = [v for v in variables if len(v.shape) == len(indices)] or variables
        order = indices[::-1] if self.scope.chance(0.2) else indices
        return element(self.scope, self.scope.pick(suitable), order)

    def factor(self, indices: list[Index]) -> str:
        overlaps = self.wraps and self.scope.chance(0.4)
        return self.some_element(self.nest.results if overlaps else self.nest.inputs, indices)

    def add(self, target: str, source: str, term: str) -> None:
        value = f"{source} {self.scope.pick('++-')} {term}"
        modulus = self.nest.results[0].type.literal(47)
        self.write(f"{target} = mod({value}, {modulus})" if self.wraps else f"{target} = {value}")

    def write(self, line: str) -> None:
        self.nest.write(self.loops, line)

    def open(self, index: Index) -> None:
        scope = self.scope
        first = "1"
        trips = min(scope.between(0, 2), index.high) if scope.chance(0.04) else index.high
        last = scope.spell(trips, 0.8)
        if self.loops and scope.chance(0.2):
            outer = scope.pick(self.loops)
            if outer.high <= index.high and scope.chance(0.5):
                last = plus(outer.name, -scope.between(0, 1))
            else:
                first = plus(outer.name, scope.between(0, 1))
        controls = [f"{first}, {last}"] * 14 + [f"{last}, {first}, -1", f"{first}, {last}, 2"]
        self.write(f"do {index.name} = {scope.pick(controls)}")
        self.loops.append(index)

    def close(self) -> None:
        self.loops.pop()
        self.write("end do")

    def source(self, target: str) -> str:
        """The target itself, or rarely an element that another trip defines."""
        return self.some_element(self.nest.results, self.free) if self.scope.chance(0.1) else target

    def beside(self, target: str) -> None:
        """May set or update the part of the result that the open loops select."""
        if self.scope.chance(0.6):
            return
        missing = [index for index in self.free[::-1] if index not in self.loops]
        for index in missing:
            self.open(index)
        self.add(target, self.scope.pick(["0", self.source(target)]), self.factor(self.free))
        for _ in missing:
            self.close()

    def with_total(self, target: str, left: str, right: str) -> None:
        total = self.nest.total
        self.write(f"{total} = {self.scope.pick(['0', '0', self.source(target)])}")
        self.open(self.inner)
        self.add(total, total, f"{left} * {right}")
        self.close()
        if self.scope.chance(0.5):
            self.write(f"{target} = {total}")
        else:
            self.add(target, total, self.factor(self.free))

    def with_saved_factor(self, target: str, left: str, right: str) -> None:
        """As the reference BLAS do, with their test for zero."""
        saved, is_tested = self.nest.total, self.scope.chance(0.5)
        self.write(f"{saved} = {right}")
        if is_tested:
            self.write(f"if (real({saved}) {self.scope.pick(['/=', '>'])} 0) then")
        self.open(self.free[0])
        self.add(target, self.source(target), f"{saved} * {left}")
        self.close()
        if is_tested:
            self.write("end if")

    def write_loops(self, order: list[Index], target: str, left: str, right: str) -> None:
        if not order:
            self.add(target, self.source(target), f"{left} * {right}")
        elif order == [self.inner] and self.scope.chance(0.6):
            self.with_total(target, left, right)
        elif order == self.free[:1] and self.scope.chance(0.5):
            self.with_saved_factor(target, left, right)
        else:
            if order[0] is self.inner:
                self.beside(target)
            self.open(order[0])
            self.write_loops(order[1:], target, left, right)
            self.close()
            if order[0] is self.inner:
                self.beside(target)


def product(scope: Scope) -> bool:
    def write(nest: Nest) -> list[str]:
        result = nest.results[0]
        longest = max(scope.pick(nest.inputs).shape)
        extents = [*result.shape[:2], scope.pick([longest, *scope.pick(nest.inputs).shape])]
        extents = [min(extent, MOST_TRIPS) for extent in extents]
        *free, inner = [scope.new_index(1, max(1, e - scope.pick([0, 1, 2, 2]))) for e in extents]
        wraps = result.type.ordered and scope.chance(0.2)
        writer = Product(scope, nest, free, inner, wraps)
        names = [nest.total, inner.name, *(index.name for index in free)]
        nest.lines += [f"{name} = 0" for name in names]
        # The order that runs down the columns is the one that tiling and blocking start from.
        orders = [[*free[1:], inner, free[0]]] * 2 + list(map(list, permutations([*free, inner])))
        writer.write_loops(
            scope.pick(orders),
            element(scope, result, free),
            writer.factor([free[0], inner]),
            writer.factor([inner, *free[1:]]),
        )
        largest = FRESH
        for variable in nest.inputs + nest.results * wraps:
            largest |= variable.storage.range
        # A complex product has two terms, and three statements may add one in each trip.
        nest.growth = largest * largest * Range(6)
        for index in [] if wraps else [*free, inner]:
            nest.growth *= Range(index.high)
        return names if scope.chance(0.5) else []

    return write_nest(scope, write)


RULES: dict[StatementRule, float] = {product: 8}
