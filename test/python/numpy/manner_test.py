"""Our Generator beside the installed numpy's: signatures, kinds of result, errors and meaning."""

import collections
import inspect
import warnings
from pathlib import Path

import librng
import numpy as np
import pytest
from scipy import stats

PUBLIC = [name for name in dir(np.random.Generator) if not name.startswith("_")]
METHODS = [name for name in PUBLIC if name != "bit_generator"]

# Valid parameters that differ from each other, so that a swap or a reciprocal shows.
SCALARS = {
    "beta": (2, 5.5),
    "binomial": (30, 0.3),
    "chisquare": (3.5,),
    "exponential": (2.5,),
    "f": (4, 9),
    "gamma": (2.5, 3),
    "geometric": (0.2,),
    "gumbel": (1, 3),
    "hypergeometric": (30, 12, 9),
    "integers": (-3, 11),
    "laplace": (1, 3),
    "logistic": (1, 3),
    "lognormal": (1, 0.5),
    "logseries": (0.8,),
    "negative_binomial": (3.5, 0.3),
    "noncentral_chisquare": (3, 7),
    "noncentral_f": (4, 9, 2),
    "normal": (1, 3),
    "pareto": (3,),
    "poisson": (4.5,),
    "power": (3,),
    "random": (),
    "rayleigh": (3,),
    "standard_cauchy": (),
    "standard_exponential": (),
    "standard_gamma": (2.5,),
    "standard_normal": (),
    "standard_t": (3,),
    "triangular": (1, 2, 7),
    "uniform": (-1, 4),
    "vonmises": (2.5, 1.5),
    "wald": (2, 5),
    "weibull": (3,),
    "zipf": (2.5,),
}
ROWS = {
    "dirichlet": ([0.5, 2, 4],),
    "multinomial": (20, [0.2, 0.1, 0.4]),
    "multivariate_hypergeometric": ([10, 5, 20], 12),
    "multivariate_normal": ([1, 2, 3], [[4, 2, 0], [2, 1, 0], [0, 0, 9]]),
}


def kind_of(result):
    if isinstance(result, np.ndarray):
        return type(result), result.shape, result.dtype, result.flags.writeable
    return (bytes, len(result)) if isinstance(result, bytes) else type(result)


def assert_alike(call):
    outcomes = []
    for generator in np.random.default_rng(1), librng.Generator(1):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                outcomes.append((kind_of(call(generator)), [w.category for w in caught]))
            except Exception as error:
                outcomes.append(error)
    theirs, ours = outcomes
    if isinstance(theirs, Exception):
        assert isinstance(ours, type(theirs)), (theirs, ours)
    else:
        assert ours == theirs


def test_every_method_has_a_case():
    others = {"bytes", "choice", "permutation", "permuted", "shuffle", "spawn"}
    assert set(METHODS) == {*SCALARS, *ROWS, *others}
    assert set(PUBLIC) <= set(dir(librng.Generator))


@pytest.mark.parametrize("name", METHODS)
def test_a_signature_is_numpys_and_then_keywords(name):
    ours, theirs = (
        list(inspect.signature(getattr(cls, name)).parameters.values())
        for cls in (librng.Generator, np.random.Generator)
    )
    described = [[(p.name, p.kind, p.default) for p in params[1:]] for params in (ours, theirs)]
    assert described[0][: len(theirs) - 1] == described[1]
    assert all(p.kind is p.KEYWORD_ONLY for p in ours[len(theirs) :])
    if name in SCALARS or name in ROWS:
        assert {"dtype", "out", "whole", "origin"} <= {p.name for p in ours}


def test_all_that_is_public_has_a_docstring():
    for thing in map(vars(librng).get, librng.__all__):
        members = inspect.getmembers(thing) if isinstance(thing, type) else []
        for name, member in members:
            is_ours = isinstance(member, property) or inspect.isroutine(member)
            assert name.startswith("_") or not is_ours or member.__doc__, name
        assert thing.__doc__


@pytest.mark.parametrize("name", [*SCALARS, *ROWS])
@pytest.mark.parametrize(
    "size", [None, (), 0, 3, (2, 0), [2, 3], np.int8(2), np.array([2, 3]), -1, (2, -1), 2.0]
)
def test_sizes(name, size):
    assert_alike(lambda g: getattr(g, name)(*{**SCALARS, **ROWS}[name], size=size))


