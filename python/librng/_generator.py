"""The generator: its stream, its position and its pickled form."""

from __future__ import annotations

import builtins
import copy
import functools
import operator
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from . import _core
from ._core import UnsupportedError
from ._devices import device_of_core, parse_device
from ._orders import Orders
from ._rows import Rows
from ._seeds import Seeds, parse_seed, take_child_seeds, word64

STATE_VERSION = 1
USUAL_ENGINE = _core.ENGINES[0]


def parse_engine(engine: str) -> int:
    name = str(engine).strip().lower().replace("-", "_")
    if name not in _core.ENGINES:
        raise ValueError(f"engine must be one of {', '.join(_core.ENGINES)}; not {engine!r}")
    return _core.ENGINES.index(name) + 1


class Generator(Orders, Rows):
    """numpy's Generator with other values: the same on every device, in calls of any size.

    `seed` is a number, or a sequence of them; with none, it comes from the system's entropy.
    Given a Generator or BitGenerator of librng, this one shares its stream and its settings.
    `subsequence` chooses one of the seed's streams, and `offset` skips outputs of it.
    `dimensions` are those of a Sobol point. `threads` limits large fills on a CPU; 0 does not.

    Parameters may be numbers, lists or any DLPack tensors, and are broadcast. Beside numpy's
    arguments, the methods take these keywords:

    dtype          the result's type: numpy's, PyTorch's or a name, such as "bfloat16"
    out            a writable tensor on the generator's device, which is filled and returned
    whole, origin  make the result the part at `origin` of an array of the shape `whole`
    shared         the axes along which elements share one draw

    Threads may share a generator.
    """

    def __init__(
        self,
        seed: Any = None,
        engine: str = USUAL_ENGINE,
        subsequence: int = 0,
        device: object = "cpu",
        *,
        offset: int = 0,
        dimensions: int = 1,
        threads: int = 0,
    ) -> None:
        shared = getattr(seed, "_generator", seed)
        if isinstance(shared, Generator):
            settings = (engine, subsequence, device, offset, dimensions, threads)
            if settings != (USUAL_ENGINE, 0, "cpu", 0, 1, 0):
                raise TypeError("a Generator that shares another's stream takes no settings")
            vars(self).update(vars(shared))
            return
        self._engine: int = parse_engine(engine)
        self._core = _core.Core(self._engine, parse_device(device), parse_seed(seed))
        self._device = device_of_core(self._core)
        self._core.set_dimensions(word64(dimensions, "dimensions", 32))
        self._core.set_subsequence(word64(subsequence, "subsequence"))
        self._core.set_offset(word64(offset, "offset"))
        self.threads = threads

    @property
    def engine(self) -> str:
        """One of `librng.ENGINES`."""
        return _core.ENGINES[self._engine - 1]

    @property
    def seed(self) -> int:
        """The 64-bit seed of the C library, which repeats a run whatever it was made from."""
        return self._core.stream_name()[0]

    @property
    def subsequence(self) -> int:
        """Which of the seed's streams this is."""
        return self._core.stream_name()[2]

    @property
    def dimensions(self) -> int:
        """The coordinates of a Sobol point; 1 for other engines."""
        return self._core.stream_name()[3]

    @property
    def threads(self) -> int:
        """The most threads of a large fill on a CPU; 0 is one for each processor."""
        return self._threads

    @threads.setter
    def threads(self, threads: int) -> None:
        self._core.set_threads(word64(threads, "threads", 31))
        self._threads: int = operator.index(threads)

    def restart(self, seed: Any = None, *, subsequence: int | None = None, offset: int = 0) -> None:
        """Goes to an offset of this stream, or of another seed's or subsequence's."""
        with self._core:
            before = self.save_position()
            try:
                self._core.set_offset(0)
                if seed is not None:
                    self._core.set_seed(parse_seed(seed))
                if subsequence is not None:
                    self._core.set_subsequence(word64(subsequence, "subsequence"))
                self._core.set_offset(word64(offset, "offset"))
            except Exception:
                self.load_position(before)
                raise
            if seed is not None or subsequence is not None:
                self._core.spawned = 0

    def set_seed4(self, words: Sequence[int]) -> None:
        """Restarts LFSR113 from its own seed: four words, at least 2, 8, 16 and 128."""
        if len(words) != 4:
            raise ValueError(f"set_seed4 needs 4 words, not {len(words)}")
        with self._core:
            self.load_position(self.save_position())  # which forgets any offset
            self._core.set_seed4(*(word64(word, "a word", 32) for word in words))

    def save_position(self) -> builtins.bytes:
        """The C library's 64-byte record, which any generator of this engine can load."""
        return self._core.save_position()

    def load_position(self, record: builtins.bytes) -> None:
        """Goes to a position that `save_position`, or the C library, saved."""
        self._core.load_position(memoryview(record).tobytes())

    def keep_position_on_device(self, on_device: bool = True) -> None:
        """On a GPU, lets a graph capture fills, so that each replay gives new values."""
        self._core.keep_position_on_device(bool(on_device))

    def spawn(self, n_children: int) -> list[Generator]:
        """Generators of this engine and device, whose seeds this stream never gives again."""
        if _core.is_quasi(self._engine) or self.engine in ("mt19937", "mtgp32"):
            raise UnsupportedError(f"{self.engine} cannot spawn: its seeds give too few streams")
        return [
            type(self)(seed, self.engine, device=self.device, threads=self.threads)
            for seed in take_child_seeds(self._core, n_children)
        ]

    def bytes(self, length: int) -> builtins.bytes:
        """Uniform bytes: the engine's outputs, where those are uniform."""
        if _core.is_quasi(self._engine):
            raise UnsupportedError(f"{self.engine} gives points, and no random bytes")
        size = int(length)
        if self._core.outputs_are_words:
            return np.asarray(self.bits(size, dtype="uint8")).tobytes()
        return np.asarray(self.integers(256, size=size, dtype="uint8")).tobytes()

    @functools.cached_property
    def bit_generator(self) -> BitGenerator:
        """This generator's own stream and position, for numpy and SciPy."""
        return BitGenerator(self)

    @property
    def state(self) -> dict[str, Any]:
        """All that decides later values and children, fit for JSON. It can be set."""
        with self._core:
            position, spawned = self.save_position().hex(), self._core.spawned
        return {
            "bit_generator": "librng",
            "version": STATE_VERSION,
            "engine": self.engine,
            "position": position,
            "spawned": spawned,
        }

    @state.setter
    def state(self, state: Mapping[str, Any]) -> None:
        _check_state(state)
        spawned = word64(state["spawned"], "the state's count of children")
        with self._core:
            self.load_position(builtins.bytes.fromhex(state["position"]))
            self._core.spawned = spawned

    def __getstate__(self) -> dict[str, Any]:
        return {**self.state, "device": self.device, "threads": self.threads}

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        _check_state(state)
        start = functools.partial(
            Generator.__init__, self, 1, state["engine"], threads=state["threads"]
        )
        try:
            start(device=state["device"])
        except RuntimeError as error:
            message = (
                f"a generator of {state['device']} goes on with the same values on the CPU: {error}"
            )
            warnings.warn(message, RuntimeWarning, stacklevel=2)
            start()
        self.state = dict(state)

    def __repr__(self) -> str:
        return f"<librng.Generator of {self.engine} on {self.device}>"


