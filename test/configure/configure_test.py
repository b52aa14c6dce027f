"""Which architectures and runtime a configuration chooses, with mock compilers and GPUs."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).parent / "project"
CMAKE = os.environ.get("CMAKE") or shutil.which("cmake")
CUDA_13 = "75 80 86 87 88 89 90 100 110 103 120 121"
CUDA_11 = "35 50 52 60 70 75 80 86 87"


class Choice(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.builds = 0
        self.nvcc(CUDA_13)
        self.hipcc("*")
        self.gpus()
        for library in ("libcudart_static.a", "libamdhip64.so"):
            self.write(f"lib/{library}", "")

    def write(self, name, script):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def nvcc(self, known):
        self.write("bin/nvcc", f"printf 'sm_%s\\n' {known}")

    def hipcc(self, known):
        self.write("bin/hipcc", f'case "$*" in {known}) ;; *) echo no such GPU >&2; exit 1;; esac')

    def gpus(self, nvidia="", amd=""):
        self.write("bin/nvidia-smi", f"printf '%s\\n' {nvidia}" if nvidia else "exit 9")
        self.write("bin/rocm_agent_enumerator", f"printf '%s\\n' gfx000 {amd}")

    def attempt(self, options, again=False, **environment):
        self.builds += not again
        build = self.root / f"build{self.builds}"
        command = [CMAKE, "-S", PROJECT, "-B", build, *(f"-D{o}" for o in options.split(" -D"))]
        environment["PATH"] = f"{self.root}/bin:{os.environ['PATH']}"
        environment["CMAKE_GENERATOR"] = os.environ.get("CMAKE_GENERATOR", "Ninja")
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        return (build / "choice").read_text() if done.returncode == 0 else None, done.stderr

    def choice(self, *arguments, **environment):
        choice, complaint = self.attempt(*arguments, **environment)
        self.assertIsNotNone(choice, complaint)
        return choice

    def expect(self, options, targets, **environment):
        choice = self.choice(options, **environment)
        found = re.findall(r"(?:--offload-arch|,code)=([^;]+)", choice)
        self.assertEqual(" ".join(found), targets, options)

    def refused(self, options, *words):
        choice, complaint = self.attempt(options)
        self.assertIsNone(choice, options)
        for word in words:
            self.assertIn(word, " ".join(complaint.split()))

    def test_cmakes_spellings_for_cuda(self):
        for asked, targets in [
            ("90", "sm_90 compute_90"),
            ("120;80;90", "sm_80 sm_90 sm_120 compute_120"),
            ("90-real", "sm_90"),
            ("80;90-real", "sm_80 sm_90 compute_80"),
            ("80-real;90-virtual", "sm_80 compute_90"),
            ("90a;80", "sm_80 sm_90a compute_90"),
            ("100f-real", "sm_100f"),
        ]:
            self.expect(f"CMAKE_CUDA_ARCHITECTURES={asked}", targets)
        self.expect("RNG_GPU=NVIDIA", "sm_86 compute_86", CUDAARCHS="86")
        self.expect("RNG_GPU=NVIDIA -DCMAKE_HIP_ARCHITECTURES=80", "sm_80 compute_80")

    def test_our_own_variable_comes_first_however_it_is_typed(self):
        for asked in ("80;90", "SM_90, sm_80", " 8.0 9.0+PTX ", "80;90;90;compute_90"):
            options = f"RNG_GPU_ARCHITECTURES={asked} -DCMAKE_CUDA_ARCHITECTURES=75"
            self.expect(options, "sm_80 sm_90 compute_90")
        self.expect("RNG_GPU_ARCHITECTURES=GFX942 -DGPU_TARGETS=gfx90a", "gfx942")

    def test_rocms_spellings_choose_amd(self):
        for variable in ("GPU_TARGETS", "AMDGPU_TARGETS", "CMAKE_HIP_ARCHITECTURES"):
            self.expect(f"{variable}=gfx90a:xnack+;gfx11-generic", "gfx90a:xnack+ gfx11-generic")

    def test_each_vendor_takes_its_own_list(self):
        both = "GPU_TARGETS=gfx942 -DCMAKE_CUDA_ARCHITECTURES=90"
        self.expect(f"RNG_GPU=AMD -D{both}", "gfx942")
        self.expect(f"RNG_GPU=NVIDIA -D{both}", "sm_90 compute_90")

    def test_the_gpus_that_are_present_are_the_default_and_native(self):
        self.gpus(nvidia="9.0 8.6 9.0", amd="gfx942 gfx942 gfx1036")
        self.hipcc("*gfx942*")
        for native in ("", " -DCMAKE_CUDA_ARCHITECTURES=native"):
            self.expect(f"RNG_GPU=NVIDIA{native}", "sm_86 sm_90 compute_90")
        self.expect("RNG_GPU=AMD", "gfx942")
        self.hipcc("*")
        self.expect("RNG_GPU=AMD -DCMAKE_HIP_ARCHITECTURES=native", "gfx942 gfx1036")

    def test_with_no_gpu_the_list_goes_as_far_as_the_compiler_knows(self):
        self.expect("RNG_GPU=NVIDIA", "sm_75 sm_80 sm_86 sm_90 sm_100 sm_110 sm_120 compute_120")
        self.expect(
            "RNG_GPU=AMD",
            "gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1101 gfx1102 gfx1151 gfx1200 gfx1201",
        )
        self.hipcc("*gfx90a* | *gfx1030*")
        self.expect("RNG_GPU=AMD -DGPU_TARGETS=all", "gfx90a gfx1030")

    def test_a_gpu_newer_than_the_compiler_gets_ptx(self):
        self.nvcc(CUDA_11)
        self.gpus(nvidia="12.0")
        self.expect("RNG_GPU=NVIDIA", "sm_75 sm_80 sm_86 compute_86")

    def test_what_cannot_be_built_is_named(self):
        self.hipcc("*gfx90a*")
        self.refused("GPU_TARGETS=gfx90a;gfx1201", "GPU_TARGETS asks for 'gfx1201'", "no such GPU")
        self.refused("CMAKE_CUDA_ARCHITECTURES=70;90", "asks for '70'", "It knows 75;80")
        self.refused("RNG_GPU=NVIDIA -DRNG_GPU_ARCHITECTURES=hopper", "asks for 'hopper'")
        self.refused("CMAKE_CUDA_ARCHITECTURES=native", "no NVIDIA GPU was found")

    def test_rocm_path_decides_the_runtime(self):
        for rocm in ("rocm6", "rocm7"):
            self.write(f"{rocm}/lib/libamdhip64.so", "")
        self.write("rocm7/bin/hipcc", "")
        self.assertIn(f"{self.root}/lib/libamdhip64.so", self.choice("RNG_GPU=AMD"))
        six = self.choice("RNG_GPU=AMD", again=True, ROCM_PATH=f"{self.root}/rocm6")
        self.assertIn("rocm6/lib/libamdhip64.so", six)
        self.assertEqual(self.choice("RNG_GPU=AMD", again=True), six)
        seven = self.choice(f"ROCM_PATH={self.root}/rocm7", again=True)
        for part in ("lib/libamdhip64.so", "bin/hipcc", "include"):
            self.assertIn(f"rocm7/{part}", seven)
        self.refused(f"RNG_GPU=AMD -DROCM_PATH={self.root}/none", "has no lib/libamdhip64.so")


if __name__ == "__main__":
    unittest.main()
