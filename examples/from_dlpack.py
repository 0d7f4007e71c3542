"""NumPy 2.1 and later hand from_dlpack.c versioned tensors, read-only ones too. Usage: from_dlpack.py LIBRARY"""
import ctypes
import sys
from ctypes import c_char_p, c_int64, c_void_p, py_object

import numpy as np

OK, ERR_VALUE = 0, 10

library = ctypes.CDLL(sys.argv[1])
library.upper_triangle.argtypes = [c_void_p, c_void_p, c_int64]
pointer_in = ctypes.PYFUNCTYPE(c_void_p, py_object, c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))


def upper_triangle(out: np.ndarray, array: np.ndarray, k: int) -> int:
    capsules = [a.__dlpack__(max_version=(1, 0)) for a in (out, array)]  # each owns its tensor until this returns
    return library.upper_triangle(*(pointer_in(capsule, b"dltensor_versioned") for capsule in capsules), k)


rows = np.broadcast_to(np.arange(1.0, 6.0), (3, 5))  # read-only, with a stride of 0
result = np.empty((3, 5))
np.testing.assert_equal(upper_triangle(result, rows, 1), OK)
np.testing.assert_array_equal(result, np.triu(rows, 1))

result.flags.writeable = False
np.testing.assert_equal(upper_triangle(result, rows, 0), ERR_VALUE)
np.testing.assert_array_equal(result, np.triu(rows, 1))
print(f"from_dlpack: a broadcast array of NumPy {np.__version__} was read, and a read-only one kept")
