"""Checks restarts, damaged checkpoints, and the particles against the theory of diffusion."""

import math
import os
import resource
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

PARTICLES, STEPS = 1 << 14, 200
Z_LIMIT = 4.89  # one false alarm in a million


class Brownian(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name, "checkpoint")
        self.command = [os.environ["PROGRAM"], str(self.file)]

    def run_to(self, step: int) -> bytes:
        self.output = subprocess.check_output([*self.command, str(step)], text=True)
        return self.file.read_bytes()

    def assert_refused(self, steps: str, message: str) -> None:
        before = self.file.read_bytes()
        command = [*self.command, steps]
        # Without restoring signals, a write past the size limit fails and does not kill.
        result = subprocess.run(
            command, check=False, capture_output=True, text=True, restore_signals=False
        )
        self.assertEqual(result.returncode, 1)
        self.assertIn(message, result.stderr)
        self.assertTrue(self.file.read_bytes() == before)

    def test_particles_diffuse_as_theory_says(self) -> None:
        values = struct.unpack_from(f"{2 * PARTICLES}d", self.run_to(STEPS), 8)
        variance = 2 * 1.5 * 0.01 * STEPS
        squared = sum(x * x for x in values) / PARTICLES
        self.assertIn(f"step {STEPS}: mean squared displacement {squared:.4f}", self.output)
        error = 1 / math.sqrt(PARTICLES)
        self.assertAlmostEqual(squared / (2 * variance), 1, delta=Z_LIMIT * error)
        # A particle's two coordinates are unrelated, and so are neighbouring particles.
        for lag in (1, 2):
            product = sum(a * b for a, b in zip(values[::2], values[lag::2])) / PARTICLES
            self.assertAlmostEqual(product / variance, 0, delta=Z_LIMIT * error)

    def test_a_stopped_and_a_killed_run_end_with_the_same_bits(self) -> None:
        uninterrupted = self.run_to(STEPS)
        self.file.unlink()
        self.run_to(37)
        with subprocess.Popen([*self.command, str(STEPS)], stdout=subprocess.PIPE) as process:
            assert process.stdout
            line = process.stdout.readline()
            process.kill()
        self.assertTrue(line.startswith(b"step 137:"), line)
        self.assertTrue(self.run_to(STEPS) == uninterrupted)

    def test_a_failed_write_keeps_the_old_checkpoint(self) -> None:
        size = len(self.run_to(1))
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_FSIZE, limits)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size // 2, limits[1]))
        self.assert_refused("2", "File too large")

    def test_bad_input_is_refused(self) -> None:
        good = self.run_to(2)
        self.assert_refused("1", "already past")
        for steps in ("", "-3", "2.5", "ten", "nan", "1e30"):
            self.assert_refused(steps, "whole number")
        flipped = [good[:i] + bytes([good[i] ^ 1]) + good[i + 1 :] for i in (0, 999, len(good) - 9)]
        for damaged in (b"", good[:-1], good + b"\0", bytes(len(good)), *flipped):
            self.file.write_bytes(damaged)
            self.assert_refused("5", "damaged")


if __name__ == "__main__":
    unittest.main()
