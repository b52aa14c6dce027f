"""The shape of the tree, read from its text: the layers of src/, and the lists' members.

Each check returns its faults. It must find none in the real tree, and each that is planted.
"""

import re
import unittest
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent.parent
TREE = {
    str(path.relative_to(ROOT)): path.read_text()
    for folder in ("src", "include", "test/cases", "test/golden")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".c", ".h", ".hip")
}

# What each folder of src/ may include, beside itself. docs/architecture.md has the same table.
BELOW_GENERATOR = {"platform", "arrays", "engines", "distributions"}
LAYERS = {
    "platform": set(),
    "arrays": set(),
    "engines": {"platform"},
    "distributions": {"platform", "arrays"},
    "generator": BELOW_GENERATOR,
    "backends/cpu": BELOW_GENERATOR | {"generator"},
    "backends/gpu": BELOW_GENERATOR | {"generator"},
    "tables": BELOW_GENERATOR | {"generator"},
    "fill": BELOW_GENERATOR | {"generator", "tables"},
    "reorder": BELOW_GENERATOR | {"generator", "fill"},
    "rows": BELOW_GENERATOR | {"generator", "fill", "reorder"},
}

DISTRIBUTIONS = "include/rng/distributions/list.h"
ENGINES = "include/rng/engines/list.h"
FILLS = "include/rng/host/fills.h"
GENERATOR = "include/rng/host/generator.h"


def includes_in_src(tree):
    return {
        name[len("src/") :]: re.findall(r'#include "(.*)"', text)
        for name, text in tree.items()
        if name.startswith("src/")
    }


def layer_of(name):
    return next((layer for layer in LAYERS if name.startswith(f"{layer}/")), None)


def arrows_that_point_up(tree):
    for name, included in includes_in_src(tree).items():
        layer = layer_of(name)
        if layer is None:
            yield f"{name} is in no layer"
            continue
        allowed = LAYERS[layer] | {layer}
        yield from (f"{name} includes {to}" for to in included if layer_of(to) not in allowed)


def circles(tree):
    """Among modules, where x.c and x.h are one."""
    modules = {}
    for name, included in includes_in_src(tree).items():
        module = name.split(".")[0]
        modules.setdefault(module, set()).update({to.split(".")[0] for to in included} - {module})
    for graph in modules, LAYERS:
        left = set(graph)
        while ends := {name for name in left if not graph[name] & left}:
            left -= ends
        if left:
            yield f"these lie on a circle, or lead to one: {sorted(left)}"


def names_used_twice(tree):
    folders = {}
    for path in map(PurePosixPath, includes_in_src(tree)):
        folders.setdefault(path.name.split(".")[0], set()).add(str(path.parent))
    yield from (f"{name} is in {sorted(at)}" for name, at in folders.items() if len(at) > 1)


def listed(text):
    return re.findall(r"X\((\w+), (RNG_\w+)", text)


def members_that_differ(tree, its_list, header, enum):
    body = re.search(rf"typedef enum {enum} {{(.*?)}}", tree[header], re.S)[1]
    numbers = {constant: int(n) for constant, n in re.findall(r"(RNG_\w+) = (\d+)", body)}
    members = listed(tree[its_list])
    for constant in set(numbers) ^ {constant for _, constant in members}:
        yield f"{constant} is in only one of {enum} and {its_list}"
    if sorted(numbers.values()) != list(range(1, len(numbers) + 1)):
        yield f"{enum} is not numbered from 1 with no gaps"
    yield from (f"{name} is not {c}" for name, c in members if c != f"RNG_{name.upper()}")


def reached_from(tree, *headers):
    reached, waiting = set(), list(headers)
    while waiting:
        name = waiting.pop()
        if name in tree and name not in reached:
            reached.add(name)
            waiting += (f"include/{to}" for to in re.findall("#include <(.*)>", tree[name]))
    return reached


