"""Trains a small model whose layers are split over the processes.

    torchrun --standalone --nproc-per-node=4 examples/model/train.py

Each process makes only its own part of the weights and of the dropout's masks, yet they are the
same for any number of processes. The losses then differ only by the order of sums.
"""

import hashlib

import librng.torch
import torch
import torch.distributed as dist
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module

INPUTS, HIDDEN, STEPS = 8, 48, 60


def make_model() -> torch.nn.Module:
    with torch.device("meta"):  # no process ever holds the whole model
        model = torch.nn.Sequential(
            torch.nn.Linear(INPUTS, HIDDEN),
            torch.nn.ReLU(),
            librng.torch.Dropout(0.1),
            torch.nn.Linear(HIDDEN, 1),
        )
    mesh = init_device_mesh("cpu", (dist.get_world_size(),))
    # The hidden values stay a DTensor, so that the dropout knows which part of them it has.
    plan = {"0": ColwiseParallel(use_local_output=False), "3": RowwiseParallel()}
    parallelize_module(model, mesh, plan).to_empty(device="cpu")
    for layer in model[0], model[3]:
        librng.torch.kaiming_normal_(layer.weight)
        librng.torch.uniform_(layer.bias, -0.1, 0.1)
    return model


def report(line: str) -> None:
    if dist.get_rank() == 0:
        print(line)


def main() -> None:
    dist.init_process_group("gloo")
    librng.torch.manual_seed(42)
    model = make_model()
    weights = b"".join(p.detach().full_tensor().numpy().tobytes() for p in model.parameters())
    report(f"initial weights: {hashlib.sha256(weights).hexdigest()[:16]}")

    optimiser = torch.optim.SGD(model.parameters(), lr=0.03)
    for step in range(STEPS + 1):
        x = librng.torch.randn(256, INPUTS)  # the same in every process, with no message
        loss = (model(x) - x.abs().sum(dim=1, keepdim=True)).square().mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        if step % 20 == 0:
            report(f"step {step}: loss {loss.item():.4f}")
    dist.barrier()
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
