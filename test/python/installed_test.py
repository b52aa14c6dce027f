"""An installed package, with numpy alone. Its argument is the version that it should have."""

import importlib.metadata
import subprocess
import sys
import tempfile
from pathlib import Path

import librng

KERNEL = r"""
#include <rng/kernel.h>
#include <stdio.h>
int main(void)
{
    rng_xorwow s; /* its jumps need the generated tables */
    rng_init(&s, 42, 7, 0);
    printf("%a\n", rng_gamma_f64(&s, 2.5, 1.0));
}
"""

package = Path(librng.__file__).parent
assert package.is_relative_to(sys.prefix)
assert librng.__version__ == importlib.metadata.version("librng") == sys.argv[1]
assert [need[:5] for need in importlib.metadata.requires("librng")] == ["numpy"]
assert (package / "py.typed").exists() and (package / "_core.pyi").exists()
assert not {"torch", "jax", "scipy", "cupy"} & set(sys.modules)
with tempfile.TemporaryDirectory() as folder:
    program = Path(folder, "kernel")
    command = ["cc", "-x", "c", "-", f"-I{librng.get_include()}", "-o", program, "-lm"]
    subprocess.run(command, input=KERNEL, text=True, check=True)
    in_kernel = float.fromhex(subprocess.check_output(program, text=True))
assert in_kernel == librng.Generator(42, "xorwow", 7).gamma(2.5)
print(librng.build_info())