def gaps_among_engines(tree):
    yield from members_that_differ(tree, ENGINES, GENERATOR, "rng_engine")
    reached = reached_from(tree, "include/rng/kernel.h", "include/rng/engines/sobol.h")
    for name in set(tree) - reached:
        if name.startswith("include/rng/engines/"):
            yield f"{ENGINES} does not include {name}"


def gaps_among_distributions(tree):
    yield from members_that_differ(tree, DISTRIBUTIONS, FILLS, "rng_distribution")
    reached = reached_from(tree, "include/rng/kernel.h")
    for name in set(tree) - reached:
        if name.startswith("include/rng/distributions/"):
            yield f"{DISTRIBUTIONS} does not include {name}"

    names = {name for name, _ in listed(tree[DISTRIBUTIONS])}
    for folder, macro in ("src/distributions", "RNGI_ENTRY"), ("test/cases", "CASES"):
        defined = {
            name
            for path, text in tree.items()
            for name in re.findall(rf"#define {macro}_([a-z]\w*)", text)
            if path == f"{folder}/{name}.h"
        }
        yield from (f"{name} is in only one of the list and {folder}" for name in names ^ defined)

    wrappers = "".join(text for path, text in tree.items() if path.startswith("include/rng/host/"))
    other_calls = tree["test/golden/calls_test.c"] + tree["test/golden/host_test.c"]
    for name in names:
        if not re.search(rf"rng_status rng_(fill_)?{name}\(", wrappers):
            yield f"{name} has no wrapper"
        has_case = f"RNG_{name.upper()}," in tree.get(f"test/cases/{name}.h", "")
        if not has_case and not re.search(rf'"{name}_[a-z]+\d+"', other_calls):
            yield f"{name} has no golden row"


def with_text(name, text):
    return {**TREE, name: TREE.get(name, "") + text}


def without(name, text):
    return {**TREE, name: TREE[name].replace(text, "")}


class Structure(unittest.TestCase):
    def holds(self, check, *planted):
        self.assertEqual(list(check(TREE)), [])
        for tree, fault in planted:
            self.assertIn(fault, "\n".join(check(tree)))

    def test_includes_point_only_downward(self):
        dispatch, engine = '#include "backends/cpu/dispatch.h"', '#include "engines/engine.h"'
        self.holds(
            arrows_that_point_up,
            (with_text("src/generator/generator.h", dispatch), "generator.h includes"),
            (with_text("src/backends/gpu/kernels.h", dispatch), "kernels.h includes"),
            (with_text("src/distributions/gamma.h", engine), "gamma.h includes"),
            (with_text("src/loose.c", ""), "in no layer"),
        )

    def test_includes_make_no_circle(self):
        self.holds(circles, (with_text("src/fill/array.c", '#include "fill/params.h"'), "circle"))

    def test_no_two_folders_use_one_name(self):
        self.holds(names_used_twice, (with_text("src/fill/table.c", ""), "table is in"))

    def test_every_engine_is_listed(self):
        self.holds(
            gaps_among_engines,
            (without(ENGINES, "X(xorwow, RNG_XORWOW)"), "RNG_XORWOW is in only one"),
            (without(GENERATOR, "RNG_XORWOW = 2,"), "no gaps"),
            (with_text("include/rng/engines/planted.h", ""), "does not include"),
        )

    def test_every_distribution_is_listed_and_whole(self):
        unlisted = with_text("src/distributions/planted.h", "#define RNGI_ENTRY_planted")
        self.holds(
            gaps_among_distributions,
            (without(DISTRIBUTIONS, "X(beta, RNG_BETA"), "RNG_BETA is in only one"),
            (without(DISTRIBUTIONS, "<rng/distributions/wald.h>"), "does not include"),
            (unlisted, "planted is in only one of the list and src"),
            (without("test/cases/beta.h", "CASES_beta"), "the list and test/cases"),
            (without("test/cases/beta.h", "RNG_BETA,"), "beta has no golden row"),
            (without(FILLS, "rng_fill_beta"), "beta has no wrapper"),
        )


if __name__ == "__main__":
    unittest.main()
