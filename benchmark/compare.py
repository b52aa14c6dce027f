"""Time the CPU back end beside its peers, and print the results as Markdown.

scripts/compare builds the libraries and then runs this.
"""

import argparse
from pathlib import Path

from areas import compat, cpu, distributions, engines, footprint, mkl, parameters, python, rows
from harness import Harness

AREAS = {
    "compat": compat.report,
    "cpu": cpu.report,
    "distributions": distributions.report,
    "parameters": parameters.report,
    "rows": rows.report,
    "python": python.report,
    "engines": engines.report,
    "footprint": footprint.report,
    "mkl": mkl.report,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that scripts/compare built")
    parser.add_argument("area", choices=AREAS)
    parser.add_argument("--quick", action="store_true", help="only show that each case runs")
    parser.add_argument("--only", default="", help="a regular expression for our cases' names")
    arguments = parser.parse_args()
    harness = Harness(arguments.build.resolve(), arguments.quick, arguments.only)
    print(f"\n## {arguments.area}\n\n{harness.machine}\n", flush=True)
    if arguments.quick:
        print("This is a quick run, whose times and ratios mean nothing.\n")
    AREAS[arguments.area](harness)


if __name__ == "__main__":
    main()
