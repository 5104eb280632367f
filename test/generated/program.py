"""Makes the program of a seed: a subroutine `scene` that takes a series of numbered steps.

After each step, `check` prints what the step defined and fills it with fresh values. So a wrong value
names its step, and ranges do not grow from one step to the next.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

import assignments
import associations
import branches
import branchy_loops
import control
import elementals
import line_calls
import nests
import procedures
import products
import sequences
import sweeps
import transfers
import transformationals
from designators import leaf
from objects import Objects
from records import Records
from scope import Procedure, Scene, Scope, StatementRule, Storage
from strings import Strings
from values import COMPLEXES, FRESH, INTEGER, INTEGERS, LOGICALS, REALS, TYPES, Shape, Type
from variables import declare_variable, some_lower

Rule = TypeVar("Rule")
Length = tuple[int, int]
"""The number of steps, and the most statements in one. A theme costs about the same time as any other."""
LINE = 120
INDIRECTIONS: dict[StatementRule, float] = {
    procedures.subroutine: 4,
    associations.pointer_assignment: 1.5,
}
"""They give a theme's loops dummies, strides and aliases to work on."""


@dataclass(frozen=True)
class Program:
    seed: int
    texts: tuple[str, str, str]
    """Its files, in the order of their compilation. The first two may be empty."""
    steps: dict[int, list[str]]
    predicted: list[str]
    """What it must print. Empty where the generator does not know."""

    @property
    def name(self) -> str:
        return f"program_{self.seed}"


def varied(scope: Scope, rules: dict[Rule, float]) -> dict[Rule, float]:
    """Gives each program its own taste, so that rare rules meet each other in some."""
    return {rule: weight * scope.pick([0.1, 1, 1, 3]) for rule, weight in rules.items()}


def declare_numbers(scope: Scope, types: list[Type], shapes: list[Shape]) -> None:
    lower = {shape: some_lower(scope, shape) for shape in shapes}
    for type_, shape in zip(types, shapes):
        declare_variable(
            scope, type_, lower[shape] if scope.chance(0.7) else some_lower(scope, shape), shape
        )


