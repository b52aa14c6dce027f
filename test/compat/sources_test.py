"""Source that was written for a vendor, compiled against the installed headers."""

import ctypes
import itertools
import re
import struct
import unittest

from installation import (
    CC,
    CHOICE,
    CXX,
    DROPIN,
    FIRST_WORD,
    HERE,
    HIP,
    PREFIX,
    PROGRAMS,
    WAYS,
    WORK,
    attempt,
    build,
    dropin_flags,
    found,
    include_flags,
    layer_flags,
    main,
    real_headers,
    run,
)

# The headers hide their warnings from programs, unless asked.
STRICT = "-DRNG_COMPAT_WARNINGS", "-Wall", "-Wextra", "-Wshadow", "-Wpedantic", "-Werror"


def includes(*headers):
    return "".join(f"#include <{header}>\n" for header in headers)


def parse(compiler, source, *flags):
    language = "-xc" if compiler == CC else "-xc++"
    return attempt(compiler, *flags, "-fsyntax-only", language, "-", text=source)


class Case(unittest.TestCase):
    def assert_parses(self, compiler, source, *flags):
        done = parse(compiler, source, *flags)
        self.assertEqual((done.returncode, done.stderr), (0, ""))


class Headers(Case):
    def test_each_file_stands_alone_with_one_include_path(self):
        rows = [
            line.split() for line in (HERE / "../../compat/headers.txt").read_text().split("\n")
        ]
        one_of_each = {row[2]: row for row in rows if row and row[0] != "#"}
        for source, (name, guard, _) in one_of_each.items():
            text = f"{includes(name)}#ifndef {guard}\n#error\n#endif\nextern int not_empty;\n"
            for folder in (DROPIN / "include", PREFIX / "include" / f"rng-{source.split('/')[0]}"):
                with self.subTest(name=name, folder=folder.name):
                    self.assert_parses(CXX, text, "-std=c++11", *STRICT, f"-I{folder}")

    def test_host_headers_are_c99(self):
        source = includes("curand.h", "curand_mtgp32.h", "curand_mtgp32dc_p_11213.h")
        source += includes("rocrand/rocrand.h", "hiprand.h") + "curandStateMtgp32_t state;"
        for flags in WAYS.values():
            self.assert_parses(CC, source, "-std=c99", *STRICT, *include_flags(flags("hiprand")))

    def test_a_program_with_stricter_warnings_sees_none_of_ours(self):
        warnings = "-Wconversion", "-Wold-style-cast", "-Wfloat-equal", "-Wundef", "-Werror"
        source = includes("curand_kernel.h", "hiprand/hiprand.hpp")
        self.assert_parses(CXX, source, *warnings, f"-I{DROPIN}/include")

    def test_rngs_own_headers_can_come_before_or_after(self):
        for order in itertools.permutations(
            ("rng/kernel.h", "hiprand_kernel.h", "curand_kernel.h")
        ):
            source = includes(*order) + "rng_xorwow a; curandState b; hiprandState c;"
            self.assert_parses(CXX, source, *STRICT, *include_flags(layer_flags("hiprand")))

    def test_mixing_the_prefix_with_the_other_paths_is_refused(self):
        folders = f"-I{PREFIX}/include/rng-curand", f"-I{DROPIN}/include"
        done = parse(CXX, includes("curand.h", "hiprand.h"), *folders)
        self.assertIn("use either rng's drop-in prefix", done.stderr)

    # From rocRAND 3.2's declarations, with HIP's vectors, which are aligned to their size.
    def test_the_prefix_has_the_sizes_of_states_that_the_installed_rocrand_lacks(self):
        sizes = {"mrg31k3p": (48, 8), "lfsr113": (32, 16), "threefry2x32_20": (32, 8)}
        sizes |= {"threefry4x32_20": (64, 16), "threefry2x64_20": (64, 16)}
        sizes |= {"threefry4x64_20": (128, 32)}
        sizes |= {"scrambled_sobol32": (140, 4), "scrambled_sobol64": (536, 8)}
        self.assert_sizes(sizes, "unsigned int", f"-I{DROPIN}/include", *real_headers("rocrand"))

    # As rng 1.0.0's header gives them.
    def test_the_other_paths_keep_their_types(self):
        sizes = {"xorwow": (48, 8), "mrg31k3p": (48, 8), "philox4x32_10": (64, 16)}
        sizes |= {"lfsr113": (16, 4), "threefry2x32_20": (56, 8), "threefry4x32_20": (72, 8)}
        sizes |= {"threefry4x64_20": (104, 8), "mtgp32": (4148, 4), "sobol32": (140, 4)}
        flags = include_flags(layer_flags("hiprand"))
        self.assert_sizes(sizes, "unsigned long long", *flags)
        start = "void start(rocrand_state_lfsr113 *s) { hiprand_init(uint4{9, 9, 99, 999}, 0, s); }"
        self.assert_parses(CXX, includes("hiprand/hiprand_kernel.h") + start, *flags)

    def assert_sizes(self, sizes, wide_draw, *flags):
        source = includes("hiprand/hiprand_kernel.h") + "".join(
            f"static_assert(sizeof(rocrand_state_{name}) == {size} && "
            f"alignof(rocrand_state_{name}) == {alignment});\n"
            for name, (size, alignment) in sizes.items()
        )
        source += f"hiprandStateSobol64 *s; auto drawn = hiprand(s); {wide_draw} *same = &drawn;"
        self.assert_parses(CXX, source, "-std=c++17", *flags)


