"""Each method gives the bits of its C call, and leaves the same position."""

import c_calls
import librng
import numpy as np
import pytest
from ml_dtypes import bfloat16

X = np.linspace(0.5, 3, 35).reshape(5, 7)
REALS, COUNTS = ("f8", "f4", "f2", bfloat16), ("i8", "u4", "f4")

# The method and its parameters; the C call, and its parameters if they differ; the types.
FILLS = [
    ("beta", (2, 5.5), "beta", None, REALS),
    ("binomial", (30, 0.3), "binomial", None, COUNTS),
    ("chisquare", (3.5,), "chi_squared", None, REALS),
    ("exponential", (3,), "exponential", (1 / 3,), REALS),
    ("exponential", (X,), "exponential", (1 / X,), REALS),
    ("f", (4, 9), "fisher_f", None, REALS),
    ("gamma", (X, 3), "gamma", None, REALS),
    ("geometric", (0.2,), "geometric", None, COUNTS),
    ("gumbel", (1, 3), "gumbel", None, REALS),
    ("hypergeometric", (30, 12, 9), "hypergeometric", None, COUNTS),
    ("integers", (3, 11), "integers", None, ("i8", "u1", "i4")),
    ("laplace", (1, 3), "laplace", None, REALS),
    ("logistic", (1, 3), "logistic", None, REALS),
    ("lognormal", (1, 0.5), "lognormal", None, REALS),
    ("logseries", (0.8,), "logseries", None, COUNTS),
    ("negative_binomial", (3.5, 0.3), "negative_binomial", None, COUNTS),
    ("noncentral_chisquare", (3, 7), "noncentral_chi_squared", None, REALS),
    ("noncentral_f", (4, 9, 2), "noncentral_f", None, REALS),
    ("normal", (1, 3), "normal", None, REALS),
    ("normal", (X[0].astype("f4"), X[:, :1].copy()), "normal", None, REALS),
    ("pareto", (3,), "lomax", (3, 1), REALS),
    ("poisson", (X,), "poisson", None, COUNTS),
    ("power", (3,), "power", None, REALS),
    ("random", (), "uniform", (0, 1), REALS),
    ("rayleigh", (3,), "rayleigh", None, REALS),
    ("standard_cauchy", (), "cauchy", (0, 1), REALS),
    ("standard_exponential", (), "exponential", (1,), REALS),
    ("standard_gamma", (2.5,), "gamma", (2.5, 1), REALS),
    ("standard_normal", (), "normal", (0, 1), REALS),
    ("standard_t", (3,), "student_t", None, REALS),
    ("triangular", (1, 2, 7), "triangular", None, REALS),
    ("uniform", (-1, 4), "uniform", None, REALS),
    ("vonmises", (2.5, 1.5), "von_mises", None, REALS),
    ("wald", (2, 5), "wald", None, REALS),
    ("weibull", (3,), "weibull", (3, 1), REALS),
    ("zipf", (2.5,), "zipf", None, ("i8", "u8")),
    ("bits", (), "bits", None, ("u4", "u1", "i8")),
    ("bernoulli", (0.3,), "bernoulli", None, COUNTS),
    ("cauchy", (1, 3), "cauchy", None, REALS),
    ("loguniform", (1, 30), "loguniform", None, REALS),
    ("log_of_gamma", (0.01,), "log_of_gamma", None, REALS),
    ("truncated_normal", (1, 3, 0, np.inf), "truncated_normal", None, REALS),
    ("mask", (0.3,), "mask", None, COUNTS),
    ("scaled_dropout", (X, 0.7), "scaled_dropout", None, REALS),
    ("unscaled_dropout", (X, 0.7), "unscaled_dropout", None, REALS),
    ("alpha_dropout", (X, 0.7, 2, 3, 4), "alpha_dropout", None, REALS),
    ("merge", (X, -X, 0.3), "merge", None, REALS),
    ("stochastic_round", (X,), "stochastic_round", None, ("f2", bfloat16)),
]


def same(ours, theirs):
    ours = np.asarray(ours)
    assert (ours.shape, ours.dtype, ours.tobytes()) == (
        theirs.shape,
        theirs.dtype,
        theirs.tobytes(),
    )


@pytest.fixture
def pair():
    g, c = librng.Generator(2**63 + 5), c_calls.Generator(2**63 + 5)
    yield g, c
    assert g.save_position() == c.position()


def test_every_fill_of_the_library_has_a_case():
    elsewhere = {"integers_inclusive", "choice", "poisson_binomial"}
    assert {fill[2] for fill in FILLS} | elsewhere == set(librng._core.DISTRIBUTIONS)


@pytest.mark.parametrize("fill", FILLS, ids=lambda fill: fill[0])
def test_fills(pair, fill):
    (g, c), (name, params, c_name, c_params, dtypes) = pair, fill
    method, c_params = getattr(g, name), params if c_params is None else c_params
    size = {} if params and params[0] is X else {"size": X.shape}
    for dtype in dtypes:
        same(method(*params, **size, dtype=dtype), c.fill(c_name, c_params, X.shape, dtype))
        for out in np.empty(X.shape, dtype), np.empty((14, 5), dtype)[::-2].T:
            assert method(*params, out=out) is out
            same(out, c.fill(c_name, c_params, X.shape, dtype))
        if not any(map(np.ndim, params)):
            assert method(*params, dtype=dtype) == c.fill(c_name, c_params, (), dtype)


