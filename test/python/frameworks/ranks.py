"""One process of distributed_test.py: DTensors of every placement against plain tensors."""

import itertools

import librng.torch as ours
import pytest
import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh, init_device_mesh
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module


def results(shape, place):
    """`place` turns a whole tensor into this process's form of it."""
    ours.manual_seed(1)
    found = [
        initialise(place(torch.zeros(shape, dtype=dtype)))
        for initialise, dtype in (
            (ours.kaiming_uniform_, torch.float32),
            (ours.xavier_normal_, torch.bfloat16),
            (ours.trunc_normal_, torch.float64),
            (ours.rand_like, torch.float16),
            (lambda x: ours.randint_like(x, 9), torch.int64),
            (lambda x: ours.fill_(x, "gamma", torch.arange(1.0, shape[1] + 1)), torch.float32),
        )
    ]
    x = found[0].clone().requires_grad_()
    y = ours.dropout(x, 0.4)
    (y * y).sum().backward()
    return [*found, ours.normal(found[0], 2), ours.stochastic_round(found[0]), y.detach(), x.grad]


def check_placements(mesh):
    choices = itertools.product([Shard(0), Shard(1), Replicate()], repeat=mesh.ndim)
    for placements, shape in itertools.product(choices, [(7, 5), (2, 1)]):
        whole, after = results(shape, lambda x: x), ours.rand(3)
        parts = results(
            shape, lambda x, placements=placements: distribute_tensor(x, mesh, placements)
        )
        assert torch.equal(ours.rand(3), after)
        for expected, part in zip(whole, parts):
            assert torch.equal(part.full_tensor(), expected), (placements, shape)


def check_model(wrap):
    def weights(wrap):
        model = torch.nn.Sequential(torch.nn.Linear(6, 12), torch.nn.Linear(12, 8))
        wrap(model)
        ours.manual_seed(2)
        return [ours.normal_(parameter) for parameter in model.parameters()]

    for part, expected in zip(weights(wrap), weights(lambda model: None)):
        assert torch.equal(part.full_tensor(), expected), part.placements


def main():
    dist.init_process_group("gloo")
    line = init_device_mesh("cpu", (dist.get_world_size(),))
    plan = {"0": ColwiseParallel(), "1": RowwiseParallel()}
    check_placements(line)
    check_model(lambda model: parallelize_module(model, line, plan))
    check_model(lambda model: fully_shard(model, mesh=line))

    block = torch.nn.Sequential(torch.nn.Linear(6, 12), torch.nn.Linear(12, 8), ours.Dropout())
    parallelize_module(block, line, plan)
    mask = ours.manual_seed(3).mask(0.5, (5, 8))
    ours.manual_seed(3)
    dropped = block(torch.ones(5, 6))
    dropped.sum().backward()
    assert (dropped != 0).tolist() == mask.tolist()

    ours.manual_seed(3)
    made = ours.randn(7, 5, device_mesh=line, placements=[Shard(1)])
    assert torch.equal(made.full_tensor(), ours.randn(7, 5, generator=ours.manual_seed(3)))
    with pytest.raises(ValueError, match="terms of a sum"):
        ours.normal_(DTensor.from_local(torch.zeros(2), line, [Partial()]))
    with pytest.raises(TypeError, match=r"librng\.torch"):
        ours.default_generator().normal(out=made)

    if line.size() == 4:
        square = init_device_mesh("cpu", (2, 2), mesh_dim_names=("data", "tensor"))
        check_placements(square)
        check_model(
            lambda m: fully_shard(
                parallelize_module(m, square["tensor"], plan), mesh=square["data"]
            )
        )
        ours.manual_seed(3)  # processes outside a mesh stay in step
        ours.normal_(distribute_tensor(torch.zeros(7, 5), DeviceMesh("cpu", [1, 2]), [Shard(0)]))
        assert torch.equal(ours.randn(1), ours.randn(36, generator=ours.manual_seed(3))[35:])
    dist.barrier()
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
