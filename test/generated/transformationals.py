"""Array constructors and transformational intrinsics."""

from math import prod

from designators import some_extent
from elementals import some_type
from scope import ExpressionRule, Scope
from values import INTEGER, LOGICAL, TRUTH, Range, Shape, Type, Value, converted, product_range

MOST_ELEMENTS = 4000


def widened(scope: Scope, shape: Shape) -> tuple[Shape, int] | None:
    """Adds a dimension to a shape, and returns its DIM too."""
    dim, extent = scope.between(1, len(shape) + 1), some_extent(scope)
    if len(shape) > 2 or prod(shape) * extent > MOST_ELEMENTS:
        return None
    return (*shape[: dim - 1], extent, *shape[dim - 1 :]), dim


def some_mask(scope: Scope, shape: Shape, depth: int) -> str:
    return f", mask={scope.operand(LOGICAL, shape, max(depth, 1))}" if scope.chance(0.35) else ""


def reduction(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if not (wider := widened(scope, shape)):
        return None
    source, dim = wider
    terms, along = source[dim - 1], f", dim={scope.spell(dim, 0.15)}"
    if not shape and scope.chance(0.7):
        source = (widened(scope, source) or wider)[0] if scope.chance(0.4) else source
        terms, along = prod(source), ""
    if type_.base == "logical":
        name = scope.pick(["any", "all", "parity"])
        return Value(f"{name}({scope.value(type_, source, depth)}{along})", type_, TRUTH)
    names = ["sum", "sum", "sum", "product", "count"]
    names += ["maxval", "minval"] * type_.ordered + ["iall", "iany", "iparity"] * (type_ == INTEGER)
    name = scope.pick(names)
    if name == "count":
        mask = scope.value(LOGICAL, source, max(depth, 1))
        return converted(Value(f"count({mask}{along})", INTEGER, Range(terms)), type_)
    x = scope.value(type_, source, depth)
    mask_argument = some_mask(scope, source, depth)
    text, range_ = f"{name}({x}{along}{mask_argument})", x.range * Range(terms)
    if name == "product":
        range_ = Range((2 * x.range.bound + 1) ** min(terms, 64), x.range.fraction * terms)
    elif name.startswith("i"):
        range_ = Range(2 * x.range.bound + 1)
    elif name != "sum":
        range_ = x.range | Range(99)
        # The extreme of no values depends on the processor.
        if mask_argument or not terms:
            text = f"{'max(-' if name == 'maxval' else 'min('}{type_.literal(99)}, {text})"
    return Value(text, type_, range_).if_exact()


def location(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    searched = some_type(scope)
    if type_.base == "logical" or not searched.ordered or not (wider := widened(scope, shape)):
        return None
    source, along = wider[0], f", dim={wider[1]}"
    if shape in ((1,), (2,)):
        source, along = tuple(min(some_extent(scope), 40) for _ in range(shape[0])), ""
    name = scope.pick(["maxloc", "minloc", "findloc"])
    sought = f", {scope.value(searched, (), 0)}" if name == "findloc" else ""
    back = f", back={scope.value(LOGICAL, (), 0)}" if scope.chance(0.3) else ""
    array, mask = scope.value(searched, source, depth), some_mask(scope, source, depth)
    text = f"{name}({array}{sought}{along}{mask}{back})"
    return converted(Value(text, INTEGER, Range(max(source))), type_)


def matrix_product(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    inner = min(some_extent(scope), 40)
    if len(shape) > 2 or prod(shape) > MOST_ELEMENTS:
        return None
    rows = scope.between(0, 1) if len(shape) == 1 else len(shape) // 2
    left = scope.value(type_, (*shape[:rows], inner), depth)
    right = scope.value(type_, (inner, *shape[rows:]), depth)
    range_ = TRUTH if type_.base == "logical" else product_range(left, right) * Range(inner)
    return Value(
        f"{'matmul' if shape else 'dot_product'}({left}, {right})", type_, range_
    ).if_exact()


def transpose(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if len(shape) != 2:
        return None
    x = scope.value(type_, shape[::-1], depth)
    return Value(f"transpose({x})", type_, x.range)


def shift(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if not shape:
        return None
    dim = scope.between(1, len(shape))
    rest = shape[: dim - 1] + shape[dim:]
    x = scope.value(type_, shape, depth)
    amount = scope.spell(scope.pick([1, -1, 1, -1, 2, 0, -shape[dim - 1], shape[dim - 1] + 2]))
    if scope.chance(0.25):
        amount = f"mod({scope.value(INTEGER, rest, 0)}, 7)"
    along = "" if dim == 1 else f", dim={scope.spell(dim, 0.15)}"
    if scope.chance(0.4):
        boundary = scope.operand(type_, rest, depth)
        return Value(
            f"eoshift({x}, {amount}, {boundary}{along})", type_, x.range | boundary.range
        ).if_exact()
    return Value(
        f"{scope.pick(['cshift', 'cshift', 'eoshift'])}({x}, {amount}{along})", type_, x.range
    )


def spread(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if not shape:
        return None
    dim = scope.between(1, len(shape))
    x = scope.value(type_, shape[: dim - 1] + shape[dim:], depth)
    return Value(f"spread({x}, {dim}, {scope.spell(shape[dim - 1])})", type_, x.range)


def reshape(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if not shape:
        return None
    padded = scope.chance(0.3)
    source = (some_extent(scope),) if padded else scope.pick([(prod(shape),), shape[::-1]])
    x = scope.value(type_, source, depth)
    text, range_ = f"reshape({x}, {scope.spell_all(shape)}", x.range
    if padded:
        pad = scope.value(type_, (scope.between(1, 3),), 0)
        text, range_ = f"{text}, pad={pad}", range_ | pad.range
    if len(shape) > 1 and scope.chance(0.4):
        text += f", order={scope.spell_all(scope.shuffled(range(1, len(shape) + 1)))}"
    return Value(text + ")", type_, range_).if_exact()


def packing(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if not shape:
        return None
    x, mask = scope.value(type_, shape, depth), scope.value(LOGICAL, shape, max(depth, 1))
    vector = scope.value(type_, (prod(shape),), 0)
    packs = len(shape) == 1 and scope.chance(0.5)
    text = f"pack({x}, {mask}, {vector})" if packs else f"unpack({vector}, {mask}, {x})"
    return Value(text, type_, x.range | vector.range).if_exact()


def constructor(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if len(shape) != 1:
        return None
    items: list[str] = []
    range_, left = Range(0), shape[0]
    while left or not items:
        size = left if len(items) == 2 else scope.pick([min(1, left), left, scope.between(0, left)])
        if size > 1 and scope.chance(0.4):
            index = scope.new_index(1, size)
            item = scope.with_index(index).value(type_, (), depth)
            items.append(f"({item}, {index.name} = 1, {scope.spell(size)})")
        else:
            item = scope.value(type_, () if size == 1 else (size,), depth)
            items.append(item.text)
        range_, left = range_ | item.range, left - size
    return Value(f"[{', '.join(items)}]", type_, range_).if_exact()


RULES: dict[ExpressionRule, float] = {
    reduction: 2,
    location: 0.5,
    matrix_product: 1,
    transpose: 2.5,
    shift: 2,
    spread: 0.7,
    reshape: 0.7,
    packing: 0.6,
    constructor: 1.5,
}
