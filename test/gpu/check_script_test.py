"""scripts/gpu-check, on a mock project whose programs fail in every way."""

import os
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"

PROJECT = """
cmake_minimum_required(VERSION 3.24)
project(mock LANGUAGES NONE)
set(RNG_GPU "" CACHE STRING "")
file(COPY programs.txt DESTINATION test/gpu)
file(STRINGS programs.txt lines)
foreach(line ${lines})
  string(REGEX MATCH "(.*) (.*)" line ${line})
  set(name gpu_check_${CMAKE_MATCH_2})
  add_custom_target(${name} cp ${PROJECT_SOURCE_DIR}/${name} test/gpu/${name})
  if(NOT TARGET gpu_stage_${CMAKE_MATCH_1})
    add_custom_target(gpu_stage_${CMAKE_MATCH_1})
  endif()
  add_dependencies(gpu_stage_${CMAKE_MATCH_1} ${name})
endforeach()
"""

# Follows rows.h. A row is a name and a command, which passes if it succeeds.
HARNESS = r"""#!/bin/bash
skip=${2:-0}
row() {
    ((skip-- > 0)) && return
    printf 'begin\t%s\n' "$1"
    if eval "$2"; then printf 'ok\t%s\t%b\n' "$1" "${3:-1 of 1}"; return; fi
    printf 'FAILED\t%s\t0 of 1\n' "$1"
    exit 1
}
"""


class GpuCheck(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        shutil.copytree(SCRIPTS, self.root / "scripts")
        (self.root / "CMakeLists.txt").write_text(PROJECT)
        self.tool("nvidia-smi", "echo Mock GPU, 580.1, Default")
        self.tool("compute-sanitizer", "echo end")

    def tool(self, name, script, opening="#!/bin/bash\n"):
        (self.root / name).write_text(f"{opening}{script}\n")
        (self.root / name).chmod(0o755)

    def program(self, stage, name, script):
        with (self.root / "programs.txt").open("a") as listing:
            listing.write(f"{stage} {name}\n")
        if script:
            self.tool(f"gpu_check_{name}", script, HARNESS)

    def start(self, *arguments):
        environment = {**os.environ, "PATH": f"{self.root}:{os.environ['PATH']}", "RNG_BUILD": "b"}
        command = [self.root / "scripts" / "gpu-check", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, env=environment, text=True, **pipes)

    def finish(self, process):
        self.output = process.communicate()[0]
        self.summary = self.output[self.output.find("== Summary") :]
        self.report = (self.root / "b" / "report.md").read_text()
        return process.returncode

    def check(self, *arguments):
        return self.finish(self.start(*arguments))

    def test_each_kind_of_failure_costs_one_row(self):
        rows = "row a true; row wrong 'echo bad bits; false'; row b true; row crash 'kill -SEGV $$'"
        self.program("first", "rows", f"{rows}; row hang 'sleep 600'; row quits exit; row c true")
        self.program("first", "unbuildable", None)
        self.program("first", "stillborn", "echo no device; exit 1")
        self.program("bits", "empty", "true")
        self.program("bits", "later", "row d true")
        self.assertEqual(self.check("--only", "bits", "--time-limit", "2"), 1)
        self.assertIn("bits: 4 ok, 7 FAILED", self.summary)
        for failure in [
            "wrong: 0 of 1; bad bits",
            "crash: Segmentation fault",
            "hang: stopped after 2 s",
            "quits: it ended early",
            "building gpu_check_unbuildable",
            "gpu_check_stillborn, outside its rows: exit status 1; no device",
            "gpu_check_empty, outside its rows: it has none",
        ]:
            self.assertIn(f"FAILED {failure}", self.summary)
        for name in "abcd":
            self.assertIn(f"| {name} | ok | 1 of 1 |", self.report)

    def test_the_parts_run_in_order_of_value(self):
        for stage in ("drop_in_speed", "drop_in", "speed", "bits", "first"):
            self.program(stage, stage, f"row {stage} true")
        self.assertEqual(self.check(), 0, self.output)
        names = [line.split()[1] for line in self.output.splitlines() if line.startswith("ok ")]
        stages = ["first:", "bits:", "speed:", "drop_in:", "drop_in_speed:"]
        self.assertEqual(names[:5], stages)
        self.assertEqual(sorted(names[5:]), 3 * ["memcheck"] + 3 * ["racecheck"])
        self.assertNotIn("meaningless", self.output + self.report)

        self.assertEqual(self.check("--rehearse", "--only", "Speed"), 0)
        self.assertEqual(self.output.count("\nok "), 1)
        self.assertIn("meaningless", self.summary)
        self.assertIn("meaningless", self.report)

    def test_a_sanitizers_finding_costs_one_row(self):
        self.program("first", "a", "row a true")
        self.tool(
            "compute-sanitizer", "echo end; [[ $2 == m* ]] || { echo Error: a race; exit 3; }"
        )
        self.assertEqual(self.check("--only", "sanitizer"), 1)
        self.assertIn("sanitizer: 1 ok, 1 FAILED", self.summary)
        self.assertIn("racecheck of gpu_check_a: exit status 3; Error: a race", self.summary)
        self.tool("compute-sanitizer", "echo Target application terminated")
        self.assertEqual(self.check("--only", "sanitizer"), 1)
        self.assertIn("memcheck of gpu_check_a: it did not finish", self.summary)
        self.tool("compute-sanitizer", "echo Error: Device not supported; exit 3")
        self.assertEqual(self.check("--only", "sanitizer"), 0)
        self.assertIn("does not support this device", self.summary)

    def test_the_summary_stays_short_and_the_report_whole(self):
        self.program("bits", "bad", "for i in {1..40}; do row $i 'printf %0300d\\\\n; false'; done")
        timings = "for i in {1..300}; do row fill-with-a-long-name-$i true '2^28\\t1.5'; done"
        self.program("speed", "speed", f"printf 'columns\\tvalues\\tus\\n'; {timings}")
        self.assertEqual(self.check("--only", "bits", "--only", "speed"), 1)
        self.assertLess(len(self.summary), 8000)
        for text in ("bits: 40 FAILED", "| fill-with-a-long-name-1 | 2^28 | 1.5 |", "more lines"):
            self.assertIn(text, self.summary)
        self.assertIn("| fill-with-a-long-name-300 | 2^28 | 1.5 |", self.report)
        self.assertEqual(self.report.count("## FAILED"), 40)

    def test_a_slow_fill_fails_and_keeps_its_timings(self):
        slow = "((skip)) || { printf 'begin\\tb\\nFAILED\\tb\\t9.5\\tslower\\n'; exit 1; }"
        self.program("speed", "speed", f"printf 'columns\\tus\\tverdict\\n'; {slow}")
        self.assertEqual(self.check("--only", "speed"), 1)
        self.assertIn("FAILED b: 9.5; slower", self.summary)
        self.assertIn("| b | 9.5 | slower |", self.report)

    def test_an_interrupted_run_keeps_what_it_found(self):
        self.program("first", "slow", "row a true; row b 'sleep 600'")
        process = self.start()
        while not process.stdout.readline().startswith("ok "):
            self.assertIsNone(process.poll())
        process.send_signal(signal.SIGTERM)
        self.assertEqual(self.finish(process), 1)
        self.assertIn("gpu-check: interrupted", self.summary)
        self.assertIn("| a | ok |", self.report)


if __name__ == "__main__":
    unittest.main()
