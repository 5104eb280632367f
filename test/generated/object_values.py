"""Expressions of derived type and of their components' types, each with its value in the model."""

from copy import deepcopy
from dataclasses import dataclass, replace

from object_model import COMPONENTS, EXTENSIONS, Declared, Model, Object, Place, Vector
from scope import Scope, Storage


@dataclass(frozen=True)
class ObjectValues:
    scope: Scope
    roots: list[Place]

    def without(self, storage: Storage) -> "ObjectValues":
        return ObjectValues(self.scope, [root for root in self.roots if root.storage != storage])

    def places(self) -> list[Place]:
        return [place for root in self.roots for place in root.parts(self.scope)]

    def some_place(self, places: list[Place]) -> Place | None:
        """Prefers short designators, and the variables that this step has defined."""
        scene = self.scope.scene
        weights = [
            (3 if place.storage in scene.changed else 1) / len(place.path) for place in places
        ]
        return scene.random.choices(places, weights)[0] if places else None

    def existing(self, type_: str, array: bool = False, polymorphic: bool = False) -> Place | None:
        wanted = Declared(type_, array=array, polymorphic=polymorphic)
        alike = [
            place for place in self.places() if replace(place.declared, allocatable=False) == wanted
        ]
        return self.some_place([place for place in alike if place.model is not None])

    def number(self) -> tuple[str, int]:
        place, number = self.existing("number"), self.scope.between(1, 99)
        if place and isinstance(place.model, int):
            return f"ieor({place.text}, {number})", place.model ^ number
        return self.scope.spell(number), number

    def word(self, depth: int = 1) -> tuple[str, str]:
        if depth:
            (x, first), (y, second) = self.word(0), self.word(0)
            choices = [(x, first), (f"{x} // {y}", first + second), (f"reversed({x})", first[::-1])]
            return self.scope.pick([*choices, (f"trim({x}) // '.'", first + ".")])
        place = self.existing("word")
        if not place or not isinstance(word := place.model, str):
            return "'new'", "new"
        return self.scope.pick(
            [(place.text, word), (place.text, word), (f"{place.text}(2:)", word[1:])]
        )

    def whole_vector(self) -> tuple[str, Vector] | None:
        place = self.existing("numbers")
        if not place or not isinstance(vector := place.model, Vector):
            return None
        return place.text, vector if vector.values else Vector(())

    def vector(self) -> tuple[str, Vector]:
        first, second = self.whole_vector(), self.whole_vector()
        if not first or not second or self.scope.chance(0.15):
            numbers = [self.scope.between(1, 9) for _ in range(self.scope.between(1, 3))]
            return self.scope.spell_all(numbers), Vector(tuple(numbers))
        x, values = first[0], first[1].values
        choices = {
            f"{x} + 1": tuple(value + 1 for value in values),
            f"[{x}, {second[0]}]": values + second[1].values,
            f"{x}(::2)": values[::2],
            f"pack({x}, mod({x}, 3) > 0)": tuple(value for value in values if value % 3),
            f"cshift({x}, 1)": values[1:] + values[:1],
        }
        text = self.scope.pick(list(choices))
        return first if self.scope.chance(0.3) else (text, Vector(choices[text]))

    def constructor(self, type_: str, depth: int) -> tuple[str, Object]:
        arguments, model = [], Object(type_, dict.fromkeys(COMPONENTS[type_]))
        for name, declared in COMPONENTS[type_].items():
            if not declared.allocatable or self.scope.chance(0.8 if depth >= 0 else 0.3):
                text, model.components[name] = self.value(declared, depth - 1)
                arguments.append(f"{name}={text}")
        return f"{type_}({', '.join(arguments)})", model

    def scalar(self, type_: str, depth: int) -> tuple[str, Object]:
        scope, place = self.scope, self.existing(type_)
        if not place or not isinstance(place.model, Object) or (depth > 0 and scope.chance(0.25)):
            return self.constructor(type_, depth)
        if depth <= 0 or scope.chance(0.3):
            return place.text, deepcopy(place.model)
        text, model = self.scalar(type_, depth - 1)
        if type_ == "item" and scope.chance(0.4):
            other_text, other = self.scalar(type_, depth - 1)
            vector = Vector((model.id, *model.values, *other.values))
            return f"({text} + {other_text})", Object(
                "item", {"id": model.id ^ other.id, "v": vector}
            )
        return scope.pick([f"({text})", f"copy_of({text})", f"copy_of({text})"]), model

    def section(self, available: int, extent: int) -> tuple[str, range]:
        """Returns a triplet, and the offsets that it selects."""
        scope = self.scope
        first = scope.between(0, available - extent)
        at = range(first, first + extent)[:: scope.pick([1, 1, -1])]
        return f"{scope.spell(at[0] + 1)}:{scope.spell(at[-1] + 1)}{':-1' * (at.step < 0)}", at

    def items(self, depth: int) -> tuple[str, list[Object]]:
        scope, place = self.scope, self.existing("item", array=True)
        if not place or not isinstance(models := place.model, list):
            text, model = self.scalar("item", depth)
            return f"[{text}]", [model]
        if depth <= 0 or scope.chance(0.3):
            triplet, at = self.section(len(models), scope.between(1, len(models)))
            return scope.pick(
                [(place.text, models), (f"{place.text}({triplet})", [models[i] for i in at])]
            )
        (text, models), (one, model) = self.items(depth - 1), self.scalar("item", 0)
        return scope.pick(
            [
                (f"[{text}, {one}]", [*models, model]),
                (f"[{one}, {text}]", [model, *models]),
                (f"cshift({text}, 1)", models[1:] + models[:1]),
                (f"spread({one}, 1, {scope.spell(2)})", [model, model]),
                (f"copy_of({text})", models),
                (f"backwards({text})", models[::-1]),
            ]
        )

    def value(self, declared: Declared, depth: int) -> tuple[str, Model]:
        if declared.type == "number":
            return self.number()
        if declared.type == "numbers":
            return self.vector()
        if declared.type == "word":
            return self.word()
        if declared.array:
            text, models = self.items(depth)
            return text, [deepcopy(model) for model in models]
        if not declared.polymorphic:
            return self.scalar(declared.type, depth)
        if self.scope.chance(0.5) and (place := self.existing("base", polymorphic=True)):
            return self.scope.pick([place.text, place.text, f"clone({place.text})"]), place.model
        return self.scalar(self.scope.pick(EXTENSIONS), depth)
