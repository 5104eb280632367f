"""Builds batches of programs with one compiler, and runs each program in a process of its own."""

import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from program import Program
from values import TYPES

BUILD_SECONDS = 600
RUN_SECONDS = 20
# With this, glibc spoils fresh and freed memory and notices overruns, and our runtime caches no blocks.
CHECKING_ALLOCATOR = {
    "LD_PRELOAD": "libc_malloc_debug.so.0",
    "MALLOC_CHECK_": "3",
    "MALLOC_PERTURB_": "165",
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
}

Output = list[str]
"""The lines that a program prints. A last line that starts with FAILED says why it did not end well."""
FAILED = "failed"


def support_source() -> str:
    numbers = {
        "integer": "int(flat, 8)",
        "real": "encoded(real(flat, 8))",
        "complex": "encoded([real(flat, 8), real(aimag(flat), 8)])",
        "logical": "merge(1_8, 0_8, flat)",
    }
    drawn = {"complex": "cmplx(first, second)", "logical": "first > second"}

    def for_each_type(match: re.Match[str]) -> str:
        return "".join(
            match[1]
            .replace("NAME", f"{type_.base}_{type_.kind}")
            .replace("TYPE", str(type_))
            .replace("NUMBERS", numbers[type_.base])
            .replace("DRAWN", drawn.get(type_.base, "first"))
            for type_ in TYPES
        )

    template = Path(__file__).with_name("support.f90").read_text()
    return re.sub(r" *! each type\n(.*?) *! end each\n", for_each_type, template, flags=re.DOTALL)


def batch_sources(name: str, programs: list[Program]) -> dict[str, str]:
    """Joins programs under a main program, which runs all, or the one whose seed is its argument.

    Returns the text of each file, in the order of their compilation.
    """
    lines = ["program batch"]
    lines += [f"  use {program.name}, only: run_{program.seed} => run" for program in programs]
    lines += ["  character(20) :: seed", "  call get_command_argument(1, seed)"]
    lines += [f"  if (seed == '' .or. seed == '{p.seed}') call run_{p.seed}" for p in programs]
    modules, externals, rest = map("".join, zip(*(program.texts for program in programs)))
    sources = {
        f"{name}-module.f90": modules,
        f"{name}-external.f90": externals,
        f"{name}.f90": rest + "\n".join([*lines, "end program", ""]),
    }
    return {file: text for file, text in sources.items() if text}


def execute(
    command: list[str], folder: Path, seconds: int, environment: dict[str, str] | None = None
) -> tuple[str, str]:
    """Returns the standard output, and what went wrong if anything did."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | (environment or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return "", f"no end after {seconds} seconds"
    errors = done.stderr.decode("latin-1").splitlines()
    cause = next((line for line in errors if "error" in line.lower()), errors[0] if errors else "")
    return done.stdout.decode(
        "latin-1"
    ), f"exit {done.returncode} {cause.strip()}" if done.returncode else ""


@dataclass(frozen=True)
class Build:
    """A compiler with its flags."""

    name: str
    command: list[str]
    folder: Path

    @staticmethod
    def of(command: str, folder: Path) -> "Build":
        compiler, *flags = shlex.split(command)
        located = str(Path(compiler).absolute()) if "/" in compiler else compiler
        return Build(shlex.join([Path(compiler).name, *flags]), [located, *flags], folder)

    def with_flags(self, flags: str) -> "Build":
        """The result shares this one's support module."""
        return Build(f"{self.name} {flags}", [*self.command, *shlex.split(flags)], self.folder)

    def prepare(self) -> str:
        """Compiles the support module. Returns what went wrong, if anything did."""
        self.folder.mkdir()
        (self.folder / "support.f90").write_text(support_source())
        return execute([*self.command, "-c", "support.f90"], self.folder, BUILD_SECONDS)[1]

    def build(self, folder: Path, sources: dict[str, str]) -> str:
        """Compiles each file by a command of its own. Returns what went wrong, if anything did."""
        for file, text in sources.items():
            (folder / file).write_text(text)
            if failure := execute([*self.command, "-I..", "-c", file], folder, BUILD_SECONDS)[1]:
                return failure
        objects = [str(Path(file).with_suffix(".o")) for file in sources]
        command = [*self.command, *objects, "../support.o", "-o", "batch"]
        return execute(command, folder, BUILD_SECONDS)[1]

    def outputs(self, programs: list[Program]) -> list[Output]:
        """Returns what each program prints. If the batch fails to build, each is built alone."""
        folder = self.folder / f"{programs[0].seed}-{len(programs)}"
        folder.mkdir()
        failure = self.build(folder, batch_sources("batch", programs))
        outputs = [] if failure else [run(folder, program) for program in programs]
        shutil.rmtree(folder)
        if failure and len(programs) == 1:
            return [[f"{FAILED} to build: {failure}"]]
        return outputs or [self.outputs([program])[0] for program in programs]


def run(folder: Path, program: Program) -> Output:
    """Runs a program with the checking allocator, and then with the usual one."""
    command = ["./batch", str(program.seed)]
    text, failure = execute(command, folder, RUN_SECONDS, CHECKING_ALLOCATOR)
    if not failure and (usual := execute(command, folder, RUN_SECONDS)) != (text, ""):
        failure = usual[1] or "the output depends on the allocator"
    return text.splitlines() + ([f"{FAILED} to run: {failure}"] if failure else [])
