#!/usr/bin/env python3
"""Compares a compiler under several sets of flags, and its peers, on generated programs.

Exits 1 if the compiler fails, differs from itself, or prints what no peer prints.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from builds import Build, batch_sources, support_source
from program import Program, generate
from verdicts import AGREE, FAULTS, Verdict, judge


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--fc", required=True, help="the compiler to test, with any flags")
    parser.add_argument(
        "--flags",
        action="append",
        help="one set of flags for it, as in --flags='-O2 -g'; may be repeated (default: -O0 and -O3)",
    )
    parser.add_argument(
        "--peer", action="append", default=[], help="another compiler, with any flags"
    )
    parser.add_argument("--seed", type=int, default=1, help="the first program's seed (default: 1)")
    parser.add_argument(
        "--count", type=int, default=100, help="the number of programs (default: 100)"
    )
    parser.add_argument(
        "--batch", type=int, default=20, help="programs in one executable (default: 20)"
    )
    parser.add_argument(
        "--jobs",
        type=int,
        default=os.cpu_count(),
        help="batches at once (default: one a processor)",
    )
    parser.add_argument(
        "--keep",
        type=Path,
        default=Path("target/generated-programs"),
        help="where differing programs go (default: %(default)s)",
    )
    arguments = parser.parse_args()
    if arguments.seed < 0 or min(arguments.count, arguments.batch, arguments.jobs) < 1:
        parser.error(
            "--seed must not be negative, and --count, --batch and --jobs must be positive"
        )
    return arguments


def compare(builds: list[Build], ours: int, seeds: range) -> list[tuple[Program, Verdict]]:
    """The first builds, so many as `ours` says, are those of the compiler under test."""
    programs = [generate(seed) for seed in seeds]
    outputs = zip(*(build.outputs(programs) for build in builds))
    names = [build.name for build in builds]
    return [
        (program, judge(program, names, list(each), ours))
        for program, each in zip(programs, outputs)
    ]


def keep(folder: Path, program: Program, verdict: Verdict) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "support.f90").write_text(support_source())
    for file, text in batch_sources(str(program.seed), [program]).items():
        (folder / file).write_text(text)
    (folder / f"{program.seed}.txt").write_text(
        "\n".join([verdict.kind, *verdict.report, ""]), encoding="utf-8"
    )


def main() -> int:
    arguments = parse_arguments()
    flag_sets = arguments.flags or ["-O0", "-O3"]
    commands = [*(f"{arguments.fc} {flags}" for flags in flag_sets), *arguments.peer]
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    batches = [seeds[at : at + arguments.batch] for at in range(0, len(seeds), arguments.batch)]
    totals: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(arguments.jobs) as pool:
        builds = [
            Build.of(command, Path(folder, str(number))) for number, command in enumerate(commands)
        ]
        for build, failure in zip(builds, list(pool.map(Build.prepare, builds))):
            if failure:
                sys.exit(f"{build.name} cannot compile the support module: {failure}")
        for results in pool.map(partial(compare, builds, len(flag_sets)), batches):
            for program, verdict in results:
                totals[verdict.kind] += 1
                if verdict.kind != AGREE:
                    keep(arguments.keep, program, verdict)
                if verdict.kind in FAULTS:
                    print(
                        f"{arguments.keep / str(program.seed)}.f90: {verdict.kind}",
                        *verdict.report,
                        sep="\n",
                        flush=True,
                    )
    for kind, total in totals.most_common():
        print(f"{total:6} {kind}")
    return int(any(kind in FAULTS for kind in totals))


if __name__ == "__main__":
    sys.exit(main())
