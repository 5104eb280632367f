"""Statements on objects of derived type. They stand outside branches, so the model can follow them."""

from copy import deepcopy

from object_model import (
    ANY,
    ITEMS,
    NUMBER,
    NUMBERS,
    Declared,
    Object,
    Place,
    grown,
    grown_items,
    printed,
)
from object_values import ObjectValues
from scope import Scope, StatementRule, Storage

MOST_PRINTED = 1500


def declare(scope: Scope, name: str, declared: Declared) -> None:
    spec = {"number": "integer", "numbers": "integer", "word": "character(:)"}.get(declared.type)
    spec = spec or f"{'class' if declared.polymorphic else 'type'}({declared.type})"
    dimension = "(:)" * (declared.array or declared == NUMBERS)
    scope.declare(f"{spec}{', allocatable' * declared.allocatable} :: {name}{dimension}")


def new_variable(scope: Scope, declared: Declared) -> Place:
    name, count, tag = scope.name("o"), scope.between(1, 4), scope.between(1, 90)
    declare(scope, name, declared)
    if declared.allocatable:
        scope.write(
            f"allocate({'named :: ' * declared.polymorphic}{name}{f'({count})' * declared.array})"
        )
    scope.write(f"call grow({name}, {count}, {tag})")
    type_ = "named" if declared.polymorphic else declared.type
    model = grown_items(count, tag) if declared.array else grown(type_, count, tag)
    place = Place(name, declared, Storage([name]), {name: model}, (name,))
    place.storage.predict = lambda label: printed(label, place.model)
    scope.scene.storages.append(place.storage)
    return place


class Objects:
    """The objects of one scene, and the rules that use them. The variables stay allocated."""

    def __init__(self, scope: Scope) -> None:
        first = scope.pick([Declared("box"), Declared("box"), Declared("node"), ITEMS, ANY])
        other = scope.pick(
            [Declared("item"), Declared("named"), Declared("box", allocatable=True), ITEMS, ANY]
        )
        self.values = ObjectValues(
            scope, [new_variable(scope, each) for each in (first, first, other)]
        )

    def target(self, scope: Scope, places: list[Place]) -> Place | None:
        place = self.values.some_place(places)
        if place:
            scope.touch(place.storage)
        return place

    def allocatable_components(self) -> list[Place]:
        return [
            place
            for place in self.values.places()
            if place.declared.allocatable and len(place.path) > 1
        ]

    def assignment(self, scope: Scope) -> bool:
        place = self.target(
            scope, [p for p in self.values.places() if p.declared != NUMBER or scope.chance(0.3)]
        )
        if not place:
            return False
        text, model = self.values.value(place.declared, scope.between(0, 2))
        if len("".join(printed("", model))) > MOST_PRINTED:
            return False
        scope.write(f"{place.text} = {text}")
        place.assign(model)
        return True

    def section_assignment(self, scope: Scope) -> bool:
        place = self.values.existing("item", array=True)
        if not place or not isinstance(targets := place.model, list):
            return False
        text, models = self.values.items(scope.between(0, 1))
        if len(models) > len(targets):
            return False
        if scope.chance(0.2):
            text, model = self.values.scalar("item", 0)
            models = [model] * len(models)
        triplet, offsets = self.values.section(len(targets), len(models))
        scope.touch(place.storage)
        scope.write(f"{place.text}({triplet}) = {text}")
        for at, model in zip(offsets, [deepcopy(model) for model in models]):
            targets[at] = model
        return True

    def move(self, scope: Scope) -> bool:
        """Moves an allocation; by way of a spare, if one end is a part of the other."""
        if not (source := self.target(scope, self.allocatable_components())):
            return False
        declared, model = source.declared, source.model
        source.define(None)
        places = self.allocatable_components() if model is None else self.values.places()
        target = (
            self.target(scope, [place for place in places if place.declared == declared]) or source
        )
        if target.overlaps(source) or scope.chance(0.3):
            spare = scope.name("spare")
            declare(scope, spare, declared)
            scope.write(
                f"call move_alloc({source.text}, {spare})",
                f"call move_alloc({spare}, {target.text})",
            )
        else:
            scope.write(f"call move_alloc({source.text}, {target.text})")
        target.define(model)
        return True

    def allocation(self, scope: Scope) -> bool:
        if not (place := self.target(scope, self.allocatable_components())):
            return False
        if place.model is not None:
            scope.write(f"deallocate({place.text})")
            place.define(None)
        if scope.chance(0.7):
            text, model = self.values.without(place.storage).value(place.declared, 1)
            scope.write(f"allocate({place.text}, source={text})")
            place.define(model)
        return True

    def select_type(self, scope: Scope) -> bool:
        place = self.values.existing("base", polymorphic=True)
        if not place or not isinstance(model := place.model, Object):
            return False
        guards = [
            "type is (base)",
            "type is (item)",
            "class is (item)",
            "type is (named)",
            "class default",
        ]
        guards = scope.shuffled(guards)[: scope.between(2, 4)]
        matching = [
            f"type is ({model.type})",
            *["class is (item)"] * (model.type != "base"),
            "class default",
        ]
        chosen = next((guard for guard in matching if guard in guards), None)
        scope.touch(place.storage)
        scope.write(f"select type (x => {place.text})")
        for guard in guards:
            text, number = self.values.number()
            scope.write(guard, f"  x%id = ieor({text}, x%weight())")
            if guard == chosen:
                model.components["id"] = number ^ model.weight
            if guard == chosen and ("item" in guard or "named" in guard):
                text, vector = self.values.vector()
                scope.write(f"  x%v = {text}")
                Place("x%v", NUMBERS, place.storage, model.components, ("v",)).assign(vector)
        scope.write("end select")
        return True

    def repeated_copy(self, scope: Scope) -> bool:
        """Copies in a loop, where a compiler may reuse what the last trip allocated."""
        if not (place := self.target(scope, self.values.places())):
            return False
        text, model = self.values.without(place.storage).value(place.declared, 2)
        index = scope.new_index(1, 3).name
        scope.write(f"do {index} = 1, {scope.spell(3, 0.7)}", f"  {place.text} = {text}", "end do")
        place.assign(model)
        return True

    def local_copy(self, scope: Scope) -> bool:
        """Goes by way of a local that soon dies, which a compiler may move instead of copying."""
        if not (first := self.target(scope, self.values.places())):
            return False
        text, model = self.values.value(first.declared, 1)
        if len("".join(printed("", model))) > MOST_PRINTED:
            return False
        name, model = scope.name("t"), deepcopy(model)
        declare(scope, name, first.declared)
        scope.write(f"{name} = {text}", f"{first.text} = {name}")
        first.assign(model)
        alike = [place for place in self.values.places() if place.declared == first.declared]
        if scope.chance(0.5) and (second := self.target(scope, alike)):
            scope.write(f"{second.text} = {name}")
            second.assign(model)
        if first.declared.allocatable and scope.chance(0.6):
            scope.write(f"deallocate({name})")
        return True

    def statement_rules(self) -> dict[StatementRule, float]:
        return {
            self.assignment: 10,
            self.section_assignment: 2,
            self.move: 2,
            self.allocation: 1.5,
            self.select_type: 1,
            self.repeated_copy: 1,
            self.local_copy: 1.5,
        }
