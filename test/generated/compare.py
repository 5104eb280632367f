#!/usr/bin/env python3
"""Compares a compiler under several sets of flags, and its peers, on generated programs.

Exits 1 if the compiler fails, differs from itself, or prints what no peer prints.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from builds import Build, Output, batch_sources, support_source
from optimizations import ALL_OFF, ALL_ON, Trial, known_names, trials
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
    parser.add_argument(
        "--each-optimization",
        action="store_true",
        help="compare all optimisations off, each on alone and all on, under one set of flags (default: -O3)",
    )
    parser.add_argument(
        "--sample",
        type=int,
        metavar="N",
        help="try each optimisation alone on at most N programs of a batch",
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
    if arguments.each_optimization and len(arguments.flags or []) > 1:
        parser.error("--each-optimization takes one set of flags")
    if arguments.sample is not None and (arguments.sample < 1 or not arguments.each_optimization):
        parser.error("--sample must be positive, and needs --each-optimization")
    return arguments


def compare(
    builds: list[Build], ours: int, choose: Callable[[list[Program]], list[Trial]], seeds: range
) -> tuple[list[tuple[Program, Verdict]], list[Trial]]:
    """The first builds, so many as `ours` says, are those of the compiler under test."""
    programs = [generate(seed) for seed in seeds]
    chosen = choose(programs)
    own = [(build, programs) for build in builds[:ours]]
    own += [(trial.build, trial.programs) for trial in chosen]
    outputs: dict[int, list[tuple[str, Output]]] = {seed: [] for seed in seeds}
    for build, some in [*own, *((peer, programs) for peer in builds[ours:])]:
        for program, output in zip(some, build.outputs(some)):
            outputs[program.seed].append((build.name, output))
    verdicts = []
    for program in programs:
        names, each = map(list, zip(*outputs[program.seed]))
        verdicts.append((program, judge(program, names, each, len(each) - len(builds[ours:]))))
    return verdicts, chosen


def print_coverage(names: list[str], done: list[Trial]) -> None:
    counts = Counter((t.name, t.is_alone) for t in done for _ in t.programs)
    print(" alone, after others: the programs that each optimisation changed")
    for name in names:
        print(f"{counts[name, True]:6} {counts[name, False]:6} {name}")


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
    if arguments.each_optimization:
        flag_sets = [f"{flag_sets[-1]} {switch}" for switch in (ALL_OFF, ALL_ON)]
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
        names = known_names(builds[0]) if arguments.each_optimization else []
        done: list[Trial] = []

        def choose(programs: list[Program]) -> list[Trial]:
            return trials(builds[0], builds[1], names, programs, arguments.sample) if names else []

        for results, chosen in pool.map(partial(compare, builds, len(flag_sets), choose), batches):
            done += chosen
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
    if names:
        print_coverage(names, done)
    for kind, total in totals.most_common():
        print(f"{total:6} {kind}")
    return int(any(kind in FAULTS for kind in totals))


if __name__ == "__main__":
    sys.exit(main())
