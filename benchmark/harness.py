"""The one way that work on the CPU is timed, whichever library does it.

A time is that of the fastest of many short batches of calls, into memory that is already mapped.
The cases take turns in random order, so that a slow spell of a shared machine falls on all alike.
"""

from __future__ import annotations

import math
import mmap
import os
import random
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import libraries
import numpy as np
from case import MEDIUM, Case

ROUNDS = 180
FEWEST_ROUNDS = 15  # for the slowest cases, and for all in a quick run
SECONDS_PER_ROUND = 0.005  # a case whose batch takes longer sits out some rounds
BYTES_PER_VALUE = 8  # the widest type's

Times = dict[Case, float]  # nanoseconds per value


@contextmanager
def processors_for(case: Case) -> Iterator[None]:
    """A case on one thread gets one processor, so that its library starts no others."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(allowed)} if case.threads == 1 else allowed)
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


class Timer:
    """A case that is ready to run, and its best time so far."""

    def __init__(self, case: Case, library: libraries.Library, out: libraries.Buffer) -> None:
        self.case = case
        self.best = math.inf  # nanoseconds per call
        with processors_for(case):
            self.repeat = library.prepare(case, out)
            self.repeat(1)  # maps the memory, and seeds a generator that does so late
        self.calls = 1
        while (seconds := self.batch() / 1e9) < case.batch_seconds:
            self.calls *= 2
        self.interval = min(math.ceil(seconds / SECONDS_PER_ROUND), ROUNDS // FEWEST_ROUNDS)

    def batch(self) -> int:
        # Other programs disturb CPU time less, but it would add up the times of several threads.
        clock = time.process_time_ns if self.case.threads == 1 else time.perf_counter_ns
        with processors_for(self.case):
            start = clock()
            self.repeat(self.calls)
            return clock() - start

    def take_turn(self) -> None:
        self.best = min(self.best, self.batch() / self.calls)


class Harness:
    def __init__(self, build: Path, quick: bool, only: str) -> None:
        self.build, self.quick, self.only = build, quick, only
        self.libraries = libraries.load(build)
        self.isa = libraries.instruction_set(build)
        model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
        self.machine = f"{model[1] if model else 'CPU'}, {self.isa}"

    def wants(self, case: Case) -> bool:
        return bool(re.search(self.only, str(case), re.IGNORECASE))

    def measure(self, cases: Iterable[Case]) -> Times:
        """The time of each case whose library is installed. It prints the names of the others."""
        wanted = list(cases)
        for absent in sorted({case.library for case in wanted} - self.libraries.keys()):
            print(f"{absent} was not found, and is left out.\n")
        sized = {case: self.sized(case) for case in wanted if case.library in self.libraries}
        # A Python call can cost ten times its fill, so the time of one for two values is taken off.
        tiny = {
            c: replace(c, count=2) for c in sized.values() if self.libraries[c.library].is_python
        }
        per_call = self.time_in_turns({*sized.values(), *tiny.values()})
        times = {}
        for case, timed in sized.items():
            overhead = per_call[tiny[timed]] if timed in tiny else 0
            if per_call[timed] <= overhead:
                raise SystemExit(f"the machine is too busy to time {case} for {case.count} values")
            times[case] = (per_call[timed] - overhead) / timed.count
        return times

    def sized(self, case: Case) -> Case:
        if not self.quick:
            return case
        return replace(case, count=min(case.count, MEDIUM), batch_seconds=Case.batch_seconds)

    def time_in_turns(self, cases: set[Case]) -> dict[Case, float]:
        """Nanoseconds per call."""
        most = max((case.count for case in cases), default=0)
        pages = mmap.mmap(-1, BYTES_PER_VALUE * max(most, MEDIUM), flags=mmap.MAP_PRIVATE)
        out = np.frombuffer(pages, np.uint8)
        timers = [Timer(case, self.libraries[case.library], out) for case in cases]
        for round_number in range(FEWEST_ROUNDS if self.quick else ROUNDS):
            random.shuffle(timers)
            for timer in timers:
                if round_number % timer.interval == 0:
                    timer.take_turn()
        return {timer.case: timer.best for timer in timers}
