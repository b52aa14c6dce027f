"""Checks the printed tokens against each other, and against the made-up model."""

import os
import subprocess
import unittest

VOCABULARY = 50257


class Tokens(unittest.TestCase):
    def setUp(self) -> None:
        lines = subprocess.check_output(os.environ["PROGRAM"], text=True).splitlines()
        texts = [list(map(int, line.split(":")[1].split())) for line in lines]
        self.batched, self.alone = texts[::2], texts[1::2]

    def test_a_request_gets_the_same_tokens_in_any_batch(self) -> None:
        self.assertEqual(len(self.batched), 4)
        self.assertEqual(self.batched, self.alone)

    def test_requests_that_differ_only_in_seed_differ(self) -> None:
        self.assertNotEqual(self.batched[1], self.batched[2])

    def test_temperature_zero_takes_the_likeliest_token_that_is_allowed(self) -> None:
        self.assertEqual(self.batched[0], [*range(VOCABULARY - 5, VOCABULARY), *range(1, 9)])


if __name__ == "__main__":
    unittest.main()
