"""Chooses the builds in which one of the compiler's own optimisations makes the difference."""

import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from builds import BUILD_SECONDS, Build, batch_sources
from program import Program

ALL_OFF, ALL_ON = "-fdisable=all", "-fenable=all"
REMARK = re.compile(r"^(\d+)[-a-z]*\.f90:\d+:\d+: remark: ([-a-z]+):", re.MULTILINE)


@dataclass(frozen=True)
class Trial:
    """Programs that an optimisation changes: alone, or else only after others have."""

    name: str
    is_alone: bool
    build: Build
    programs: list[Program]


def messages(build: Build, programs: list[Program]) -> str:
    """What the compiler says of programs. LLVM is not run, and a file is named for its seed."""
    sources = {
        file: text
        for program in programs
        for file, text in batch_sources(str(program.seed), [program]).items()
    }
    with tempfile.TemporaryDirectory(dir=build.folder) as folder:
        for file, text in sources.items():
            Path(folder, file).write_text(text)
        return subprocess.run(
            [*build.command, "-I..", "-emit-flang-llvm", *sources],
            cwd=folder,
            capture_output=True,
            encoding="latin-1",
            timeout=BUILD_SECONDS,
            check=False,
        ).stderr


def known_names(build: Build) -> list[str]:
    """The compiler lists them when it is given one that it does not know."""
    refusal = messages(build.with_flags("-fenable=?"), [])
    if not (listed := re.search(r"expected one of (.*), all$", refusal, re.MULTILINE)):
        raise SystemExit(f"{build.name} does not list its optimisations: {refusal}")
    return listed[1].split(", ")


def changed(build: Build, names: list[str], programs: list[Program]) -> dict[str, list[Program]]:
    """Gives the programs to which each of these optimisations applies."""
    remarks = set(REMARK.findall(messages(build.with_flags(f"-Minfo={','.join(names)}"), programs)))
    return {name: [p for p in programs if (str(p.seed), name) in remarks] for name in names}


def trials(
    off: Build, on: Build, names: list[str], programs: list[Program], most: int | None
) -> list[Trial]:
    """Where an optimisation needs others, the trial has all on but that one.

    With `most`, each is tried on only so many of the programs that it changes when all are on.
    """
    found = []
    for name, with_others in changed(on, names, programs).items():
        candidates = programs if most is None else with_others[:most]
        alone = off.with_flags(f"-fenable={name}")
        by_itself = changed(alone, [name], candidates)[name] if candidates else []
        needing = [p for p in with_others[:most] if p not in by_itself]
        found.append(Trial(name, True, alone, by_itself))
        found.append(Trial(name, False, on.with_flags(f"-fdisable={name}"), needing))
    return [trial for trial in found if trial.programs]
