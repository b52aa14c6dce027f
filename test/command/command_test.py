"""The rng command, run as a user runs it. CMakeLists.txt sets the environment."""

import io
import os
import pty
import re
import resource
import select
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np

RNG = os.path.abspath(os.environ["RNG_COMMAND"])
RNG_ON_STAND_IN = os.path.abspath(os.environ["RNG_COMMAND_ON_STAND_IN"])
PIPE = subprocess.PIPE
INTEGERS = {f"{sign}{8 * size}": f"<{sign}{size}" for sign in "ui" for size in (1, 2, 4, 8)}
REALS = {"f16": "<f2", "f32": "<f4", "f64": "<f8"}
BATCH = 2**20  # values that the command makes at a time


class Command(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, line, **given):
        settings = {"stdout": PIPE, "stderr": PIPE, "cwd": self.folder, **given}
        process = subprocess.Popen([RNG, *shlex.split(line)], **settings)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def attempt(self, line, **given):
        process = self.start(line, **given)
        out, err = process.communicate(timeout=60)
        return process.returncode, out, (err or b"").decode()

    def output(self, line, **given):
        status, out, err = self.attempt(line, **given)
        self.assertEqual((status, err), (0, ""), line)
        return out

    def numbers(self, line):
        return [int(word) for word in self.output(line).split()]

    def array(self, line):
        return np.load(io.BytesIO(self.output(line + " --format npy")))

    def same(self, line, other):
        self.assertTrue(self.output(line) == self.output(other), f"{line} differs from {other}")

    def refused(self, line, cause, **given):
        status, out, err = self.attempt(line, **given)
        self.assertEqual((status, out), (2, b""), line)
        self.assertRegex(err, f"^rng: .*{re.escape(cause)}", line)

    def listed(self):
        """The engines with their bits, and the distributions' names."""
        engines, distributions = self.output("--list").decode().split("\n\n")
        return (
            dict(line.split() for line in engines.splitlines()[1:]),
            [line.split(":")[0].strip() for line in distributions.splitlines()[1:]],
        )


