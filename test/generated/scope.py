"""What a statement may use at one point of a program, and the text written so far."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from typing import Literal, TypeVar

from values import FRESH, Range, Shape, Type, Value, listed, plus, wrapped

T = TypeVar("T")


@dataclass(eq=False)
class Storage:
    """Memory that one or more variables name."""

    names: list[str]
    """The variables to give to `check`, which cover it."""
    range: Range = FRESH
    predict: Callable[[str], list[str]] | None = None
    """Gives the lines that `check` prints under a label, where the generator knows the values."""


@dataclass(eq=False)
class Variable:
    """A number or an array of numbers. The generator always knows its bounds."""

    name: str
    type: Type
    lower: Shape
    shape: Shape
    storage: Storage
    home: Literal["module", "scene", "local"] = "local"
    component: str = ""
    """What follows the subscripts, such as `%re`."""
    allocatable: bool = False
    pointer: bool = False
    target: bool = False
    definable: bool = True


@dataclass(frozen=True)
class Index:
    """The variable of an enclosing loop."""

    name: str
    low: int
    high: int


@dataclass
class Procedure:
    heading: str
    ending: str
    declarations: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)
    contained: list[Procedure] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)
    prologue: list[str] = field(default_factory=list)
    """Statements that go before the body, though they are written later."""

    def interface(self) -> list[str]:
        body = [self.heading, *indented(self.declarations), self.ending]
        return ["interface", *indented(body), "end interface"]

    def lines(self) -> list[str]:
        uses = [f"use {module}" for module in self.uses]
        lines = [self.heading, *indented(uses + self.declarations + self.prologue + self.body)]
        if self.contained:
            lines.append("contains")
        for procedure in self.contained:
            lines += indented(procedure.lines())
        return [*lines, self.ending]


def indented(lines: list[str]) -> list[str]:
    return ["  " + line for line in lines]


ExpressionRule = Callable[["Scope", Type, Shape, int], Value | None]
"""Makes an expression of a type and shape, nested at most so deep, or declines."""
StatementRule = Callable[["Scope"], bool]
"""Writes a statement or a construct, or declines and writes nothing."""


@dataclass
class Scene:
    """The main subroutine of a program, and the rules that write it."""

    seed: int
    random: Random
    module: Procedure
    """Has the types and the module variables. It may be compiled apart, as may the externals."""
    main_module: Procedure
    procedure: Procedure
    leaf: Callable[[Scope, Type, Shape], Value]
    used_modules: list[Procedure] = field(default_factory=list)
    """Those that `module` uses, apart from the support module."""
    externals: list[Procedure] = field(default_factory=list)
    numbers: Iterator[int] = field(default_factory=lambda: count(1))
    expressions: dict[ExpressionRule, float] = field(default_factory=dict)
    statements: dict[StatementRule, float] = field(default_factory=dict)
    storages: list[Storage] = field(default_factory=list)
    changed: list[Storage] = field(default_factory=list)
    """What the current step has defined."""
    predicted: list[str] = field(default_factory=list)
    step: int = 0
    opacity: tuple[float, float] = (0, 0)
    """How often this step hides the start of a range from the compiler, and how often its end."""


@dataclass
class Scope:
    scene: Scene
    procedure: Procedure
    variables: list[Variable]
    symbols: list[tuple[str, int]]
    """Integer expressions whose values the generator knows and the compiler does not."""
    indices: tuple[Index, ...] = ()
    nesting: int = 0
    """The number of constructs and calls around this point. Only at 0 may bounds change."""
    margin: str = ""
    looping: bool = False
    pure: bool = False
    sees_scene: bool = True
    sees_main_module: bool = True
    exits: tuple[str, ...] = ()
    """The EXIT and CYCLE statements that are allowed here."""

    def chance(self, probability: float) -> bool:
        return self.scene.random.random() < probability

    def between(self, low: int, high: int) -> int:
        return self.scene.random.randint(low, high)

    def pick(self, choices: Sequence[T]) -> T:
        return self.scene.random.choice(choices)

    def weighted(self, weights: dict[T, float]) -> T:
        return self.scene.random.choices(list(weights), list(weights.values()))[0]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.scene.random.sample(items, len(items))

    def name(self, prefix: str) -> str:
        return f"{prefix}{next(self.scene.numbers)}"

    def global_name(self, prefix: str) -> str:
        """Makes one that no other program of a batch has."""
        return f"{self.name(prefix)}_{self.scene.seed}"

    def declare(self, declaration: str) -> None:
        self.procedure.declarations.append(declaration)

    def write(self, *lines: str) -> None:
        self.procedure.body += [self.margin + line for line in lines]

    def show(self, expression: object) -> None:
        self.write(f"call show('{self.scene.step} value', {expression})")

    def inner(self) -> Scope:
        return replace(self, nesting=self.nesting + 1, margin=self.margin + "  ")

    def without(self, storages: Sequence[Storage]) -> Scope:
        return replace(self, variables=[v for v in self.variables if v.storage not in storages])

    def new_index(self, low: int, high: int) -> Index:
        index = Index(self.name("i"), low, high)
        self.declare(f"integer :: {index.name}")
        return index

    def with_index(self, index: Index) -> Scope:
        return replace(self, indices=(*self.indices, index))

    def spell(self, number: int, opacity: float = 0.3) -> str:
        """Spells a default integer, as a literal or so that the compiler cannot know it."""
        if not self.symbols or not self.chance(opacity):
            return str(number)
        # Mostly one symbol, so that the compiler can compare subscripts.
        text, known = self.symbols[0] if self.chance(0.85) else self.pick(self.symbols)
        return plus(text, number - known)

    def spell_all(self, numbers: Sequence[int]) -> str:
        return f"[{listed(map(self.spell, numbers))}]"

    def value(self, type_: Type, shape: Shape = (), depth: int = 2) -> Value:
        for _ in range(12 if depth > 0 and self.scene.expressions else 0):
            value = self.weighted(self.scene.expressions)(self, type_, shape, depth - 1)
            if value:
                return value
        return self.scene.leaf(self, type_, shape)

    def operand(self, type_: Type, shape: Shape, depth: int) -> Value:
        """Makes a value that conforms with the shape, and so may be a scalar."""
        return self.value(type_, () if self.chance(0.25) else shape, self.between(0, depth))

    def statement(self) -> None:
        for _ in range(50):
            if self.weighted(self.scene.statements)(self):
                return

    def statements(self, most: int) -> None:
        for _ in range(self.between(1, most)):
            self.statement()

    def touch(self, storage: Storage) -> None:
        if storage not in self.scene.changed:
            self.scene.changed.append(storage)

    def stored(self, value: Value, storage: Storage) -> Value:
        """Notes that a value goes into storage. In a loop it is wrapped, lest the range grow."""
        self.touch(storage)
        if self.looping and value.range | storage.range != storage.range:
            value = wrapped(value)
        storage.range |= value.range
        return value
