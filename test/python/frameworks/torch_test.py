"""PyTorch's tensors in a Generator, and librng.torch in one process."""

import copy
import inspect
import io

import librng
import librng.torch as ours
import numpy as np
import pytest
import torch
from librng import Generator
from scipy import stats
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils.checkpoint import checkpoint

REALS = torch.float64, torch.float32, torch.float16, torch.bfloat16


def expected(method, *params, seed=1, dtype=torch.float32, **options):
    return torch.from_dlpack(getattr(Generator(seed), method)(*params, dtype=dtype, **options))


@pytest.mark.parametrize("dtype", REALS)
def test_any_layout_gets_the_same_values_in_place(dtype):
    memory = torch.zeros(6, 8, dtype=dtype)
    channels_last = torch.empty(1, 4, 3, 2, dtype=dtype, memory_format=torch.channels_last)
    for out in (
        memory[::2].T,
        channels_last,
        torch.empty((), dtype=dtype),
        torch.empty(0, 2, dtype=dtype),
    ):
        assert Generator(1).normal(out=out) is out
        assert torch.equal(out, expected("normal", size=out.shape, dtype=dtype))
    assert memory.count_nonzero() == 24


def test_bfloat16_is_float32_as_pytorch_rounds_it():
    assert torch.equal(
        expected("normal", size=999, dtype=torch.bfloat16), expected("normal", size=999).bfloat16()
    )


def test_parameters_may_be_broadcast_negated_or_need_gradients():
    mean = torch.tensor([1j, 2j]).conj().imag
    assert mean.is_neg()
    assert Generator(1).normal(mean, 0).tolist() == [-1, -2]
    logits = torch.tensor([0, -torch.inf, 1], dtype=torch.bfloat16, requires_grad=True)
    picks = Generator(1).categorical(logits.expand(50, 3))
    np.testing.assert_array_equal(picks, Generator(1).categorical([0, -np.inf, 1], 50))


@pytest.mark.parametrize(
    ("out", "message"),
    [
        (torch.zeros(3, requires_grad=True), "no_grad"),
        (torch.zeros(1).expand(3), "stride"),
        (torch.zeros(3, dtype=torch.complex64).conj().imag, "negated"),
        (torch.zeros(3, dtype=torch.complex64), "dtype"),
        (torch.zeros(3, dtype=torch.float8_e5m2), "dtype"),
        (torch.zeros(3, device="meta"), "meta"),
    ],
)
def test_an_output_is_refused(out, message):
    with pytest.raises(ValueError, match=message):
        Generator(1).normal(out=out)


def test_autograd_sees_that_a_saved_tensor_was_overwritten():
    weight, x = torch.ones(3, requires_grad=True), torch.ones(3)
    loss = (weight * x).sum()
    Generator(1).normal(out=x)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()
    with torch.inference_mode():
        assert torch.equal(ours.randn(3, generator=Generator(1)), x)


def test_factories_are_the_generators_methods():
    x = torch.linspace(0.1, 0.9, 6).reshape(2, 3)
    shape, long = {"size": (2, 3)}, {"dtype": torch.int64}
    for call, values in (
        (lambda: ours.rand(2, 3), expected("random", **shape)),
        (lambda: ours.randn((2, 3), requires_grad=True), expected("normal", **shape)),
        (lambda: ours.randn(size=(2, 3), out=torch.empty(0)), expected("normal", **shape)),
        (lambda: ours.rand_like(x.T), expected("random", size=(3, 2))),
        (
            lambda: ours.randn_like(x, dtype=torch.half),
            expected("normal", dtype=torch.half, **shape),
        ),
        (lambda: ours.randint(9, (2, 3)), expected("integers", 9, **shape, **long)),
        (lambda: ours.randint(3, high=9, size=(2, 3)), expected("integers", 3, 9, **shape, **long)),
        (lambda: ours.randint_like(x, 9), expected("integers", 9, **shape, **long).float()),
        (lambda: ours.randperm(9), expected("permutation", 9, **long)),
        (lambda: ours.normal(x, 2), expected("normal", x, 2)),
        (lambda: ours.normal(x[0], x), expected("normal", x[0], x)),
        (lambda: ours.normal(1, 2, (2, 3)), expected("normal", 1, 2, **shape)),
        (lambda: ours.bernoulli(x), expected("bernoulli", x)),
        (lambda: ours.poisson(x * 9), expected("poisson", x * 9)),
        (lambda: ours.categorical(x, 0.1), expected("categorical", x, temperature=0.1, **long)),
        (lambda: ours.stochastic_round(x), expected("stochastic_round", x, dtype=torch.bfloat16)),
        (lambda: ours.fill_(x.clone(), "gamma", 2.5), expected("gamma", 2.5, **shape)),
    ):
        ours.manual_seed(1)
        torch.testing.assert_close(call(), values, rtol=0, atol=0)