class OwnNames(Case):
    def test_a_programs_names_and_macros_are_safe(self):
        for flags in WAYS.values():
            for layer, header, state in (
                ("curand", "curand_kernel.h", "curandState"),
                ("rocrand", "rocrand/rocrand_kernel.h", "rocrand_state_xorwow"),
                ("hiprand", "hiprand/hiprand.hpp", "hiprandState"),
            ):
                names = (
                    f"HEADER=<{header}>",
                    f"STATE={state}",
                    f"INIT={layer}_init",
                    f"DRAW={layer}",
                )
                defines = [f"-D{name}" for name in names]
                program = build(CXX, *defines, PROGRAMS / "own_names.cpp", *flags(layer))
                self.assertEqual(run(program).strip(), FIRST_WORD[layer])

    def test_a_call_on_a_state_finds_only_the_programs_function(self):
        """C++ also looks in the namespaces of an argument's base classes, and ours has these."""
        source = includes("curand_kernel.h", "rocrand/rocrand_kernel.h")
        source += "struct mine {}; mine uniform(const void *), poisson(const void *, float);"
        source += "mine upload_table(const void *, const void *);"
        engines = "xorwow", "philox4x32_10", "threefry2x32_20", "lfsr113", "sobol32", "mtgp32"
        states = [f"rocrand_state_{engine}" for engine in (*engines, "mrg32k3a")]
        for state in (*states, "curandStatePhilox4_32_10", "curandStateSobol64"):
            source += f"mine call({state} *s) {{ return s ? uniform(s) : poisson(s, 2.5); }}"
        source += "mine call(mtgp32_fast_params *p, mtgp32_params *t) {return upload_table(p, t);}"
        self.assert_parses(CXX, source, f"-I{DROPIN}/include")

    def test_one_program_may_have_classes_on_both_vendors_streams(self):
        files = []
        for streams in ("rocrand", "curand"):
            source = includes("hiprand/hiprand.hpp")
            source += f"unsigned first_of_{streams}() {{ hiprand_cpp::xorwow g(0x123456789abcdef);"
            source += "unsigned x; hiprand_cpp::uniform_int_distribution<>()(g, &x, 1); return x; }"
            files.append(WORK / f"classes_on_{streams}.o")
            flags = *CHOICE[streams], *include_flags(layer_flags("hiprand"))
            run(CXX, *flags, "-O0", "-c", "-o", files[-1], "-xc++", "-", text=source)
        both = WORK / "classes_on_both.cpp"
        both.write_text(
            "#include <cstdio>\nunsigned first_of_rocrand(), first_of_curand();"
            'int main() { std::printf("%x %x", first_of_rocrand(), first_of_curand()); }'
        )
        words = run(build(CXX, both, *files, *layer_flags("hiprand"))).split()
        self.assertEqual(words, [FIRST_WORD["rocrand"], FIRST_WORD["curand"]])

    def test_a_program_may_have_a_namespace_of_details(self):
        source = includes("rocrand/rocrand.hpp", "hiprand/hiprand.hpp")
        source += "using namespace rocrand_cpp; using namespace hiprand_cpp;"
        source += "namespace detail { int x; } int y = detail::x;"
        self.assert_parses(CXX, source, f"-I{DROPIN}/include")

    def test_no_macro_of_ours_could_be_a_programs(self):
        def macros(*headers):
            flags = "-DRNG_COMPAT_NO_TOOLKIT", *include_flags(layer_flags("hiprand"))
            text = run(CXX, *flags, "-E", "-dM", "-xc++", "-", text=includes(*headers))
            return set(re.findall(r"^#define (\w+)", text, re.M))

        ours = macros("curand_mtgp32_host.h", "rocrand/rocrand.hpp", "hiprand/hiprand.hpp")
        standard = "math.h stdlib.h string.h stdint.h stdbool.h cassert memory random sstream"
        allowed = r"(?i)RNGCI?_|RNGI?_(cu|roc|hip)rand|RNGI?_COMPAT|(cu|roc|hip)rand|PHILOX_[MW]"
        added = ours - macros(*standard.split())
        self.assertEqual([name for name in added if not re.match(allowed, name)], [])

    def test_a_port_may_have_curands_names(self):
        for flags in WAYS.values():
            for streams in ("rocrand", "curand"):
                source = *CHOICE[streams], "-rdynamic", PROGRAMS / "port.cpp"
                program = build(CXX, *source, *flags("hiprand"))
                self.assertEqual(run(program).strip(), FIRST_WORD[streams])


