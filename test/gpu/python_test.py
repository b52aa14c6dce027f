"""The Python package on PyTorch's and CuPy's GPU tensors, against itself on the CPU.

It reports rows as test/gpu/rows.h describes. Arguments: [small | full [the rows to skip]]
"""

import contextlib
import functools
import importlib
import sys
import time
import traceback

import librng
import numpy as np

FULL = sys.argv[1:2] == ["full"]
ROWS, COLUMNS = (300, 1001) if FULL else (5, 21)
SEED = 42


class Torch:
    def __init__(self, torch):
        if not torch.cuda.is_available():
            raise ImportError("it has no GPU")
        self.torch = torch

    def send(self, values):
        return self.torch.from_numpy(values).cuda()

    def fetch(self, tensor):
        return tensor.cpu().numpy()

    def side_stream(self):
        self.torch.cuda.synchronize()
        return self.torch.cuda.stream(self.torch.cuda.Stream())

    def delay(self):
        """So that work on any other stream would come too early."""
        self.torch.cuda._sleep(100_000_000)

    def capture(self, work):
        graph = self.torch.cuda.CUDAGraph()
        with self.torch.cuda.graph(graph):
            work()
        return graph.replay


class CuPy:
    def __init__(self, cupy):
        self.cupy = cupy

    def send(self, values):
        return self.cupy.asarray(values)

    def fetch(self, tensor):
        return tensor.get()

    def side_stream(self):
        self.cupy.cuda.get_current_stream().synchronize()
        return self.cupy.cuda.Stream(non_blocking=True)

    def delay(self):
        if FULL and self.cupy.__version__ != "mock":
            self.cupy.ones(1 << 26).cumsum().sort()

    def capture(self, work):
        with self.side_stream() as stream:
            stream.begin_capture()
            work()
            return stream.end_capture().launch


def require_equal(got, expected):
    if got.dtype != expected.dtype or got.tobytes() != expected.tobytes():
        raise AssertionError(f"the GPU gave\n{got}\nand the CPU\n{expected}")


def generators():
    return librng.Generator(SEED), librng.Generator(SEED, device="gpu")


def calls(send):
    """Each takes a generator, and has a type and a shape."""
    values = np.random.default_rng(1).uniform(0.5, 3, (ROWS, COLUMNS)).astype(np.float32)
    x, table = send(values), (ROWS, COLUMNS)
    return [
        (lambda g, out: g.normal(out=out), np.float32, table),
        (lambda g, out: g.uniform(-1, 2, out=out[:, ::2]), np.float16, table),
        (lambda g, out: g.gamma(x, out=out), np.float64, table),
        (lambda g, out: g.exponential(x, out=out), np.float32, table),
        (lambda g, out: g.poisson(x, out=out), np.int32, table),
        (lambda g, out: g.bernoulli(0.3, out=out), np.bool_, table),
        (lambda g, out: g.integers(7, out=out, whole=(999, 9999), origin=(3, 4)), np.int64, table),
        (lambda g, out: g.scaled_dropout(x, 0.9, out=out), np.float32, table),
        (lambda g, out: g.categorical(x, temperature=0.8, out=out), np.int64, (ROWS,)),
        (lambda g, out: g.dirichlet(x, out=out), np.float32, table),
        (lambda g, out: g.multinomial(99, [0.2, 0.3, 0.5], out=out), np.int64, (ROWS, 3)),
        (lambda g, out: g.permuted(x, axis=0, out=out), np.float32, table),
        (lambda g, out: g.permutation(x, out=out), np.float32, table),
        (lambda g, out: g.choice(9999, replace=False, out=out), np.int64, (ROWS,)),
    ]


def tensors_equal_the_cpus(framework):
    cpu, gpu = generators()
    for (on_cpu, dtype, shape), (on_gpu, _, _) in zip(calls(np.asarray), calls(framework.send)):
        expected = np.zeros(shape, dtype)
        got = framework.send(expected.copy())
        on_cpu(cpu, expected)
        on_gpu(gpu, got)
        require_equal(framework.fetch(got), expected)
    gpu.synchronize()


def work_is_ordered_with_a_side_stream(framework):
    cpu, gpu = generators()
    means = np.arange(ROWS * COLUMNS, dtype=np.float32)
    source, mean, out = (framework.send(values.copy()) for values in (means, means * 0, means * 0))
    with framework.side_stream():
        framework.delay()
        mean[...] = source
        gpu.normal(mean, out=out)
        gpu.shuffle(out)
        got = framework.fetch(out)
    expected = cpu.normal(means, dtype=np.float32)
    cpu.shuffle(expected)
    require_equal(got, expected)