class Values(Command):
    def test_bits_are_rocrands(self):
        # rocRAND 3.2.0's device API.
        xorwow = "--engine xorwow --seed 0x123456789abcdef --subsequence 0x1ffff --count 2"
        self.assertEqual(self.numbers(xorwow), [0xDEFEAA15, 0x1796A45C])
        self.assertEqual(self.numbers(f"--seed 1234 --offset {2**34} --count 1"), [0x70C51B59])
        carried = self.numbers(f"--seed 1234 --offset {2**64 - 1} --count 2")
        self.assertEqual(carried, [0x2F944EAF, 0x282C01B6])

    def test_defaults(self):
        self.same(
            "",
            "--engine philox4x32_10 --seed 0 --subsequence 0 --offset 0 --count 10 --dist bits "
            "--type u32 --format text --backend cpu --threads 1",
        )
        self.assertEqual(self.array("--dist normal:0,1 --count 1").dtype, "<f4")

    def test_every_listed_engine_gives_bits_of_its_own_width(self):
        engines, _ = self.listed()
        self.assertEqual((engines["xorwow"], engines["threefry2x64_20"]), ("32", "64"))
        for engine, bits in engines.items():
            values = self.array(f"--engine {engine} --count 20")
            self.assertEqual(values.dtype, INTEGERS["u" + bits], engine)
            self.assertEqual(len(set(values)), 20, engine)

    def test_uniforms_are_the_bits_scaled_across_batches(self):
        count = f"--count {2 * BATCH + 3}"
        bits = self.array(count)
        np.testing.assert_array_equal(self.array(f"{count} --dist uniform:0,1") * 2**24, bits >> 8)
        self.assertEqual(list(bits[-5:]), self.numbers(f"--offset {2 * BATCH - 2} --count 5"))

    def test_each_distribution_has_its_mean_and_variance(self):
        # Parameters, mean and variance, from the textbook formulas.
        laws = {
            "bits": ("", 2**31, 2**64 / 12),
            "uniform": ("-1,5", 2, 3),
            "normal": ("3,2", 3, 4),
            "lognormal": ("1,0.5", np.exp(1.125), np.expm1(0.25) * np.exp(2.25)),
            "exponential": ("4", 1 / 4, 1 / 16),
            "mask": ("0.2", 0.2, 0.16),
            "unscaled_dropout": ("5,0.2", 1, 4),
            "scaled_dropout": ("5,0.2", 5, 100),
            "alpha_dropout": ("5,0.2,2,1,0", 3, 16),
            "merge": ("0,2.5,0.2", 0.5, 1),
            "integers": ("-3,7", 1.5, 99 / 12),
            "integers_inclusive": ("1,6", 3.5, 35 / 12),
            "bernoulli": ("0.2", 0.2, 0.16),
            "loguniform": (f"1,{np.e}", np.e - 1, (np.e**2 - 1) / 2 - (np.e - 1) ** 2),
            "truncated_normal": ("0,1,-Inf,0", -((2 / np.pi) ** 0.5), 1 - 2 / np.pi),
            "gamma": ("2,3", 6, 18),
            "beta": ("2,3", 0.4, 0.04),
            "chi_squared": ("3", 3, 6),
            "student_t": ("10", 0, 1.25),
            "poisson": ("7.5", 7.5, 7.5),
            "binomial": ("1e2,0.3", 30, 21),
            "geometric": ("0.25", 4, 12),
            "poisson_binomial": ("0.1,0.5,1", 1.6, 0.34),
            "choice": ("1,0,3", 1.5, 0.75),
            "permutation": ("", 99_999 / 2, 1e10 / 12),
        }
        self.assertLessEqual(set(laws), set(self.listed()[1]))  # scipy_test.py draws the others
        for name, (params, mean, variance) in laws.items():
            values = self.array(f"--dist {name}:{params} --count 1e5").astype(float)
            self.assertLess(abs(values.mean() - mean), 4.89 * (variance / 1e5) ** 0.5, name)
            self.assertLess(abs(values.var() / variance - 1), 0.1, name)

    def test_integer_parameters_are_exact(self):
        for low, dtype in [(2**53 + 1, "<i8"), (-(2**63), "<i8"), (2**64 - 3, "<u8")]:
            values = self.array(f"--dist integers:{low},{low + 2} --count 99")
            self.assertEqual((set(values.tolist()), values.dtype), ({low, low + 1}, dtype))
        self.assertEqual(set(self.numbers(f"--dist binomial:{2**61 + 1},1")), {2**61 + 1})

    def test_integers_can_take_a_types_whole_range(self):
        self.assertEqual(
            len(set(self.numbers("--dist integers:0,256 --type u8 --count 9999"))), 256
        )
        values = self.numbers("--dist integers_inclusive:0,0xffffffffffffffff --count 999")
        self.assertEqual({value >> 61 for value in values}, set(range(8)))

    def test_a_permutation_is_whole_across_batches_and_takes_four_words(self):
        values = self.array(f"--dist permutation --count {BATCH + 9} --type u32 --save at")
        np.testing.assert_array_equal(np.sort(values), np.arange(BATCH + 9))
        self.assertLess(np.count_nonzero(np.diff(values) == 1), 20)
        self.same("--load at", "--offset 4")

    def test_sobol_is_points_by_dimensions(self):
        # The first points of Joe and Kuo's sequence, in eighths.
        points = [[0, 0, 0], [4, 4, 4], [6, 2, 2], [2, 6, 6], [3, 3, 5], [7, 7, 1]]
        line = "--engine sobol32 --dimensions 3"
        self.assertEqual((self.array(f"{line} --count 18") / 2**29).tolist(), points)
        self.assertEqual(
            (self.array(f"{line} --offset 2 --shape 4,3") / 2**29).tolist(), points[2:]
        )
        self.output(f"{line} --count 6 --save at")
        self.same(
            "--load at --count 12 --format npy", f"{line} --offset 2 --shape 4,3 --format npy"
        )
        self.assertEqual(self.numbers(f"{line} --dist integers:0,8 --count 9")[6:], points[2])
        long = self.array(f"{line} --shape {BATCH // 2},3")
        self.assertEqual(
            list(long[-1]), self.numbers(f"{line} --offset {BATCH // 2 - 1} --count 3")
        )

    def test_lfsr113_takes_its_four_words(self):
        # rocRAND 3.2.0's device API.
        line = "--engine lfsr113 --seed4 2,8,16,0x80 --count 2"
        self.assertEqual(self.numbers(line), [0x180820, 0x419C8])

    def test_where_values_are_made_does_not_change_them(self):
        line = f"--dist normal:0,1 --format raw --count {BATCH + 1}"
        self.same(f"{line} --threads 1", f"{line} --threads 3")
        self.same(line, f"{line} --backend auto")

    def test_a_gpu_gives_the_same_values_or_says_why_not(self):
        status, out, err = self.attempt("--backend gpu")
        self.assertEqual((status, out), (1, b"") if "GPU" in err else (0, self.output("")))

    def test_the_stand_in_gpu_gives_the_same_values_and_position(self):
        for values in [
            f"--count {BATCH + 3} --type u8",
            "--engine xorwow --dist normal:0,1 --count 7",
            "--dist choice:1,2,3 --count 99",
            "--dist permutation --count 99",
            "--engine scrambled_sobol32 --dimensions 3 --count 99",
        ]:
            line = f"{values} --format raw --save"
            on_gpu = self.output(f"{line} gpu --backend gpu", executable=RNG_ON_STAND_IN)
            self.assertTrue(on_gpu == self.output(f"{line} cpu"), line)
            self.assertEqual((self.folder / "gpu").read_bytes(), (self.folder / "cpu").read_bytes())


