"""Our names against those of the vendors' installed headers and libraries.

gaps.txt lists what we lack on purpose. Of what we have, constants must have the vendor's values,
types its sizes, and functions must take its arguments and return its types.
"""

import fnmatch
import re
import unittest

from installation import (
    CXX,
    DROPIN,
    HERE,
    PREFIX,
    WORK,
    attempt,
    build,
    found,
    main,
    real_headers,
    run,
)

HEADERS = {
    "curand": "curand_kernel.h curand_mtgp32_host.h",
    "rocrand": "rocrand/rocrand.hpp rocrand/rocrand_mtgp32_11213.h",
    "hiprand": "hiprand/hiprand.hpp hiprand/hiprand_mtgp32_host.h",
}
SCOPES = {
    "curand": [""],
    "rocrand": ["", "rocrand_cpp::", "rocrand_device::", "rocrand_device::detail::"],
    "hiprand": ["", "hiprand_cpp::"],
}
# So that the vendors' kernel functions are plain C++, and can be told by their first word.
MARK = "inline /**/ __attribute__((cold))"
PLAIN_CXX = ["-std=c++17", "-w", f"-DQUALIFIERS={MARK}"]
# After `using ::`, these would open something longer than the line.
KEYWORDS = {"operator", "template", "typename", "decltype", "__attribute__", "__asm__"}


def gaps():
    lines = (HERE / "gaps.txt").read_text().splitlines()
    return [word for line in lines if line.startswith(" ") for word in line.split()]


def unexplained(names):
    return sorted(n for n in names if not any(fnmatch.fnmatchcase(n, gap) for gap in gaps()))


class Headers:
    """One vendor's headers, or ours in their place."""

    def __init__(self, layer, ours):
        self.layer = layer
        self.flags = [*PLAIN_CXX, *([f"-I{DROPIN}/include"] if ours else []), *real_headers(layer)]
        if layer == "rocrand":
            self.flags.append(f"-DFQUALIFIERS={MARK}")
        self.opening = "".join(f"#include <{name}>\n" for name in HEADERS[layer].split())

    def own_text(self):
        """What the preprocessor makes of this vendor's files, with their #define lines."""
        text = run(CXX, *self.flags, "-E", "-dD", "-xc++", "-", text=self.opening)
        parts = re.split(r'^# \d+ "(.*)".*\n', text, flags=re.M)
        pairs = zip(parts[1::2], parts[2::2])
        return "".join(part for file, part in pairs if self.layer in file.rsplit("/")[-1])

    def macros(self):
        text = run(CXX, *self.flags, "-E", "-dM", "-xc++", "-", text=self.opening)
        return set(re.findall(r"^#define (\w+)", text, re.M))

    def compiling(self, lines):
        """The keys of those lines that compile. Each line is a declaration of its own."""
        source = f'{self.opening}#include <utility>\n#line 1 "probe"\n' + "\n".join(lines.values())
        command = CXX, *self.flags, "-fsyntax-only", "-xc++", "-"
        run(*command, text=self.opening)
        said = attempt(*command, text=source).stderr
        failed = set(map(int, re.findall(r"^probe:(\d+):\d+: +(?:error|required)", said, re.M)))
        return {key for number, key in enumerate(lines, 1) if number not in failed}

    def declared(self, names):
        lines = {name: f"namespace n{i} {{ using ::{name}; }}" for i, name in enumerate(names)}
        return self.compiling(lines)

    def values(self, expressions):
        prints = "".join(f'printf("%La\\n", (long double)({e}));\n' for e in expressions)
        source = WORK / "values.cpp"
        source.write_text(f"{self.opening}#include <cstdio>\nint main() {{\n{prints}}}\n")
        return dict(zip(expressions, run(build(CXX, *self.flags, source)).split()))


