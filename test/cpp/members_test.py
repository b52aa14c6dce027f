"""The C++ classes have a member for each draw of the kernel API and each call on a generator."""

import re
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent.parent / "include" / "rng"


def text_of(*patterns):
    return "".join(path.read_text() for pattern in patterns for path in INCLUDE.glob(pattern))


def draws_without_test(headers):
    """draws.h calls each member beside its draw, so a draw that it names has a member."""
    compared = (HERE / "draws.h").read_text()
    draws = re.findall(r"#define rng_(\w+?)(?:_(?:f|bf|u|i)\d+)?\(s[,)]", headers)
    return {
        name for name in draws if not re.search(rf"rng_{name}[_(]|X\((\w+, )?{name},", compared)
    }


def calls_without_member(headers):
    """A member either makes the call, or names its constant."""
    classes = text_of("rng.hpp", "cpp/*.hpp")
    calls = re.findall(r"\b(rng_\w+)\((?:const )?rng_generator \*", headers)
    return {
        call
        for call in calls
        if not call.endswith("_ptr")
        and not re.search(rf"\b({call}|{re.sub('fill_', '', call).upper()})\b", classes)
    }


class Members(unittest.TestCase):
    def test_every_draw_is_a_member_and_is_compared(self):
        headers = text_of("distributions/*.h") + "#define rng_planted_f64(s, a)"
        self.assertEqual(draws_without_test(headers), {"planted"})

    def test_every_host_call_is_a_member(self):
        headers = text_of("host/*.h") + " rng_planted(rng_generator *gen)"
        self.assertEqual(calls_without_member(headers), {"rng_planted"})


if __name__ == "__main__":
    unittest.main()