class Formats(Command):
    def test_text_raw_and_npy_agree_in_every_type(self):
        for name, dtype in {**INTEGERS, **REALS}.items():
            dist = (
                "bits" if name in INTEGERS else "lognormal:0,2" if name == "f16" else "normal:0,1"
            )
            line = f"--dist {dist} --type {name} --count 5001"
            raw = self.output(line + " --format raw")
            read = int if name in INTEGERS else float
            text = np.array([read(word) for word in self.output(line).split(b"\n")[:-1]], dtype)
            loaded = self.array(line)
            self.assertEqual((loaded.dtype, loaded.shape), (dtype, (5001,)), name)
            self.assertTrue(raw == text.tobytes() == loaded.tobytes(), name)

    def test_text_round_trips_from_subnormals_to_infinity(self):
        for name, sigma in [("f32", 50), ("f64", 400)]:
            line = f"--dist lognormal:0,{sigma} --type {name} --count 5000"
            text = np.array([float(word) for word in self.output(line).split()], REALS[name])
            self.assertTrue(
                np.isinf(text).any() and text[text > 0].min() < np.finfo(text.dtype).tiny
            )
            np.testing.assert_array_equal(text, self.array(line))

    def test_bf16_is_two_bytes_raw_and_f32_elsewhere(self):
        line = "--dist normal:0,1 --type bf16 --count 9000"
        wide = np.frombuffer(self.output(line + " --format raw"), "<u2").astype("<u4") << 16
        np.testing.assert_array_equal(self.array(line), wide.view("<f4"))
        text = np.array([float(word) for word in self.output(line).split()], "<f4")
        np.testing.assert_array_equal(text, wide.view("<f4"))

    def test_a_shape_holds_the_flat_values_in_c_order(self):
        for shape in [(3, 4), (7,), (1,), (2, 0, 5), (1, 2, 1, 3, 1, 2, 2, 2)]:
            loaded = self.array(f"--shape '{shape}'")
            self.assertEqual(loaded.shape, shape)
            self.assertEqual(list(loaded.flat), self.numbers(f"--count {loaded.size}"))

    def test_npy_data_is_aligned(self):
        for shape in ["0", "0,1e9,1e9,1,1,1,1,1"]:
            self.assertEqual(len(self.output(f"--shape {shape} --format npy")) % 64, 0)

    def test_a_count_of_zero_writes_nothing(self):
        self.assertEqual(self.output("--count 0") + self.output("--count 0 --format raw"), b"")


