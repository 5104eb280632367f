#!/usr/bin/env python3
"""Checks that huge sources compile in linear time and memory, and in half of a peer's time.

Each shape of huge_sources.py is built at a tenth of its size and at that size, under each set of
flags, and must print the same under all. Times are processor seconds of a command with no
server, less those that it takes for an empty file; memory is its largest process. Where
that misses half of the peer's time, the elapsed time with a warm server decides.
"""

import argparse
import math
import os
import resource
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from huge_sources import MAIN, MEASURED_RUNNING, SIZES, Generator
from speed import REPEATS, same_word, timed

MOST_GROWTH = 15
MOST_OF_PEER = 0.5
NOISE_SECONDS = 0.1
LIMIT_SECONDS = 120


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float
    output: str
    succeeded: bool


def run(command: list[str], folder: Path, limit: float = LIMIT_SECONDS) -> Cost:
    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(limit), math.ceil(limit)))
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    with tempfile.TemporaryFile("w+", errors="replace") as output:
        child = subprocess.Popen(
            command,
            cwd=folder,
            env={"FLANG_SERVER": "0", **os.environ},
            stdout=output,
            stderr=output,
            preexec_fn=set_limits,  # noqa: PLW1509
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        return Cost(
            usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read(), not status
        )


def succeed(command: list[str], folder: Path) -> Cost:
    cost = run(command, folder)
    if not cost.succeeded:
        raise RuntimeError(f"{Path(command[0]).name} failed: {cost.output[:200]!r}")
    return cost


class Bench:
    """One compiler with its flags, in a folder of its own."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.command = command
        self.folder = folder
        folder.mkdir()
        (folder / "main.f90").write_text(MAIN)
        self.start_up = succeed([*command, "-c", "main.f90"], folder).seconds

    def compile(self, shape: Generator, size: int, limit: float = LIMIT_SECONDS) -> Cost:
        (self.folder / "work.f90").write_text(shape(size))
        return run([*self.command, "-c", "work.f90"], self.folder, limit)

    def warm_seconds(self) -> float:
        """Of the latest compilation, done again."""
        return min(timed([*self.command, "-c", "work.f90"], self.folder)[0] for _ in range(REPEATS))

    def measure(self, shape: Generator, size: int) -> Cost:
        """The cost of what the shape is about, and what its program prints."""
        built = self.compile(shape, size)
        if not built.succeeded:
            raise RuntimeError(f"cannot compile: {built.output[:200]!r}")
        succeed([*self.command, "main.o", "work.o"], self.folder)
        ran = succeed(["./a.out"], self.folder)
        if shape in MEASURED_RUNNING:
            return ran
        return Cost(max(0, built.seconds - self.start_up), built.mebibytes, ran.output, True)


def beside_peer(ours: Bench, peer: Bench, shape: Generator, seconds: float) -> tuple[bool, str]:
    """The peer is stopped once it has lost."""
    if shape in MEASURED_RUNNING:
        return True, f"{peer.measure(shape, SIZES[shape]).seconds:.2f}"
    cost = peer.compile(shape, SIZES[shape], seconds / MOST_OF_PEER + 1)
    if not cost.succeeded:
        return True, f"over {cost.seconds:.2f}"
    if seconds <= MOST_OF_PEER * cost.seconds:
        return True, f"{cost.seconds:.2f}"
    warm = ours.warm_seconds()
    return warm <= MOST_OF_PEER * cost.seconds, f"{cost.seconds:.2f}; ours warm {warm:.2f}"


def check(
    shape: Generator, ours: Bench, peer: Bench | None, outputs: list[str]
) -> tuple[bool, str]:
    small, large = (ours.measure(shape, size) for size in (SIZES[shape] // 10, SIZES[shape]))
    outputs.append(large.output)
    first, last = outputs[0].split(), large.output.split()
    if len(first) != len(last) or not all(map(same_word, first, last)):
        raise RuntimeError(f"prints {last}, and under the first flags {first}")
    is_linear = (
        large.seconds <= MOST_GROWTH * max(small.seconds, NOISE_SECONDS)
        and large.mebibytes <= MOST_GROWTH * small.mebibytes
    )
    is_quick, peers_time = beside_peer(ours, peer, shape, large.seconds) if peer else (True, "")
    cells = (f"{cost.seconds:.2f} s, {cost.mebibytes:.0f} MiB" for cost in (small, large))
    return is_linear and is_quick, f"{' | '.join(cells)} | {peers_time}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fc", required=True, help="the compiler under test")
    parser.add_argument("--peer", help="a compiler to compare with")
    parser.add_argument("--flags", action="append", help="a set of flags; default: -O0 and -O2")
    parser.add_argument("names", nargs="*", help="only these shapes")
    args = parser.parse_args()
    unknown = set(args.names) - {shape.__name__ for shape in SIZES}
    if unknown:
        parser.error(f"no such shape: {', '.join(sorted(unknown))}")
    shapes = [shape for shape in SIZES if not args.names or shape.__name__ in args.names]
    outputs: dict[Generator, list[str]] = {shape: [] for shape in shapes}
    failures = 0
    print("| Shape | Size | Flags | A tenth | Whole | Peer, s | |\n|---|---|---|---|---|---|---|")
    for flags in args.flags or ["-O0", "-O2"]:
        with tempfile.TemporaryDirectory() as name:
            ours = Bench(shlex.split(f"{args.fc} {flags}"), Path(name, "ours"))
            peer = args.peer and Bench(shlex.split(f"{args.peer} {flags}"), Path(name, "peer"))
            for shape in shapes:
                try:
                    passed, cells = check(shape, ours, peer, outputs[shape])
                except RuntimeError as error:
                    passed, cells = False, f"{error} | |"
                failures += not passed
                head = f"`{shape.__name__}` | {SIZES[shape]:,} | `{flags}`"
                print(f"| {head} | {cells} | {'ok' if passed else 'FAILED'} |", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
