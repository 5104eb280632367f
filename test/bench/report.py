"""The results of a comparison as a Markdown table and as an SVG chart."""

from dataclasses import dataclass
from xml.sax.saxutils import escape

LABEL_WIDTH = 230
UNIT_WIDTH = 320
ROW_HEIGHT = 22
TOP = 30


@dataclass(frozen=True)
class Result:
    """One program's best seconds and peak MiB under each compiler; the first is under test."""

    name: str
    seconds: list[float]
    memory: list[float]

    @property
    def ratio(self) -> float:
        return self.seconds[0] / min(self.seconds[1:])

    @property
    def memory_ratio(self) -> float:
        return self.memory[0] / self.memory[1]


def table(results: list[Result], compilers: list[str]) -> str:
    rows = [["Program", *(f"{name}, s" for name in compilers), "Ratio", "Memory"]]
    rows.append(["---"] * len(rows[0]))
    for result in results:
        figures = [*result.seconds, result.ratio, result.memory_ratio]
        rows.append([f"`{result.name}`", *(f"{figure:.2f}" for figure in figures)])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def text(x: float, y: float, anchor: str, content: str) -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(content)}</text>'


def chart(results: list[Result]) -> str:
    """One bar for each ratio, against a line at the faster peer's time."""
    width = LABEL_WIDTH + round(UNIT_WIDTH * max(1.2, *(r.ratio for r in results))) + 50
    height = TOP + ROW_HEIGHT * len(results) + 10
    peer = LABEL_WIDTH + UNIT_WIDTH
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        + ' font-family="sans-serif" font-size="13" role="img">',
        "<title>Time as a ratio to the faster peer; shorter is better</title>",
        f'<rect width="{width}" height="{height}" fill="white"/>',
        text(peer, TOP - 12, "middle", "the faster peer"),
        f'<path d="M{peer} {TOP - 6}V{height - 6}" stroke="#999" stroke-dasharray="4 3"/>',
    ]
    for row, result in enumerate(results):
        y = TOP + row * ROW_HEIGHT
        length = round(result.ratio * UNIT_WIDTH)
        colour = "#2b6cb0" if result.ratio <= 1 else "#c05621"
        lines += [
            text(LABEL_WIDTH - 8, y + 13, "end", result.name),
            f'<rect x="{LABEL_WIDTH}" y="{y}" width="{length}" height="17" fill="{colour}"/>',
            text(LABEL_WIDTH + length + 6, y + 13, "start", f"{result.ratio:.2f}"),
        ]
    return "\n".join([*lines, "</svg>", ""])