def arrays(scope: Scope) -> Length:
    main = scope.pick([INTEGER] * 4 + REALS * 3 + INTEGERS + COMPLEXES + LOGICALS[:1])
    # The largest sizes pass the limit for temporaries in the frame.
    length, side = scope.pick([(9, 5), (9, 5), (40, 9), (40, 9), (600, 26)])
    vector = (scope.between(length * 2 // 3, length),)
    matrix = (side, side) if scope.chance(0.5) else (scope.between(3, side), scope.between(3, side))
    cube = (scope.between(2, 6), scope.between(2, 5), scope.between(2, 4))
    families: list[list[Shape]] = [
        [vector] * 3,
        [matrix, matrix, matrix[:1]],
        [vector, vector, matrix],
        [cube, cube, matrix],
    ]
    shapes = scope.pick(families)
    types = [main] * 4 + [scope.pick(TYPES)] * scope.chance(0.4)
    declare_numbers(scope, types, [*shapes, (), shapes[0]])
    scope.scene.expressions = elementals.RULES | varied(
        scope, transformationals.RULES | procedures.EXPRESSION_RULES
    )
    scope.scene.statements = varied(
        scope,
        assignments.RULES
        | associations.RULES
        | procedures.STATEMENT_RULES
        | control.RULES
        | {sequences.sequence: 2},
    )
    return 4, 2


def kernels(scope: Scope) -> Length:
    side = scope.between(10, 20)
    shapes: list[Shape] = [(side, side), (side + scope.between(0, 2), side), (side,), (side + 1,)]
    declare_numbers(scope, [scope.pick([INTEGER, COMPLEXES[1], *REALS, REALS[1]])] * 4, shapes)
    scope.scene.statements = {
        nests.nest: 6,
        sequences.sequence: 2,
        procedures.subroutine: 2,
        associations.pointer_assignment: 2,
    }
    return 4, 1


def recurrences(scope: Scope) -> Length:
    shape = (scope.between(6, 22), scope.between(6, 22))
    type_ = scope.pick([INTEGER, COMPLEXES[1], *REALS * 3])
    declare_numbers(scope, [type_] * 4, [shape, shape, shape, (max(shape),)])
    scope.scene.statements = (
        sweeps.RULES
        | line_calls.RULES
        | {
            procedures.subroutine: 2,
            associations.pointer_assignment: 1,
        }
    )
    return 4, 1


def neighbours(scope: Scope) -> Length:
    # The sizes leave every remainder after vectorized and unrolled trips.
    rank, largest = scope.pick([(1, 9), (1, 70), (1, 70), (1, 300), (2, 12), (2, 24), (3, 7)])
    shape = tuple(scope.between(4, largest) for _ in range(rank))
    shapes = [shape] * 3 + [scope.pick([shape, (2 * shape[0], *shape[1:]), (*shape, 3)])]
    declare_numbers(
        scope, [scope.pick([INTEGER, INTEGERS[3], COMPLEXES[1], *REALS * 2])] * 4, shapes
    )
    scope.scene.statements = {
        sequences.sequence: 8,
        procedures.subroutine: 3,
        associations.pointer_assignment: 3,
        associations.associate: 0.7,
    }
    return 5, 1


def matrices(scope: Scope) -> Length:
    # A side of 200 takes several tiles, and one of 600 several strips.
    sides = scope.pick([(9, 9), (22, 22), (22, 22), (40, 40), (600, 7), (200, 200)])
    rows, columns = (scope.between(side * 9 // 10 - 3, side) for side in sides)
    type_ = scope.pick([INTEGERS[3], COMPLEXES[1], *[REALS[1]] * 3, *[INTEGER] * (rows < 50)])
    other = scope.pick([(rows, columns), (columns, rows), (rows + 1, columns + 2)])
    declare_numbers(scope, [type_] * 4, [(rows, columns), (rows, columns), other, (rows,)])
    scope.scene.statements = products.RULES | INDIRECTIONS
    return 3, 1


def conditions(scope: Scope) -> Length:
    rank, largest = scope.pick([(1, 9), (1, 70), (1, 70), (1, 300), (2, 24)])
    shape = tuple(scope.between(4, largest) for _ in range(rank))
    declare_numbers(scope, [scope.pick([INTEGER, INTEGERS[3], *REALS * 2])] * 3, [shape] * 3)
    scope.scene.statements = branches.RULES | INDIRECTIONS
    return 5, 1


def arithmetic(scope: Scope) -> Length:
    types = [scope.pick(INTEGERS), scope.pick(TYPES), scope.pick(INTEGERS + REALS)]
    declare_numbers(
        scope, [*types, types[0]], [(), (), (scope.between(3, 40),), (scope.between(3, 40),)]
    )
    scope.scene.expressions = varied(
        scope, elementals.RULES | {elementals.bits: 6, elementals.division: 4}
    )
    scope.scene.statements = control.RULES | {
        assignments.scalar_assignment: 8,
        assignments.shown_expression: 4,
    }
    return 6, 3


def strings(scope: Scope) -> Length:
    declare_variable(scope, INTEGER, (), ())
    rules = Strings(scope)
    scope.scene.expressions = rules.expression_rules() | {
        elementals.loop_index: 5,
        elementals.comparison: 5,
    }
    scope.scene.statements = (
        rules.statement_rules() | control.RULES | {assignments.scalar_assignment: 1}
    )
    return 6, 3


def objects(scope: Scope) -> Length:
    scope.scene.statements = Objects(scope).statement_rules()
    return 6, 3


def records(scope: Scope) -> Length:
    scope.scene.statements = varied(scope, Records(scope).statement_rules())
    return 6, 3


def blends(scope: Scope) -> Length:
    side = scope.pick([scope.between(17, 80), scope.between(250, 540)])
    shapes: list[Shape] = [(side,), (side,), (side + scope.between(0, 2),), (side, 2), (side,)]
    declare_numbers(scope, [scope.pick(REALS)] * 5, shapes)
    scope.scene.statements = {
        branchy_loops.branchy_loop: 10,
        procedures.subroutine: 3,
        associations.pointer_assignment: 1,
    }
    return 5, 1


def files(scope: Scope) -> Length:
    type_ = scope.pick(TYPES)
    vector, matrix = (scope.between(3, 12),), (scope.between(2, 5), scope.between(2, 5))
    declare_numbers(scope, [type_, type_, scope.pick(TYPES)], [vector, matrix, vector])
    scope.scene.statements = transfers.prepare(scope)
    return 7, 1


THEMES: dict[Callable[[Scope], Length], float] = {
    arrays: 10,
    kernels: 2.5,
    recurrences: 2.5,
    neighbours: 5,
    matrices: 4,
    conditions: 3,
    blends: 3,
    arithmetic: 2,
    strings: 3,
    objects: 3,
    records: 4,
    files: 1.5,
}


def write_check(scope: Scope, storage: Storage, suffix: str = "") -> None:
    for name in storage.names:
        label = f"{scope.scene.step} {name}{suffix}"
        scope.write(f"call check('{label}', {name})")
        scope.scene.predicted += storage.predict(label) if storage.predict else []
    storage.range = FRESH


def write_step(scope: Scope, number: int, most_statements: int) -> list[str]:
    scene = scope.scene
    scene.step, scene.changed = number, []
    scene.opacity = scope.pick([(0, 0), (0, 0), (0, 1), (0, 1), (1, 1), (0.5, 0.5)])
    scope.write(f"! step {number}")
    start = len(scope.procedure.body)
    scope.statements(most_statements)
    statements = scope.procedure.body[start:]
    for storage in scene.changed:
        write_check(scope, storage)
    return statements


def continued(line: str) -> list[str]:
    pieces = [line[at : at + LINE] for at in range(0, len(line), LINE)]
    return "&\n&".join(pieces).split("\n")


def text_of(units: list[Procedure]) -> str:
    lines = [line for unit in units for line in unit.lines()]
    return "".join(part + "\n" for line in lines for part in continued(line))


def generate(seed: int) -> Program:
    random = Random(seed)
    n, m = random.randint(3, 12), random.randint(-2, 4)
    run = Procedure(
        "subroutine run", "end subroutine", body=[f"call scene(opaque({n}), opaque({m}))"]
    )
    procedure = Procedure(
        "subroutine scene(n, m)", "end subroutine", ["integer, intent(in) :: n, m"]
    )
    module = Procedure(f"module data_{seed}", "end module", ["implicit none"], uses=["support"])
    main_module = Procedure(
        f"module program_{seed}",
        "end module",
        ["implicit none", "private", "public :: run"],
        contained=[run, procedure],
        uses=[f"data_{seed}"],
    )
    scene = Scene(seed, random, module, main_module, procedure, leaf)
    scope = Scope(scene, procedure, [], [("n", n), ("m", m)])
    scope.write(f"call start({random.randint(1, 1 << 30)})")
    # With the flags accessible, skipped operations must signal nothing, which takes other code.
    main_module.uses += ["ieee_exceptions"] * scope.chance(0.1)
    theme = scope.weighted(THEMES)
    number_of_steps, most_statements = theme(scope)
    steps = {
        step: write_step(scope, step, most_statements) for step in range(1, number_of_steps + 1)
    }
    # A stray store shows in a variable that no step was meant to define.
    for storage in scope.scene.storages:
        write_check(scope, storage, " at the end")
    texts = text_of([*scene.used_modules, module]), text_of(scene.externals), text_of([main_module])
    if scope.chance(0.4):
        texts = "", "", "".join(texts)
    return Program(seed, texts, steps, scope.scene.predicted)
