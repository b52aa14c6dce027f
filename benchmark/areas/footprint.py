"""What the library costs its user in time and disk, beside cuRAND."""

from __future__ import annotations

import os
import shutil
import subprocess
import time
from pathlib import Path

from harness import Harness

from tables import print_misses, print_table

ROOT = Path(__file__).resolve().parents[2]
MOST_BUILD_SECONDS = 240  # on two cores
MOST_MEGABYTES = 15


def seconds_of(*command: str | Path) -> float:
    """Without a compiler cache, which would hide the work."""
    environment = {k: v for k, v in os.environ.items() if not k.endswith("_COMPILER_LAUNCHER")}
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
    return time.perf_counter() - start


def build_seconds(folder: Path, cores: str) -> float:
    shutil.rmtree(folder, ignore_errors=True)
    options = ["-DRNG_GPU=NVIDIA", "-DRNG_GPU_COMPILER=nvcc", "-DRNG_GPU_ARCHITECTURES=90"]
    configuring = seconds_of("cmake", "-S", ROOT, "-B", folder, *options)
    return configuring + seconds_of("cmake", "--build", folder, "--parallel", cores)


def compile_seconds(folder: Path, header: str) -> float:
    source = folder / "empty.cu"
    source.write_text(f"#include <{header}>\n__global__ void kernel() {{}}\n")
    flags = ["-arch=sm_90", f"-I{ROOT}/include", f"-I{folder}/generated", "-o", f"{source}.o"]
    return min(seconds_of("nvcc", *flags, "-c", source) for _ in range(3))


def report(harness: Harness) -> None:
    nvcc = shutil.which("nvcc")
    if not nvcc:
        print("nvcc was not found, so the footprint was not measured.")
        return
    folder = harness.build / "footprint"
    cores = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", "2")
    build = build_seconds(folder, cores)
    size = (folder / "src/librng.so").stat().st_size / 1e6
    curand = Path(nvcc).resolve().parents[1] / "lib64/libcurand.so"
    curand_size = f"{curand.stat().st_size / 1e6:.1f}" if curand.exists() else ""
    ours, theirs = (compile_seconds(folder, h) for h in ("rng/kernel.h", "curand_kernel.h"))
    rows = [
        [f"seconds to build everything for sm_90, on {cores} cores", f"{build:.0f}", ""],
        ["MB of the library", f"{size:.1f}", curand_size],
        ["seconds to compile an empty kernel with the header", f"{ours:.1f}", f"{theirs:.1f}"],
    ]
    print_table(["", "rng", "cuRAND"], rows)
    targets = {
        f"the build takes over {MOST_BUILD_SECONDS} seconds": build <= MOST_BUILD_SECONDS,
        f"the library is over {MOST_MEGABYTES} MB": size <= MOST_MEGABYTES,
        "the header compiles no faster than cuRAND's": ours < theirs,
    }
    print_misses([miss for miss, met in targets.items() if not met], len(targets))
