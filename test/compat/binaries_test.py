"""Projects and compiled programs that move to the installed layers with no edit."""

import ctypes
import math
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from installation import (
    CC,
    CHOICE,
    CXX,
    DROPIN,
    FIRST_WORD,
    HERE,
    LIBDIR,
    PREFIX,
    PROGRAMS,
    WAYS,
    WORK,
    attempt,
    build,
    dropin_flags,
    found,
    layer_flags,
    main,
    real_headers,
    real_library,
    run,
)

SONAMES = {"curand": "libcurand.so.10", "rocrand": "librocrand.so.1", "hiprand": "libhiprand.so.1"}
SPELLED = {"curand": "cuRAND 10.4", "rocrand": "rocRAND 3.2", "hiprand": "hipRAND 2.11"}
ON_OURS = {"LD_LIBRARY_PATH": DROPIN / "lib"}


def first_word(layer, *flags):
    return build(CC, f"-DUSE_{layer.upper()}", "-rdynamic", PROGRAMS / "first_word.c", *flags)


class Case(unittest.TestCase):
    def assert_runs_on_ours(self, program, layer, **variables):
        done = attempt(program, RNG_COMPAT_VERBOSE=1, **variables)
        self.assertEqual(done.stdout.strip().lower(), FIRST_WORD[layer])
        self.assertRegex(done.stderr, rf"(?m)^rng [\d.]+ as {SPELLED[layer]}.*, for CPUs$")


class Libraries(Case):
    def test_a_program_may_have_functions_named_as_rngs(self):
        for name, flags in WAYS.items():
            for layer in SONAMES:
                with self.subTest(way=name, layer=layer):
                    self.assertEqual(
                        run(first_word(layer, *flags(layer))).strip(), FIRST_WORD[layer]
                    )

    def test_no_library_calls_a_function_of_ours_through_the_dynamic_linker(self):
        for library in [*LIBDIR.glob("librng*.so"), *(DROPIN / "lib").glob("*.so")]:
            called = re.findall(r"(?m)^\w+ R_\w+ +(\w+)", run("objdump", "-R", library))
            self.assertIn("free", called)
            self.assertEqual([name for name in called if re.search("(?i)rng|rand", name)], [])

    def test_a_library_speaks_only_when_asked(self):
        program = first_word("curand", *dropin_flags("curand"))
        for setting in ("", "0", " Off ", "no", "FALSE"):
            self.assertEqual(attempt(program, RNG_COMPAT_VERBOSE=setting).stderr, "")
        self.assert_runs_on_ours(program, "curand")

    def test_python_binds_each_library_and_can_ask_whose_it_is(self):
        for layer, soname in SONAMES.items():
            ask = getattr(ctypes.CDLL(DROPIN / "lib" / soname), f"rng_{layer}_library")
            ask.restype = ctypes.c_char_p
            self.assertRegex(ask().decode(), rf"^rng [\d.]+ as {SPELLED[layer]}")
        hiprand = ctypes.CDLL(DROPIN / "lib/libhiprand.so.1")
        gen, word = ctypes.c_void_p(), ctypes.c_uint()
        statuses = (
            hiprand.hiprandCreateGenerator(ctypes.byref(gen), 400),
            hiprand.hiprandSetPseudoRandomGeneratorSeed(gen, ctypes.c_uint64(0x123456789ABCDEF)),
            hiprand.hiprandGenerate(gen, ctypes.byref(word), ctypes.c_size_t(1)),
            hiprand.hiprandDestroyGenerator(gen),
        )
        self.assertEqual((statuses, f"{word.value:x}"), ((0, 0, 0, 0), FIRST_WORD["hiprand"]))

    def test_fortran_binds_hiprand(self):
        program = build(found("GFORTRAN"), PROGRAMS / "first_word.f90", *dropin_flags("hiprand"))
        self.assert_runs_on_ours(program, "hiprand")


class Projects(Case):
    RECIPE = f"-DCMAKE_PROJECT_INCLUDE={DROPIN}/lib/cmake/dropin.cmake"

    def configure_and_build(self, project, *options):
        folder = Path(tempfile.mkdtemp(dir=WORK))
        run("cmake", "-S", PROGRAMS / project, "-B", folder, "-GNinja", *options)
        run("cmake", "--build", folder)
        return folder

    def assert_moves(self, layers, *options):
        folder = self.configure_and_build("vendor_project", *options)
        run("cmake", "--install", folder, "--prefix", folder)
        for layer in layers:
            self.assert_runs_on_ours(folder / layer.upper(), layer)
            if self.RECIPE in options:
                self.assert_runs_on_ours(folder / "bin" / layer.upper(), layer)
        dependencies = attempt("ninja", "-C", folder, "-t", "deps").stdout
        headers = set(re.findall(r"\S+/(?:cu|roc|hip)rand\.h", dependencies))
        self.assertEqual([name.startswith(str(DROPIN)) for name in headers], [True] * len(layers))

    def test_a_project_for_rocm_builds_on_ours(self):
        # A copy, since CMake drops /usr/include from a command.
        headers = found("REAL_ROCRAND_HEADERS")
        for layer in ("rocrand", "hiprand"):
            shutil.copytree(headers / layer, WORK / "rocm" / layer)
        rocm = f"-DROCM_PATH={headers.parent}", f"-DROCM_HEADERS={WORK}/rocm"
        if not shutil.which("hipcc"):  # Debian's package of HIP would stop CMake
            rocm += ("-DCMAKE_DISABLE_FIND_PACKAGE_hip=ON",)
        layers = "rocrand", "hiprand"
        self.assert_moves(layers, "-DSTYLE=rocm", f"-DCMAKE_PREFIX_PATH={DROPIN}", *rocm)
        self.assert_moves(layers, "-DSTYLE=rocm_first", self.RECIPE, *rocm)

    def test_a_project_for_cuda_builds_on_ours(self):
        root = found("NVCC").parent.parent
        toolkit = f"-DCUDAToolkit_ROOT={root}", f"-DCUDA_TOOLKIT_ROOT_DIR={root}"
        for style in ("target", "folders", "by_hand", "old_module"):
            with self.subTest(style):
                self.assert_moves(["curand"], f"-DSTYLE={style}", self.RECIPE, *toolkit)

    def test_rngs_own_package_and_pkg_config_give_either_vendors_streams(self):
        folder = self.configure_and_build("layer_project", f"-DCMAKE_PREFIX_PATH={PREFIX}")
        for streams in ("rocrand", "curand"):
            choice = CHOICE[streams]
            for program in (
                folder / streams.upper(),
                first_word("hiprand", *choice, *layer_flags("hiprand")),
            ):
                self.assertEqual(run(program).strip(), FIRST_WORD[streams])


