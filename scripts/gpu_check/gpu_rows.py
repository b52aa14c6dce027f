"""Runs a check program so that a failure, crash or hang costs one row. See test/gpu/rows.h."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import threading
from dataclasses import dataclass, field
from typing import Iterator

VERDICTS = ("ok", "skipped", "FAILED")
MOST_HANGS = 3  # of one program, after which the GPU itself has probably hung


@dataclass
class Row:
    name: str
    verdict: str = "FAILED"
    cells: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    columns: tuple[str, ...] = ()  # of a row of timings


class Process:
    """A command's lines of output. It is killed when `seconds` pass with no call of `allow`."""

    running: set[Process] = set()  # noqa: RUF012
    stopping = False

    def __init__(self, command: list[str], seconds: float) -> None:
        self.seconds, self.timed_out = seconds, False
        self.child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            start_new_session=True,
        )
        self.timer: threading.Timer | None = None
        Process.running.add(self)
        self.allow()
        if Process.stopping:
            self.kill()

    def allow(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = threading.Timer(self.seconds, self.time_out)
        self.timer.start()

    def time_out(self) -> None:
        self.timed_out = True
        self.kill()

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.child.pid, signal.SIGKILL)

    def __iter__(self) -> Iterator[str]:
        with self.child:
            for line in self.child.stdout or ():
                yield line.rstrip("\n")
        if self.timer:
            self.timer.cancel()
        Process.running.discard(self)

    def complaint(self) -> str | None:
        """How it failed, once it has ended."""
        status = self.child.returncode
        if status == 0:
            return None
        if Process.stopping:
            return "interrupted"
        if self.timed_out:
            return f"stopped after {self.seconds:g} s"
        return signal.strsignal(-status) if status < 0 else f"exit status {status}"

    @staticmethod
    def stop_all(*_: object) -> None:
        Process.stopping = True
        for process in list(Process.running):
            process.kill()


def run_rows(name: str, command: list[str], seconds: float, facts: list[str]) -> Iterator[Row]:
    """The program's rows, each within `seconds`. Its last argument is the number to skip.

    What it says of the machine joins `facts`.
    """
    begun = hangs = 0
    while True:
        process = Process([*command, str(begun)], seconds)
        columns: tuple[str, ...] = ()
        notes: list[str] = []
        row, last_verdict = None, ""
        for line in process:
            word, *fields = line.split("\t")
            if word == "fact":
                facts += fields
            elif word == "columns":
                columns = tuple(fields)
            elif word == "begin":
                begun += 1
                row, notes = Row(fields[0], columns=columns), []
                process.allow()
            elif row and word in VERDICTS:
                row.verdict, row.cells, row.notes = word, fields[1:], notes
                yield row
                row, notes, last_verdict = None, [], word
            else:
                notes.append(line)
        complaint = process.complaint()
        if not complaint and begun and not row:
            return
        if row:
            yield Row(row.name, cells=[complaint or "it ended early"], notes=notes)
        elif last_verdict != "FAILED":  # starting again would fail in the same place
            yield Row(f"{name}, outside its rows", cells=[complaint or "it has none"], notes=notes)
            return
        hangs += process.timed_out
        if hangs == MOST_HANGS or Process.stopping:
            yield Row(f"the rest of {name}", cells=["not run"])
            return
