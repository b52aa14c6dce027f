"""The package's GPU code, on the stand-in. test/gpu/python_test.py has what a GPU checks too."""

import gc
import pickle
import weakref

import cupy
import librng
import numpy as np
import pytest
from librng import Generator
from numpy.testing import assert_array_equal as equal


class Foreign:
    """Of a framework whose stream we cannot know."""

    def __init__(self, tensor):
        self.__dlpack__, self.__dlpack_device__ = tensor.__dlpack__, tensor.__dlpack_device__


def test_the_build_names_its_gpu():
    assert librng.build_info()["gpu_vendor"] == "NVIDIA"
    assert Generator(1, device="auto").device == "cuda:0"


X = np.arange(12.0).reshape(3, 4)


@pytest.mark.parametrize(
    "call",
    [
        lambda g, send: g.normal(),
        lambda g, send: g.integers(5),
        lambda g, send: g.normal([1, 2], size=(3, 2), dtype="bfloat16"),
        lambda g, send: g.integers(0, [2**64, 5], dtype="u8"),
        lambda g, send: g.exponential([1, 2]),
        lambda g, send: g.exponential(send(X)),
        lambda g, send: g.multivariate_normal([0, 1], send(np.eye(4)[::2, ::2]), 3),
        lambda g, send: g.choice(["a", "b", "c"], 2, False, [0.2, 0.3, 0.5]),
        lambda g, send: g.choice(send(X), 5, p=send(np.array([0.2, 0.3, 0.5]))),
        lambda g, send: g.permutation(["a", "b", "c"]),
        lambda g, send: g.permutation(send(X), 1),
        lambda g, send: g.permuted(send(X)),
        lambda g, send: g.permuted(X.astype(str), axis=0),
        lambda g, send: g.poisson_binomial([0.2, 0.9], 7),
        lambda g, send: g.packed_mask(0.5, 21),
        lambda g, send: g.bytes(5),
        lambda g, send: g.multivariate_normal(np.ones(2), np.eye(2)),
        lambda g, send: g.choice([4, 5], 3, dtype="int8"),
        lambda g, send: g.spawn(2)[1].random(3),
        lambda g, send: pickle.loads(pickle.dumps(g)).random(3),
        lambda g, send: g.random((2, 0)),
    ],
)
@pytest.mark.parametrize("send", [cupy.asarray, lambda x: Foreign(cupy.asarray(x))])
def test_results_with_no_out_equal_the_cpus(call, send):
    got, expected = call(Generator(1, device="cuda"), send), call(Generator(1), np.asarray)
    assert not isinstance(got, librng.Array) or got.device == "cuda:0"
    equal(np.asarray(got), np.asarray(expected), strict=True)


def test_a_known_frameworks_stream_is_used_with_no_wait():
    g, x = Generator(1, device="cuda"), cupy.asarray(X)
    picks = cupy.asarray(np.full(3, -1))
    with cupy.cuda.Stream():
        waits = cupy.runtime("waits")
        g.categorical(x, out=picks)
        assert cupy.runtime("waits") == waits
        equal(picks.memory, -1)
    g.synchronize()
    equal(picks.memory, Generator(1).categorical(X))
    assert x.streams_told == [-1]


def test_any_other_framework_is_told_the_stream_and_waited_for():
    g, out, mean = Generator(1, device="cuda"), cupy.asarray(X * 0), cupy.asarray(X)
    g.normal(out=Foreign(out))
    equal(out.memory, Generator(1).normal(size=X.shape))
    assert out.streams_told == [1]  # DLPack's name for CUDA's default stream
    with cupy.cuda.Stream() as stream:
        g.uniform(Foreign(mean), Foreign(mean), out=out)
    equal(out.memory, X)
    assert mean.streams_told == [stream.ptr] * 2


def test_a_generator_keeps_to_its_gpu():
    g = Generator(1, device=cupy.cuda.Device(1))
    with cupy.cuda.Device(1):
        out = cupy.empty(3)
    equal(g.random(out=out).get(), Generator(1).random(3))
    assert (g.device, g.random(3).device, cupy.runtime("get_device")) == ("cuda:1", "cuda:1", 0)
    assert librng.Batch(g.integers(9, size=3)).device == "cuda:1"
    for call, message in (
        (lambda: g.random(out=cupy.empty(3)), "out is on cuda:0, but the generator is on cuda:1"),
        (lambda: g.random(out=np.empty(3)), "out is on cpu"),
        (lambda: g.normal(X), "loc is on cpu"),
        (lambda: g.exponential(X), "scale is on cpu"),
        (lambda: Generator(1).exponential(out), "scale is on cuda:1"),
        (lambda: g.from_table(librng.Table([1])), "another back end"),
        (lambda: g.bit_generator, "on the CPU"),
    ):
        with pytest.raises(ValueError, match=message):
            call()
    with pytest.raises(RuntimeError, match="GPU 7 is absent"):
        Generator(1, device="cuda:7")


def test_a_capture_that_would_repeat_its_values_is_refused():
    g, out = Generator(1, device="cuda"), cupy.empty(3)
    with cupy.cuda.Stream() as stream:
        stream.begin_capture()
        with pytest.raises(RuntimeError, match="keep_position_on_device"):
            g.random(out=out)
        stream.end_capture()


def test_a_call_that_waits_raises_for_an_invalid_element():
    with pytest.raises(ValueError, match="invalid element"):
        Generator(1, device="cuda").categorical([np.nan, 1])


def test_a_stream_is_kept_while_it_may_be_waited_for_and_no_longer():
    g = Generator(1, device="cuda")
    with cupy.cuda.Stream() as stream:
        g.choice(2, p=cupy.asarray([0.5, 0.5]), out=cupy.empty(3, int))
    kept = weakref.ref(stream)
    del stream
    assert kept()
    g.normal([1, 2])
    assert not kept()


def test_memory_is_given_back():
    def use():
        g = Generator(1, device="cuda")
        g.choice(3, 5, p=[0.2, 0.3, 0.5]).__dlpack__(max_version=(1, 0))
        g.dirichlet([1, 2], 3)
        gc.collect()

    use()
    live = cupy.runtime("live_objects")
    use()
    assert cupy.runtime("live_objects") == live
