"""Derived types made for one program, with defaults, procedure pointers and defined assignments.

Each kind of component knows how to declare and print itself, and what that prints. A value of a
type is a dict from component names; the parent of an extension is its first component.
"""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Literal

from scope import Procedure

MODULUS = 97


@dataclass(frozen=True)
class Target:
    """A function `mod(factor * x + offset, MODULUS)`; or, with a factor of 0, a variable."""

    name: str
    factor: int
    offset: int

    def result(self, argument: int) -> int:
        return (self.factor * argument + self.offset) % MODULUS

    def formula(self, argument: str) -> str:
        return f"mod({self.factor} * {argument} + {self.offset}, {MODULUS})"


Model = int | str | tuple[int, ...] | Target | dict[str, "Model"] | None
"""None is a null pointer or an unallocated vector."""
Fields = dict[str, Model]
Kind = Literal["number", "pair", "word", "vector", "cell", "hook", "method", "record"]
"""A cell points to a number, a hook to a NOPASS function, and a method to one that takes its object."""
POINTERS = ("cell", "hook", "method")
SPECIFICATIONS = {
    "number": "integer",
    "pair": "integer, dimension(2)",
    "word": "character(3)",
    "vector": "integer, allocatable, dimension(:)",
    "cell": "integer, pointer",
    "hook": "procedure(unary), pointer, nopass",
}


@dataclass(eq=False)
class Component:
    name: str
    kind: Kind
    record: Record | None = None
    targets: list[Target] = field(default_factory=list)
    default: tuple[str, Model] | None = None
    is_parent: bool = False

    @property
    def operator(self) -> str:
        return "=>" if self.kind in POINTERS else "="

    @property
    def may_be_omitted(self) -> bool:
        """From a structure constructor."""
        return self.default is not None or self.kind == "vector"

    @property
    def has_default(self) -> bool:
        return self.may_be_omitted or (self.record is not None and self.record.has_default)

    def initial(self) -> Model:
        if self.default:
            return deepcopy(self.default[1])
        return self.record.initial() if self.record else None

    def declaration(self) -> str:
        if self.record:
            specification = f"type({self.record.name})"
        else:
            specification = (
                SPECIFICATIONS.get(self.kind) or f"procedure({self.targets[0].name}), pointer"
            )
        initial = f" {self.operator} {self.default[0]}" if self.default else ""
        return f"{specification} :: {self.name}{initial}"

    def printing(self) -> str:
        """The statement that prints this component of `x`."""
        label, part = f"label // '%{self.name}'", f"x%{self.name}"
        if self.record:
            return f"call check({label}, {part})"
        if self.kind == "word":
            return f"call show({label}, {part})"
        test = "allocated" if self.kind == "vector" else "associated" * (self.kind in POINTERS)
        item = part + {"hook": "(1)", "method": "()"}.get(self.kind, "")
        return f"if ({test}({part})) " * bool(test) + f"call put({label}, [{item}])"

    def printed(self, label: str, model: Model, key: int) -> list[str]:
        """`key` is that of the object which has this component."""
        if self.record and isinstance(model, dict):
            return self.record.printed(label, model)
        if isinstance(model, str):
            return [f"{label}: [{model}]"]
        if isinstance(model, Target):
            model = model.result(key if self.kind == "method" else 1)
        if isinstance(model, int):
            model = (model,)
        return [] if model is None else [f"{label}:" + "".join(f" {item}" for item in model)]


@dataclass(frozen=True)
class Assignment:
    """A defined assignment, which adds its mark to the key so that each call shows."""

    name: str
    mark: int
    bound: bool
    elemental: bool


