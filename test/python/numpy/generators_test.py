"""Seeds, children, pickles, threads, and the stream as numpy's source of bits."""

import copy
import hashlib
import json
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import librng
import numpy as np
import pytest
from librng import BitGenerator, Generator
from numpy.testing import assert_array_equal as equal
from scipy import stats

PSEUDO = [engine for engine in librng.ENGINES if "sobol" not in engine]


def test_a_small_seed_is_the_c_seed_and_others_are_hashed():
    for seed in 0, 2**64 - 1, np.uint8(7), np.array(7), True:
        assert Generator(seed).seed == seed
    others = [2**64, 2**65, [], [0], [1], [1, 0], [0, 1], [[1], [0]], [2**64], 10**5000]
    assert len({Generator(seed).seed for seed in others} - {0, 1}) == len(others)
    documented = hashlib.blake2b(b"[1,ff]", digest_size=8).digest()
    for seed in [1, 255], (1, 255), np.array([1, 255]):
        assert Generator(seed).seed == int.from_bytes(documented, "little")


def test_numpys_own_objects_serve_as_seeds():
    for make in np.random.SeedSequence, np.random.PCG64, np.random.default_rng:
        assert Generator(make(1)).seed == Generator(make(1)).seed != Generator(make(2)).seed


@pytest.mark.parametrize("seed", [-1, [1, -1], 1.5, [1.5], "seed", {1}, np.float32(2)])
def test_a_bad_seed_raises_what_numpy_does(seed):
    with pytest.raises((TypeError, ValueError)) as theirs:
        np.random.default_rng(seed)
    with pytest.raises(theirs.type, match="seed"):
        Generator(seed)


def test_a_seed_from_the_system_can_be_told():
    g = Generator()
    assert g.seed != Generator().seed
    assert g.random() == Generator(g.seed).random()


def test_names_may_be_typed_loosely():
    g = Generator(1, " Threefry2x64-20", device=" CPU ")
    assert (g.engine, g.device) == ("threefry2x64_20", "cpu")
    assert Generator(1, device="auto").device == "cpu" or librng.build_info()["gpu_usable"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"engine": "pcg"}, "engine must be one of philox"),
        ({"device": "tpu"}, "device must be"),
        ({"subsequence": -1}, "subsequence must be from 0"),
        ({"engine": "lfsr113", "subsequence": 2**32}, "past the last"),
        ({"dimensions": 2}, "not quasi-random"),
        ({"threads": 9999}, "threads must be"),
        ({"seed": 2**31 - 1, "engine": "mrg31k3p"}, "dead state"),
    ],
)
def test_a_bad_setting_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        Generator(**options)


@pytest.mark.skipif(librng.build_info()["gpu_vendor"] is not None, reason="this build has GPU code")
def test_a_build_for_cpus_says_so_and_still_opens_a_gpus_pickle():
    with pytest.raises(RuntimeError, match="no GPU back end"):
        Generator(1, device="cuda")
    g = Generator.__new__(Generator)
    with pytest.warns(RuntimeWarning, match="cuda:1 goes on"):
        g.__setstate__({**Generator(5).__getstate__(), "device": "cuda:1"})
    assert g.random() == Generator(5).random()


def test_a_restart_is_whole_or_not_at_all():
    g = Generator(1, "lfsr113", 2, offset=9)
    g.restart(5, offset=3)
    assert g.state == Generator(5, "lfsr113", 2, offset=3).state
    with pytest.raises(ValueError, match="past the last"):
        g.restart(6, subsequence=2**40)
    assert g.state == Generator(5, "lfsr113", 2, offset=3).state


def test_lfsr113_takes_its_own_seed():
    """One step of L'Ecuyer's recurrence, for each of the four components."""
    words, expected = [12345, 23456, 34567, 45678], 0
    g = Generator(1, "lfsr113", offset=7)
    g.set_seed4(words)
    for z, (k, q, s) in zip(words, [(31, 6, 18), (29, 2, 2), (28, 13, 7), (25, 3, 13)]):
        expected ^= (z >> 32 - k << 32 - k << s) % 2**32 ^ ((z << q ^ z) % 2**32 >> k - s)
    assert g.bits() == expected


def test_children_repeat_no_one():
    parents = [Generator(1), Generator(1, subsequence=1), Generator(2)]
    children = [child for parent in parents for n in (3, 2) for child in parent.spawn(n)]
    children += [*children[0].spawn(3), *pickle.loads(pickle.dumps(parents[0])).spawn(3)]
    seeds = [child.seed for child in children] + [librng.fold_in(1, n) for n in range(9)]
    assert len(set(seeds)) == len(seeds)
    assert [child.seed for child in Generator(1).spawn(5)] == seeds[:5]
    assert parents[0].random() == Generator(1).random()
    assert Generator(1, "xorwow").spawn(1)[0].engine == "xorwow"


@pytest.mark.parametrize("engine", ["mt19937", "mtgp32", "sobol32", "scrambled_sobol64"])
def test_some_engines_refuse_to_spawn(engine):
    with pytest.raises(TypeError, match="cannot spawn"):
        Generator(1, engine).spawn(1)


