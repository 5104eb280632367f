"""Designators, structure constructors and other expressions for records, each with its value."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace

from record_types import MODULUS, POINTERS, Component, Fields, Model, Record, Target
from scope import Scope, Storage


@dataclass(frozen=True)
class Part:
    """A variable, a named constant or a component of one. Its value is `holder[component.name]`."""

    text: str
    component: Component
    holder: Fields
    storage: Storage | None
    """None if it cannot be defined."""
    key: int = 0
    """That of the object which has it."""

    @property
    def model(self) -> Model:
        return self.holder[self.component.name]

    def define(self, model: Model) -> None:
        """Keeps each dict, since an associate name may stand for it."""
        old, record = self.model, self.component.record
        if record and isinstance(old, dict) and isinstance(model, dict):
            for each in record.components:
                Part("", each, old, None).define(model[each.name])
        else:
            self.holder[self.component.name] = deepcopy(model)

    def parts(self, scope: Scope) -> Iterator[Part]:
        yield self
        record, fields = self.component.record, self.model
        if record and isinstance(fields, dict):
            # An inherited component has two designators.
            is_skipped = self.component.is_parent and scope.chance(0.7)
            prefix = self.text.rpartition("%")[0] if is_skipped else self.text
            for each in record.components:
                part = Part(f"{prefix}%{each.name}", each, fields, self.storage)
                yield from replace(part, key=record.key_of(fields)).parts(scope)


@dataclass
class RecordValues:
    scope: Scope
    names_later_procedures: bool
    """Whether constant constructors may name procedures after CONTAINS, which the peers refuse."""
    roots: list[Part] = field(default_factory=list)
    constants: list[Part] = field(default_factory=list)

    def parts(self, roots: list[Part]) -> list[Part]:
        return [part for root in roots for part in root.parts(self.scope)]

    def existing(self, like: Component, constant: bool) -> Part | None:
        """Something of the same type. Only a variable's pointers are read, and only if associated."""
        is_data = like.kind not in (*POINTERS, "vector")
        roots = self.constants * is_data + self.roots * (not constant)
        alike = [
            part
            for part in self.parts(roots)
            if (part.component.kind, part.component.record) == (like.kind, like.record)
            and part.component.targets == like.targets
            and part.model is not None
        ]
        return self.scope.pick(alike) if alike else None

    def number(self, constant: bool) -> tuple[str, int]:
        scope, number = self.scope, self.scope.between(0, MODULUS - 1)
        parts = [] if constant else self.parts(self.roots)
        pointers = [part for part in parts if isinstance(part.model, Target)]
        if not pointers or scope.chance(0.5):
            return scope.spell(number, 0 if constant else 0.7), number
        part = scope.pick(pointers)
        target = part.model
        assert isinstance(target, Target)
        if part.component.kind == "method":
            return f"{part.text}()", target.result(part.key)
        if part.component.kind == "cell":
            return part.text, target.offset
        calls = [f"{part.text}({number})", f"applied({part.text}, {number})"]
        return scope.pick(calls), target.result(number)

    def arguments(
        self, record: Record, constant: bool, fields: Fields
    ) -> Iterator[tuple[str, str | None, bool]]:
        """Gives each component's name, its value if any, and whether it must have its keyword."""
        for each in record.components:
            is_barred = each.kind == "method" and constant and not self.names_later_procedures
            if each.is_parent and each.record and self.scope.chance(0.8):
                fields[each.name] = inherited = each.record.initial()
                yield from self.arguments(each.record, constant, inherited)
            elif is_barred or (each.may_be_omitted and self.scope.chance(0.6)):
                yield each.name, None, True
            else:
                text, fields[each.name] = self.value(each, constant or self.scope.chance(0.4))
                yield each.name, text, each.is_parent

    def constructor(self, record: Record, constant: bool) -> tuple[str, Fields]:
        fields = record.initial()
        positional: list[str] = []
        named: list[str] = []
        by_keyword = False
        for name, text, needs_keyword in self.arguments(record, constant, fields):
            by_keyword = by_keyword or needs_keyword or self.scope.chance(0.3)
            if text and by_keyword:
                named.append(f"{name}={text}")
            elif text:
                positional.append(text)
        return f"{record.name}({', '.join(positional + self.scope.shuffled(named))})", fields

    def record(self, record: Record, constant: bool = False) -> tuple[str, Fields]:
        text, fields = self.value(Component("", "record", record), constant)
        assert isinstance(fields, dict)
        return text, fields

    def value(self, like: Component, constant: bool) -> tuple[str, Model]:
        scope = self.scope
        if scope.chance(0.4) and (part := self.existing(like, constant)):
            return part.text, deepcopy(part.model)
        if like.record:
            return self.constructor(like.record, constant)
        if like.kind == "number":
            return self.number(constant)
        if like.kind == "word":
            word = "abcdefgh"[scope.between(0, 4) :][: scope.between(1, 4)]
            return f"'{word}'", word.ljust(3)[:3]
        if like.kind in POINTERS:
            target = scope.pick(like.targets)
            return ("null()", None) if scope.chance(0.15) else (target.name, target)
        if like.kind == "vector" and constant:
            return "null()", None
        items = [self.number(constant) for _ in range(scope.between(1, 3))]
        if like.kind == "pair" and len(items) == 1:
            return items[0][0], (items[0][1],) * 2
        items = items[:2] if like.kind == "pair" else items
        return f"[{', '.join(text for text, _ in items)}]", tuple(number for _, number in items)
