"""DLPack tensors, shards and batches."""

import copy
import gc

import librng
import numpy as np
import pytest
from librng import Batch, Generator
from ml_dtypes import bfloat16
from numpy.testing import assert_array_equal as equal


class Foreign:
    """Has nothing but DLPack."""

    def __init__(self, array, device=(1, 0)):
        self.array, self.device = array, device

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.device


class Old(Foreign):
    def __dlpack__(self, stream=None):
        return self.array.__dlpack__()


@pytest.mark.parametrize("wrap", [Foreign, Old])
def test_any_tensor_is_an_output_or_a_parameter_with_no_copy(wrap):
    memory, shapes = np.zeros((8, 6), "f4"), np.arange(1.0, 9)[::2]
    out = wrap(memory[::-2, ::2].T)
    assert Generator(1).gamma(wrap(shapes), out=out) is out
    equal(out.array, Generator(1).gamma(shapes, size=(3, 4), dtype="f4"))
    assert np.count_nonzero(memory) == 12


@pytest.mark.parametrize(
    "call",
    [
        lambda g, x: g.exponential(x),
        lambda g, x: g.multinomial(9, x),
        lambda g, x: g.categorical(x),
        lambda g, x: g.choice(x, 5),
        lambda g, x: g.permutation(x, 1),
        lambda g, x: g.permuted(x),
        lambda g, x: g.permuted(x, axis=0),
        lambda g, x: g.multivariate_normal([0, 1], x),
        lambda g, x: g.triangular(0, x, 1),
        lambda g, x: g.scaled_dropout(x, 0.5),
    ],
)
def test_a_foreign_tensor_is_read_as_numpys_is(call):
    x = np.array([[0.5, 0.25], [0.25, 0.75]], "f4").T
    x.flags.writeable = False
    ours, expected = call(Generator(1), Foreign(x)), call(Generator(1), x)
    equal(ours, expected, strict=True)


