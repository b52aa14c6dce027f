"""What scripts/gpu-check found: whole in a file, and as a short summary."""

from __future__ import annotations

import threading
from itertools import groupby
from pathlib import Path

from gpu_rows import VERDICTS, Row

SUMMARY_LIMIT = 7900  # characters, which a terminal's or a log's tail will hold
REHEARSAL = "A rehearsal: no GPU was used, and the times are meaningless."


def line_of(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def is_timed(row: Row) -> bool:
    """A fill that is too slow fails, and keeps its timings."""
    return bool(row.columns) and len(row.cells) == len(row.columns) and row.verdict != "skipped"


def table(rows: list[Row]) -> list[str]:
    """In Markdown: the checks, then the timings."""
    lines = []
    for timed, group in groupby(
        sorted(rows, key=is_timed), lambda row: is_timed(row) and row.columns
    ):
        members = list(group)
        columns = ("fill", *members[0].columns) if timed else ("check", "result", "comparisons")
        lines += ["", line_of(*columns), "|---" * len(columns) + "|"]
        for row in members:
            cells = row.cells if timed else [row.verdict, " ".join(row.cells)]
            lines.append(line_of(row.name, *cells))
    return lines


def within(lines: list[str], room: int) -> list[str]:
    """As many of the lines as fit, and a count of the rest."""
    for kept, line in enumerate(lines):
        room -= len(line) + 1
        if room < 50:
            return [*lines[:kept], f"({len(lines) - kept} more lines are in the report)"]
    return lines


class Report:
    """The file is rewritten after each row, so that a run which is cut off leaves what it had."""

    def __init__(self, path: Path, rehearsal: bool) -> None:
        self.path, self.rehearsal = path, rehearsal
        self.facts = [REHEARSAL] if rehearsal else []
        self.parts: dict[str, list[Row]] = {}
        self.lock = threading.Lock()
        self.write()

    def add(self, part: str, row: Row) -> None:
        with self.lock:
            self.parts.setdefault(part, []).append(row)
            print(f"{row.verdict:7} {row.name}: {' | '.join(row.cells)}", flush=True)
            self.write()

    def rows(self) -> list[Row]:
        return [row for rows in self.parts.values() for row in rows]

    def failures(self) -> list[Row]:
        return [row for row in self.rows() if row.verdict == "FAILED"]

    def write(self) -> None:
        lines = ["# rng on a GPU", "", *(f"- {fact}" for fact in dict.fromkeys(self.facts))]
        for part, rows in self.parts.items():
            lines += ["", f"## {part}", *table(rows)]
        for row in self.failures():
            lines += ["", f"## FAILED: {row.name}", "", "```", *row.cells, *row.notes, "```"]
        draft = self.path.with_name(f"{self.path.name}.new")
        draft.write_text("\n".join(lines) + "\n")
        draft.replace(self.path)

    def summary(self, verdict: str) -> str:
        """Counts, then failures, then as many timings as there is room for."""
        head = ["", "== Summary", *(fact[:300] for fact in dict.fromkeys(self.facts))]
        for part, rows in self.parts.items():
            counts = [(sum(row.verdict == word for row in rows), word) for word in VERDICTS]
            head.append(f"{part}: " + ", ".join(f"{n} {word}" for n, word in counts if n))
        foot = ["", *([REHEARSAL] if self.rehearsal else []), f"Report: {self.path}", verdict]
        room = SUMMARY_LIMIT - len("\n".join(head + foot))
        others = [row for row in self.rows() if row.verdict == "skipped"]
        said = [
            f"{row.verdict} {row.name}: {'; '.join(row.cells + row.notes[:1])}"[:240]
            for row in self.failures() + others
        ]
        said = within(said, room // 2)
        room -= len("\n".join(said))
        timings = within(table([row for row in self.rows() if is_timed(row)]), room)
        return "\n".join(head + said + timings + foot)
