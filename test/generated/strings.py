"""Character variables, expressions and statements."""

from dataclasses import dataclass

from designators import loop_position, subscript, triplet
from scope import ExpressionRule, Scope, StatementRule, Storage
from values import INTEGER, LOGICAL, TRUTH, Binding, Range, Shape, Type, Value, converted, plus

ELEMENTS = 5


@dataclass(frozen=True)
class String:
    name: str
    storage: Storage
    length: int | None
    """None where the length is deferred. Such a string is always allocated."""
    array: bool = False


class Strings:
    """The strings of one scene, and the rules that use them."""

    def __init__(self, scope: Scope) -> None:
        self.strings: list[String] = []
        longest = scope.pick([6, 12, 12, 40, 2500])
        for _ in range(2):
            self.declare(scope, scope.between(longest // 2, longest))
            self.declare(scope, None)
        self.declare(scope, scope.between(1, min(longest, 40)), array=True)

    def declare(self, scope: Scope, length: int | None, array: bool = False) -> None:
        name = scope.name("c")
        string = String(name, Storage([name]), length, array)
        target = length is not None and not array and scope.chance(0.4)
        if length is None:
            scope.declare(f"character(:), allocatable :: {name}")
            scope.write(f"allocate(character({scope.spell(scope.between(0, 9))}) :: {name})")
        else:
            dimension = f"({ELEMENTS})" if array else ""
            scope.declare(
                f"character({scope.spell(length)}){', target' * target} :: {name}{dimension}"
            )
        scope.write(f"call fill({name})")
        scope.scene.storages.append(string.storage)
        self.strings.append(string)
        if length and target:
            pointer, first = scope.name("p"), scope.between(1, 2)
            scope.declare(f"character(:), pointer :: {pointer}")
            scope.write(f"{pointer} => {name}({scope.spell(first)}:)")
            self.strings.append(String(pointer, string.storage, length - first + 1))

    def some(self, scope: Scope, deferred: bool = True) -> String:
        strings = [string for string in self.strings if deferred or string.length is not None]
        changed = [string for string in strings if string.storage in scope.scene.changed]
        return scope.pick(changed if changed and scope.chance(0.5) else strings)

    def substring_range(self, scope: Scope, available: int) -> str:
        length = max(0, scope.pick([1, available - 1, available - 2, scope.between(0, available)]))
        if moving := loop_position(scope, 1, available):
            return f"({plus(*moving)}:{scope.pick([plus(*moving), ''])})"
        return f"({triplet(scope, 1, available, length, strided=False)})"

    def designator(self, scope: Scope, string: String) -> str:
        name = string.name + (f"({subscript(scope, 1, ELEMENTS)})" if string.array else "")
        if scope.chance(0.4):
            return name
        if string.length is None:
            parts = ["2:", ":", f":len({name}) / 2", f"2:len({name}) - 1", f":len_trim({name})"]
            return (
                f"{name}({scope.pick([*parts, f'index({name}, {self.literal(scope, 1)}) + 1:'])})"
            )
        return name + self.substring_range(scope, string.length)

    def literal(self, scope: Scope, length: int) -> str:
        return "'" + "".join(scope.pick("abcAB  ") for _ in range(length)) + "'"

    def text(self, scope: Scope, depth: int, deferred: bool = True) -> str:
        """Makes a scalar. Without `deferred`, its length does not grow when it is repeated in a loop."""

        def part() -> str:
            return self.text(scope, depth - 1, deferred)

        if depth <= 0 or scope.chance(0.15):
            if scope.chance(0.2):
                return self.literal(scope, scope.between(0, 4))
            return self.designator(scope, self.some(scope, deferred))
        form = scope.weighted({"join": 6, "adjust": 5, "repeat": 1, "function": 2.5, "other": 1.5})
        if form == "join":
            return " // ".join(part() for _ in range(scope.between(2, 3)))
        if form == "adjust":
            return f"{scope.pick(['trim', 'trim', 'trim', 'adjustl', 'adjustr', ''])}({part()})"
        if form == "repeat":
            return f"repeat({part()}, {scope.spell(scope.between(0, 3), 0.5)})"
        if form == "function":
            return f"{scope.pick(['reversed', 'squeezed', 'first_five', 'swapped_case'])}({part()})"
        if scope.chance(0.5):
            return f"achar(97 + modulo({scope.value(INTEGER, (), 0)}, 26))"
        first, second = (f"first_five({part()})" for _ in range(2))
        return scope.pick(
            [f"merge({first}, {second}, {scope.value(LOGICAL, (), 0)})", f"max({first}, {second})"]
        )

    def array_section(self, scope: Scope, extent: int) -> tuple[str, String]:
        string = next(string for string in self.strings if string.array)
        text = f"{string.name}({triplet(scope, 1, ELEMENTS, extent)})"
        return text + (
            self.substring_range(scope, string.length or 0) if scope.chance(0.4) else ""
        ), string

    def array(self, scope: Scope, extent: int, depth: int) -> str:
        if depth <= 0:
            return self.array_section(scope, extent)[0]
        inner, scalar = self.array(scope, extent, depth - 1), self.text(scope, 0)
        choices = [inner, f"{inner} // {scalar}", f"{scalar} // {inner}", f"adjustl({inner})"]
        choices += [f"{inner} // {self.array(scope, extent, 0)}", f"swapped_case({inner})"]
        choices += [
            f"{scope.pick(['cshift', 'eoshift'])}({inner}, {scope.spell(scope.between(-2, 2))})"
        ]
        choices += [
            f"[character({scope.between(1, 9)}) :: {scalar}, {self.array(scope, extent - 1, 0)}]"
        ]
        return scope.pick(choices)

    def assignment(self, scope: Scope) -> bool:
        string = self.some(scope)
        target = self.designator(scope, string)
        scope.touch(string.storage)
        if string.length is None and scope.looping:
            value = scope.pick(["", f"{string.name} // "]) + self.text(scope, 1, deferred=False)
        elif string.length is None and scope.chance(0.3):
            target, value = string.name, f"{string.name} // {self.text(scope, 1)}"
        else:
            value = self.text(scope, scope.between(0, 2))
        scope.write(f"{target} = {value}")
        return True

    def array_assignment(self, scope: Scope) -> bool:
        extent = scope.between(1, ELEMENTS)
        target, string = self.array_section(scope, extent)
        scope.touch(string.storage)
        value = (
            self.text(scope, 1)
            if scope.chance(0.2)
            else self.array(scope, extent, scope.between(0, 2))
        )
        mask = (
            f"where ({self.array(scope, extent, 0)} > {self.text(scope, 0)}) "
            if scope.chance(0.2)
            else ""
        )
        scope.write(f"{mask}{target} = {value}")
        return True

    def call(self, scope: Scope) -> bool:
        string = self.some(scope)
        scope.touch(string.storage)
        scope.write(f"call overlay({self.designator(scope, string)}, ({self.text(scope, 1)}))")
        return True

    def shown(self, scope: Scope) -> bool:
        if not scope.nesting:
            scope.show(self.text(scope, 2) if scope.chance(0.5) else scope.value(INTEGER, (), 1))
        return not scope.nesting

    def select_case(self, scope: Scope) -> bool:
        if scope.nesting > 1:
            return False
        scope.write(f"select case ({self.text(scope, 1)})")
        for case in scope.shuffled(["('')", "('A':'B')", "('a', 'b ')", "('ba':)", "default"])[:3]:
            scope.write(f"case {case}")
            self.assignment(scope.inner())
        scope.write("end select")
        return True

    def inquiry(self, scope: Scope, type_: Type, shape: Shape, depth: int) -> Value | None:
        if shape:
            return None
        first, second = self.text(scope, depth + 1), self.text(scope, depth)
        if type_.base == "logical":
            operator = scope.pick(["==", "/=", "<", "<=", ">", ">="])
            text = scope.pick([f"{first} {operator} {second}", f"llt({first}, {second})"])
            return converted(Value(text, LOGICAL, TRUTH, Binding.RELATION), type_)
        back = scope.pick(["", "", ", back=.true."])
        choices = [f"{name}({first}, {second}{back})" for name in ("index", "scan", "verify")]
        choices += [f"len({first})", f"len_trim({first})"]
        return converted(Value(scope.pick(choices), INTEGER, Range(1 << 29)), type_)

    def expression_rules(self) -> dict[ExpressionRule, float]:
        return {self.inquiry: 30}

    def statement_rules(self) -> dict[StatementRule, float]:
        return {
            self.assignment: 14,
            self.array_assignment: 3,
            self.call: 1,
            self.shown: 2,
            self.select_case: 0.5,
        }
