"""Loops that hand one line of a matrix after another to a subroutine, which sweeps it."""

from nests import Nest, write_nest
from procedures import DEEPEST, Call
from scope import Scope, StatementRule, Variable
from values import Range, listed, plus


def pass_line(call: Call, matrix: Variable, index: str, length: int, dummy: str) -> int:
    """Passes `length` elements of a row or column. Gives the dummy's lower bound."""
    scope, along = call.scope, call.scope.between(0, 1)
    first = matrix.lower[along] + scope.between(0, matrix.shape[along] - length)
    is_whole = length == matrix.shape[along] and scope.chance(0.7)
    part = ":" if is_whole else f"{scope.spell(first)}:{scope.spell(first + length - 1)}"
    places = [plus(index, low - 1) for low in matrix.lower]
    places[along] = part
    call.actuals.append(f"{matrix.name}({listed(places)}){matrix.component}")
    lower = scope.pick([1, 1, 0, -2])
    upper = scope.pick(["", "", "*", plus("length", lower - 1), str(lower + length - 1)])
    call.dummies.append(dummy)
    call.inside.declare(f"{matrix.type} :: {dummy}({lower}:{upper})")
    return lower


def line_call(scope: Scope) -> bool:
    def write(nest: Nest) -> list[str]:
        result = nest.results[0]
        source = scope.pick([v for v in nest.inputs if len(v.shape) == 2])
        side = min(*result.shape, *source.shape)
        length = scope.pick([side, side, scope.between(1, side)])
        line = scope.new_index(1, side)
        call = Call(scope, pure=False)
        call.dummies.append("length")
        call.actuals.append(scope.spell(length, 0.7))
        call.inside.declare("integer :: length, k")
        to = pass_line(call, result, line.name, length, "to")
        terms = pass_line(call, source, line.name, length, "terms")
        call.inside.declare(f"{result.type} :: sums(0:{scope.pick(['length', str(length)])})")
        stored = f"to({to}:{plus('length', to - 1)})"
        call.inside.write(
            "sums(0) = 0",
            "do k = 1, length",
            f"  sums(k) = sums(k - 1) + terms({plus('k', terms - 1)})",
            "end do",
            f"{stored} = {stored} - sums({scope.pick(['1:', 'length:1:-1'])})",
        )
        limit = scope.spell(scope.pick([side] * 4 + [scope.between(0, side)]), 0.8)
        nest.write([], f"do {line.name} = 1, {limit}")
        nest.write([line], "call " + call.finish("subroutine"))
        nest.write([], "end do")
        nest.growth += source.storage.range * Range(length)
        return [line.name]

    matrices = [v for v in scope.variables if len(v.shape) == 2 and all(v.shape)]
    kinds = {v.type for v in scope.variables if v.shape}
    if scope.nesting >= DEEPEST or scope.pure or len(kinds) > 1:
        return False
    # Whichever matrix is the result, another must give the terms.
    if all(v.storage is matrices[0].storage for v in matrices):
        return False
    return write_nest(scope, write, lambda shape: len(shape) == 2)


RULES: dict[StatementRule, float] = {line_call: 3}
