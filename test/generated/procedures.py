"""Calls. Each gets a procedure of its own, written for the shapes and ranges of its arguments."""

from dataclasses import replace

from assignments import assignment_text
from designators import Section, definable, some_extent, some_section, whole
from elementals import some_type
from scope import ExpressionRule, Procedure, Scope, StatementRule, Storage, Variable
from values import Range, Shape, Type, Value, listed
from variables import bounds, deferred, some_lower

DEEPEST = 2


def some_host(scope: Scope) -> Procedure | None:
    """Chooses what contains a new procedure. None makes it external."""
    scene = scope.scene
    if scope.sees_scene and scope.chance(0.45):
        return scene.procedure
    return scope.pick([scene.module, None, *[scene.main_module] * 2 * scope.sees_main_module])


def callee(scope: Scope, host: Procedure | None, pure: bool) -> Scope:
    """Starts a procedure, which sees the module's variables and, if it is internal, the scene's."""
    scene, internal = scope.scene, host is scope.scene.procedure
    procedure = Procedure("", "end", uses=[] if host else [f"data_{scene.seed}"])
    (host.contained if host else scene.externals).append(procedure)
    homes = ("module", "scene") if internal else ("module",)
    visible = [v for v in scope.variables if v.home in homes] if scope.chance(0.6) else []
    variables = [replace(v, definable=v.definable and not pure) for v in visible]
    symbols = [symbol for symbol in scope.symbols if internal and symbol[0] in ("n", "m")]
    return Scope(
        scope.scene,
        procedure,
        variables,
        symbols,
        nesting=scope.nesting + 1,
        pure=pure,
        sees_scene=internal,
        sees_main_module=internal or host is scene.main_module,
    )


def dummy(
    inside: Scope, shape: Shape, actual: Variable, attributes: str, form: str
) -> list[tuple[str, int]]:
    """Declares a dummy for `actual`'s storage. Returns the extents that must be passed before it."""
    lower, extents = some_lower(inside, shape), []
    if not shape:
        spec = ""
    elif form == "explicit":
        extents = [(inside.name("n"), extent) for extent in shape if inside.chance(0.7)]
        for extent in extents:
            inside.declare(f"integer, intent(in) :: {extent[0]}")
        inside.symbols = extents + inside.symbols
        spec = bounds(inside, lower, shape, 0.9)
    else:
        attributes += ", contiguous" if form == "contiguous" else ""
        spec = f"({listed(':' if low == 1 else f'{low}:' for low in lower)})"
        inside.symbols = [*inside.symbols, (f"size({actual.name}, 1)", shape[0])]
    inside.declare(f"{actual.type}, {attributes} :: {actual.name}{spec}")
    inside.variables += [replace(actual, lower=lower, shape=shape)] * 2
    return extents


class Call:
    """The two argument lists of one call."""

    def __init__(self, scope: Scope, pure: bool, elemental: bool = False) -> None:
        self.scope, self.host, self.elemental = scope, some_host(scope), elemental
        self.inside = callee(scope, self.host, pure)
        self.dummies: list[str] = []
        self.actuals: list[str] = []

    def some_form(self) -> str:
        return self.scope.pick(["assumed", "assumed", "contiguous", "explicit"])

    def add(
        self, actual: str, shape: Shape, variable: Variable, attributes: str, form: str
    ) -> None:
        for name, extent in dummy(
            self.inside, () if self.elemental else shape, variable, attributes, form
        ):
            self.dummies.append(name)
            self.actuals.append(self.scope.spell(extent, 0.7))
        self.dummies.append(variable.name)
        self.actuals.append(actual)

    def add_value(self, value: Value, shape: Shape) -> None:
        variable = Variable(
            self.scope.name("d"), value.type, (), (), Storage([], value.range), definable=False
        )
        attributes = "value" if not shape and self.scope.chance(0.3) else "intent(in)"
        self.add(value.text, shape, variable, attributes, self.some_form())

    def add_variable(self, section: Section, intent: str, aliased: bool = False) -> Variable:
        actual = section.variable
        variable = Variable(
            self.scope.name("d"), actual.type, (), (), actual.storage, target=aliased
        )
        variable.definable = intent != "in"
        attributes = f"intent({intent})" + ", target" * aliased
        self.add(
            section.text,
            section.shape,
            variable,
            attributes,
            "assumed" if aliased else self.some_form(),
        )
        return self.inside.variables[-1]

    def finish(self, kind: str, suffix: str = "") -> str:
        name = self.scope.global_name(kind[0] + "_")
        prefix = "elemental " if self.elemental else "pure " if self.inside.pure else ""
        self.inside.procedure.heading = f"{prefix}{kind} {name}({listed(self.dummies)}){suffix}"
        self.inside.procedure.ending = f"end {kind}"
        if not self.host:
            self.scope.procedure.declarations += self.inside.procedure.interface()
        elif not self.elemental and self.scope.chance(0.3):
            name = self.pointer_to(name, self.host)
        return f"{name}({listed(self.actuals)})"

    def pointer_to(self, name: str, host: Procedure) -> str:
        """Declares, beside a procedure, a pointer to it: a variable or a component."""
        pointer, is_internal = self.scope.name("q"), host is self.scope.scene.procedure
        # Not every peer takes a later procedure as an interface.
        model, procedure = f"{pointer}_interface", self.inside.procedure
        abstract = replace(
            procedure,
            heading=procedure.heading.replace(name, model),
            declarations=["import :: n, m"] * is_internal + procedure.declarations,
        )
        first, *rest = abstract.interface()
        host.declarations += [f"abstract {first}", *rest]
        # An internal procedure cannot be an initial target.
        initial = "null()" if is_internal else name
        if self.scope.chance(0.5):
            host.declarations.append(f"procedure({model}), pointer :: {pointer} => {initial}")
        else:
            host.declarations += [
                f"type :: {pointer}_type",
                f"  procedure({model}), pointer, nopass :: p => {initial}",
                "end type",
                f"type({pointer}_type) :: {pointer}",
            ]
            pointer += "%p"
        if is_internal:
            host.prologue.append(f"{pointer} => {name}")
        return pointer