def test_the_default_generator_goes_on_from_call_to_call():
    ours.manual_seed(1)
    assert torch.equal(torch.cat([ours.randn(3), ours.randn(4)]), expected("normal", size=7))
    with pytest.raises(TypeError, match=r"librng\.Generator"):
        ours.randn(3, generator=torch.Generator())


def test_a_meta_tensor_moves_the_position_as_a_real_one_does():
    states = []
    for device in "cpu", "meta":
        g = Generator(1)
        x = ours.randn(3, 5, device=device, generator=g)
        ours.rand((), device=device, generator=g)
        ours.bernoulli(x.sigmoid(), generator=g)
        ours.categorical(x, generator=g)
        ours.randperm(5, device=device, generator=g)
        ours.dropout(x, generator=g)
        states.append(g.state)
    assert states[0] == states[1]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("uniform_", {"a": -1, "b": 3}),
        ("normal_", {"mean": 1, "std": 3}),
        ("trunc_normal_", {"mean": 1, "std": 2, "a": -1, "b": 2}),
        ("xavier_uniform_", {"gain": 2}),
        ("xavier_normal_", {"gain": 2}),
        ("kaiming_uniform_", {"a": 2}),
        ("kaiming_normal_", {"mode": "FAN_OUT", "nonlinearity": "tanh"}),
    ],
)
def test_an_initialiser_has_pytorchs_arguments_and_distribution(name, options):
    torch.manual_seed(1)
    ours.manual_seed(1)
    calls = getattr(ours, name), getattr(torch.nn.init, name)
    first, second = (
        [(p.name, p.default) for p in inspect.signature(c).parameters.values()] for c in calls
    )
    assert first == second
    weights = [call(torch.nn.Parameter(torch.empty(200, 50, 2, 3)), **options) for call in calls]
    assert stats.ks_2samp(*(w.detach().flatten() for w in weights)).pvalue > 1e-6


def test_dropout_saves_no_tensor_and_its_gradient_has_its_mask():
    ours.manual_seed(1)
    x, saved = torch.ones(40, 50, requires_grad=True), []
    with torch.autograd.graph.saved_tensors_hooks(saved.append, lambda _: None):
        y = ours.dropout(x, 0.25)
    later = ours.dropout(x, 0.25)
    state = ours.default_generator().state
    y.sum().backward()
    assert not saved
    assert torch.equal(y, expected("mask", 0.75, size=x.shape) / 0.75)
    assert torch.equal(x.grad, y)
    assert not torch.equal(later, y)
    assert ours.default_generator().state == state


@pytest.mark.parametrize("engine", ["philox4x32_10", "mt19937"])
@pytest.mark.parametrize("inplace", [False, True])
def test_dropouts_derivatives_are_the_numerical_ones(engine, inplace):
    def function(x):
        return ours.dropout(x.T * x.T, 0.3, inplace=inplace, generator=Generator(1, engine))

    x = torch.rand(3, 4, dtype=torch.float64, requires_grad=True)
    assert torch.autograd.gradcheck(function, x)
    assert torch.autograd.gradgradcheck(function, x)