class Halves(Case):
    def normals(self, compiler, mean, stddev, *flags):
        language = "-xc" if compiler == CC else "-xc++"
        source = language, PROGRAMS / "halves.c", "-xnone"
        return run(build(compiler, f"-DMEAN={mean}", f"-DSTDDEV={stddev}", *source, *flags))

    def setUp(self):
        """Mean 100 and deviation 0.5, given as their bits."""
        self.expected = self.normals(CC, 0x5640, 0x3800, *layer_flags("hiprand"))
        bits = [int(word, 16) for word in self.expected.split()]
        values = struct.unpack("8e", struct.pack("8H", *bits))
        self.assertTrue(all(97 < value < 103 for value in values) and len(set(values)) > 2)

    def test_floating_arguments_are_rounded(self):
        for compiler in (CC, CXX):
            got = self.normals(compiler, "100.01", "0.5f", *STRICT, *layer_flags("hiprand"))
            self.assertEqual(got, self.expected)

    def test_bits_are_still_bits_in_cxx(self):
        self.assertEqual(self.normals(CXX, 0x5640, 0x3800, *layer_flags("hiprand")), self.expected)

    def test_under_the_prefix_a_number_is_converted(self):
        flags = dropin_flags("hiprand", "rocrand")
        for toolkit in ([], ["-DRNG_COMPAT_NO_TOOLKIT"]):
            self.assertEqual(self.normals(CXX, 100, "0.5f", *toolkit, *flags), self.expected)
        self.assertEqual(self.normals(CC, "100.0f", 0x3800, *flags), self.expected)

    def test_the_calls_can_still_be_used_as_functions(self):
        source = (PROGRAMS / "half_calls.cpp").read_text()
        flags = include_flags(layer_flags("hiprand"))
        self.assert_parses(CXX, source, "-std=c++03", *flags)
        self.assert_parses(CXX, source, *STRICT, *flags)
        without = "-DCUDA_NO_HALF", "-include", "cuda_fp16.h", *real_headers("curand")
        self.assert_parses(CXX, source, *flags, *without)

    def test_cudas_half_can_come_before_or_after(self):
        for flags, side in itertools.product(WAYS.values(), ("BEFORE", "AFTER")):
            given = [
                f"-D{side}=<cuda_fp16.h>",
                *flags("hiprand", "rocrand"),
                *real_headers("curand"),
            ]
            self.assertEqual(self.normals(CXX, 100, "half(0.5f)", *given), self.expected)

    def test_a_class_of_bits_is_refused(self):
        source = includes("rocrand/rocrand.hpp") + "rocrand_cpp::normal_distribution<half> d(0, 1);"
        done = parse(CXX, source, *include_flags(layer_flags("rocrand")))
        self.assertIn("only its bits", done.stderr)


def compile_at_run_time(library, prefix, options):
    """What NVRTC or hipRTC says of kernels.hip: its status, and its log."""

    def call(name, *arguments):
        return getattr(library, prefix + name)(*arguments)

    program, size = ctypes.c_void_p(), ctypes.c_size_t()
    source = (PROGRAMS / "kernels.hip").read_bytes()
    call("CreateProgram", ctypes.byref(program), source, b"kernels.hip", 0, None, None)
    array = (ctypes.c_char_p * len(options))(*(option.encode() for option in options))
    status = call("CompileProgram", program, len(options), array)
    call("GetProgramLogSize", program, ctypes.byref(size))
    log = ctypes.create_string_buffer(size.value + 1)
    call("GetProgramLog", program, log)
    return status, log.value.decode()


class RunTimeCompilers(Case):
    def compile_with(self, variable, prefix, *options):
        library = ctypes.CDLL(found(variable))
        for folder, layer in (
            (DROPIN / "include", "CURAND"),
            (DROPIN / "include", "HIPRAND"),
            (PREFIX / "include/rng-curand", "CURAND"),
        ):
            with self.subTest(folder=folder.name, layer=layer):
                given = [f"-I{folder}", f"-DUSE_{layer}", *options]
                status, log = compile_at_run_time(library, prefix, given)
                self.assertFalse(status or log, log)

    def test_nvrtc(self):
        self.compile_with("NVRTC", "nvrtc")

    def test_hiprtc(self):
        self.compile_with("HIPRTC", "hiprtc", "--gpu-architecture=gfx90a")  # it has no GPU to ask


class GpuCompilers(Case):
    def compile_with(self, *compiler):
        source = "-c", PROGRAMS / "kernels.hip", "-o", "kernels.o"
        for flags, choice in itertools.product(
            WAYS.values(), ("USE_CURAND", "USE_HIPRAND", "RNG_HIPRAND_CURAND")
        ):
            folders = include_flags(flags("hiprand"))
            classes = "-include", "hiprand/hiprand.hpp"
            done = attempt(
                *compiler, f"-D{choice}", *folders, *classes, *source, HIP_PLATFORM="amd"
            )
            self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_nvcc(self):
        self.compile_with(found("NVCC"), "-x", "cu", "-DRNG_COMPAT_WARNINGS")

    def test_hipcc(self):
        self.compile_with(found("HIPCC"), HIP, "--offload-arch=gfx90a", "-DRNG_COMPAT_WARNINGS")


if __name__ == "__main__":
    main()
