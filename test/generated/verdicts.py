"""Says who differs on a program, and where."""

from dataclasses import dataclass
from itertools import zip_longest

from builds import FAILED, Output
from program import Program

AGREE = "all agree"
FLAGS_DIFFER = "the sets of flags differ"
OURS_FAILS = "the compiler fails"
PEERS_DIFFER = "every peer differs"
MODEL_DIFFERS = "the prediction differs"
FAULTS = (OURS_FAILS, FLAGS_DIFFER, MODEL_DIFFERS, PEERS_DIFFER)


@dataclass(frozen=True)
class Verdict:
    kind: str
    report: list[str]


def clipped(line: str, other: str) -> str:
    """Keeps the label of a long line, and the part where it first differs from another."""
    at = next((i for i, (a, b) in enumerate(zip_longest(line, other)) if a != b), 0)
    return line[:160] if at < 120 else f"{line[:30]} ... {line[at - 30 : at + 90]}"


def first_difference(
    program: Program, names: tuple[str, str], ours: Output, theirs: Output
) -> list[str]:
    pair = next(pair for pair in zip_longest(ours, theirs, fillvalue="") if pair[0] != pair[1])
    if any(line.startswith(FAILED + " to build") for line in pair):
        return []
    steps = [int(word) for line in pair if (word := line.partition(" ")[0]).isdigit()]
    lines = [
        f"  {name}: {clipped(line, other)}" for name, line, other in zip(names, pair, pair[::-1])
    ]
    return lines + ([f"    {line}" for line in program.steps.get(min(steps), [])] if steps else [])


def fault(own: list[Output], predicted: Output, peers: list[Output]) -> str | None:
    ours = own[0]
    if any(line.startswith(FAILED) for output in own for line in output[-1:]):
        return OURS_FAILS
    if any(output != ours for output in own):
        return FLAGS_DIFFER
    if predicted:
        return MODEL_DIFFERS if ours != predicted else None
    # Steps do not inherit values, so any peer may confirm any line.
    confirmed = all(line in theirs for line, *theirs in zip_longest(ours, *peers) if line)
    return PEERS_DIFFER if peers and (not confirmed or not ours) else None


def judge(program: Program, names: list[str], outputs: list[Output], own: int) -> Verdict:
    """Takes each build's output: first ours under so many sets of flags, then the peers'."""
    ours = outputs[0]
    others = zip(["predicted", *names[1:]], [program.predicted or ours, *outputs[1:]])
    differing = [(name, theirs) for name, theirs in others if theirs != ours]
    report = [
        f"  {name}: {line}"
        for name, output in zip(names, outputs)
        for line in output[-1:]
        if line.startswith(FAILED)
    ]
    for name, theirs in differing:
        report += first_difference(program, (names[0], name), ours, theirs)
    if kind := fault(outputs[:own], program.predicted, outputs[own:]):
        return Verdict(kind, report)
    if len(differing) > 1:
        return Verdict("only peers differ; a peer or the prediction confirms each line", report)
    return Verdict(f"only {differing[0][0]} differs" if differing else AGREE, report)
