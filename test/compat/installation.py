"""An installed and then moved copy of the build, and the vendors' own files, for the tests here.

CMakeLists.txt says where things are, in the environment. A test skips what this machine lacks.
"""

import atexit
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = HERE / "programs"
WORK = Path(tempfile.mkdtemp(prefix="rng-compat-"))
atexit.register(shutil.rmtree, WORK)
PREFIX = WORK / "moved"
DROPIN = PREFIX / "lib/rng/dropin"
LIBDIR = PREFIX / os.environ["RNG_LIBDIR"]
CC, CXX = os.environ["CC"], os.environ["CXX"]
HIP = "-D__HIP_PLATFORM_AMD__"

# The vendors' first words for seed 0x123456789abcdef, from vectors/.
FIRST_WORD = {"curand": "1a444210", "rocrand": "8dea0907", "hiprand": "8dea0907"}
# What makes hipRAND give each one's streams.
CHOICE = {"rocrand": [], "curand": ["-DRNG_HIPRAND_CURAND"]}


def attempt(*command, text=None, **variables):
    environment = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    command = [str(word) for word in command]
    return subprocess.run(
        command, input=text, capture_output=True, text=True, cwd=WORK, env=environment, check=False
    )


def run(*command, **options):
    done = attempt(*command, **options)
    if done.returncode:
        raise AssertionError(f"{' '.join(done.args)}\n{done.stdout[-2000:]}{done.stderr[:4000]}")
    return done.stdout


def found(variable):
    """A path that CMake looked for."""
    value = os.environ.get(variable, "")
    if not value or value.endswith("NOTFOUND"):
        raise unittest.SkipTest(f"{variable} was not found")
    return Path(value)


def real_headers(layer):
    folder = found(f"REAL_{layer.upper()}_HEADERS")
    if layer == "curand":
        return [f"-I{folder}", f"-I{folder}/cccl"]
    return [HIP] if folder == Path("/usr/include") else [HIP, f"-I{folder}"]


def real_library(layer):
    library = found(f"REAL_{layer.upper()}")
    return [library, f"-Wl,--enable-new-dtags,-rpath,{library.parent}"]


def dropin_flags(*layers):
    libraries = [f"-l{layer}" for layer in layers]
    return [f"-I{DROPIN}/include", f"-L{DROPIN}/lib", f"-Wl,-rpath,{DROPIN}/lib", *libraries]


def layer_flags(*layers):
    packages = [f"rng-{layer}" for layer in layers]
    query = "pkg-config", "--static", "--cflags", "--libs", *packages
    return [*run(*query, PKG_CONFIG_PATH=LIBDIR / "pkgconfig").split(), f"-Wl,-rpath,{LIBDIR}"]


def include_flags(flags):
    return [flag for flag in flags if flag.startswith("-I")]


# Each way to reach the layers, as a function from their names to a compiler's flags.
WAYS = {"the drop-in prefix": dropin_flags, "pkg-config": layer_flags}


def build(compiler, *arguments):
    program = Path(tempfile.mkdtemp(dir=WORK)) / "program"
    run(compiler, *arguments, "-o", program)
    return program


def install():
    run("cmake", "--install", os.environ["RNG_BUILD"], "--prefix", WORK / "installed")
    (WORK / "installed").rename(PREFIX)


def main():
    install()
    unittest.TestCase.maxDiff = None
    unittest.main(verbosity=2)
