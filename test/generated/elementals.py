"""Operators and elemental intrinsics. Each is defined for all values in its operands' ranges."""

from designators import leaf
from scope import ExpressionRule, Scope
from values import (
    INTEGER,
    INTEGERS,
    LOGICAL,
    TRUTH,
    TYPES,
    Binding,
    Range,
    Shape,
    Type,
    Value,
    converted,
    infix,
    listed,
    product_range,
    wrapped,
)

BITWISE = ["iand", "ior", "ieor", "not", "merge_bits"]
BIT_COUNTS = ["popcnt", "poppar", "leadz", "trailz"]
SHIFTS = ["ishft", "ishftc", "shiftl", "shiftr", "shifta", "dshiftl", "dshiftr"]
BIT_FIELDS = ["ibset", "ibclr", "ibits", "maskl", "maskr"]


def some_type(scope: Scope) -> Type:
    """Mostly the type of a variable."""
    return (
        scope.pick(scope.variables).type
        if scope.variables and scope.chance(0.8)
        else scope.pick(TYPES)
    )


def operands(scope: Scope, type_: Type, shape: Shape, depth: int, number: int = 2) -> list[Value]:
    others = [scope.operand(type_, shape, depth) for _ in range(number - 1)]
    return scope.shuffled([scope.value(type_, shape, depth), *others])


def variable(scope: Scope, type_: Type, shape: Shape, _depth: int) -> Value:
    return leaf(scope, type_, shape)


def loop_index(scope: Scope, type_: Type, shape: Shape, _depth: int) -> Value | None:
    if shape or not scope.indices:
        return None
    index = scope.pick(scope.indices)
    return converted(Value(index.name, INTEGER, Range(max(-index.low, index.high))), type_)