class Input(Command):
    def test_it_is_read_as_people_type_it(self):
        for typed, clean in [
            ("--engine ' Threefry2x64-20 '", "--engine threefry2x64_20"),
            ("--dist ' Normal : +1.0 , 2E0 ' --type F64", "--dist normal:1,2 --type f64"),
            ("--dist log-normal:.5,1_000e-3", "--dist lognormal:0.5,1"),
            ("--dist bits: --format ' Text' --backend CPU", ""),
            ("--engine Philox", "--engine philox4x32_10"),
            ("--engine xoroshiro", "--engine xoroshiro128plus"),
            ("--dist integers:-0,1e1", "--dist integers:0,10"),
            ("--dist normal:0,1 --type bfloat16", "--dist normal:0,1 --type bf16"),
            ("--shape 10x10", "--count 100"),
            ("--count 1e3", "--count 1000"),
            ("--count 1_000", "--count 1000"),
            ("--count=' 2.50E+2 '", "--count 250"),
            ("--count 1200e-2", "--count 12"),
            ("--count 3.000000000000000000000000000000", "--count 3"),
            ("--count 010", "--count 10"),
            ("--seed 0XfF0e0", "--seed 1044704"),
            ("--seed 0xffffffffffffffff", f"--seed {2**64 - 1}"),
            ("--seed 1.8446744073709551615e19", f"--seed {2**64 - 1}"),
            ("--shape '3 x 4' --count 12 --format npy", "--shape 3,4 --format npy"),
        ]:
            self.same(typed, clean)

    def test_a_type_may_have_numpys_name(self):
        for dtype in map(np.dtype, [*INTEGERS.values(), *REALS.values()]):
            self.assertEqual(
                self.array(f"--dist mask:1 --type {dtype.name} --count 1").dtype, dtype
            )

    def test_an_integer_parameter_is_never_rounded(self):
        for text in [-(2**63) - 1, f"{2**53}.5", "1.00000000000000000001", 2**64]:
            cause = f"must be a 64-bit integer, not '{text}'"
            self.refused(f"--dist integers:{text},{2**62}", f"low {cause}")
            self.refused(f"--dist integers_inclusive:{-(2**63)},{text}", f"high {cause}")
            self.refused(f"--dist binomial:{text},0.5", f"n {cause}")
            self.refused(f"--dist merge:0,{text},0.5 --type i64", f"y {cause}")
            self.assertEqual(self.array(f"--dist merge:{text},0,0.5 --count 1").dtype, "<f4")
        self.same(f"--dist normal:{2**53}.5,1 --type f64", f"--dist normal:{2**53},1 --type f64")

    def test_large_seeds_are_exact(self):
        self.assertNotEqual(self.output(f"--seed {2**63}"), self.output(f"--seed {2**63 + 1}"))

    def test_bad_input_names_its_cause_and_writes_nothing(self):
        for line, cause in [
            ("--colour red", "--colour"),
            ("--count", "--count"),
            ("--s 1", "ambiguous"),
            ("12", "unexpected argument '12'"),
            ("--dist normal:0, 1", "unexpected argument '1'"),
            ("--engine pcg64", "'pcg64'; choose from philox4x32_10, xorwow"),
            ("--engine philox4x64", "unknown engine"),
            ("--engine sobol", "'sobol' is ambiguous; choose from sobol32, sobol64"),
            ("--engine ''", "ambiguous"),
            ("--type float", "unknown type 'float'"),
            ("--type u1", "unknown type 'u1'"),
            ("--shape 0x10", "0x is ambiguous"),
            ("--shape '2, 0X10'", "0x is ambiguous"),
            ("--dist gauss:0,1", "'gauss'; choose from bits, uniform, normal"),
            ("--dist ''", "unknown distribution"),
            ("--type bit", "unknown type 'bit'"),
            ("--format csv", "text, raw, npy"),
            ("--backend tpu", "auto, cpu, gpu"),
            ("--threads 1025", "--threads must be a whole number from 0 to 1024"),
            ("--dimensions 0", "--dimensions"),
            ("--dimensions 2", "dimensions"),
            ("--dist normal", "write --dist normal:mean,stddev"),
            ("--dist normal:0,1,2", "takes 2 parameters, not 3"),
            ("--dist bits:1", "takes 0 parameters"),
            ("--dist normal:0,", "stddev must be a number"),
            ("--dist normal:0,1x", "stddev must be a number, not '1x'"),
            ("--dist normal:0,1e999", "stddev is outside the range"),
            ("--dist normal:0,-1", "stddev must"),
            ("--dist normal:0,-1 --count 0", "stddev must"),
            ("--dist normal:nan,1 --format npy --count 3", "mean must be finite"),
            ("--dist normal:inf,1 --format raw", "mean must be finite"),
            ("--dist uniform:2,1", "low must not exceed high"),
            ("--dist normal:0,1 --type u32", "u32"),
            ("--type f32", "f32"),
            ("--dist uniform:0,1e6 --type f16", "f16"),
            ("--format npy", "--count or --shape"),
            ("--dist integers:0,1.5", "high must be a 64-bit integer"),
            ("--dist integers:3,3", "low must be less than high"),
            (f"--dist integers:-1,{2**63 + 1}", "does not fit"),
            ("--dist poisson:5e9 --type u32", "u32"),
            ("--dist poisson:-1", "lambda must"),
            ("--dist choice", "write --dist choice:w0,w1,..."),
            ("--dist choice:1,x", "w1 must be a number"),
            ("--dist choice:0,0", "one weight must be positive"),
            ("--dist poisson_binomial:0.5,2", "p[1]"),
            ("--dist permutation:5", "--count N"),
            ("--dist permutation --format raw", "--count or --shape"),
            ("--dist permutation --count 257 --type u8 --format npy", "u8"),
            ("--engine sobol32 --dist gamma:1,1 --format npy --count 3", "gamma"),
            ("--engine sobol32 --dimensions 1e6", "dimensions"),
            ("--engine sobol32 --dimensions 3 --count 10 --format npy", "whole points"),
            ("--engine sobol32 --dimensions 3 --shape 3,10", "must end in the 3"),
            ("--engine lfsr113 --seed4 9,9,99", "four words"),
            ("--engine lfsr113 --seed4 0,0,0,0", "at least"),
            ("--engine lfsr113 --seed4 9,9,99,999 --seed 1", "--seed4"),
            ("--shape 3,4 --count 11", "--shape holds 12"),
            ("--shape 3,,4", "--shape"),
            ("--shape ''", "--shape"),
            ("--shape 3,-4", "'-4'"),
            ("--shape 1,1,1,1,1,1,1,1,1", "more than 8 dimensions"),
            ("--shape 2,1e10,1e10", "at dimension 2"),
            (f"--count {2**60 + 1}", "--count"),
            (f"--engine threefry2x32_20 --subsequence {2**32}", "subsequence"),
            (f"--engine threefry2x32_20 --offset {2**33 + 1}", "offset"),
            (f"--engine threefry2x32_20 --count {2**33 + 1} --format npy", "limit"),
        ]:
            self.refused(line, cause)

    def test_what_is_no_whole_number_is_refused(self):
        for text in f"-1 1.5 1e-1 1e 1e20 1,000 0x 0x1.8 1__0 _1 ten nan . 1.2.3 {2**64}".split():
            self.refused(f"--seed {text}", f"--seed must be a whole number from 0 to {2**64 - 1}")
        for text in ["", "1 2", "1e 2", "1e99999999999999999999"]:
            self.refused(f"--count '{text}'", f"not '{text}'")

    def test_a_bad_environment_is_named(self):
        self.refused("", "RNG_CPU_ISA", env={**os.environ, "RNG_CPU_ISA": "sse9"})