def test_reordering_writes_foreign_tensors():
    x = np.arange(12.0).reshape(3, 4)
    for call in (
        lambda g, out: g.permutation(x, out=out),
        lambda g, out: g.permuted(x, out=out),
        lambda g, out: g.permuted(x, axis=1, out=out),
        lambda g, out: g.choice(x, 3, out=out),
    ):
        out = Foreign(np.zeros((3, 4)))
        out.shape = 3, 4
        equal(call(Generator(1), out).array, call(Generator(1), None))
    Generator(1).shuffle(out, axis=1)
    equal(out.array, Generator(1).permutation(Generator(1).choice(x, 3), axis=1))


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"out": Foreign(read_only(np.zeros(3)))}, ValueError, "out is read-only"),
        (
            {"out": Foreign(np.zeros(3), (2, 1))},
            ValueError,
            "out is on cuda:1, but the generator is on cpu",
        ),
        ({"loc": Foreign(np.zeros(3), (10, 0))}, ValueError, "loc is on rocm:0"),
        ({"out": Foreign(np.zeros(3, complex))}, TypeError, "out's dtype is none of"),
        ({"out": np.zeros(3, ">f8")}, TypeError, "out's dtype, >f8"),
        ({"out": np.zeros(25, "u1")[1:].view("f8")}, ValueError, "not aligned"),
        ({"out": np.zeros(3, int)}, TypeError, "cannot be written to type i64"),
        ({"out": np.zeros(3, bool)}, TypeError, "cannot be written"),
        ({"out": bytearray(8)}, TypeError, "out must be an array with DLPack"),
        ({"size": (1,) * 9}, ValueError, "rank"),
        ({"size": 2**62}, ValueError, "too big"),
        ({"size": 3, "whole": 9}, TypeError, "both whole and origin"),
        ({"size": 3, "whole": 9, "origin": 7}, ValueError, "does not lie within 9"),
        ({"size": 3, "whole": (9, 9), "origin": 0}, ValueError, "must each have 1"),
        ({"size": 3, "shared": 1}, ValueError, "axis 1"),
        ({"scale": [1, 1, np.nan]}, ValueError, "index 2"),
        ({"loc": np.inf}, ValueError, "loc must be finite"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_position(options, error, message):
    g = Generator(1)
    first = g.normal(size=1)  # half of a pair
    with pytest.raises(error, match=message):
        g.normal(**options)
    equal([*first, *g.normal(size=2)], Generator(1).normal(size=3))
    g.synchronize()


@pytest.mark.parametrize(
    "call",
    [
        lambda g, x, **into: g.choice(x, 2, **into),
        lambda g, x, **into: g.permutation(x, **into),
    ],
)
def test_items_are_converted_only_to_a_type_that_holds_them(call):
    g = Generator(1)
    for into in {"dtype": "int8"}, {"out": np.empty(2, "i1")}, {"out": Foreign(np.empty(2, "u1"))}:
        with pytest.raises(librng.UnsupportedError):
            call(g, [300, 4], **into)
    with pytest.raises(librng.UnsupportedError):
        call(g, [0.5, 1], dtype=int)
    for dtype in "int16", "float32", "bfloat16":
        equal(np.asarray(call(copy.copy(g), [256, 4], dtype=dtype)), call(Generator(1), [256, 4]))


def test_bfloat16_by_name_gives_an_array_of_ours():
    array = Generator(1).normal(size=(2, 3), dtype=" BFloat16")
    assert (type(array), array.shape, array.dtype, array.device) == (
        librng.Array,
        (2, 3),
        "bfloat16",
        "cpu",
    )
    expected = Generator(1).normal(size=(2, 3), dtype=bfloat16)
    equal(np.asarray(array), expected.astype("f4"), strict=True)
    equal(Generator(2).categorical(Foreign(array)), Generator(2).categorical(expected))
    equal(
        Generator(2).exponential(Foreign(Generator(1).random(3, "bfloat16"))),
        Generator(2).exponential(Generator(1).random(3, bfloat16)),
    )


def test_an_array_is_handed_over_with_no_copy_and_outlives_its_name():
    array = Generator(1).random(out=librng.Array((300, 300), "float32"))
    taken, address = np.from_dlpack(array), array.address
    del array
    gc.collect()
    Generator(2).random(out=librng.Array((300, 300), "float32"))
    assert taken.ctypes.data == address
    assert address % 64 == 0
    equal(taken, Generator(1).random((300, 300), "f4"))


@pytest.mark.parametrize(
    "call",
    [
        lambda g, **into: g.normal(**into),
        lambda g, **into: g.integers(9, **into),
        lambda g, **into: g.choice(3, p=[0.2, 0.3, 0.5], **into),
        lambda g, **into: g.choice([4, 5, 6], **into),
        lambda g, **into: g.categorical([0, 1, 2], **into),
    ],
)
def test_a_shard_is_its_part_of_the_whole(call):
    reference = Generator(1)
    whole = call(reference, size=(9, 7))
    for rows, columns in (
        (slice(2, 5), slice(0, 7)),
        (slice(0, 9), slice(3, 4)),
        (slice(9, 9), slice(0, 7)),
    ):
        g, part = Generator(1), whole[rows, columns]
        equal(call(g, size=part.shape, whole=(9, 7), origin=(rows.start, columns.start)), part)
        assert g.state == reference.state


def test_rows_shard_and_draws_are_shared():
    equal(
        Generator(1).dirichlet([1, 2], 3, whole=(9, 2), origin=(4, 0)),
        Generator(1).dirichlet([1, 2], 9)[4:7],
    )
    expected = np.broadcast_to(Generator(1).random((2, 1, 1)), (2, 3, 4))
    equal(Generator(1).random((2, 3, 4), shared=(1, -1)), expected)


LOGITS = np.linspace(0, 2, 27).reshape(3, 9)


@pytest.mark.parametrize("engine", ["philox4x32_10", "threefry4x64_20"])
@pytest.mark.parametrize("form", [list, np.array, lambda v: Foreign(np.array(v, "i2"))])
def test_an_entry_goes_on_as_its_own_generator_would(engine, form):
    seeds, steps, offsets = [5, 9, 5], [1, 1, 2], [0, 7, 32767]
    batch = Batch(form(seeds), form(steps), form(offsets), engine=engine)
    alone = [Generator(s, engine, k, offset=o) for s, k, o in zip(seeds, steps, offsets)]
    for _ in range(2):
        equal(batch.normal(size=(3, 4)), [g.normal(size=4) for g in alone])
        equal(batch.random(), [g.random() for g in alone])
        equal(batch.integers(9), [g.integers(9) for g in alone])
        equal(batch.poisson(LOGITS), [g.poisson(x) for g, x in zip(alone, LOGITS)])
        equal(batch.categorical(LOGITS), [g.categorical(x) for g, x in zip(alone, LOGITS)])
        equal(batch.dirichlet([1, 2]), [g.dirichlet([1, 2]) for g in alone])
        equal(batch.choice(LOGITS[0], (3, 2)), [g.choice(LOGITS[0], 2) for g in alone])
        equal(batch.permuted(LOGITS, axis=1), [g.permutation(x) for g, x in zip(alone, LOGITS)])


def test_a_batch_skips_the_rest_of_a_draw_and_reads_its_vectors_afresh():
    seeds = np.array([1, 2])
    batch = Batch(seeds)
    batch.normal(size=(2, 3))
    seeds[0] = 7
    assert batch.advanced == 8
    equal(batch.normal(), [Generator(seed).normal(size=5)[4] for seed in (7, 2)])
    equal(Batch([2**70, 2**64 - 1]).random(), [Generator(s).random() for s in (2**70, 2**64 - 1)])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Batch([1, 2], [1, 2, 3]), "vectors of one length"),
        (lambda: Batch([1, -2]), "negative"),
        (lambda: Batch(np.array([1.0])), "integers"),
        (lambda: Batch([1], engine="xorwow"), "counter-based"),
        (lambda: Batch([1, 2]).normal(size=3), "2 entries"),
        (lambda: Batch(1).normal(), "first dimension"),
        (lambda: Batch([1, 2]).permutation(2), "batch"),
        (lambda: Batch([1, 2]).shuffle(np.ones(2)), "batch"),
        (lambda: Batch([1, 2]).choice(9, 2, replace=False), "batch"),
        (lambda: Batch([1, 2]).permuted(np.ones((2, 2)), axis=0), "axis 0"),
        (lambda: Batch([1, 2]).permuted(np.ones((2, 1))), "batch"),
    ],
)
def test_a_batch_refuses(call, message):
    with pytest.raises(ValueError, match=message):
        call()
