"""Declares a program's own types and variables, and writes statements that the model can follow."""

from copy import deepcopy
from dataclasses import replace

from record_types import MODULUS, POINTERS, Assignment, Component, Fields, Kind, Record, Target
from record_values import Part, RecordValues
from scope import Procedure, Scope, StatementRule, Storage

KINDS: dict[Kind, float] = {
    "number": 1,
    "pair": 1,
    "word": 1,
    "vector": 2,
    "cell": 1,
    "hook": 3,
    "method": 1.5,
    "record": 3,
}
EXTENT = 3
"""Of every array of records."""


class Records:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.module = scope, scope.scene.module
        self.values = RecordValues(scope, names_later_procedures=scope.chance(0.2))
        self.hook_module = self.module
        if not self.values.names_later_procedures:
            name = scope.global_name("hooks")
            self.hook_module = Procedure(f"module {name}", "end module", uses=["support"])
            self.module.uses.append(name)
            scope.scene.used_modules.append(self.hook_module)
        self.cells = [self.new_cell() for _ in range(2)]
        self.hooks = [self.new_hook() for _ in range(4)]
        # The peers mostly fail where pointers have defaults, so some programs have none.
        barred = POINTERS if scope.chance(0.3) else ()
        self.kinds = {kind: weight for kind, weight in KINDS.items() if kind not in barred}
        self.records: list[Record] = []
        self.arrays: dict[str, list[Part]] = {}
        for _ in range(scope.between(2, 4)):
            self.records.append(self.new_record())
        for record in [*self.records, self.records[-1]]:
            self.new_variable(record)
        self.new_variable(scope.pick(self.records), array=True)
        for _ in range(2):
            self.new_procedure_pointer()

    def new_target(self, name: str) -> Target:
        return Target(name, self.scope.between(2, 9), self.scope.between(0, 50))

    def new_cell(self) -> Target:
        cell = replace(self.new_target(self.scope.name("cell")), factor=0)
        self.module.declarations.append(f"integer, target, save :: {cell.name} = {cell.offset}")
        return cell

    def new_hook(self) -> Target:
        scope = self.scope
        hook = self.new_target(scope.global_name("hook"))
        function = Procedure(
            f"pure integer function {hook.name}(x)",
            "end function",
            ["integer, intent(in) :: x"],
            [f"{hook.name} = {hook.formula('x')}"],
        )
        if scope.chance(0.3):
            scope.scene.externals.append(function)
            declarations = [function.interface(), [f"procedure(unary) :: {hook.name}"]]
            self.hook_module.declarations += scope.pick(declarations)
        else:
            self.hook_module.contained.append(function)
        return hook

    def new_method(self, record: Record) -> Target:
        method = self.new_target(self.scope.name("method"))
        self.module.contained.append(
            Procedure(
                f"pure integer function {method.name}(self)",
                "end function",
                [f"class({record.name}), intent(in) :: self"],
                [f"{method.name} = {method.formula(f'self%{record.key.name}')}"],
            )
        )
        return method

    def new_component(self, record: Record) -> Component:
        scope = self.scope
        kind = scope.weighted(
            {k: w for k, w in self.kinds.items() if self.records or k != "record"}
        )
        component = Component(scope.name("c"), kind)
        if kind == "record":
            component.record = scope.pick(self.records)
        elif kind == "method":
            component.targets = [self.new_method(record) for _ in range(2)]
        elif kind in POINTERS:
            component.targets = self.cells if kind == "cell" else self.hooks
        if kind in POINTERS or (kind != "vector" and scope.chance(0.75)):
            component.default = self.values.value(component, constant=True)
        return component

    def some_assignment(self) -> Assignment | None:
        scope = self.scope
        name, mark = scope.name("assign"), scope.between(1, 9)
        assignment = Assignment(name, mark, bound=scope.chance(0.5), elemental=scope.chance(0.5))
        return assignment if scope.chance(0.5) else None

    def new_record(self) -> Record:
        scope = self.scope
        key = Component(scope.name("key"), "number")
        key.default = self.values.value(key, constant=True) if scope.chance(0.8) else None
        record = Record(scope.name("t"), key, [key], self.some_assignment())
        if self.records and scope.chance(0.3):
            parent = scope.pick(self.records)
            record.components.insert(0, Component(parent.name, "record", parent, is_parent=True))
        else:
            # An extension's would be ambiguous with one that it inherits.
            record.from_number = self.some_assignment()
        record.components += [self.new_component(record) for _ in range(scope.between(1, 3))]
        self.module.declarations += record.definition()
        self.module.contained += record.procedures()
        if scope.chance(0.5):
            name, (text, fields) = scope.name("k"), self.values.constructor(record, constant=True)
            self.module.declarations.append(f"type({record.name}), parameter :: {name} = {text}")
            constant = Part(name, Component(name, "record", record), {name: fields}, None)
            self.values.constants.append(constant)
        return record

    def add_root(self, text: str, component: Component, holder: Fields) -> Part:
        storage = Storage([text])
        root = Part(text, component, holder, storage)
        storage.predict = lambda label: component.printed(label, root.model, 0)
        self.scope.scene.storages.append(storage)
        self.values.roots.append(root)
        return root

    def new_variable(self, record: Record, array: bool = False) -> None:
        """Its first value comes from the type's default, an initializer or an assignment."""
        scope, name = self.scope, self.scope.name("r")
        way = scope.pick(
            ["initializer", "assignment", *["default", "allocate"] * record.has_default]
        )
        bounds = f"({EXTENT})" * array
        text, fields = self.values.record(record, constant=way == "initializer")
        entity = f" :: {name}{bounds}" + f" = {text}" * (way == "initializer")
        if way == "allocate":
            entity = f", allocatable :: {name}{'(:)' * array}"
            scope.write(f"allocate({name}{bounds})")
        if way == "assignment":
            scope.write(f"{name} = {text}")
            fields = record.assigned(fields, array)
        elif way != "initializer":
            fields = record.initial()
        home = scope.pick([self.module, scope.procedure])
        home.declarations.append(f"type({record.name}){', target' * scope.chance(0.3)}{entity}")
        texts = [f"{name}({at + 1})" for at in range(EXTENT)] if array else [name]
        component = Component(name, "record", record)
        roots = [self.add_root(each, component, {name: deepcopy(fields)}) for each in texts]
        if array:
            self.arrays[name] = roots

    def new_procedure_pointer(self) -> None:
        scope, name = self.scope, self.scope.name("q")
        component = Component(name, "hook", targets=self.hooks)
        text, model = self.values.value(component, constant=True)
        is_initialized = scope.chance(0.6)
        scope.pick([self.module, scope.procedure]).declarations.append(
            f"procedure(unary), pointer :: {name}" + f" => {text}" * is_initialized
        )
        if not is_initialized:
            scope.write(f"{name} => {text}")
        self.add_root(name, component, {name: model})

    def target(self, scope: Scope, *kinds: str) -> Part | None:
        parts = self.values.parts(self.values.roots)
        parts = [part for part in parts if part.storage and part.component.kind in kinds]
        if not parts:
            return None
        part = scope.pick(parts)
        assert part.storage
        scope.touch(part.storage)
        return part

    def record_target(self, scope: Scope) -> tuple[Part, Record]:
        part = self.target(scope, "record")
        assert part and part.component.record
        return part, part.component.record

    def record_assignment(self, scope: Scope) -> bool:
        part, record = self.record_target(scope)
        text, fields = self.values.record(record, constant=scope.chance(0.25))
        scope.write(f"{part.text} = {text}")
        part.define(record.assigned(fields))
        return True

    def component_assignment(self, scope: Scope) -> bool:
        if not (part := self.target(scope, "number", "pair", "word", "vector", *POINTERS)):
            return False
        text, model = self.values.value(part.component, constant=False)
        scope.write(f"{part.text} {part.component.operator} {text}")
        part.define(model)
        return True

    def number_assignment(self, scope: Scope) -> bool:
        part, record = self.record_target(scope)
        if not record.from_number or not isinstance(fields := part.model, dict):
            return False
        own = f"{part.text}%{record.key.name}", record.key_of(fields)
        text, number = scope.pick([own, self.values.number(constant=False)])
        scope.write(f"{part.text} = {text}")
        fields[record.key.name] = (number + record.from_number.mark) % MODULUS
        return True

    def array_assignment(self, scope: Scope) -> bool:
        """Permutes or replaces elements: in one statement, under WHERE, or in a FORALL."""
        name, elements = scope.pick(list(self.arrays.items()))
        record = elements[0].component.record
        assert record
        old = [deepcopy(fields) for each in elements if isinstance(fields := each.model, dict)]
        text, fields = self.values.record(record)
        last = scope.spell(EXTENT)
        statements: dict[str, list[Fields | None]] = {
            f"{name}(2:{last}) = {name}(1:2)": [None, *old[:2]],
            f"{name}(:2) = {name}(2:)": [*old[1:], None],
            f"{name}(:) = {name}({last}:1:-1)": [*old[::-1]],
            f"{name}(:) = {text}": [fields] * EXTENT,
            f"{name}(:) = [{name}(3), {text}, {name}(1)]": [old[2], fields, old[0]],
            f"where ([1, 2, 3] /= {scope.spell(2)}) {name} = {name}(3:1:-1)": [
                old[2],
                None,
                old[0],
            ],
        }
        if record.is_pure or not record.may_call_assignment:
            i = scope.new_index(1, EXTENT).name
            statements[f"forall ({i} = 2:{last}) {name}({i}) = {name}({i} - 1)"] = [None, *old[:2]]
            statements[f"forall ({i} = 1:{last}) {name}({i}) = {name}(4 - {i})"] = [*old[::-1]]
        statement = scope.pick(list(statements))
        scope.write(statement)
        for element, value in zip(elements, statements[statement]):
            assert element.storage
            scope.touch(element.storage)
            if value:
                element.define(record.assigned(value, array=not statement.startswith("forall")))
        return True

    def default_initialization(self, scope: Scope) -> bool:
        part, record = self.record_target(scope)
        if not record.has_default:
            return False
        if scope.chance(0.5):
            scope.write(f"call reset_{record.name}({part.text})")
            part.define(record.initial())
        else:
            declaration = f"  type({record.name}) :: fresh"
            scope.write("block", declaration, f"  {part.text} = fresh", "end block")
            part.define(record.assigned(record.initial()))
        return True

    def associate(self, scope: Scope) -> bool:
        if scope.nesting > 1:
            return False
        name, (part, record) = scope.name("x"), self.record_target(scope)
        alias = Part(name, replace(part.component, is_parent=False), part.holder, part.storage)
        selector = part.text
        if scope.chance(0.35):
            selector, fields = self.values.constructor(record, constant=scope.chance(0.3))
            alias = Part(name, Component(name, "record", record), {name: fields}, None)
        scope.write(f"associate ({name} => {selector})")
        outer = self.values.roots
        self.values.roots = [*outer, *[alias] * 5]
        scope.inner().statements(3)
        self.values.roots = outer
        scope.write(f"  call check('{scope.scene.step} {name}', {name})", "end associate")
        scope.scene.predicted += alias.component.printed(
            f"{scope.scene.step} {name}", alias.model, 0
        )
        return True

    def statement_rules(self) -> dict[StatementRule, float]:
        return {
            self.record_assignment: 8,
            self.component_assignment: 4,
            self.number_assignment: 3,
            self.array_assignment: 4,
            self.default_initialization: 2,
            self.associate: 2,
        }
