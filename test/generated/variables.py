"""Declares a scene's numeric variables, in all the kinds of storage."""

from dataclasses import replace

from scope import Scope, Storage, Variable
from values import Shape, Type, listed

LOWER_BOUNDS = [1, 1, 1, 1, 0, -3, 2, 11]
SCALAR_CLASSES = {
    "local": 5,
    "saved": 1,
    "module": 2,
    "common": 3,
    "allocatable": 1,
    "pointer": 1.0,
}
ARRAY_CLASSES = SCALAR_CLASSES | {"allocatable": 6, "automatic": 2, "component": 2, "column": 1}


def bounds(scope: Scope, lower: Shape, shape: Shape, opacity: float) -> str:
    if not shape:
        return ""
    ends = [scope.spell(low + extent - 1, opacity) for low, extent in zip(lower, shape)]
    return f"({listed(end if low == 1 else f'{low}:{end}' for low, end in zip(lower, ends))})"


def deferred(rank: int) -> str:
    return f"({listed(':' * rank)})" if rank else ""


def some_lower(scope: Scope, shape: Shape) -> Shape:
    return tuple(scope.pick(LOWER_BOUNDS) for _ in shape)


def add(scope: Scope, variable: Variable) -> None:
    scope.variables.append(variable)
    if variable.storage not in scope.scene.storages:
        scope.scene.storages.append(variable.storage)
        scope.write(*(f"call fill({name})" for name in variable.storage.names))


def declare_variable(scope: Scope, type_: Type, lower: Shape, shape: Shape) -> None:
    name = scope.name("a" if shape else "s")
    class_ = scope.weighted(ARRAY_CLASSES if shape else SCALAR_CLASSES)
    target = class_ == "pointer" or scope.chance(0.35)
    variable = Variable(name, type_, lower, shape, Storage([name]), "scene", target=target)
    attributes = ", target" if target else ""
    explicit = bounds(scope, lower, shape, 1 if class_ == "automatic" else 0)
    if class_ in ("module", "common"):
        variable.home = "module"
        scope.scene.module.declarations.append(f"{type_}{attributes} :: {name}{explicit}")
        if class_ == "common":
            scope.scene.module.declarations.append(f"common /block_{scope.scene.seed}/ {name}")
    elif class_ in ("allocatable", "pointer"):
        variable.allocatable, variable.pointer = class_ == "allocatable", class_ == "pointer"
        attributes = attributes if variable.allocatable else ""
        scope.declare(f"{type_}, {class_}{attributes} :: {name}{deferred(len(shape))}")
        scope.write(f"allocate({name}{bounds(scope, lower, shape, 0.7)})")
    elif class_ == "component":
        variable.name = variable.storage.names[0] = f"{name}%c"
        variable.allocatable = scope.chance(0.7)
        entity = (
            f", allocatable :: c{deferred(len(shape))}"
            if variable.allocatable
            else f" :: c{explicit}"
        )
        declare_type(scope, name, f"{type_}{entity}")
        scope.declare(f"type({name}_type){attributes} :: {name}")
        if variable.allocatable:
            scope.write(f"allocate({name}%c{bounds(scope, lower, shape, 0.7)})")
    elif class_ == "column":
        declare_type(scope, name, f"{type_} :: x, y")
        scope.declare(f"type({name}_type){attributes} :: {name}{explicit}")
        variable.component = "%x"
        variable.storage.names = [f"{name}%x", f"{name}%y"]
        add(scope, replace(variable, component="%y"))
    else:
        scope.declare(
            f"{type_}{attributes}{', save' if class_ == 'saved' else ''} :: {name}{explicit}"
        )
        if class_ == "local" and len(shape) > 1 and not target and scope.chance(0.3):
            declare_equivalent(scope, variable)
    add(scope, variable)


def declare_type(scope: Scope, name: str, components: str) -> None:
    scope.scene.module.declarations += [
        f"type :: {name}_type",
        "  integer(2) :: padding",
        f"  {components}",
        "end type",
    ]


def declare_equivalent(scope: Scope, variable: Variable) -> None:
    """Lays a vector over the start of an array."""
    name, size = scope.name("a"), variable.shape[0] * variable.shape[1]
    scope.declare(f"{variable.type} :: {name}({size})")
    scope.declare(f"equivalence ({name}, {variable.name})")
    add(scope, replace(variable, name=name, lower=(1,), shape=(size,)))
