"""NumPy arrays reach the shared library through ctypes, with no copy and no C. Usage: from_numpy.py LIBRARY"""
import ctypes
import sys
from ctypes import POINTER, c_char_p, c_double, c_int, c_int32, c_int64, c_uint64, c_void_p
from typing import Any, Callable

import numpy as np

K_MIN = -(2**63)
DTYPES = {np.dtype(name): value for name, value in dict(
    bool=1, int8=2, int16=3, int32=4, int64=5, uint8=6, uint16=7, uint32=8, uint64=9,
    float16=10, float32=12, float64=13, complex64=14, complex128=15).items()}


class View(ctypes.Structure):
    _fields_ = [("data", c_void_p), ("dtype", c_int32), ("rank", c_int32), ("shape", c_int64 * 16), ("strides", c_int64 * 16)]


class Scalar(ctypes.Structure):
    _fields_ = [("tag", c_int32), ("payload", c_uint64 * 2)]  # opaque: only the library fills one


library = ctypes.CDLL(sys.argv[1])


def function(name: str, result: type, *parameters: type) -> Callable[..., Any]:
    return ctypes.CFUNCTYPE(result, *parameters)((f"diagops_{name}", library))


def checked(name: str, *parameters: type) -> Callable[..., None]:
    """A function that returns a status, which becomes an exception."""
    unchecked = function(name, c_int32, *parameters)

    def call(*arguments: Any) -> None:
        if status := unchecked(*arguments):
            raise ValueError(status_string(status).decode())

    return call


status_string = function("status_string", c_char_p, c_int32)
scalar_real = function("scalar_real", Scalar, c_double)
view_of_bytes = checked("view_of_bytes", POINTER(View), c_void_p, c_int32, c_int, POINTER(c_int64), POINTER(c_int64))
triu = checked("nd_triu", POINTER(View), POINTER(View), c_int64)
band_keep = checked("nd_band_keep", POINTER(View), POINTER(View), c_int64, c_int64, Scalar)
diagonal = checked("nd_diagonal", POINTER(View), POINTER(View), c_int64, c_int, c_int)


def source(array: np.ndarray) -> View:
    view, axes = View(), c_int64 * array.ndim
    view_of_bytes(view, array.ctypes.data, DTYPES[array.dtype], array.ndim, axes(*array.shape), axes(*array.strides))
    view.owner = array  # the memory lives as long as the view
    return view


def destination(array: np.ndarray) -> View:
    if not array.flags.writeable:  # a view has no such flag, so this is the caller's to check
        raise ValueError("The destination is read-only.")
    return source(array)


for dtype in (np.int8, np.float16, np.float32, np.complex128):
    whole = np.arange(120).reshape(2, 6, 10).astype(dtype)
    part = whole[:, ::-1, ::2]
    expected = whole.copy()
    expected[:, ::-1, ::2] = np.triu(part, 1)
    triu(destination(part), source(part), 1)
    np.testing.assert_array_equal(whole, expected)  # the slice was changed where it lies

    out = np.empty((6, 2), dtype)
    diagonal(destination(out), source(whole), 4, 0, -1)
    np.testing.assert_array_equal(out, whole.diagonal(4, 0, -1))

# A broadcast array is read-only and has a stride of 0. It is a source like any other.
bias = np.broadcast_to(np.arange(5.0), (3, 5))
masked = np.empty((3, 5))
band_keep(destination(masked), source(bias), K_MIN, 2, scalar_real(-np.inf))
np.testing.assert_array_equal(masked, np.where(np.tri(3, 5, 2), bias, -np.inf))

masked.flags.writeable = False
with np.testing.assert_raises_regex(ValueError, "read-only"):
    triu(destination(masked), source(bias), 0)
with np.testing.assert_raises_regex(ValueError, "rank"):
    triu(destination(np.empty(5)), source(np.zeros(5)), 0)
print(f"from_numpy: triu, diagonal and band_keep agree with NumPy, on {function('backend', c_char_p)().decode()}")