class Lists(Command):
    RUN = "--count 300 --dist choice:"

    def save(self, content):
        data = content if isinstance(content, bytes) else content.encode()
        (self.folder / "my weights.csv").write_bytes(data)
        return self.RUN + "'@my weights.csv'"

    def test_digits_of_a_real_may_be_grouped(self):
        self.same("--dist uniform:1_000.5,2_000", "--dist uniform:1000.5,2000")
        self.same("--dist normal:-1_000.000_5,1_0e-1_0", "--dist normal:-1000.0005,1e-9")
        self.same("--dist choice:1_000.5,2_000", "--dist choice:1000.5,2000")
        for text in "_1.5", "1.5_", "1__0.5", "1_.5", "1.5_e3":
            self.refused(f"--dist normal:{text},1", f"must be a number, not '{text}'")

    def test_a_file_is_read_as_people_save_it(self):
        column = "5\n0.25\n3\n1000\n2\n7\n"
        for content in (
            column,
            column.strip(),
            column.replace("\n", "\r\n"),
            column.replace("\n", "\r"),
            column.replace("\n", ",\n"),
            column.replace("\n", ";;\n\n"),
            column.encode("utf-8-sig"),
            column.encode("utf-16"),
            b"\xfe\xff" + column.encode("utf-16-be"),
            "# weights\n5 # the first\n2.5e-01\n3\n1_000\n+2\n7.\n",
            "5,0.25,3,1000,2,7\n",
            "5, 0.25, 3, 1000, 2, 7",
            "5;0.25;3;1000;2;7",
            "5\t0.25\t3\t1000\t2\t7",
            "  5   0.25 3\n1000 2 7  \n",
            "5,0.25,3,1000\n2,7\n",
            "5, 0.25\n3 1000\n2\n7",
            '"5","0.25","3","1000","2","7"',
            "[5, 0.25,\n 3, 1000,\n 2, 7]\n",
        ):
            with self.subTest(content):
                self.same(self.save(content), self.RUN + "5,0.25,3,1000,2,7")

    def test_standard_input_takes_more_than_a_command_line_could(self):
        weights = np.zeros(300_000)
        weights[[7, 299_999]] = 1, 3
        np.savetxt(self.folder / "long.txt", weights)
        expected = [(7, 299_999)[k] for k in self.numbers(self.RUN + "1,3")]
        for name in "@-", "-":
            with (self.folder / "long.txt").open() as file:
                got = [int(word) for word in self.output(self.RUN + name, stdin=file).split()]
            self.assertEqual(set(got), set(expected))
            self.assertAlmostEqual(got.count(7), 75, delta=37)  # 4.9 deviations

    def test_probabilities_come_from_a_file_too(self):
        (self.folder / "p").write_text("0.1\n0.5\n0.9\n")
        self.same("--dist poisson_binomial:@p", "--dist poisson_binomial:0.1,0.5,0.9")

    def test_what_is_wrong_or_ambiguous_gets_a_message(self):
        for content, cause in (
            ("weight\n1\n2\n", "line 1: 'weight' looks like a header"),
            ("\nw0,w1\n1,2\n", "line 2: an item must be a number, not 'w0'; if that line is a h"),
            ("1\r\n2\r\n#N/A\r\n", "line 3: an item must be a number, not '#N/A'"),
            ("1\n1e999\n", "line 2: an item is outside the range"),
            ('5\n"1,000"\n', "line 2: a quoted number has a comma"),
            ("1,,2", "line 1: a number is missing"),
            ("1\t\t3\t4", "line 1: a number is missing"),
            ("0,1,2\n0.5,0.3,0.2\n", "as a header might"),
            ("0,5,\n0,25,\n", "line 1: '0,5,' could be one number or several"),
            ("1\n0,5\n2\n", "line 2: '0,5' could be one number or several"),
            ("0,5;0,3;0,2", "line 1: '0,5' could be one number or several"),
            ("12\n1,234.5\n", "line 2: '1,234.5' could be one number or several"),
            ("12\n1.234,5\n", "line 2: '1.234,5' could be one number or several"),
            ("12\n1 000\n", "line 2: '000' looks like the rest of the number"),
            ("0,0.5\n1,0.25\n", "a table of 2 columns"),
            ("1 5 8\n2 3 8\n3 2 8\n", "a table of 3 columns"),
            ("1\n-0.1\n", "weights[1] must be finite and not negative, not -0.1"),
            ("\n# none\n", "has no numbers"),
            (b"\x93NUMPY\x01\x00", "is not text"),
        ):
            with self.subTest(content):
                self.refused(self.save(content), cause)
        self.refused(self.RUN + "@absent", "cannot read 'absent': No such file")
        self.refused(self.RUN + "@.", "Is a directory")
        self.refused(self.RUN + "'my weights.csv'", "write --dist choice:@my weights.csv")

    def test_a_refused_value_has_the_digits_that_show_why(self):
        self.refused("--dist bernoulli:1.0000000000000002", "p = 1.0000000000000002")
        self.refused("--dist bernoulli:1.1", "p = 1.1)")
        self.refused("--dist uniform:1.0000000000000002,1 --type f64", "low = 1.0000000000000002")