def arithmetic(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if type_.base == "logical":
        return None
    left, right = operands(scope, type_, shape, depth)
    if scope.chance(0.35):
        text = infix(left, "*", right, Binding.PRODUCT)
        return Value(text, type_, product_range(left, right), Binding.PRODUCT).if_exact()
    text = infix(left, scope.pick("+-"), right, Binding.SUM)
    return Value(text, type_, left.range + right.range, Binding.SUM).if_exact()


def mixed_arithmetic(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    """An operand of a lesser type is converted implicitly."""
    lesser = [t for t in TYPES[: TYPES.index(type_)] if t.base == "integer" or t.kind <= type_.kind]
    if type_.base == "logical" or not lesser:
        return None
    left, right = scope.shuffled(
        [scope.value(type_, shape, depth), scope.operand(scope.pick(lesser), shape, depth)]
    )
    operator = scope.pick("+-*")
    range_ = product_range(left, right) if operator == "*" else left.range + right.range
    text = f"({infix(left, operator, right, Binding.PRODUCT)})"
    return Value(text, type_, range_).if_exact()


def division(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if type_.base == "logical":
        return None
    x = scope.value(type_, shape, depth)
    if type_.base != "integer":
        power = scope.between(1, 3)
        text = f"{x.within(Binding.PRODUCT)} / {1 << power}"
        return Value(text, type_, x.range * Range(1, power), Binding.PRODUCT).if_exact()
    divisor = type_.literal(scope.pick([2, 3, 4, 7, 8, 10, 49]))
    if scope.chance(0.5):
        divisor = f"ior({wrapped(scope.operand(type_, shape, depth))}, {type_.literal(1)})"
    elif scope.chance(0.3):
        divisor = f"(-{divisor})"
    if not x.if_exact():
        return wrapped(x)
    if scope.chance(0.4):
        return Value(f"{x.within(Binding.PRODUCT)} / {divisor}", type_, x.range, Binding.PRODUCT)
    return Value(f"{scope.pick(['mod', 'modulo'])}({x}, {divisor})", type_, Range(49))


def unary(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    x = scope.value(type_, shape, depth)
    if type_.base == "logical":
        return Value(f".not. {x.within(Binding.RELATION)}", type_, TRUTH, Binding.NOT)
    primary, square = x.within(Binding.PRIMARY), product_range(x, x)
    choices = [
        Value(f"({x})", type_, x.range),
        Value(f"-{x.within(Binding.PRODUCT)}", type_, x.range, Binding.SUM),
        Value(f"{'abs' if type_.ordered else 'conjg'}({x})", type_, x.range),
    ]
    if type_.ordered and (type_.base == "real" or type_.kind >= 4):
        power = Value(f"{primary}**({scope.spell(scope.between(1, 3))})", type_, square * x.range)
        choices += [
            Value(f"{primary}**2", type_, square, Binding.POWER),
            Value(f"({power})", type_, power.range),
        ]
    if type_.base == "real":
        above = Range(x.range.bound + 1)
        choices += [Value(f"{scope.pick(['aint', 'anint'])}({x})", type_, above)]
        remainder = (
            f"{scope.pick(['mod', 'modulo'])}({x}, {scope.pick(['', '-'])}{type_.literal(4)})"
        )
        choices += [Value(remainder, type_, x.range | Range(4))]
        if square.fits(type_):
            choices += [Value(f"sqrt({primary}**2)", type_, x.range)]
    return scope.pick(choices).if_exact()


def selection(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    name = scope.pick(["merge", "merge", "max", "min", "dim", "sign"]) if type_.ordered else "merge"
    values = operands(scope, type_, shape, depth, 3 if name == "max" and scope.chance(0.3) else 2)
    range_ = values[0].range | values[1].range | values[-1].range
    if name == "merge":
        values.append(scope.operand(LOGICAL, shape, depth))
    elif name == "dim":
        range_ = range_ + range_
    elif name == "sign" and type_.base == "real":
        # The sign of a zero that an operation yields is not always defined.
        values[1] = Value(f"aint({values[1]}) + {type_.literal(0.5)}", type_, range_)
        range_ = range_ + Range(1, 1)
    return Value(f"{name}({listed(values)})", type_, range_).if_exact()


def conversion(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if type_.base == "complex" and scope.chance(0.5):
        real, imaginary = operands(scope, Type("real", type_.kind), shape, depth)
        return Value(
            f"cmplx({real}, {imaginary}, {type_.kind})", type_, real.range | imaginary.range
        )
    source = some_type(scope)
    if (source.base == "logical") != (type_.base == "logical"):
        return None
    x = scope.value(source, shape, depth)
    if source.base == "complex" and scope.chance(0.5):
        x = Value(f"aimag({x})", Type("real", source.kind), x.range)
    if x.type.base == "real" and type_.base == "integer" and scope.chance(0.7):
        name = scope.pick(["nint", "floor", "ceiling"])
        return Value(f"{name}({x}, {type_.kind})", type_, Range(x.range.bound)).if_exact()
    return converted(x, type_)


def bit_count(scope: Scope, most: int, depth: int) -> str:
    """Makes a scalar from 0 to `most`, often one of those two."""
    if scope.chance(0.3):
        return f"modulo({scope.value(INTEGER, (), depth)}, {most + 1})"
    return scope.spell(scope.pick([0, most, scope.between(0, most), scope.between(0, most)]))


def bits(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if type_.base != "integer":
        return None
    size, anything = type_.digits + 1, Range(1 << type_.digits)
    name = scope.pick(BITWISE + BIT_COUNTS + SHIFTS + BIT_FIELDS)
    if name in BITWISE:
        values = operands(scope, type_, shape, depth, {"not": 1, "merge_bits": 3}.get(name, 2))
        width = max(value.range.bound for value in values).bit_length()
        return Value(f"{name}({listed(values)})", type_, Range(1 << min(width, type_.digits)))
    if name in BIT_COUNTS:
        counted = scope.value(scope.pick(INTEGERS), shape, depth)
        return converted(Value(f"{name}({counted})", INTEGER, Range(64)), type_)
    x = scope.value(type_, shape, depth)
    part = scope.between(1, size)
    if name in ("maskl", "maskr"):
        return Value(
            f"ieor({x}, {name}({bit_count(scope, size, depth)}, {type_.kind}))", type_, anything
        )
    if name == "ishft":
        rest = f"{bit_count(scope, 2 * size, depth)} - {size}"
    elif name == "ishftc":
        rest = f"{bit_count(scope, 2 * part, depth)} - {part}, {scope.spell(part)}"
    elif name == "ibits":
        rest = f"{bit_count(scope, size - part, depth)}, {bit_count(scope, part, depth)}"
    elif name.startswith("dshift"):
        rest = f"{scope.operand(type_, shape, depth)}, {bit_count(scope, size, depth)}"
    else:
        rest = bit_count(scope, size if name.startswith("shift") else size - 1, depth)
    return Value(f"{name}({x}, {rest})", type_, anything)


def comparison(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if type_.base != "logical":
        return None
    compared = some_type(scope)
    if compared.base == "logical" or scope.chance(0.15):
        left, right = operands(scope, type_, shape, depth)
        operator = scope.pick([".and.", ".or.", ".eqv.", ".neqv."])
        binding = {".and.": Binding.AND, ".or.": Binding.OR}.get(operator, Binding.EQUIVALENCE)
        return Value(infix(left, operator, right, binding), type_, TRUTH, binding)
    left, right = operands(scope, compared, shape, depth)
    if compared.base == "integer" and scope.chance(0.2):
        text = f"{scope.pick(['bge', 'bgt', 'ble', 'blt'])}({left}, {right})"
    elif compared.base == "integer" and scope.chance(0.15):
        text = (
            f"btest({scope.value(compared, shape, depth)}, {bit_count(scope, compared.digits, 0)})"
        )
    else:
        operator = scope.pick(["<", "<=", ">", ">=", "/="] if compared.ordered else ["==", "/="])
        text = f"{left} {operator} {right}"
    return converted(Value(text, LOGICAL, TRUTH, Binding.RELATION), type_)


RULES: dict[ExpressionRule, float] = {
    variable: 3,
    loop_index: 2,
    arithmetic: 12,
    mixed_arithmetic: 1,
    division: 1.5,
    unary: 2,
    selection: 1.5,
    conversion: 1,
    bits: 1.5,
    comparison: 20,
}
