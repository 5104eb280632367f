"""Generators of huge sources, for scaling.py.

Each takes a size, and makes one file that defines `work(x, k, s)`. MAIN calls that and prints
what it has left, so that builds can be compared.
"""

from collections.abc import Callable, Iterable

Generator = Callable[[int], str]

MAIN = """
real(8) :: x(1000)
character(20) :: s = 'option_7'
x = [(1 + i/1000d0, i = 1, 1000)]
k = 7
call work(x, k, s)
print *, sum(x), k
end
"""


def lines(parts: Iterable[str]) -> str:
    return "".join(f"{part}\n" for part in parts)


def joined(separator: str, items: Iterable[str]) -> str:
    """A list of any length, on continued lines."""
    words = list(items)
    rows = (separator.join(words[i : i + 4]) for i in range(0, len(words), 4))
    return f"{separator}&\n".join(rows)


def work(declarations: str, statements: str, uses: str = "") -> str:
    return (
        f"subroutine work(x, k, s)\n{uses}\nreal(8) :: x(1000)\ncharacter(*) :: s\n"
        f"{declarations}\n{statements}\nend\n"
    )


def x(i: int) -> str:
    """Some element of x, in no order that a compiler could use."""
    return f"x({(i * i * 31 + i * 17) % 997 + 1})"