def replays_of_a_graph_equal_calls(framework):
    cpu, gpu = generators()
    gpu.keep_position_on_device()
    logits = framework.send(np.zeros((ROWS, COLUMNS), np.float32))
    picks = framework.send(np.zeros(ROWS, np.int64))
    gpu.synchronize()
    replay = framework.capture(lambda: gpu.categorical(gpu.normal(out=logits), out=picks))
    for _ in range(3):
        replay()
        expected = cpu.categorical(cpu.normal(size=(ROWS, COLUMNS), dtype=np.float32))
        require_equal(framework.fetch(picks), expected)


def a_batch_equals_the_cpus(framework):
    seeds, offsets = np.arange(ROWS) * 7, np.arange(ROWS)
    cpu, gpu = (
        librng.Batch(seeds, 3, offsets),
        librng.Batch(framework.send(seeds), 3, framework.send(offsets)),
    )
    out = framework.send(np.zeros((ROWS, COLUMNS)))
    for _ in range(2):
        require_equal(framework.fetch(gpu.normal(out=out)), cpu.normal(size=(ROWS, COLUMNS)))


def an_invalid_element_raises_at_the_next_wait(framework):
    gpu = generators()[1]
    gpu.normal(0, framework.send(np.array([1.0, -1.0])), out=framework.send(np.zeros(2)))
    with contextlib.suppress(ValueError):
        gpu.synchronize()
        raise AssertionError("nothing was raised")


def librng_torch_equals_the_cpus(framework):
    calls = importlib.import_module("librng.torch")
    results = []
    for device in "cpu", "cuda":
        calls.manual_seed(SEED)
        x = calls.randn(ROWS, COLUMNS, device=device, dtype=framework.torch.bfloat16)
        y = calls.dropout(x.requires_grad_(), 0.25)
        y.backward(calls.rand_like(y))
        results.append([t.detach().float().cpu().numpy() for t in (x, y, x.grad)])
    for expected, got in zip(*results):
        require_equal(got, expected)


def time_normals(framework, count):
    """The best of five batches, from Python's call to the end of the GPU's work."""
    torch, ours = framework.torch, importlib.import_module("librng.torch")

    def microseconds(randn):
        best, calls = float("inf"), 20
        for _ in range(5):
            torch.cuda.synchronize()
            start = time.perf_counter()
            for _ in range(calls):
                randn(count, device="cuda")
            torch.cuda.synchronize()
            best = min(best, (time.perf_counter() - start) / calls * 1e6)
        return best

    times = microseconds(ours.randn), microseconds(torch.randn)
    return [f"{times[0]:.1f}", f"{times[1]:.1f}", f"{times[1] / times[0]:.2f}"]


def rows():
    checks = [
        tensors_equal_the_cpus,
        work_is_ordered_with_a_side_stream,
        replays_of_a_graph_equal_calls,
        a_batch_equals_the_cpus,
        an_invalid_element_raises_at_the_next_wait,
    ]
    for name, adapt in ("cupy", CuPy), ("torch", Torch):
        try:
            module = importlib.import_module(name)
            framework = adapt(module)
        except ImportError as error:
            yield name, f"{error}"
            continue
        print(f"fact\t{name} {module.__version__}")
        for check in checks + [librng_torch_equals_the_cpus] * (adapt is Torch):
            yield f"{name}: {check.__name__.replace('_', ' ')}", functools.partial(check, framework)
        if adapt is Torch:
            print("columns\tours, us\ttorch.randn, us\ttimes as fast")
            for power in (10, 16, 20, 24, 28) if FULL else (10,):
                yield (
                    f"randn of 2^{power} f32",
                    functools.partial(time_normals, framework, 2**power),
                )


def main():
    skipped = int(sys.argv[2]) if sys.argv[2:] else 0
    for number, (name, work) in enumerate(rows()):
        if number < skipped:
            continue
        print(f"begin\t{name}")
        try:
            cells = (
                ["skipped", name, work] if isinstance(work, str) else ["ok", name, *(work() or ())]
            )
        except Exception as error:
            traceback.print_exc(file=sys.stdout)
            print("FAILED", name, type(error).__name__, sep="\t")
            sys.exit(1)
        print(*cells, sep="\t")
    print("end")


if __name__ == "__main__":
    main()
