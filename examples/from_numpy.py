"""NumPy arrays reach diagops through DLPack and ctypes, without a copy. Usage: from_numpy.py LIBRARY"""
import ctypes
import sys

import numpy as np

library = ctypes.CDLL(sys.argv[1])
pointer_in = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))


def call(function, arrays, *numbers):
    capsules = [array.__dlpack__() for array in arrays]  # each keeps its tensor alive until this function returns
    function.restype = ctypes.c_char_p
    error = function(*(ctypes.c_void_p(pointer_in(capsule, b"dltensor")) for capsule in capsules), *numbers)
    if error:
        raise ValueError(error.decode())


for dtype in (np.int8, np.float16, np.float32, np.complex128):
    whole = np.arange(120).reshape(2, 6, 10).astype(dtype)
    expected = whole.copy()
    expected[:, ::-1, ::2] = np.triu(expected[:, ::-1, ::2], 1)
    call(library.triu_in_place, [whole[:, ::-1, ::2]], ctypes.c_int64(1))
    np.testing.assert_array_equal(whole, expected)  # the slice was changed where it lies

    out = np.empty((6, 2), dtype)
    call(library.diagonal, [out, whole], ctypes.c_int64(4), 0, -1)
    np.testing.assert_array_equal(out, whole.diagonal(4, 0, -1))

with np.testing.assert_raises(ValueError):
    call(library.triu_in_place, [np.zeros(5)], ctypes.c_int64(0))
print("from_numpy: triu and diagonal agree with NumPy")