def long_routine(n: int) -> str:
    def five_lines(i: int) -> str:
        return (
            f"t = {x(i)}*0.5d0 + {x(i + 1)}/{i + 3}\nif (t > {x(i + 2)}) k = k + {i % 7}\n"
            f"do j = 1, mod(k, 9)\nx(j + {i % 900}) = 0.5d0*x(j + {i % 900}) + 0.25d0*t\nend do"
        )

    return work("real(8) :: t", lines(map(five_lines, range(n // 5))))


def straight_line(n: int) -> str:
    steps = (f"{x(i)} = 0.5d0*{x(i + 5)} + {x(3 * i)}/{i + 2}" for i in range(n))
    return work("", lines(steps))


def branches(n: int) -> str:
    steps = (f"if ({x(i)} > {x(i + 1)}) k = k + {i}\n{x(i)} = k" for i in range(n // 2))
    return work("", lines(steps))


def reaction_rates(n: int) -> str:
    rates = (
        f"rate({i}) = {i}.5d-6*t**{i % 13}.{i % 7}d-1*exp(-{i}.0d-3/t)*{x(i)}*{x(i + 1)}"
        for i in range(1, n + 1)
    )
    sums = (f"{x(i)} = rate({i}) - rate({n + 1 - i})" for i in range(1, n + 1, 10))
    return work(f"real(8) :: t, rate({n})", f"t = x(1)\n{lines(rates)}{lines(sums)}k = sum(rate)")


def keyword_chain(n: int) -> str:
    arms = lines(f"else if (trim(s) == 'option_{i}') then\nk = {3 * i}" for i in range(n))
    return work("", f"if (s == '') then\nk = 0\n{arms}end if")


def chain_of_loops(n: int) -> str:
    arms = lines(
        f"else if (k == {i}) then\nx({i % 900 + 2}:k + {i % 900}) = x(1)/{i + 2}" for i in range(n)
    )
    return work("", f"if (k < 0) then\nk = 0\n{arms}end if")


def keyword_tests(n: int) -> str:
    return work("", lines(f"if (s == 'option_{i}') k = k + {i}" for i in range(n)))


def integer_chain(n: int) -> str:
    arms = lines(f"else if (k == {i}) then\n{x(i)} = {i}" for i in range(n))
    return work("", f"if (k < 0) then\nk = 0\n{arms}end if")


def select_cases(n: int) -> str:
    numbers = lines(f"case ({i})\n{x(i)} = {x(i + 1)} + {i}" for i in range(n))
    words = lines(f"case ('option_{i}')\nk = k + {3 * i}" for i in range(n))
    return work("", f"select case (k)\n{numbers}end select\nselect case (s)\n{words}end select")


def array_statements(n: int) -> str:
    forms = [
        "a{0} = 0.5d0*a{1} + a{2}/{3}",
        "a{0}(2:) = a{1}(:k - 1) - a{2}(2:)/{3}",
        "where (a{1} > 1) a{0} = a{2}/{3}",
        "x({3}) = sum(a{0}*a{1})",
    ]
    steps = (forms[i % 4].format(i % 19, i % 17, i % 13, i % 998 + 2) for i in range(n))
    arrays = lines(f"real(8), allocatable :: a{i}(:)" for i in range(19))
    return work(arrays, lines(f"a{i} = x({i + 1}:{i} + k)" for i in range(19)) + lines(steps))


def grid_statements(n: int) -> str:
    names = [f"a{i}" for i in range(12)]
    steps = lines(
        f"a{i % 12}(2:, :) = a{i % 11}(:k - 1, :)/2 + a{i % 7}(2:, :)/{i + 3}" for i in range(n)
    )
    arrays = f"real(8) :: {', '.join(f'{name}(:, :)' for name in names)}"
    module = (
        f"module m\ncontains\nsubroutine step(k, {', '.join(names)})\n{arrays}\n{steps}end\nend\n"
    )
    planes = joined(", ", (f"y(:, :, {i + 1})" for i in range(12)))
    statements = f"y = x(1)\ncall step(k, {planes})\nx(1) = sum(y)"
    return module + work("real(8) :: y(k, k, 12)", statements, "use m")


def early_returns(n: int) -> str:
    steps = (
        f"allocate (a{i}(k))\na{i} = {x(i)}\nif (sum(a{i}) < {x(i + 1)}) return\n{x(i)} = a{i}(k)/2"
        for i in range(n)
    )
    return work(lines(f"real(8), allocatable :: a{i}(:)" for i in range(n)), lines(steps))


def block_exits(n: int) -> str:
    arrays = lines(f"real(8), allocatable :: a{i}(:)" for i in range(n))
    steps = lines(f"a{i} = x(:k)\nif (a{i}(k) < 0) return\n{x(i)} = a{i}(2)" for i in range(n))
    return work("", f"block\n{arrays}{steps}end block")


def module_chain(n: int) -> str:
    def module(i: int) -> str:
        variables = lines(f"real :: v{i}_{j} = {j}" for j in range(30))
        use = f"use m{i - 1}" if i else ""
        return f"module m{i}\n{use}\n{variables}type t{i}\nreal :: x\nend type\nend module"

    return lines(map(module, range(n))) + work("", f"k = v0_3 + v{n - 1}_4", f"use m{n - 1}")


def real_constant(n: int) -> str:
    table = f"real(8), parameter :: table({n}) = [(i*0.37d0, i = 1, {n})]"
    return f"module m\n{table}\nend module\n" + work("", f"x(1) = table({n} - k)", "use m")


def concatenation(n: int) -> str:
    terms = joined("//", (f"s({i % 5 + 1}:k)" if i % 2 else f"'w{i}'" for i in range(n)))
    return work("character(:), allocatable :: t", f"t = {terms}\nk = len(t) + index(t, 'w8')")


def trimmed_concatenation(n: int) -> str:
    terms = joined("//", (f"trim(w({i % 9 + 1}))" if i % 2 else f"' w{i} '" for i in range(n)))
    variables = f"character(20) :: w(9)\ncharacter({20 * n}) :: t"
    return work(variables, f"w = s\nt = {terms}\nk = len_trim(t)")


def constant_concatenation(n: int) -> str:
    terms = joined("//", (f"'word number {i}'" for i in range(n)))
    return work(f"character(*), parameter :: t = {terms}", "k = len(t) + ichar(t(k:k))")


def long_sum(n: int) -> str:
    return work("", "x(1) = " + joined(" + ", (f"{i}.5d0*{x(i)}*{x(i + 1)}" for i in range(n))))


def long_condition(n: int) -> str:
    terms = joined(" .or. ", (f"s == 'option_{i}'" for i in range(n)))
    return work("", f"if ({terms}) k = 1")


def long_constructor(n: int) -> str:
    items = joined(", ", (f"{x(i)}*{i}" for i in range(n)))
    return work(f"real(8) :: a({n})", f"a = [{items}]\nx(1) = sum(a(k:))")


def long_data(n: int) -> str:
    values = joined(", ", (f"{i}.25d0" for i in range(n)))
    return work(f"real(8) :: a({n})\ndata a /{values}/", "x(1) = sum(a(k:))")


def data_statements(n: int) -> str:
    data = lines(f"data a({i}), names({i}) /{i}.25d0, 'n{i}'/" for i in range(1, n + 1))
    return work(f"real(8) :: a({n})\ncharacter(8) :: names({n})\n{data}", "s = names(k)\nx = a(k)")


def structure_table(n: int) -> str:
    record = "type t\ncharacter(:), allocatable :: name\nreal(8) :: mass\nend type"
    rows = lines(f"table({i}) = t('species {i}', {x(i)})" for i in range(1, n + 1))
    return work(f"{record}\ntype(t) :: table({n})", f"{rows}x(1) = table(k)%mass")


def common_blocks(n: int) -> str:
    blocks = lines(f"common /c{i}/ p{i}, q{i}(10)" for i in range(n))
    return work(blocks, lines(f"p{i} = {x(i)}\n{x(i + 1)} = p{i // 2} + q{i}(k)" for i in range(n)))


def many_locals(n: int) -> str:
    steps = lines(f"v{i} = 0.5d0*v{i // 2} + {x(i)}/(1 + v{i - 1}**2)" for i in range(1, n))
    uses = lines(f"{x(i)} = v{i}" for i in range(0, n, 7))
    return work(lines(f"real(8) :: v{i}" for i in range(n)), f"v0 = k\n{steps}{uses}")


def many_types(n: int) -> str:
    types = lines(f"type t{i}\nreal(8), allocatable :: a(:)\nend type" for i in range(n))
    objects = lines(f"type(t{i}) :: p{i}, q{i}" for i in range(n))
    steps = lines(f"p{i}%a = x(:k)\nq{i} = p{i}\n{x(i)} = q{i}%a(2)" for i in range(n))
    return f"module m\n{types}end module\n" + work(objects, steps, "use m")


def many_components(n: int) -> str:
    components = lines(f"real(8), allocatable :: a{i}(:)" for i in range(n))
    steps = lines(f"allocate (p%a{i}(k))\np%a{i} = {x(i)}" for i in range(n))
    module = f"module m\ntype t\n{components}end type\nend module\n"
    return module + work("type(t) :: p, q", f"{steps}q = p\nx(1) = q%a3(2)", "use m")


def io_statements(n: int) -> str:
    steps = (
        f"write (line, '(i8, f12.3, a)') k + {i}, {x(i)}, ' item {i}'\nread (line, *) j, {x(i + 1)}"
        for i in range(n // 2)
    )
    return work("character(80) :: line", lines(steps))


def long_io_list(n: int) -> str:
    items = joined(", ", (f"{x(i)}, 'a{i}'" for i in range(n // 2)))
    return work("", f"open (9, status='scratch')\nwrite (9, *) {items}")


def many_procedures(n: int) -> str:
    procedures = lines(
        f"subroutine s{i}(a)\nreal(8) :: a(:)\na(2) = a(1)/{i + 2} + a(3)/2\nend" for i in range(n)
    )
    calls = lines(f"call s{i}(x({i % 900 + 1}:))" for i in range(n))
    return f"module m\ncontains\n{procedures}end module\n" + work("", calls, "use m")


def internal_procedures(n: int) -> str:
    variables = lines(f"real(8) :: v{i}" for i in range(n + 1))
    calls = lines(f"call s{i}" for i in range(n))
    procedures = lines(
        f"subroutine s{i}\nv{i + 1} = v{i}/2 + sum(x({i % 900 + 1}:{i % 900} + k))\nend"
        for i in range(n)
    )
    return work(variables, f"v0 = 1\n{calls}x(1) = v{n}\ncontains\n{procedures}")


def many_specifics(n: int) -> str:
    """The first dummy does not tell them apart."""
    types = lines(f"type t{i}\ninteger :: v\nend type" for i in range(n))
    names = lines(f"module procedure f{i}" for i in range(n))
    bodies = lines(f"function f{i}(k, y)\ntype(t{i}) :: y\nf{i} = k + y%v\nend" for i in range(n))
    module = f"module m\n{types}interface f\n{names}end interface\ncontains\n{bodies}end module\n"
    return module + work("", lines(f"k = f(k, t{i}(1))" for i in range(n)), "use m")


def repeated_calls(n: int) -> str:
    helper = (
        "subroutine add(name, a, k)\ncharacter(*) :: name\nreal(8) :: a(:)\n"
        "if (len_trim(name) > 30) print *, name\na = a/2 + maxval(a)/4\nk = k + 1\nend"
    )
    calls = lines(f"call add('f{i}', x({i % 900 + 1}:{i % 900 + 8}), k)" for i in range(n))
    return f"module m\ncontains\n{helper}\nend module\n" + work("", calls, "use m")


def long_loop(n: int) -> str:
    """One loop around everything, as in a chemistry solver over the cells of a grid."""
    steps = lines(
        f"y(j, {i % 499 + 1}) = y(j, {i * 7 % 499 + 1})/2 + {x(i)}*y(j, {i * 3 % 499 + 1})/{i + 5}"
        for i in range(n)
    )
    return work("real(8) :: y(k, 499)", f"y = 1\ndo j = 1, k\n{steps}end do\nx(1) = sum(y)")


def many_labels(n: int) -> str:
    steps = (
        f"{i} k = k + 1\nif ({x(i)} > 1.9d0) goto {min(i + 1 + i % 5, n + 1)}\n{x(i)} = k"
        for i in range(1, n + 1)
    )
    return work("", f"{lines(steps)}{n + 1} continue")


def open_units(n: int) -> str:
    """This one is huge when it runs."""
    return work(
        f"integer :: units({n})",
        f"do j = 1, {n}\nwrite (s, '(a, i0)') 'file', j\nopen (newunit=units(j), file=s)\n"
        f"write (units(j), *) j\nend do\ndo j = 1, {n}\nclose (units(j), status='delete')\nend do",
    )


SIZES: dict[Generator, int] = {
    long_routine: 15_000,
    reaction_rates: 9_000,
    keyword_chain: 2_000,
    select_cases: 2_000,
    array_statements: 1_500,
    early_returns: 400,
    module_chain: 300,
    real_constant: 2_000_000,
    concatenation: 5_000,
    open_units: 10_000,
    straight_line: 15_000,
    branches: 15_000,
    integer_chain: 4_000,
    block_exits: 400,
    constant_concatenation: 5_000,
    trimmed_concatenation: 5_000,
    long_sum: 10_000,
    long_condition: 2_000,
    long_constructor: 10_000,
    long_data: 200_000,
    data_statements: 20_000,
    structure_table: 2_000,
    common_blocks: 3_000,
    many_locals: 10_000,
    many_types: 500,
    many_components: 1_000,
    io_statements: 5_000,
    long_io_list: 10_000,
    many_procedures: 3_000,
    many_specifics: 2_000,
    repeated_calls: 2_000,
    long_loop: 5_000,
    many_labels: 5_000,
    grid_statements: 1_500,
    keyword_tests: 2_000,
    chain_of_loops: 2_000,
    internal_procedures: 2_000,
}

MEASURED_RUNNING: set[Generator] = {open_units}