FORMS = [
    lambda p: [p] * 3,
    lambda p: np.full((2, 1), p),
    lambda p: np.full(3, p)[::-1],
    lambda p: np.full(3, p, np.float32 if isinstance(p, float) else np.int16),
    lambda p: np.full(3, p, ">f8" if isinstance(p, float) else ">i4"),
    lambda p: np.full(4, p),
    lambda p: np.full(0, p),
    np.array,
    lambda p: np.array(p)[()],
    lambda p: (p, p, p),
]


@pytest.mark.parametrize("name", SCALARS)
def test_parameters_broadcast(name):
    params = SCALARS[name]
    for index, param in enumerate(params):
        for form in FORMS:
            for size in None, (2, 3):
                given = (*params[:index], form(param), *params[index + 1 :])
                if name == "integers" and size and np.shape(form(param)) in ((4,), (0,)):
                    continue  # numpy does not notice that the bounds do not fit the size
                assert_alike(lambda g, given=given, size=size: getattr(g, name)(*given, size=size))


@pytest.mark.parametrize("name", SCALARS)
def test_parameters_at_and_past_their_limits(name):
    params = SCALARS[name]
    for index in range(len(params)):
        for value in -1, 0, 1, 2, 0.5, 50:
            for form in value, [value, value]:
                given = (*params[:index], form, *params[index + 1 :])
                assert_alike(lambda g, given=given: getattr(g, name)(*given))


def read_only(array):
    array.flags.writeable = False
    return array


def shuffled(g, x, **options):
    assert g.shuffle(x, **options) is None
    return x


CALLS = Path(__file__).with_name("calls.txt").read_text()


@pytest.mark.parametrize("text", CALLS.strip().replace("\n", "; ").split("; "))
def test_a_call_ends_as_numpys_does(text):
    names = {"np": np, "collections": collections, "read_only": read_only, "shuffled": shuffled}
    assert_alike(lambda g: eval(text, {**names, "g": g}))


MEANINGS = {
    **{name: lambda g, n, name=name: getattr(g, name)(*SCALARS[name], size=n) for name in SCALARS},
    **{
        name: lambda g, n, name=name: getattr(g, name)(*ROWS[name], size=n) @ [1, -2.5, 0.3]
        for name in ROWS
    },
    "exponential by element": lambda g, n: g.exponential(np.full(n, 2.5)),
    "endpoint": lambda g, n: g.integers(3, size=n, endpoint=True),
    "choice": lambda g, n: g.choice([5, 1, 9], n, p=[0.2, 0.1, 0.7]),
    "distinct": lambda g, n: [
        g.choice(3, 2, False, [0.2, 0.1, 0.7]) @ [3, 1] for _ in range(n // 20)
    ],
    "permuted": lambda g, n: [9, 3, 1] @ g.permuted(np.tile([[0], [1], [2]], n), axis=0),
    "bytes": lambda g, n: list(g.bytes(n)),
}


@pytest.mark.parametrize("name", MEANINGS)
def test_a_distribution_is_numpys(name):
    ours, theirs = (
        MEANINGS[name](g, 40_000) for g in (librng.Generator(2), np.random.default_rng(2))
    )
    assert stats.ks_2samp(ours, theirs, method="asymp").pvalue > 1e-6


def test_a_singular_covariance_keeps_points_in_its_plane():
    points = librng.Generator(3).multivariate_normal(*ROWS["multivariate_normal"], size=100)
    np.testing.assert_allclose(points[:, 0] - 1, 2 * (points[:, 1] - 2), atol=1e-13)


def test_a_message_names_pythons_parameter():
    g = librng.Generator(1)
    with pytest.raises(ValueError, match=r"^normal: scale must .*loc = 0, scale = -1"):
        g.normal(0, -1)
    with pytest.raises(ValueError, match=r"index 1 .*pareto: a must .*a\[1\] = -2"):
        g.pareto([1, -2])
    with pytest.raises(ValueError, match=r"^loc: dimension 0"):
        g.normal([1, 2], size=3)
