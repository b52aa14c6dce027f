"""Runs the code of docs/bindings.md, and uses the binding that it makes."""

import json
import os
import re
import subprocess
import unittest
from ctypes import (
    addressof,
    byref,
    c_double,
    c_int32,
    c_int64,
    c_size_t,
    c_uint64,
    c_void_p,
    create_string_buffer,
    sizeof,
)
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parent.parent.parent
C = json.loads(subprocess.check_output(os.environ["REFERENCE"]))
names = {}
for block in re.findall(r"```python\n(.*?)```", (ROOT / "docs/bindings.md").read_text(), re.S):
    exec(block, names)
page = SimpleNamespace(**names)
ARGUMENT, PARAMETER, POSITION, UNSUPPORTED = 1, 2, 5, 14


def keyed(position, out, params, engine="philox4x32_10", room=512):
    why = create_string_buffer(room)
    number, normal = page.engines.get(engine, 0), page.distributions["normal"]
    status = page.fill_keyed(
        number, position, normal, page.vector("f64", out), params, 2, why, room
    )
    return status, why.value.decode()


class Page(unittest.TestCase):
    def test_its_structures_and_constants_are_the_headers(self):
        for ours in page.Array, page.Param, page.Position:
            name = f"rng_{ours.__name__.lower()}"
            self.assertEqual(sizeof(ours), C[name])
            for field, _ in ours._fields_:
                self.assertEqual(getattr(ours, field).offset, C[f"{name}.{field}"])
        self.assertEqual([page.REAL, page.INT, page.UINT, page.ARRAY, page.TABLE], C["kinds"])
        self.assertEqual([page.READ_ONLY, page.BOOL, page.BATCHED], C["flags"])

    def test_its_values_are_a_kernels(self):
        self.assertEqual(page.values[0], C["first"])
        self.assertEqual(page.kick(42, 7, 1000), C["kick"])

    def test_inline_functions_are_exported(self):
        self.assertEqual(page.fold_in(0x0123456789ABCDEF, 77), 0x43FF19433539A218)  # JAX's
        self.assertEqual(page.declare("rng_mix_seed", c_uint64, c_uint64)(0), 0xE220A8397B1DCDAF)
        for name, number in page.types.items():
            bits = 8 if name == "packed_bit" else int(re.search(r"\d+", name)[0])
            self.assertEqual(page.type_size(number), bits // 8)
        self.assertEqual([page.type_size(n) for n in (-1, 0, len(page.types) + 1)], [0, 0, 0])

    def test_rows_are_named_as_their_wrappers_are(self):
        header = (ROOT / "include/rng/host/rows.h").read_text()
        numbers = {name.lower(): int(n) for name, n in re.findall(r"RNG_(\w+) = (\d+)", header)}
        self.assertEqual(page.row_operations, numbers)
        for name, number in numbers.items():
            arguments = re.search(rf"rng_(?:fill_)?{name}\((.*?)\)", header, re.S)[1]
            wanted = [one.split()[-1].encode() for one in arguments.split(",")[2:-2]]
            found = [page.row_param_name(number, i) for i in range(len(wanted) + 2)]
            self.assertEqual(found, [*wanted, None, None])
        others = -1, 1, 1000, 1001 + len(numbers)
        self.assertEqual([page.row_param_name(n, 0) for n in others], [None] * 4)

    def test_rows_and_batches_need_no_inline_function(self):
        gen, picks = c_void_p(), (c_int32 * 2)()
        logits = (c_double * 6)(1, 5, 2, 9, 3, 4)
        table = page.Array(sizeof(page.Array), page.types["f64"], addressof(logits), 2)
        table.shape = (c_int64 * 2)(2, 3)
        params = page.reals(0, 0)
        params[0] = page.Param(page.ARRAY, page.Value(pointer=addressof(table)))
        out = page.vector("i32", picks)
        batch = (page.Param * 3)(*[page.Param(page.UINT, page.Value(u=7))] * 3)
        out.size, out.batch = out.size + page.BATCHED, addressof(batch)
        page.create(byref(gen), page.engines["philox4x32_10"], 1, 42)
        operation = page.row_operations["categorical"]
        status = page.lib.rng_fill_rows(
            gen, operation, byref(out), params, c_size_t(2), None, c_size_t(0)
        )
        page.destroy(gen)
        self.assertEqual((status, list(picks)), (0, [1, 0]))  # temperature 0 gives the largest

    def test_a_keyed_fill_goes_on_inside_a_draw(self):
        position = page.Position(seed=page.fold_in(42, 7), subsequence=1000, dimensions=1)
        for wanted in C["kick"]:
            one = (c_double * 1)()
            self.assertEqual(keyed(position, one, page.reals(0, 1)), (0, ""))
            self.assertEqual(one[0], wanted)

    def test_a_refused_keyed_fill_changes_nothing(self):
        out, fine = (c_double * 3)(), page.reals(0, 1)
        start = page.Position(seed=1, word=2**64 - 4, word_high=2**8 - 1, dimensions=1)
        before = bytes(start)
        self.assertEqual(keyed(start, out, fine)[0], POSITION)
        self.assertEqual(keyed(start, out, page.reals(0, -1), room=7), (PARAMETER, "normal"))
        self.assertEqual(keyed(start, out, fine, "none"), (ARGUMENT, "unknown engine"))
        self.assertEqual(keyed(start, out, fine, "sobol32")[0], UNSUPPORTED)
        self.assertEqual(keyed(None, out, fine), (ARGUMENT, "position is null"))
        self.assertEqual((bytes(start), list(out)), (before, [0, 0, 0]))

    def test_a_keyed_fill_reports_an_invalid_element(self):
        out, stddevs = (c_double * 2)(), (c_double * 2)(0, -1)
        each, params = page.vector("f64", stddevs), page.reals(5, 0)
        params[1] = page.Param(page.ARRAY, page.Value(pointer=addressof(each)))
        position = page.Position(dimensions=1)
        status, why = keyed(position, out, params)
        self.assertEqual((status, out[0], position.word), (PARAMETER, 5, 4))
        self.assertIn("index 1", why)


if __name__ == "__main__":
    unittest.main()