def _check_state(state: Any) -> None:
    if not isinstance(state, Mapping):
        raise TypeError(f"a state must be a dict, not a {type(state).__name__}")
    if state.get("bit_generator") != "librng":
        raise ValueError("the state is not one of librng's")
    if state.get("version") != STATE_VERSION:
        version = state.get("version")
        raise ValueError(f"the state has version {version}; this librng reads {STATE_VERSION}")
    if missing := {"engine", "position", "spawned"} - set(state):
        raise ValueError(f"the state lacks {', '.join(sorted(missing))}")


class BitGenerator(np.random.BitGenerator):
    """An engine as numpy's source of bits: `numpy.random.Generator(librng.BitGenerator(42))`.

    That serves SciPy, with numpy's own distributions. The arguments are Generator's; given a
    Generator, it shares that one's stream and position.
    """

    def __init__(self, seed: Any = None, engine: str = USUAL_ENGINE, subsequence: int = 0) -> None:
        self._generator = generator = Generator(seed, engine, subsequence)
        if not generator._device.is_cpu or _core.is_quasi(generator._engine):
            raise UnsupportedError(
                f"numpy needs a pseudo-random engine on the CPU, not {generator.engine} on "
                f"{generator.device}; the Generator has its own `state`"
            )
        super().__init__(Seeds(generator._core))  # type: ignore[arg-type]
        generator._core.serve_numpy(self.capsule)

    def __reduce__(self) -> Any:
        return BitGenerator, (copy.copy(self._generator),)

    @property
    def lock(self) -> Any:  # type: ignore[override]
        """The Generator's own, which numpy holds while it draws."""
        return self._generator._core

    def random_raw(self, size: Any = None, output: Any = True) -> Any:
        """Pairs of the stream's words, as uint64."""
        with self.lock:
            return super().random_raw(size, output)

    @property
    def state(self) -> dict[str, Any]:
        """That of the Generator."""
        return self._generator.state

    @state.setter
    def state(self, state: Mapping[str, Any]) -> None:
        self._generator.state = state

    def spawn(self, n_children: int) -> list[Any]:
        """Those of the Generator's children."""
        return [BitGenerator(child) for child in self._generator.spawn(n_children)]