def test_dropout_at_its_limits_and_as_a_module():
    x = torch.ones(999)
    assert not ours.dropout(x, 1).any()
    assert ours.dropout(x, 0) is ours.Dropout(0.5).eval()(x) is x
    with pytest.raises(ValueError, match="p must be"):
        ours.dropout(x, 1.5)
    file = io.BytesIO()
    torch.save(ours.Dropout(0.5), file)
    layer = torch.load(io.BytesIO(file.getvalue()), weights_only=False)
    assert not torch.equal(layer(x), copy.deepcopy(layer)(x))


def test_a_checkpoint_repeats_its_masks_or_is_refused():
    def block(x):
        return (ours.dropout(x).sin() * ours.rand_like(x) + ours.randint_like(x, 2)).exp()

    def checkpointed(function):
        return lambda x: checkpoint(
            function, x, use_reentrant=False, context_fn=ours.checkpoint_contexts
        )

    def gradient(wrap):
        ours.manual_seed(1)
        x = torch.linspace(0, 1, 99, requires_grad=True)
        loss = ours.dropout(wrap(lambda x: block(wrap(block)(block(x))))(x)).sum()
        loss.backward(retain_graph=True)
        loss.backward()
        return torch.cat([x.grad, ours.rand(1)])

    assert torch.equal(gradient(checkpointed), gradient(lambda function: function))
    with pytest.raises(RuntimeError, match="checkpoint_contexts"):
        gradient(lambda function: lambda x: checkpoint(function, x, use_reentrant=False))
    x = torch.zeros(3, requires_grad=True)
    x.register_hook(ours.rand_like)  # this is no second forward pass
    x.sum().backward()


def test_a_compiled_model_equals_an_eager_one():
    def model(x):
        return ours.Dropout(0.5)(x * ours.randn_like(x)).sin() + ours.rand(9)

    results = []
    for function in model, torch.compile(model, backend="aot_eager"):
        ours.manual_seed(1)
        x = torch.ones(9, requires_grad=True)
        y = function(x) + function(x)
        y.sum().backward()
        results.append(torch.cat([y, x.grad]))
    assert torch.equal(*results)


@pytest.mark.filterwarnings("ignore:.*jit.trace")
@pytest.mark.parametrize(
    "trace",
    [
        torch.jit.trace,
        lambda function, x: make_fx(function)(x),
        lambda function, x: torch.vmap(function)(x),
        lambda function, x: torch.fx.symbolic_trace(function),
    ],
)
def test_a_tracer_that_would_miss_the_values_is_refused(trace):
    with pytest.raises(RuntimeError, match="cannot be traced"):
        trace(lambda x: x + ours.randn(4), torch.zeros(4))


class Noise(torch.utils.data.Dataset):
    def __len__(self):
        return 2

    def __getitem__(self, _):
        return ours.rand(())


def test_a_loaders_workers_and_epochs_differ_and_follow_pytorchs_seed():
    def two_epochs():
        torch.manual_seed(1)
        loader = torch.utils.data.DataLoader(Noise(), num_workers=2)
        return [float(x) for _ in range(2) for x in loader]

    values = two_epochs()
    assert len(set(values)) == 4
    assert two_epochs() == values
    assert ours.manual_seed(None).seed != ours.manual_seed(None).seed


def test_a_batch_samples_tokens_wherever_a_request_stands():
    logits, seeds = ours.randn(4, 999, dtype=torch.bfloat16), torch.tensor([5, 6, 7, 8])
    order = torch.tensor([2, 0, 3, 1])
    first = librng.Batch(seeds, subsequences=9).categorical(logits, temperature=0.8)
    second = librng.Batch(seeds[order], 9).categorical(logits[order], temperature=0.8)
    assert first[order].tolist() == second.tolist()