class Positions(Command):
    def test_a_loaded_run_goes_on_inside_a_draw_on_every_engine(self):
        dist = "--dist normal:0,1"
        for engine in self.listed()[0]:
            start = f"--engine {engine} --seed 5 {dist}"
            parts = self.output(f"{start} --count 3 --save-position at")
            parts += self.output(f"{dist} --load-position at --save-position at --count 4")
            parts += self.output(f"{dist} --load at --engine {engine} --count 1")
            self.assertEqual(parts, self.output(f"{start} --count 8"), engine)
        self.assertEqual(os.listdir(self.folder), ["at"])

    def test_a_bad_file_is_refused(self):
        self.output("--engine xorwow --save good")
        record = (self.folder / "good").read_bytes()
        for content, cause in [
            (b"", "truncated"),
            (record[:-1], "truncated"),
            (record + b"\n", "longer"),
            (record[:20] + b"\1" + record[21:], "damaged"),
            (b"x" * 100, "not a saved position"),
        ]:
            (self.folder / "bad").write_bytes(content)
            self.refused("--load bad", cause)
        self.refused("--load missing", "'missing': No such file")
        self.refused("--load .", "Is a directory")
        self.refused("--load good --engine philox4x32_10", "xorwow")
        self.refused("--load good --seed 1", "--seed")

    def test_a_path_that_cannot_be_saved_is_refused_before_any_value(self):
        os.mkfifo(self.folder / "fifo")
        self.refused("--save missing/at", "'missing/at': No such file")
        for path in [".", "fifo", "''"]:
            self.refused(f"--save {path}", "not a regular file")
        self.refused("--format raw --save at", "--count")

    def test_a_failed_run_keeps_the_old_position(self):
        self.output("--save at")
        record = (self.folder / "at").read_bytes()
        self.refused("--load at --save at --dist normal:0,-1", "stddev")
        with open("/dev/full", "wb") as full:
            self.assertEqual(self.attempt("--load at --save at", stdout=full)[0], 1)
        status, _, err = self.attempt("--load at --save at", preexec_fn=limit_files_to(10))
        self.assertEqual(status, 1)
        self.assertIn("cannot save the position in 'at'", err)
        self.assertEqual((self.folder / "at").read_bytes(), record)
        self.assertEqual(os.listdir(self.folder), ["at"])

    def test_saving_keeps_a_link_and_the_files_mode(self):
        self.output("--save at")
        (self.folder / "at").chmod(0o640)
        (self.folder / "link").symlink_to("at")
        self.output("--load link --save link")
        self.same("--load at", "--offset 20")
        self.assertEqual((self.folder / "at").stat().st_mode & 0o777, 0o640)

    def test_the_saved_position_does_not_depend_on_when_the_reader_left(self):
        process = self.start("--count 1e12 --format raw --save at")
        process.stdout.close()
        self.assertEqual(process.wait(60), 0)
        self.same("--load at", "--offset 1e12")


