"""Versioned tensors as numpy 2 exports them. BINDING is dlpack.c as a shared library."""

import ctypes
import os
import unittest

import numpy as np

OK, ERROR_TYPE, ERROR_ARRAY = 0, 3, 4
binding = ctypes.CDLL(os.environ["BINDING"])
pointer_in = ctypes.pythonapi.PyCapsule_GetPointer
pointer_in.argtypes, pointer_in.restype = [ctypes.py_object, ctypes.c_char_p], ctypes.c_void_p


def fill(out, x=None, high=0):
    capsules = [None if a is None else a.__dlpack__(max_version=(1, 0)) for a in (out, x)]
    tensors = [c and ctypes.c_void_p(pointer_in(c, b"dltensor_versioned")) for c in capsules]
    return binding.fill(*tensors, high)


class Numpy(unittest.TestCase):
    def test_a_strided_view_gets_the_flat_values(self):
        flat, whole = np.zeros(12, np.int32), np.zeros((8, 3), np.int32)
        self.assertEqual((fill(flat, high=1000), fill(whole[::-2].T, high=1000)), (OK, OK))
        self.assertEqual(whole[::-2].T.ravel().tolist(), flat.tolist())
        self.assertGreater(len(set(flat)), 6)

    def test_a_read_only_array_is_an_input_but_no_output(self):
        x, out = np.arange(5.0), np.zeros(5)
        x.flags.writeable = False
        self.assertEqual(fill(x, out), ERROR_ARRAY)
        self.assertEqual(fill(out, x), OK)
        self.assertEqual(out.tolist(), [0, 1, 2, 3, 4])

    def test_a_bool_array_takes_only_0_and_1(self):
        out = np.zeros(100, bool)
        self.assertEqual((fill(out, high=3), out.any()), (ERROR_TYPE, False))
        self.assertEqual(fill(out, high=2), OK)
        self.assertEqual(set(out.view(np.uint8)), {0, 1})


if __name__ == "__main__":
    unittest.main()
