"""Times as ratios, and ratios as Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from case import Case
from harness import Harness, Times


@dataclass(frozen=True)
class Race:
    """One of our cases against the fastest of some others, and the least speed ratio wanted."""

    ours: Case
    others: Sequence[Case]
    target: float | None = None
    avx512_target: float | None = None  # if it differs

    def rival(self, times: Times) -> Case | None:
        """None if the library of ours, or that of each of the others, is not installed."""
        timed = [case for case in self.others if case in times and self.ours in times]
        return min(timed, key=times.__getitem__, default=None)


def cases_of(races: Iterable[Race]) -> list[Case]:
    return [case for race in races for case in (race.ours, *race.others)]


def time_races(harness: Harness, races: Iterable[Race], others: Iterable[Case] = ()) -> Times:
    """The times of the races, and of the other cases, that the harness's pattern selects."""
    chosen = cases_of(race for race in races if harness.wants(race.ours))
    return harness.measure([*chosen, *filter(harness.wants, others)])


def results(races: Iterable[Race], times: Times) -> list[tuple[Race, Case, float]]:
    """Each race that could be run, its fastest other case, and how many times as fast ours is."""
    rivals = [(race, race.rival(times)) for race in races]
    return [(race, rival, times[rival] / times[race.ours]) for race, rival in rivals if rival]


def print_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Columns of numbers are set to the right."""
    cells = list(rows)
    words = [any(row[i].lstrip("`")[:1].isalpha() for row in cells) for i in range(len(heading))]
    print("|", " | ".join(heading), "|")
    print("|" + "".join("---|" if has_words else "--:|" for has_words in words))
    for row in cells:
        print("|", " | ".join(row), "|")
    print()


def print_races(races: Iterable[Race], times: Times) -> None:
    rows = []
    for race, rival, ratio in results(races, times):
        ours = race.ours
        against = f"{rival}" if rival.count == ours.count else f"{rival}, {rival.count:,} values"
        mine, theirs = f"{times[ours]:.2f}", f"{times[rival]:.2f}"
        rows.append([f"{ours}", f"{ours.count:,}", mine, against, theirs, f"{ratio:.2f}"])
    print_table(["Ours", "Values", "ns per value", "Against", "ns per value", "Speed ratio"], rows)


def print_misses(misses: Sequence[str], targets: int) -> None:
    """Apart from the tables, which go into the manual as they are."""
    print(f"{targets - len(misses)} of {targets} targets are met." + " Missed:\n" * bool(misses))
    for miss in misses:
        print(f"- {miss}")


def print_targets(races: Iterable[Race], times: Times, isa: str) -> None:
    misses, targets = [], 0
    for race, rival, ratio in results(races, times):
        target = (race.avx512_target if isa == "avx512" else None) or race.target
        if target:
            targets += 1
            if ratio < target:
                name = f"{race.ours}, count {race.ours.count:,}"
                misses.append(f"{name}: {ratio:.2f} times the speed of {rival}, not {target:.2g}")
    print_misses(misses, targets)
