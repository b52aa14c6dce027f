"""Real torch.distributed, on gloo over the loopback interface."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


def run(processes, program):
    launcher = [sys.executable, "-m", "torch.distributed.run", f"--nproc-per-node={processes}"]
    launcher += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    return subprocess.run(
        [*launcher, program],
        env=environment,
        check=True,
        stdout=subprocess.PIPE,
        text=True,
        timeout=900,
    ).stdout


@pytest.mark.parametrize("processes", [1, 2, 3, 4])
def test_sharded_values_equal_unsharded_ones(processes):
    run(processes, HERE / "ranks.py")


def test_the_example_starts_from_the_same_weights_and_learns_alike():
    one, four = (
        run(processes, HERE.parents[2] / "examples/model/train.py") for processes in (1, 4)
    )
    assert re.search("initial weights: [0-9a-f]{16}", one)[0] in four
    losses = [[float(loss) for loss in re.findall(r"loss (\S+)", text)] for text in (one, four)]
    assert losses[1] == pytest.approx(losses[0], rel=1e-3)
    assert losses[0][-1] < losses[0][0] / 3