class Comparison:
    layer = ""

    @classmethod
    def setUpClass(cls):
        cls.theirs, cls.ours = Headers(cls.layer, False), Headers(cls.layer, True)
        cls.text = cls.theirs.own_text()
        cls.macros = set(re.findall(r"^#define (\w+)", cls.text, re.M)) & cls.theirs.macros()
        code = re.sub(r'^#.*|"[^"\n]*"', "", cls.text, flags=re.M)
        words = set(re.findall(r"\b[A-Za-z_]\w{3,}", code)) - cls.macros - KEYWORDS
        cls.names = cls.theirs.declared([s + word for s in SCOPES[cls.layer] for word in words])

    def test_every_header_name_resolves_to_ours(self):
        folder = found(f"REAL_{self.layer.upper()}_HEADERS")
        inside = "" if self.layer == "curand" else self.layer
        theirs = [path.name for path in (folder / inside).glob(f"{self.layer}*")]
        self.assertGreater(len(theirs), 8)
        for root in (DROPIN / "include", PREFIX / "include" / f"rng-{self.layer}"):
            for ours in (root, root / inside):
                self.assertEqual([name for name in theirs if not (ours / name).is_file()], [])

    def test_we_have_every_macro(self):
        self.assertGreater(len(self.macros), 10)
        self.assertEqual(unexplained(self.macros - self.ours.macros()), [])

    def test_we_declare_every_name(self):
        self.assertGreater(len(self.names), 100)
        self.assertEqual(unexplained(self.names - self.ours.declared(self.names)), [])

    def test_constants_and_sizes_are_the_vendors(self):
        facts = [*self.names, *self.macros]
        facts += [f"{size}({name})" for name in self.names for size in ("sizeof", "alignof")]
        probe = "constexpr long double v{0} = (long double)({1});"
        lines = {fact: probe.format(i, fact) for i, fact in enumerate(facts)}
        functions = set(re.findall(r"(\w+)\s*\(", self.text))
        facts = [
            f for f in self.theirs.compiling(lines) if unexplained(re.findall(r"[\w:]+", f)[-1:])
        ]
        shared = [f for f in facts if re.findall(r"\w+", f)[-1] not in functions]
        self.assertEqual(sorted(set(shared) - self.ours.compiling(lines)), [])
        self.assertGreater(len(shared), 50)
        ours, theirs = self.ours.values(shared), self.theirs.values(shared)
        self.assertEqual([(f, ours[f], theirs[f]) for f in shared if ours[f] != theirs[f]], [])

    def test_functions_take_and_return_the_vendors_types(self):
        opening = r"(?:__attribute__\(\(cold\)\)|;|\}|\{)"
        pattern = rf"{opening}\s*([\w ]+?)\s+(\w+)\s*\(([^()]*)\)\s*(?=[;{{])"
        lines = {}
        for head, name, parameters in re.findall(pattern, self.text):
            types = re.findall(r"\w+", parameters)
            if name in self.names and len(unexplained([name, *types])) == len(types) + 1:
                arguments = ", ".join(re.findall(r"(\w+)\s*(?:\[\])?\s*(?:,|$)", parameters))
                result = head.replace("inline", "").replace("static", "")
                lines[" ".join(f"{result} {name}({parameters})".split())] = " ".join(
                    f"void f{len(lines)}({parameters}) {{ static_assert("
                    f"std::is_same<decltype({name}({arguments})), {result}>::value); }}".split()
                )
        theirs = self.theirs.compiling(lines)
        self.assertGreater(len(theirs), 30)
        missing = theirs - self.ours.compiling(lines)
        self.assertEqual(sorted(missing), [])

    def test_the_library_has_the_soname_and_every_c_function(self):
        def exports(library):
            lines = run("nm", "-D", "--defined-only", library).splitlines()
            symbols = {line.split()[-1] for line in lines if " T " in line and " _Z" not in line}
            return re.findall(r"SONAME\s+(\S+)", run("objdump", "-p", library))[0], symbols

        soname, theirs = exports(found(f"REAL_{self.layer.upper()}"))
        our_soname, ours = exports(DROPIN / "lib" / soname)
        self.assertGreater(len(theirs), 20)
        self.assertEqual((our_soname, theirs - ours), (soname, set()))


class Curand(Comparison, unittest.TestCase):
    layer = "curand"


class Rocrand(Comparison, unittest.TestCase):
    layer = "rocrand"


class Hiprand(Comparison, unittest.TestCase):
    layer = "hiprand"


if __name__ == "__main__":
    main()
