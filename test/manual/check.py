#!/usr/bin/env python3
"""Checks one page of the manual: its links lead somewhere, and its examples do what it says.

A fenced block whose line before it ends in `NAME`: is written to that file. In a `console` block,
each line after `$ ` is run, and must print the lines that follow it, where ... stands for anything.
It must exit with 0, or with N if it ends in `# exits with N`. All this happens in the current
folder, which should be empty.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(
    r"(?:`(?P<file>[\w.]+)`:\n\n)?^```(?P<kind>\w*)\n(?P<text>.*?)^```$", re.MULTILINE | re.DOTALL
)
LINK = re.compile(r"\]\((?!http)([^)#\s]*)(?:#([^)]*))?\)")
CODE = re.compile(r"^```.*?^```$|`[^`\n]*`|^    .*?$", re.MULTILINE | re.DOTALL)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    for name, anchor in LINK.findall(CODE.sub("", page.read_text())):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"the link to {name}#{anchor} leads nowhere"


def matches(expected: str, output: str) -> bool:
    pattern = "".join(
        r"(?:.*\n)*?(?:.+\Z)?"
        if line.strip() == "..."
        else ".*".join(map(re.escape, line.split("..."))) + " *\n"
        for line in expected.splitlines()
    )
    return re.fullmatch(pattern, output) is not None


def wrong_commands(transcript: str) -> Iterator[str]:
    for step in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, expected = step.partition("\n")
        status = re.search(r"# exits with (\d+)$", command)
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        if done.returncode != (int(status[1]) if status else 0) or not matches(
            expected, done.stdout
        ):
            yield f"$ {command}\nexited with {done.returncode}, and printed:\n{done.stdout}"


def wrong_examples(page: Path) -> Iterator[str]:
    for block in BLOCK.finditer(page.read_text()):
        if block["kind"] == "console":
            yield from wrong_commands(block["text"])
        elif block["file"]:
            Path(block["file"]).write_text(block["text"])


def main() -> int:
    page = Path(sys.argv[1])
    faults = [*broken_links(page), *wrong_examples(page)]
    for fault in faults:
        print(f"{page.name}: {fault}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