def limit_files_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class Streams(Command):
    def test_a_closed_pipe_ends_it_quietly(self):
        for form, count in [("raw", ""), ("text", "--count 1e18")]:
            expected = self.output(f"--format {form} --count {BATCH + 9 if form == 'raw' else 99}")
            process = self.start(f"--format {form} {count}")
            self.assertTrue(process.stdout.read(len(expected)) == expected)
            process.stdout.close()
            self.assertEqual((process.wait(60), process.stderr.read()), (0, b""))

    def test_a_failed_write_is_an_error(self):
        for line in ["", "--count 1e9", "--format raw", "--format npy --count 0", "--help"]:
            with open("/dev/full", "wb") as full:
                status, _, err = self.attempt(line, stdout=full)
            self.assertEqual(status, 1, line)
            self.assertIn("cannot write the output: No space left", err)
        with open(self.folder / "out", "wb") as file:
            status, _, err = self.attempt(
                "--format raw", stdout=file, preexec_fn=limit_files_to(99)
            )
        self.assertEqual((status, err), (1, "rng: cannot write the output: File too large\n"))

    def test_an_endless_stream_stops_at_the_engines_limit(self):
        line = f"--engine threefry2x32_20 --offset {2**33 - 1001} --format raw"
        status, out, err = self.attempt(line)
        self.assertEqual(out, self.output(line + " --count 1001"))
        self.assertEqual(status, 2)
        self.assertIn("limit", err)

    def peak_kilobytes(self, count):
        line = f"--count {count} --format raw --threads 1"
        process = self.start(line, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        self.assertEqual(status, 0)
        return usage.ru_maxrss

    def test_memory_does_not_grow_with_the_count(self):
        self.assertLess(self.peak_kilobytes(100 * BATCH), self.peak_kilobytes(2 * BATCH) + 4096)

    def terminal(self):
        screen, device = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, device)
        return screen, device

    def test_binary_is_not_sent_to_a_terminal(self):
        status, _, err = self.attempt("--format raw", stdout=self.terminal()[1])
        self.assertEqual(status, 2)
        self.assertIn("terminal", err)

    def test_progress_shows_on_a_terminal_alone_and_is_cleared(self):
        screen, device = self.terminal()
        line = "--count 1e15 --format raw"
        piped, watched = self.start(line), self.start(line, stderr=device)
        for _ in range(300):  # a slow reader makes the run long at no cost
            piped.stdout.read(4 * BATCH)
            watched.stdout.read(4 * BATCH)
            if select.select([screen], [], [], 0.2)[0]:
                break
        for process in (piped, watched):
            process.stdout.read(8 * BATCH)
            process.stdout.close()
            self.assertEqual(process.wait(60), 0)
        os.write(device, b"$")
        shown = b""
        while not shown.endswith(b"$"):
            shown += os.read(screen, 4096)
        self.assertRegex(shown, rb"million values, .* 0%, \d+ s left\r\033\[K\$$")
        self.assertEqual(piped.stderr.read(), b"")


class About(Command):
    def test_every_example_in_the_help_runs(self):
        examples = self.output("--help").decode().split("Examples\n")[1].splitlines()
        self.assertGreaterEqual(len(examples), 5)
        for example in examples:
            line = example.replace("rng", shlex.quote(RNG), 1)
            shell = ["bash", "-o", "pipefail", "-c", line]
            done = subprocess.run(shell, cwd=self.folder, capture_output=True, check=False)
            self.assertEqual((done.returncode, done.stderr), (0, b""), example)
        self.assertEqual(np.load(self.folder / "matrix.npy").shape, (3, 4))

    def test_version_names_the_instruction_set_and_the_gpu(self):
        environment = {**os.environ, "RNG_CPU_ISA": "generic"}
        self.assertEqual(
            self.output("--version", env=environment, executable=RNG_ON_STAND_IN).decode(),
            f"rng {os.environ['RNG_VERSION']}\nstream version: 1\ninstruction set: generic\n"
            "GPU: GPU 0, Stand-in (gfx000); this build has code for the stand-in\n",
        )


if __name__ == "__main__":
    unittest.main()
