"""Build rng for this machine's GPU and check it, the most valuable evidence first.

  bits       the GPU's values against the CPU's, bit for bit
  speed      fills beside the vendor's library and a plain memory fill
  drop-in    the drop-in layers against the CPU and against the vendor, and their speed
  python     the Python package on PyTorch's and CuPy's tensors; it needs nanobind
  sanitizer  compute-sanitizer's memcheck and racecheck, where it is installed

It needs CMake, a C and a C++ compiler and the GPU toolkit; no network. It builds in RNG_BUILD, by
default build-gpu-check or build-rehearsal. Other arguments, such as -DROCM_PATH=..., go to CMake.
"""

from __future__ import annotations

import argparse
import importlib.util
import os
import re
import shutil
import signal
import sys
import sysconfig
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from gpu_report import Report
from gpu_rows import Process, Row, run_rows

ROOT = Path(__file__).resolve().parents[2]
BUILD_SECONDS = 1800
MOST_SANITIZERS = 4  # at once; each takes a port, of which there are ten, and several threads

# The stages of test/gpu/CMakeLists.txt that each part builds and runs.
STAGES = {
    "bits": ("first", "bits"),
    "speed": ("speed",),
    "drop-in": ("drop_in", "drop_in_speed"),
    "python": ("python_speed",),
    "sanitizer": ("first", "bits", "drop_in"),
}


def output_of(*command: str | Path) -> str:
    """Empty if the command is missing or fails."""
    if not shutil.which(command[0]):
        return ""
    process = Process([str(word) for word in command], 60)
    text = "\n".join(process)
    return "" if process.complaint() else text


def failure_of(name: str, command: list[str], seconds: float, proof: str = "") -> Row | None:
    """Runs a command, which must succeed and print the line `proof`, if that is given."""
    process = Process(command, seconds)
    lines = list(process)
    complaint = process.complaint() or (proof and proof not in lines and "it did not finish")
    if not complaint:
        return None
    errors = [line for line in lines if re.search(r"\berror\b|Invalid|hazard", line, re.I)]
    return Row(name, cells=[complaint], notes=errors[:1] + lines[-60:])


def lacking_for_python() -> str:
    """What this interpreter needs to build the package, and lacks."""
    needs = {
        "nanobind 3": output_of(sys.executable, "-m", "nanobind", "--version").startswith("3."),
        "numpy": importlib.util.find_spec("numpy"),
        "Python.h": Path(sysconfig.get_path("include"), "Python.h").exists(),
    }
    return ", ".join(name for name, found in needs.items() if not found)


