"""A model of the objects of support.f90, exact enough to predict what `check` prints.

Both peers go wrong on assignments of an object to its own part, so they cannot be the only judges.
An unallocated component is None, and an array of objects, whose lower bound is always 1, is a list.
"""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

from scope import Scope, Storage


@dataclass(frozen=True)
class Declared:
    type: str
    allocatable: bool = False
    array: bool = False
    polymorphic: bool = False


NUMBER = Declared("number")
NUMBERS = Declared("numbers", allocatable=True)
WORD = Declared("word", allocatable=True)
ANY = Declared("base", allocatable=True, polymorphic=True)
ITEMS = Declared("item", allocatable=True, array=True)
COMPONENTS = {
    "base": {"id": NUMBER},
    "item": {"id": NUMBER, "v": NUMBERS},
    "named": {"id": NUMBER, "v": NUMBERS, "word": WORD},
    "box": {"one": Declared("item"), "many": ITEMS, "any": ANY},
    "node": {"one": Declared("named"), "next": Declared("node", allocatable=True)},
}
EXTENSIONS = ["base", "item", "named"]


@dataclass(frozen=True)
class Vector:
    values: tuple[int, ...]
    lower: int = 1


@dataclass
class Object:
    type: str
    components: dict[str, Model]

    @property
    def id(self) -> int:
        number = self.components["id"]
        assert isinstance(number, int)
        return number

    @property
    def values(self) -> tuple[int, ...]:
        vector = self.components.get("v")
        return vector.values if isinstance(vector, Vector) else ()

    @property
    def weight(self) -> int:
        if self.type == "base":
            return self.id
        return 200 + len(self.values) if self.components["v"] else 100


Model = Object | list[Object] | Vector | str | int | None


def grown(type_: str, count: int, tag: int) -> Object:
    """What `grow` makes."""
    components: dict[str, Model]
    if type_ == "box":
        components = {"one": grown("item", count, tag), "many": grown_items(count, tag)}
        return Object(type_, components | {"any": grown("named", count, tag + 9)})
    if type_ == "node":
        rest = grown(type_, count - 1, tag + 1) if count > 1 else None
        return Object(type_, {"one": grown("named", count, tag), "next": rest})
    vector = Vector(tuple(10 * tag + i for i in range(count + 1)), tag % 3 - 1)
    components = {"id": tag, "v": vector, "word": "abcdefghijklmnop"[tag % 9 :][: count + 2]}
    return Object(type_, {name: components[name] for name in COMPONENTS[type_]})


def grown_items(count: int, tag: int) -> list[Object]:
    return [grown("item", 1 + i // 2, tag + i) for i in range(1, count + 1)]


def printed(label: str, model: Model) -> list[str]:
    """What `check` prints."""
    if isinstance(model, list):
        return [
            line for i, item in enumerate(model, 1) for line in printed(f"{label}({i % 10})", item)
        ]
    if isinstance(model, Vector):
        return [
            f"{label} from {model.lower if model.values else 1}:"
            + "".join(f" {v}" for v in model.values)
        ]
    if isinstance(model, str):
        return [f"{label}: [{model}]"]
    if not isinstance(model, Object):
        return []
    lines = [f"{label}: {model.id} {model.weight}"] if model.type in EXTENSIONS else []
    for name in COMPONENTS[model.type]:
        lines += printed(f"{label}%{name}", model.components[name])
    return lines


@dataclass(frozen=True)
class Place:
    """A variable or a part of one."""

    text: str
    declared: Declared
    storage: Storage
    holder: dict[str, Model] | list[Object]
    path: tuple[str | int, ...]

    @property
    def model(self) -> Model:
        key = self.path[-1]
        return self.holder[int(key)] if isinstance(self.holder, list) else self.holder[str(key)]

    def define(self, model: Model) -> None:
        if isinstance(self.holder, dict):
            self.holder[str(self.path[-1])] = deepcopy(model)
        elif isinstance(model, Object):
            self.holder[int(self.path[-1])] = deepcopy(model)

    def assign(self, model: Model) -> None:
        """Intrinsic assignment, in which a vector of the right size keeps its bounds."""
        old = self.model
        if (
            isinstance(old, Vector)
            and isinstance(model, Vector)
            and len(old.values) == len(model.values)
        ):
            model = Vector(model.values, old.lower)
        self.define(model)

    def overlaps(self, other: Place) -> bool:
        return all(mine == theirs for mine, theirs in zip(self.path, other.path))

    def parts(self, scope: Scope) -> Iterator[Place]:
        yield self
        model = self.model
        if isinstance(model, list):
            element = Declared(self.declared.type)
            for at in range(len(model)):
                text = f"{self.text}({scope.spell(at + 1)})"
                yield from Place(text, element, self.storage, model, (*self.path, at)).parts(scope)
        elif isinstance(model, Object):
            for name, declared in COMPONENTS[self.declared.type].items():
                place = Place(
                    f"{self.text}%{name}",
                    declared,
                    self.storage,
                    model.components,
                    (*self.path, name),
                )
                yield from place.parts(scope)
