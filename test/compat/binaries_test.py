"""Projects and compiled programs that move to the installed layers with no edit."""

import ctypes
import math
import re
import unittest

from installation import (
    CC,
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
            called = re.findall(r"(?i)\s(\w*(?:rng|rand)\w*)", run("objdump", "-R", library)[200:])
            self.assertEqual(called, [], library.name)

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
    def configure_and_build(self, project, *options):
        folder = WORK / project
        run("cmake", "-S", PROGRAMS / project, "-B", folder, "-GNinja", *options)
        run("cmake", "--build", folder)
        return folder

    def test_a_project_for_the_vendors_builds_on_ours(self):
        curand = f"-DCMAKE_PROJECT_INCLUDE={DROPIN}/lib/cmake/curand.cmake"
        toolkit = f"-DCUDAToolkit_ROOT={found('NVCC').parent.parent}"
        options = f"-DCMAKE_PREFIX_PATH={DROPIN}", curand, toolkit
        folder = self.configure_and_build("vendor_project", *options)
        for layer in SONAMES:
            self.assert_runs_on_ours(folder / layer.upper(), layer)
        dependencies = attempt("ninja", "-C", folder, "-t", "deps").stdout
        headers = set(re.findall(r"\S+/(?:cu|roc|hip)rand\.h", dependencies))
        self.assertEqual([name.startswith(str(DROPIN)) for name in headers], [True] * 3)

    def test_rngs_own_package_and_pkg_config_give_either_vendors_streams(self):
        folder = self.configure_and_build("layer_project", f"-DCMAKE_PREFIX_PATH={PREFIX}")
        for streams in ("rocrand", "curand"):
            choice = f"-DRNG_HIPRAND_{streams.upper()}"
            for program in (
                folder / streams.upper(),
                first_word("hiprand", choice, *layer_flags("hiprand")),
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
            theirs = [f"-L{found(f'REAL_{layer.upper()}').parent}", f"-l{layer}"]
            for flags in (theirs, *(way(layer) for way in WAYS.values())):
                program = build(*command, *(f for f in flags if not f.startswith("-Wl,")))
                self.assertRegex(run("objdump", "-p", program), rf"NEEDED.*{layer}")


if __name__ == "__main__":
    main()
