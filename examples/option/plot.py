"""Draw the table that `option` prints, from standard input, as a convergence plot."""

import argparse
import sys

import matplotlib.pyplot as plt
import numpy as np

OPTIONS = {1: "European call: 1 dimension", 12: "Asian call: 12 dimensions"}
METHODS = {
    "philox": ("Philox", "#3d9be9"),
    "sobol": ("scrambled Sobol", "#e69138"),
    "sobol_bridge": ("with a bridge", "#5aa469"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="the picture to write, such as convergence.svg")
    path = parser.parse_args().file
    table = np.genfromtxt(sys.stdin, names=True, dtype=None, encoding=None)

    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "rng", "font.size": 9})
    figure, panels = plt.subplots(1, 2, figsize=(8, 3.5), sharey=True, layout="constrained")
    for axes, (dates, title) in zip(panels, OPTIONS.items()):
        for method, (name, colour) in METHODS.items():
            rows = table[(table["dates"] == dates) & (table["method"] == method)]
            paths, errors = rows["paths"], abs(rows["price"] - rows["formula"])
            axes.loglog(paths, rows["standard_error"], c=colour, label=f"{name}, standard error")
            axes.loglog(paths, errors, "o", c=colour, label=f"{name}, actual error")
        axes.set(title=title, xlabel="paths, in all replicates together")
        axes.minorticks_off()
        axes.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("error of the price")
    figure.legend(handles=panels[1].lines, frameon=False, loc="outside lower center", ncols=3)
    figure.savefig(path, metadata={"Date": None})


if __name__ == "__main__":
    main()
