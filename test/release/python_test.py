"""Hold the Python package to what was released: its signatures, its own streams and its pickles.

No recorded line may go or change. A new one fails too, until --add records it.
"""

import inspect
import pickle
import sys
from pathlib import Path
from unittest import mock

import librng
import numpy as np
from interface_test import check

HERE = Path(__file__).resolve().parent


def spelt(function):
    """A line for each parameter, so that a later release can add one."""
    for place, p in enumerate(inspect.signature(function).parameters.values()):
        if p.name == "self":
            continue
        default = "" if p.default is p.empty else f" = {p.default!r}"
        name = p.replace(annotation=p.empty, default=p.empty)
        yield f"{'keyword' if p.kind is p.KEYWORD_ONLY else place} {name}{default}"


def names():
    # Only signatures are read, so PyTorch need not be installed.
    torch = mock.MagicMock(**{"nn.Dropout": object, "autograd.Function": object})
    torch.bfloat16 = "torch.bfloat16"
    with mock.patch.dict(sys.modules, torch=torch):
        import librng.torch

    spelt_already = set()  # a Batch has a Generator's own methods
    for module in librng, librng.torch:
        for name in sorted(module.__all__, reverse=True):
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            members = {path: thing}
            for base in thing.__mro__ if isinstance(thing, type) else ():
                ours = vars(base) if base.__module__.startswith("librng") else ()
                public = (n for n in ours if n == "__init__" or not n.startswith("_"))
                members.update({f"{path}.{n}": getattr(thing, n) for n in public})
            for full_name, member in members.items():
                yield full_name
                is_call = inspect.isfunction(member) or inspect.ismethod(member)
                if is_call and member not in spelt_already:
                    spelt_already.add(member)
                    yield from (f"{full_name}({line})" for line in spelt(member))


def streams():
    """What the package adds to the C library's numbers."""
    for text in (
        "G(2**64).seed",
        "G([1, [2, 3]]).seed",
        "G(np.random.SeedSequence(1)).seed",
        "[child.seed for child in G(1, subsequence=2).spawn(2)]",
        "G(1).bytes(5)",
        "G(1, 'mrg32k3a').bytes(5)",
        "G(1).bit_generator.random_raw(2).tolist()",
        "G(1, 'mrg31k3p').bit_generator.random_raw(2).tolist()",
        "G(1).bit_generator.seed_seq.generate_state(2).tolist()",
        "G(1).exponential(3)",
        "G(1).multinomial(10**15, [0.1, 0.2, 0]).tolist()",
        "G(1).multivariate_normal([0, 0], [[4, 2], [2, 1]]).tolist()",
        "G(1).multivariate_normal([0, 0], [[1, 2], [2, 1]], check_valid='ignore').tolist()",
        "[G(1).choice(9, 4, r, p).tolist() for r in (True, False) for p in (None, [1 / 9] * 9)]",
        "G(1).permuted(np.arange(6).reshape(2, 3)).tolist()",
        "G(1).permuted(np.arange(6).reshape(3, 2), axis=0).tolist()",
        "[batch.normal().tolist() for batch in [librng.Batch([1, 2])] * 2]",
    ):
        yield f"{text} == {eval(text, {'G': librng.Generator, 'np': np, 'librng': librng})!r}"


def used():
    """Two of these were pickled: one alone, and one inside numpy's Generator."""
    g = librng.Generator(42, "threefry2x64_20", 7, threads=3)
    g.normal(size=5)
    g.spawn(2)
    return g


def check_pickles():
    ours, numpys = pickle.loads((HERE / "generators_v1.pickle").read_bytes())
    assert ours.normal(size=9).tolist() == used().normal(size=9).tolist()
    assert (ours.threads, ours.spawn(1)[0].seed) == (3, used().spawn(1)[0].seed)
    assert numpys.random(9).tolist() == used().random(9).tolist()


if __name__ == "__main__":
    check_pickles()
    lists = {"python_names.txt": names, "python_streams.txt": streams}
    held = [check(HERE / name, set(f()), "--add" in sys.argv) for name, f in lists.items()]
    sys.exit(not all(held))