@dataclass(eq=False)
class Record:
    name: str
    key: Component
    """The number that methods read and that defined assignments mark."""
    components: list[Component]
    from_record: Assignment | None = None
    from_number: Assignment | None = None

    def all_components(self) -> Iterator[Component]:
        for component in self.components:
            yield component
            if component.record:
                yield from component.record.all_components()

    @property
    def has_default(self) -> bool:
        return all(component.has_default for component in self.components)

    @property
    def is_pure(self) -> bool:
        """A pure procedure may not copy pointers from its INTENT(IN) argument."""
        return all(component.kind not in POINTERS for component in self.all_components())

    @property
    def may_call_assignment(self) -> bool:
        inner = [component.record for component in self.all_components() if component.record]
        return any(record.from_record for record in [self, *inner])

    def initial(self) -> Fields:
        return {component.name: component.initial() for component in self.components}

    def key_of(self, fields: Fields) -> int:
        key = fields[self.key.name]
        assert isinstance(key, int)
        return key

    def printed(self, label: str, fields: Fields) -> list[str]:
        return [
            line
            for each in self.components
            for line in each.printed(f"{label}%{each.name}", fields[each.name], self.key_of(fields))
        ]

    def assigned(self, fields: Fields, array: bool = False, component: bool = False) -> Fields:
        """What an assignment stores. One of a component knows only type-bound subroutines."""
        own = self.from_record
        if own and ((array and not own.elemental) or (component and not own.bound)):
            own = None
        result = deepcopy(fields)
        for each in self.components:
            if each.record and isinstance(part := fields[each.name], dict):
                result[each.name] = each.record.assigned(part, component=not own)
        if own:
            result[self.key.name] = (self.key_of(fields) + own.mark) % MODULUS
        return result

    def definition(self) -> list[str]:
        parent = "".join(f", extends({each.name})" for each in self.components if each.is_parent)
        lines = [f"type{parent} :: {self.name}"]
        lines += [f"  {each.declaration()}" for each in self.components if not each.is_parent]
        assignments = [each for each in (self.from_record, self.from_number) if each]
        if bound := ", ".join(each.name for each in assignments if each.bound):
            lines += [
                "contains",
                f"  procedure :: {bound}",
                f"  generic :: assignment(=) => {bound}",
            ]
        lines += ["end type", *interface("check", f"check_{self.name}")]
        for each in assignments:
            lines += [] if each.bound else interface("assignment(=)", each.name)
        return lines

    def subroutine(self, assignment: Assignment, right: str, body: list[str]) -> Procedure:
        """It spoils the key first, which shows if the right side has not been kept apart."""
        prefix = ("pure " if self.is_pure else "impure ") + "elemental " * assignment.elemental
        declarations = [
            f"{'class' if assignment.bound else 'type'}({self.name}), intent(inout) :: left",
            f"{right}, intent(in) :: right",
        ]
        key = "right" if right == "integer" else f"right%{self.key.name}"
        marking = f"left%{self.key.name} = mod({key} + {assignment.mark}, {MODULUS})"
        return Procedure(
            f"{prefix}subroutine {assignment.name}(left, right)",
            "end subroutine",
            declarations,
            [f"left%{self.key.name} = -1", *body, marking],
        )

    def procedures(self) -> Iterator[Procedure]:
        yield Procedure(
            f"subroutine check_{self.name}(label, x)",
            "end subroutine",
            ["character(*), intent(in) :: label", f"type({self.name}), intent(in) :: x"],
            [component.printing() for component in self.components],
        )
        yield Procedure(
            f"subroutine reset_{self.name}(x)",
            "end subroutine",
            [f"type({self.name}), intent(out) :: x"],
        )
        if self.from_number:
            yield self.subroutine(self.from_number, "integer", [])
        if self.from_record:
            copies = [
                line for each in self.components if each is not self.key for line in copying(each)
            ]
            yield self.subroutine(self.from_record, f"type({self.name})", copies)


def interface(generic: str, specific: str) -> list[str]:
    return [f"interface {generic}", f"  module procedure {specific}", "end interface"]


def copying(component: Component) -> list[str]:
    left, right = f"left%{component.name}", f"right%{component.name}"
    if component.kind != "vector":
        return [f"{left} {component.operator} {right}"]
    return [
        f"if (allocated({left})) deallocate({left})",
        f"if (allocated({right})) {left} = {right}",
    ]