class Check:
    def __init__(self, options: argparse.Namespace, build: Path, report: Report) -> None:
        self.options, self.build, self.report = options, build, report
        self.jobs = len(os.sched_getaffinity(0))
        self.side_by_side = self.jobs
        self.builds: dict[str, Future[dict[str, Row | None]]] = {}
        self.sanitizer_refuses = False

    def find_gpu(self) -> str:
        """The value of RNG_GPU."""
        if self.options.rehearse:
            return "OFF"
        query = "--query-gpu=name,driver_version,compute_mode"
        cards = output_of("nvidia-smi", query, "--format=csv,noheader").splitlines()
        if cards:
            self.report.facts.append(f"nvidia-smi, for the first of {len(cards)}: {cards[0]}")
            if "Exclusive" in cards[0]:
                self.side_by_side = 1
            return "NVIDIA"
        if Path("/dev/kfd").exists():
            return "AMD"
        sys.exit("gpu-check: no GPU was found, by nvidia-smi or /dev/kfd; --rehearse needs none")

    def configure(self, more: list[str]) -> bool:
        os.environ.pop("CUDAARCHS", None)  # the GPUs that are present are enough
        command = ["cmake", "-S", str(ROOT), "-B", str(self.build), f"-DRNG_GPU={self.find_gpu()}"]
        command += ["-DRNG_GPU_CHECKS=ON", "-DBUILD_TESTING=OFF"]
        with_python = "OFF" if lacking_for_python() else "ON"
        command += [f"-DRNG_PYTHON={with_python}", f"-DPython_EXECUTABLE={sys.executable}", *more]
        failure = failure_of("configuring", command, BUILD_SECONDS)
        if failure:
            self.report.add("build", failure)
        commit = output_of("git", "-C", ROOT, "describe", "--always", "--dirty") or "unknown"
        self.report.facts.append(f"commit {commit}; {self.options.size} sizes")
        return not failure

    def make(self, *targets: str) -> Row | None:
        keep_going = ["-k", "0"] if (self.build / "build.ninja").exists() else ["-k"]
        command = ["cmake", "--build", str(self.build), "-j", str(self.jobs), "--target", *targets]
        return failure_of(f"building {targets[0]}", [*command, "--", *keep_going], BUILD_SECONDS)

    def build_stage(self, stage: str) -> dict[str, Row | None]:
        """Its programs, each with the failure of its build, if any."""
        listing = (self.build / "test" / "gpu" / "programs.txt").read_text()
        names = [f"gpu_check_{name}" for name in re.findall(f"^{stage} (.*)", listing, re.M)]
        troubled = names and self.make(f"gpu_stage_{stage}")
        return {name: self.make(name) if troubled else None for name in names}

    def programs(self, part: str, stage: str) -> list[Path]:
        """Those of a stage that build. Each of the others costs a row."""
        if "speed" in stage:  # which needs a quiet machine
            wait(self.builds.values())
        built = self.builds[stage].result()
        for failure in filter(None, built.values()):
            self.report.add(part, failure)
        return [self.build / "test" / "gpu" / name for name in built if not built[name]]

    def run(self, part: str, program: Path) -> None:
        command = [str(program), self.options.size]
        for row in run_rows(program.name, command, self.options.time_limit, self.report.facts):
            self.report.add(part, row)

    def sanitize(self, sanitizer: str, tool: str, program: Path) -> None:
        if self.sanitizer_refuses:
            return
        # Some checks make calls that are meant to fail. Its status can be 0 after a crash.
        command = [sanitizer, "--tool", tool, "--error-exitcode", "3", "--report-api-errors", "no"]
        command += ["--launch-timeout", "120", "--racecheck-num-workers", "4"]
        name, seconds = f"{tool} of {program.name}", 3 * self.options.time_limit
        row = failure_of(name, [*command, str(program), "small"], seconds, proof="end")
        if row and any("Device not supported" in note for note in row.notes):
            self.sanitizer_refuses = True
            row = Row(name, "skipped", ["compute-sanitizer does not support this device"])
        self.report.add("sanitizer", row or Row(name, "ok", ["no errors"]))

    def find_sanitizer(self) -> str | None:
        cache = (self.build / "CMakeCache.txt").read_text()
        beside = [str(Path(nvcc).parent) for nvcc in re.findall(r"RNG_NVCC:\w+=(/.*)", cache)]
        found = shutil.which("compute-sanitizer", path=":".join([*beside, os.environ["PATH"]]))
        on_nvidia = "RNG_GPU:STRING=NVIDIA" in cache
        if found and on_nvidia:
            return found
        reason = "it is not installed" if on_nvidia else "it needs an NVIDIA GPU"
        self.report.add("sanitizer", Row("compute-sanitizer", "skipped", [reason]))
        return None

    def run_part(self, part: str) -> None:
        if part == "python" and (lacking := lacking_for_python()):
            self.report.add(part, Row("the package", "skipped", [f"Python lacks {lacking}"]))
        sanitizer = self.find_sanitizer() if part == "sanitizer" else ""
        for stage in STAGES[part] if sanitizer is not None else ():
            if Process.stopping:
                return
            programs = self.programs(part, stage)
            most = 1 if "speed" in stage else MOST_SANITIZERS if sanitizer else self.jobs
            with ThreadPoolExecutor(min(most, self.side_by_side)) as pool:
                if sanitizer:
                    tools = ("memcheck", "racecheck")
                    work = [
                        pool.submit(self.sanitize, sanitizer, t, p) for t in tools for p in programs
                    ]
                else:
                    work = [pool.submit(self.run, part, program) for program in programs]
            for task in work:
                task.result()
            if stage == "first" and part == "bits":
                self.report.facts.append(f"the first bits were compared after {elapsed()} s")

    def run_parts(self, parts: list[str]) -> None:
        """Later stages build while earlier ones run."""
        with ThreadPoolExecutor(1) as builder:
            for stage in dict.fromkeys(stage for part in parts for stage in STAGES[part]):
                self.builds[stage] = builder.submit(self.build_stage, stage)
            for part in parts:
                if not Process.stopping:
                    print(f"== {part}, after {elapsed()} s", flush=True)
                    self.run_part(part)


STARTED = time.monotonic()


def elapsed() -> int:
    return round(time.monotonic() - STARTED)


def parse(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        "gpu-check", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--rehearse",
        action="store_true",
        help="use no GPU: the stand-in runtime, and cuRAND's host generator as the vendor",
    )
    parser.add_argument(
        "--only", action="append", type=str.lower, choices=STAGES, help="a part; may be repeated"
    )
    parser.add_argument(
        "--size",
        type=str.lower,
        choices=("small", "full"),
        help="by default full, or small in a rehearsal",
    )
    parser.add_argument(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help="for each row: by default 120, or 1800 in a rehearsal",
    )
    parser.add_argument(
        "--report", type=Path, metavar="FILE", help="by default report.md in the build folder"
    )
    options, more = parser.parse_known_args(arguments)
    options.size = options.size or ("small" if options.rehearse else "full")
    options.time_limit = options.time_limit or (1800 if options.rehearse else 120)
    return options, more


def main(arguments: list[str]) -> int:
    options, more = parse(arguments)
    usual = "build-rehearsal" if options.rehearse else "build-gpu-check"
    build = ROOT / (os.environ.get("RNG_BUILD") or usual)
    try:
        build.mkdir(parents=True, exist_ok=True)
        report = Report((options.report or build / "report.md").resolve(), options.rehearse)
    except OSError as error:
        sys.exit(f"gpu-check: cannot write {error.filename}: {error.strerror}")
    if not shutil.which("cmake"):
        sys.exit("gpu-check: cmake was not found")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, Process.stop_all)
    check = Check(options, build, report)
    if check.configure(more):
        parts = [part for part in STAGES if part in (options.only or STAGES)]
        with ThreadPoolExecutor(1) as pool:
            work = pool.submit(check.run_parts, parts)
            while not wait([work], 0.2).done:
                pass  # only this thread handles signals, and a wait with no end can miss one
        work.result()
    report.write()
    failed = bool(report.failures()) or Process.stopping
    verdict = "interrupted" if Process.stopping else "FAILED" if failed else "passed"
    print(report.summary(f"gpu-check: {verdict}, after {elapsed()} s"))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