def function(scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
    if scope.nesting >= DEEPEST:
        return None
    call = Call(scope, pure=True, elemental=bool(shape) and scope.chance(0.3))
    call.add_value(scope.value(type_, shape, scope.between(0, depth)), shape)
    if scope.chance(0.5):
        other = scope.pick([(), shape] if call.elemental else [(), shape, (some_extent(scope),)])
        call.add_value(scope.value(some_type(scope), other, 0), other)
    inside, own_shape = call.inside, () if call.elemental else shape
    result = Variable("r", type_, some_lower(scope, own_shape), own_shape, Storage([], Range(50)))
    if own_shape and scope.chance(0.35):
        inside.declare(f"{type_}, allocatable :: r{deferred(len(shape))}")
        inside.write(f"allocate(r{bounds(inside, result.lower, shape, 0.7)})")
    else:
        inside.declare(f"{type_} :: r{bounds(inside, result.lower, own_shape, 0.7)}")
    # A result that is defined before the arguments are read shows whether it shares their storage.
    if scope.chance(0.3):
        inside.write(f"r = {type_.literal(1)}")
    inside.write(assignment_text(inside, whole(result)))
    inside.variables += [result, result]
    if scope.chance(0.4):
        inside.statement()
    return Value(call.finish("function", " result(r)"), type_, result.storage.range)


def subroutine(scope: Scope) -> bool:
    first = some_section(scope, definable(scope), vectors=False)
    if scope.nesting >= DEEPEST or scope.pure or not first:
        return False
    call, passed = Call(scope, pure=False), [first.variable.storage]
    call.inside.looping = scope.looping
    # Only dummies that are targets may overlap each other or the host's variables.
    aliased = first.variable.target and scope.chance(0.5)
    if aliased:
        call.inside.variables = [
            v for v in call.inside.variables if v.target or v.storage not in passed
        ]
        call.add_variable(first, "inout", aliased=True)
        overlapping = [v for v in definable(scope) if v.target and v.storage in passed]
        if second := some_section(scope, overlapping, vectors=False):
            call.add_variable(second, "inout", aliased=True)
    else:
        call.inside.variables = call.inside.without(passed).variables
        intent = scope.pick(["inout", "inout", "out"])
        defined = call.add_variable(first, intent)
    for _ in range(scope.between(0, 2)):
        if scope.chance(0.3):
            value = scope.value(first.variable.type, first.shape, 1)
            call.add_value(replace(value, text=f"({value})"), first.shape)
        elif other := some_section(scope, definable(scope.without(passed)), vectors=False):
            passed.append(other.variable.storage)
            call.inside.variables = call.inside.without(passed[-1:]).variables
            call.add_variable(other, scope.pick(["in", "inout"]))
    if not aliased and intent == "out":
        call.inside.write(assignment_text(call.inside.without(passed[:1]), whole(defined)))
    call.inside.statements(2)
    scope.write("call " + call.finish("subroutine"))
    return True


def elemental_subroutine(scope: Scope) -> bool:
    target = some_section(scope, definable(scope), vectors=False)
    if scope.nesting >= DEEPEST or not target:
        return False
    value = scope.value(target.variable.type, target.shape, 1)
    call = Call(scope, pure=True, elemental=True)
    call.inside.looping = scope.looping
    call.inside.variables = call.inside.without([target.variable.storage]).variables
    defined = call.add_variable(target, "inout")
    call.add_value(replace(value, text=f"({value})"), target.shape)
    call.inside.write(assignment_text(call.inside, whole(defined)))
    scope.write("call " + call.finish("subroutine"))
    return True


EXPRESSION_RULES: dict[ExpressionRule, float] = {function: 1.5}
STATEMENT_RULES: dict[StatementRule, float] = {subroutine: 3, elemental_subroutine: 0.4}