def test_integers_to_the_ends_of_a_type(pair):
    g, c = pair
    whole = 0, np.array(2**64 - 1, "u8")
    same(g.integers(2**64, size=5, dtype="u8"), c.fill("integers_inclusive", whole, 5, "u8"))
    same(g.integers(0, [2**64] * 5, dtype="u8"), c.fill("integers_inclusive", whole, 5, "u8"))
    same(g.integers(-3, 4, 50, endpoint=True), c.fill("integers", (-3, 5), 50, "i8"))
    same(g.integers(0, [4.0] * 50), c.fill("integers", (0, 4), 50, "i8"))
    same(g.integers(2, size=50, dtype=bool).view("u1"), c.fill("integers", (0, 2), 50, "u1"))


def test_rows(pair):
    g, c = pair
    counts, p = np.arange(7), np.array([0.25, 0.125, 0.625])
    same(
        g.categorical(X.astype(bfloat16), temperature=0.8),
        c.rows(1, (X.astype(bfloat16), 0.8), 5, "i8"),
    )
    same(g.categorical(X, temperature=X[:, 0]), c.rows(1, (X, X[:, 0].copy()), 5, "i8"))
    same(g.categorical(X[0], 9, dtype="u1"), c.rows(1, (X[0], 1), 9, "u1"))
    same(g.weighted_categorical(X), c.rows(2, (X,), 5, "i8"))
    same(g.dirichlet(X[0], (2, 3), dtype="f4"), c.rows(3, (X[0],), (2, 3, 7), "f4"))
    same(g.multinomial(counts, [0.25, 0.125, 0]), c.rows(4, (counts, p), (7, 3), "i8"))
    same(g.weighted_multinomial(99, X), c.rows(4, (99, X), (5, 7), "i8"))
    same(g.multivariate_hypergeometric(counts, 9, 4), c.rows(5, (9, counts), (4, 7), "i8"))
    same(g.direction(3, 4), c.rows(6, (), (4, 3), "f8"))
    same(g.factored_normal(X[:, 0], X, 2), c.rows(7, (X[:, 0].copy(), X), (2, 5), "f8"))
    factor = librng.factor_covariance(X @ X.T)
    np.testing.assert_allclose(factor @ factor.T, X @ X.T, rtol=1e-13)
    same(g.multivariate_normal(X[:, 0], X @ X.T), c.rows(7, (X[:, 0].copy(), factor), 5, "f8"))


def test_tables(pair):
    g, c = pair
    p = [0.25, 0.125, 0.625]
    same(g.choice(3, 40, p=p), c.fill("choice", [c.table("choice", p)], 40, "i8"))
    items = np.array([7, 8, 9], "f2")
    expected = items[c.fill("choice", [c.table("choice", p)], 40, "i8")]
    same(g.from_table(librng.Table(p, items), 40), expected)
    table = c.table("poisson_binomial", p)
    same(g.poisson_binomial(p, 40), c.fill("poisson_binomial", [table], 40, "i8"))


def order_of(c, count):
    order = np.empty(count, "i8")
    c("fill_permutation_ptr", order)
    return order


@pytest.mark.parametrize("dtype", ["f8", "u1", "U9", object, complex, bfloat16])
def test_any_kind_of_array_is_reordered_alike(pair, dtype):
    g, c = pair
    x = np.arange(35).reshape(5, 7).astype(dtype)
    equal = np.testing.assert_array_equal
    equal(g.permutation(x, axis=1), x[:, order_of(c, 7)])
    equal(g.permuted(x), x.ravel()[order_of(c, 35)].reshape(5, 7))
    equal(g.choice(x, 3, replace=False), x[order_of(c, 5)[:3]])
    equal(g.choice(x, 4, axis=1), x[:, c.fill("integers", (0, 7), 4, "i8")])
    for out in None, np.empty_like(x):
        equal(g.permuted(x, axis=0, out=out).T, [column[order_of(c, 5)] for column in x.T])
    mine = x.copy()
    g.shuffle(mine, axis=1)
    equal(mine, x[:, order_of(c, 7)])
    mine = x.copy()
    assert g.permuted(mine, axis=1, out=mine) is mine
    equal(mine, [row[order_of(c, 7)] for row in x])


def test_orders_and_samples(pair):
    g, c = pair
    same(g.permutation(99), order_of(c, 99))
    same(g.permutation(99, out=np.empty(4, "i8"), origin=50), order_of(c, 99)[50:54])
    items = list("abcdefg")
    g.shuffle(items)
    assert items == ["abcdefg"[i] for i in order_of(c, 7)]
    p, picks = X[0] / X[0].sum(), np.empty(4, "i8")
    c("sample_ptr", picks, p, None, 0)
    same(g.choice(7, (2, 2), False, p), picks.reshape(2, 2))


def test_packed_masks_and_bytes(pair):
    g, c = pair
    same(
        g.packed_mask(0.4, (5, 7)), np.packbits(c.fill("mask", (0.4,), 35, "u1"), bitorder="little")
    )
    assert g.bytes(7) + g.bytes(2) == c.fill("bits", (), 9, "u1").tobytes()


@pytest.mark.parametrize("engine", librng.ENGINES)
def test_engines(engine):
    settings = {"dimensions": 3} if "sobol" in engine else {"subsequence": 3}
    g, c = librng.Generator(9, engine, offset=5, **settings), c_calls.Generator(9, engine)
    c(f"set_{next(iter(settings))}", 3)
    c("set_offset", 5)
    same(g.normal(size=(5, 3)), c.fill("normal", (0, 1), (5, 3), "f8"))
    assert g.save_position() == c.position()


def test_known_answers():
    """Random123's for Philox, the C++ standard's for MT19937, and JAX's for fold_in."""
    assert librng.Generator(0).bits(4).tolist() == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]
    assert librng.Generator(5489, "mt19937", offset=9999).bits() == 4123659995
    assert librng.fold_in(0x0123456789ABCDEF, 77) == 0x43FF19433539A218
