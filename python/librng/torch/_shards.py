"""Where a process's part of a DTensor lies in the whole."""

from __future__ import annotations

import math
import sys
from typing import Any

import torch


def is_distributed(tensor: object) -> bool:
    """The module is slow to import, and no DTensor exists without it."""
    module = sys.modules.get("torch.distributed.tensor")
    return module is not None and isinstance(tensor, module.DTensor)


def _cuts(tensor: Any) -> list[int]:
    """The mesh's dimensions that shard the tensor, in the order in which they cut it."""
    mesh, placements, cuts = tensor.device_mesh, tensor.placements, []
    for m, placement in enumerate(placements):
        if placement.is_partial():
            raise ValueError(
                f"a DTensor placed as {placement} holds terms of a sum, not its values"
            )
        if not placement.is_replicate():
            cuts.append(m)
    # FSDP cuts what tensor parallelism has cut already, and says so with a split factor.
    late = [m for m in cuts if getattr(placements[m], "split_factor", 1) > 1]
    for m in late:
        earlier = (n for n in cuts if n > m and placements[n].dim == placements[m].dim)
        if placements[m].split_factor != math.prod(map(mesh.size, earlier)):
            raise ValueError(f"a DTensor placed as {placements} has parts that are not boxes")
    return [m for m in cuts if m not in late] + late[::-1]


def local_part(tensor: Any) -> tuple[torch.Tensor, dict[str, Any]]:
    """This process's elements, and the keywords that place them."""
    if not is_distributed(tensor):
        return tensor, {}
    local, coordinate = tensor.to_local(), tensor.device_mesh.get_coordinate()
    whole = tuple(tensor.shape)
    shape, origin = list(whole), [0] * len(whole)
    if coordinate is None:  # this process is not in the mesh
        return local.new_empty([0] * len(whole)), {"whole": whole, "origin": origin}
    for m in _cuts(tensor):
        d = tensor.placements[m].dim
        length = -(-shape[d] // tensor.device_mesh.size(m))  # as torch.chunk cuts
        start = min(shape[d], length * coordinate[m])
        origin[d] += start
        shape[d] = min(length, shape[d] - start)
    if local.numel() == 0 and 0 in shape:
        local = local.new_empty(shape)
    if list(local.shape) != shape:
        raise ValueError(
            f"this process holds {tuple(local.shape)} of a DTensor, where {tensor.placements} "
            f"would give it {tuple(shape)}"
        )
    return local, {"whole": whole, "origin": origin}


def local_param(value: Any, like: Any) -> Any:
    """A parameter's elements that belong to this process's part of `like`."""
    if is_distributed(value):
        if not is_distributed(like):
            raise TypeError("a DTensor as a parameter needs a DTensor as the result")
        return local_part(value.expand(like.shape).redistribute(like.device_mesh, like.placements))[
            0
        ]
    if not (is_distributed(like) and isinstance(value, torch.Tensor)):
        return value
    local, where = local_part(like)
    box = tuple(slice(start, start + n) for start, n in zip(where["origin"], local.shape))
    return value.expand(like.shape)[box]