@pytest.mark.parametrize("engine", librng.ENGINES)
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_goes_on_alone_with_the_same_values(engine, clone):
    g = Generator(7, engine, dimensions=2 if "sobol" in engine else 1, threads=3)
    g.normal(size=3)
    twin = clone(g)
    equal(twin.normal(size=5), g.normal(size=5))
    assert (twin.threads, twin.dimensions) == (3, g.dimensions)


def test_a_state_goes_through_json_and_a_bad_one_changes_nothing():
    g = Generator(7)
    state = json.loads(json.dumps(g.bit_generator.state))
    first = g.random(3)
    for bad, message in (
        ({**state, "version": 2}, "version 2"),
        ({**state, "position": state["position"][:-2] + "00"}, "damaged"),
        (Generator(7, "xorwow").state, "engine xorwow"),
        (np.random.PCG64(1).state, "not one of librng's"),
    ):
        with pytest.raises(ValueError, match=message):
            g.state = bad
    assert g.random() == Generator(7).random(4)[3]
    g.bit_generator.state = state
    equal(g.random(3), first)


def test_threads_that_share_a_generator_get_each_value_once():
    g, sys_interval = Generator(1), sys.getswitchinterval()
    numpys = np.random.Generator(g.bit_generator)
    calls = [
        lambda: g.random(7),
        lambda: g.random(3000),
        lambda: g.uniform([0] * 5, 1),
        lambda: numpys.random(11),
    ]
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            values = np.concatenate(list(pool.map(lambda call: call(), calls * 300)))
    finally:
        sys.setswitchinterval(sys_interval)
    equal(np.sort(values), np.sort(Generator(1).random(len(values))))


@pytest.mark.parametrize("shape", [2.5, [2.5]])
def test_a_fill_lets_other_threads_run(shape):
    """Another thread sees the array half written, which it cannot while the GIL is held."""
    out, g, seen = np.zeros(1 << 22), Generator(1, threads=1), False
    for _ in range(20):
        out[:] = 0
        filler = threading.Thread(target=lambda: g.gamma(shape, out=out))
        filler.start()
        while filler.is_alive() and not seen:
            seen = out[0] != 0 and out[-1] == 0
        filler.join()
        if seen:
            return
    pytest.fail("no fill was seen under way")


@pytest.mark.parametrize("engine", PSEUDO)
def test_numpy_and_our_methods_take_turns_on_one_stream(engine):
    g, alone = Generator(3, engine), Generator(3, engine)
    numpys = np.random.Generator(g.bit_generator)
    for count in 1, 300, 5:
        if engine.startswith("mrg"):
            words = alone.integers(2**32, size=2 * count, dtype="u4").view("u8")
            equal(g.bit_generator.random_raw(count), words)
        else:
            equal(g.bit_generator.random_raw(count), alone.bits(count, dtype="u8"))
            equal(numpys.random(count), alone.random(count))
        assert g.state == alone.state
        equal(g.normal(size=3), alone.normal(size=3))


def test_an_mrgs_bytes_and_words_are_uniform_though_its_outputs_are_not():
    g = Generator(3, "mrg31k3p")
    assert abs((g.bits(30_000) & 1).mean() - 1 / 3) < 0.02
    for words in np.frombuffer(g.bytes(120_000), "u4"), g.bit_generator.random_raw(30_000):
        assert stats.binomtest(int((words & 1).sum()), len(words)).pvalue > 1e-6


def test_numpy_runs_on_past_the_end_of_a_short_subsequence():
    end = {"seed": 1, "engine": "threefry2x32_20", "offset": 2**33 - 4}
    expected = [
        *Generator(**end).bits(2, dtype="u8"),
        *Generator(1, end["engine"], 1).bits(3, dtype="u8"),
    ]
    equal(Generator(**end).bit_generator.random_raw(5), expected)


def test_scipy_draws_from_our_engines():
    def source():
        return np.random.default_rng(BitGenerator(42, "threefry4x64_20"))

    values = stats.skewnorm(4).rvs(20_000, random_state=source())
    assert stats.kstest(values, stats.skewnorm(4).cdf).pvalue > 1e-6
    equal(stats.qmc.Sobol(2, rng=source()).random(4), stats.qmc.Sobol(2, rng=source()).random(4))
    first, second = source().spawn(2)
    assert first.random() != second.random()


def test_numpys_generator_on_ours_pickles():
    numpys = np.random.Generator(BitGenerator(42))
    numpys.random(3, np.float32)
    twin = pickle.loads(pickle.dumps(numpys))
    equal(twin.normal(size=400), numpys.normal(size=400))


def test_scipy_spawns_from_the_stream_that_a_generator_has_now():
    def point(g):
        source = np.random.Generator(BitGenerator(g))
        return stats.qmc.LatinHypercube(1, rng=source).random(1).item()

    g = Generator(1)
    points = [point(g), point(g), point(pickle.loads(pickle.dumps(g)))]
    g.restart(2)
    assert point(g) == point(Generator(2))
    assert len({*points, point(g)}) == 4


def test_sobol_points_are_scipys_and_refuse_numpy():
    g = Generator(engine="sobol32", dimensions=5)
    equal(g.random((64, 5)), stats.qmc.Sobol(5, scramble=False).random(64))
    with pytest.raises(TypeError, match="pseudo-random"):
        BitGenerator(1, "sobol32")
    with pytest.raises(ValueError, match="quantile"):
        g.gamma(2)
