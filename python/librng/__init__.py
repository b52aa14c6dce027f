"""Random numbers with the same bits in numpy, PyTorch, JAX and CuPy, on any device.

    g = librng.Generator(42)      # in place of numpy.random.default_rng(42)
    g.normal(size=(3, 4))
    g.normal(out=tensor)          # any writable DLPack tensor

`import librng.torch` adds PyTorch's own calls.
"""

from __future__ import annotations

from pathlib import Path

from . import _core
from ._array import Array
from ._batch import Batch
from ._core import UnsupportedError
from ._covariance import factor_covariance
from ._generator import BitGenerator, Generator
from ._seeds import fold_in
from ._table import Table

__all__ = [
    "ENGINES",
    "Array",
    "Batch",
    "BitGenerator",
    "Generator",
    "Table",
    "UnsupportedError",
    "build_info",
    "factor_covariance",
    "fold_in",
    "get_include",
]
__version__: str = _core.VERSION
ENGINES: tuple[str, ...] = tuple(_core.ENGINES)

# So that pickles name no private module.
for _class in Array, Batch, BitGenerator, Generator, Table:
    _class.__module__ = __name__


def get_include() -> str:
    """The folder for a kernel's include path, in which it finds <rng/kernel.h>."""
    return str(Path(_core.__file__).with_name("include"))


def build_info() -> dict[str, str | bool | None]:
    """What this build is for, and what it finds here.

    gpu_vendor is "AMD", "NVIDIA" or None. gpu names the architectures that were built, and the
    current GPU, or why none can be used. isa is the CPU's instruction set in use.
    """
    usable, text = _core.describe_gpu()
    return {
        "version": __version__,
        "gpu_vendor": _core.gpu_vendor(),
        "gpu_usable": usable,
        "gpu": text,
        "isa": _core.Core(1, _core.CPU, 0).isa(),
    }
