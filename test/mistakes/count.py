#!/usr/bin/env python3
"""Counts the programs of this folder for which a compiler's checks name the line of the mistake.

That line ends in `! mistake: TEXT`. A report names it if it is the first line of the program that the
report mentions. Each set of flags is tried until one does.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
MARKER = "! mistake:"


def report(compiler: str, flags: str, program: Path, folder: Path) -> str:
    """What the program writes to standard error."""
    sources = [program]
    if program.name.startswith("call_"):
        sources.append(FOLDER / "support/library.f90")
    build = [compiler, "-w", *flags.split(), *map(str, sources)]
    if subprocess.run(build, cwd=folder, capture_output=True, check=False).returncode != 0:
        return ""
    try:
        run = subprocess.run(
            ["./a.out"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return ""
    return run.stderr.decode(errors="replace")


def line_named(text: str, program: Path) -> int:
    name = re.escape(program.name)
    found = re.search(
        rf"{name}(?:: ?|, at line number )(\d+)|At line (\d+) of file \S*{name}", text
    )
    return int(found[1] or found[2]) if found else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fc", required=True, help="the compiler")
    parser.add_argument("--flags", action="append", required=True, help="one set of flags")
    parser.add_argument("--texts", action="store_true", help="fail unless each report has its TEXT")
    parser.add_argument("--filter", default="", help="a part of the programs' names")
    options = parser.parse_args()
    programs = sorted(FOLDER.glob(f"*{options.filter}*.f90" if options.filter else "*.f90"))
    named = 0
    status = 0
    for program in programs:
        lines = program.read_text().splitlines()
        line = next(number for number, text in enumerate(lines, 1) if MARKER in text)
        expected = lines[line - 1].split(MARKER)[1].strip()
        with tempfile.TemporaryDirectory() as folder:
            reports = (report(options.fc, flags, program, Path(folder)) for flags in options.flags)
            text = next((text for text in reports if line_named(text, program) == line), None)
        named += text is not None
        if text is None:
            print(f"{program.name}: line {line} is not named")
        if options.texts and expected not in (text or ""):
            print(f"{program.name}: no report has '{expected}'\n{text or ''}")
            status = 1
    print(f"{named} of {len(programs)} mistakes are named")
    return status


if __name__ == "__main__":
    sys.exit(main())
