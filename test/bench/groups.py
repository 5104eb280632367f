#!/usr/bin/env python3
"""Runs every group of benchmarks as speed.py does, and prints each one's mean and worst ratio."""

import argparse
import contextlib
import os
import shlex
import statistics
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from report import Result
from speed import REPEATS, Compiler, measure_all, programs

HERE = Path(__file__).resolve().parent
FASTEST = "-O3 -march=native"
THREADS = 2


@dataclass(frozen=True)
class Group:
    """A folder of programs, and how they are built and run."""

    name: str
    folder: str
    flags: str
    gfortran_only: bool = False
    beside_busy_process: bool = False


GROUPS = [
    Group("sixteen", "run", FASTEST),
    Group("lapack", "lapack", FASTEST),
    Group("loops", "loops", FASTEST),
    Group("features", "features", "-O2"),
    Group("breadth", "breadth", "-O2"),
    Group("openmp", "openmp", "-O2 -fopenmp"),
    Group("openmp-busy", "openmp", "-O2 -fopenmp", beside_busy_process=True),
    Group("debug", "run", "-O0 -g", gfortran_only=True),
    Group("checked", "run", "-O2 -fcheck=all", gfortran_only=True),
]


@contextlib.contextmanager
def busy_process() -> Iterator[None]:
    """Keeps to as many processors as there are threads, so that the process takes one of theirs."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:THREADS])
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as process:
        try:
            yield
        finally:
            process.kill()
            os.sched_setaffinity(0, allowed)


def compilers_for(group: Group, args: argparse.Namespace) -> list[Compiler]:
    names = [args.fc, args.gfortran] + ([] if group.gfortran_only else [args.flang])
    commands = [shlex.split(f"{name} {group.flags}") for name in names]
    if group.name != "lapack":
        return [Compiler(command) for command in commands]
    return [
        Compiler(command, [str(folder.resolve() / name) for name in ("liblapack.a", "libblas.a")])
        for command, folder in zip(commands, args.lapack)
    ]


def row(group: Group, results: list[Result], count: int) -> str:
    start = f"| `{group.name}` | `{group.flags}` | {len(results)} of {count} |"
    if not results:
        return f"{start} | |"
    mean = statistics.geometric_mean(result.ratio for result in results)
    worst = max(results, key=lambda result: result.ratio)
    return f"{start} {mean:.2f} | {worst.ratio:.2f}, `{worst.name}` |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fc", default=str(HERE.parents[1] / "target/dist/bin/jflang"))
    parser.add_argument("--gfortran", default="gfortran")
    parser.add_argument("--flang", default="flang-22", help="LLVM Flang")
    parser.add_argument(
        "--lapack",
        nargs=3,
        type=Path,
        metavar="FOLDER",
        help="liblapack.a and libblas.a as each of the three compilers has built them",
    )
    parser.add_argument("--repeats", type=int, default=REPEATS)
    parser.add_argument(
        "--only", action="append", choices=[group.name for group in GROUPS], help="may be repeated"
    )
    args = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = str(THREADS)
    rows = ["| Group | Flags | Programs | Mean | Worst |", "|---|---|---|---|---|"]
    failed = False
    for group in GROUPS:
        if args.only and group.name not in args.only:
            continue
        sources = programs("run", HERE / group.folder)
        if group.name == "lapack" and not args.lapack:
            rows.append(f"{row(group, [], len(sources))[:-2]} Needs `--lapack` |")
            continue
        print(f"== {group.name}", flush=True)
        with busy_process() if group.beside_busy_process else contextlib.nullcontext():
            results = measure_all("run", compilers_for(group, args), sources, args.repeats)
        rows.append(row(group, results, len(sources)))
        failed |= len(results) < len(sources)
    print("", *rows, sep="\n")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