class CompiledForTheVendor(Case):
    def test_programs_move_by_the_library_path_or_a_preload(self):
        for layer, soname in SONAMES.items():
            with self.subTest(layer):
                # AMD's older headers are not C.
                language = [] if layer == "curand" else ["-xc++"]
                source = f"-DUSE_{layer.upper()}", *language, PROGRAMS / "first_word.c", "-xnone"
                program = build(CC, *source, *real_headers(layer), *real_library(layer), "-lstdc++")
                self.assertNotIn("rng ", attempt(program, RNG_COMPAT_VERBOSE=1).stderr)
                self.assert_runs_on_ours(program, layer, **ON_OURS)
                self.assert_runs_on_ours(program, layer, LD_PRELOAD=DROPIN / "lib" / soname)

    def test_a_file_that_was_compiled_for_amd_shares_states_with_ours(self):
        source = "-w", "-c", PROGRAMS / "shared_states.cpp", *real_headers("hiprand")
        theirs = build(CXX, "-DSIDE=theirs", *source)
        ours = build(CXX, "-DSIDE=ours", f"-I{DROPIN}/include", *source)
        self.assertEqual(run(build(CXX, theirs, ours)), "")

    def compare_tours(self, *layers):
        """One source, on the vendor's headers and on ours. Both run on our library."""
        source = "-w", "-ffp-contract=off", PROGRAMS / f"{layers[0]}_tour.cpp"
        libraries = [flag for layer in layers for flag in real_library(layer)]
        theirs = build(CXX, *source, *real_headers(layers[0]), *libraries)
        ours = build(CXX, *source, *dropin_flags(*layers), *real_headers(layers[0]))
        mine, real = run(ours).splitlines(), run(theirs, **ON_OURS).splitlines()
        self.assertEqual(len(mine), len(real))
        self.assertGreater(len(mine), 1000)
        differing = [pair for pair in zip(mine, real) if not agree(*pair)]
        self.assertEqual(differing[:10], [])

    def test_curands_headers_draw_what_ours_do(self):
        self.compare_tours("curand")

    def test_amds_headers_draw_what_ours_do(self):
        self.compare_tours("hiprand", "rocrand")


def agree(ours, theirs):
    """By the bounds of docs/porting.md."""
    if " ~ " not in theirs:
        return ours == theirs
    bound = 1e-11 if "double" in theirs else 2e-5
    a, b = (float(line.split(" ~ ")[1]) for line in (ours, theirs))
    return math.isclose(a, b, rel_tol=bound, abs_tol=bound)


def documented_flags():
    page = (HERE / "../../docs/porting.md").read_text()
    return re.findall(r"pi\.cu (.*) -lcurand`", page)[0].replace("$D", str(DROPIN)).split()


class GpuCompilers(Case):
    def test_hipcc_passes_a_half_as_our_library_takes_it(self):
        hipcc = found("HIPCC"), "--offload-arch=gfx90a", "-O2", "-DMEAN=100.0f", "-DSTDDEV=0.5f"
        source = "-xhip", PROGRAMS / "halves.c", "-xnone"
        theirs = build(*hipcc, *source, *real_library("hiprand"), *real_library("rocrand"))
        bits = "-DMEAN=0x5640", "-DSTDDEV=0x3800", PROGRAMS / "halves.c"
        self.assertEqual(run(theirs, **ON_OURS), run(build(CC, *bits, *layer_flags("hiprand"))))

    def test_the_examples_build_for_the_vendor_and_for_us(self):
        examples = HERE / "../../examples/porting"
        for layer, command in (
            ("curand", [found("NVCC"), examples / "pi.cu"]),
            ("rocrand", [found("HIPCC"), "--offload-arch=gfx90a", examples / "walk.hip"]),
        ):
            build(*command, f"-L{found(f'REAL_{layer.upper()}').parent}", f"-l{layer}")
            build(*command, *(f for f in layer_flags(layer) if not f.startswith("-Wl,")))
            program = build(*command, *documented_flags(), f"-l{layer}")
            self.assertIn(f"=> {DROPIN}/lib/{SONAMES[layer]} ", run("ldd", program))


if __name__ == "__main__":
    main()
