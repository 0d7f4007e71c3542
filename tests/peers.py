"""The nd_ calls against NumPy's and SciPy's own answers, through ctypes. Usage: peers.py LIBRARY

LIBRARY is harness/subject.c as a shared object; the structs here mirror harness/request.h.
"""
import ctypes as C
import itertools
import pathlib
import re
import sys
import unittest

import numpy as np
import scipy.linalg
import scipy.sparse
import scipy.spatial.distance

K_MIN, K_MAX = -(2**63), 2**63 - 1
BY_ROWS, BY_COLS, LOWER, UPPER, SYMMETRIC, HERMITIAN, SKEW, ALIGN_COLS = 1, 2, 1, 2, 11, 12, 13, 5
# By diagops_dtype. NumPy has no bf16.
DTYPES = [None, "?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", None, "f4", "f8", "c8", "c16"]
CODES = {np.dtype(name): code for code, name in enumerate(DTYPES) if name}
CALLS = re.findall(r"X\([A-Z_]+, +(\w+),", (pathlib.Path(__file__).parent / "harness/request.h").read_text())
NORM_MAX, NORM_ONE, NORM_INF, NORM_FROBENIUS = 1, 2, 3, 4
COMPLEX_SCALAR = 5


class View(C.Structure):
    _fields_ = [("data", C.c_void_p), ("dtype", C.c_int32), ("rank", C.c_int32),
                ("shape", C.c_int64 * 16), ("strides", C.c_int64 * 16)]


class Scalar(C.Structure):
    _fields_ = [("tag", C.c_int32), ("re", C.c_double), ("im", C.c_double)]


class Request(C.Structure):
    _fields_ = [("call", C.c_int), ("typed", C.c_bool), ("dst", View), ("src", View), ("extras", View * 5),
                ("given", C.c_bool * 5), ("k_lo", C.c_int64), ("k_hi", C.c_int64), ("option", C.c_int32),
                ("uplo", C.c_int32), ("axis1", C.c_int), ("axis2", C.c_int), ("constants", C.c_ubyte * 32),
                ("scalars", Scalar * 2)]


RUN = C.CFUNCTYPE(C.c_int32, C.POINTER(Request)).in_dll(C.CDLL(str(pathlib.Path(sys.argv.pop(1)).resolve())), "subject_default")
RNG = np.random.default_rng(1)


def view(a):
    return View(a.ctypes.data, CODES[a.dtype], a.ndim, a.shape, tuple(s // a.itemsize for s in a.strides))


def call(name, dst, src=None, k=0, k_hi=0, value=0, second_value=0, extras=(), **fields):
    """Makes diagops_nd_<name> and returns dst."""
    request = Request(CALLS.index(name), False, view(dst), View() if src is None else view(src), k_lo=k, k_hi=k_hi,
                      **fields)
    request.scalars[:] = [Scalar(COMPLEX_SCALAR, v.real, v.imag) for v in (value, second_value)]
    for n, extra in enumerate(extras):
        if extra is not None:
            request.extras[n], request.given[n] = view(extra), True
    status = RUN(request)
    assert status == 0, f"{name}: status {status}"
    return dst


def array(shape, dtype):
    """Small whole numbers, in C order, Fortran order, or as a flipped slice of a larger array."""
    values = RNG.integers(0, 2 if dtype == "?" else 9, shape).astype(dtype)
    if values.dtype.kind == "c":
        values += 1j * RNG.integers(-4, 5, shape)
    style = RNG.integers(3)
    if style < 2 or not values.ndim:
        return np.array(values, order="CF"[style % 2])
    sliced = np.empty([2 * n for n in shape], dtype)[(slice(None, None, -2),) * len(shape)]
    sliced[...] = values
    return sliced


def matrices(shapes=((1, 1), (3, 4), (7, 2), (19, 19), (33, 70), (2, 3, 9, 9), (0, 3))):
    for dtype, shape, k in itertools.product(CODES, shapes, (-40, -2, 0, 1, 5)):
        yield array(shape, dtype), k


def in_band(shape, k_lo, k_hi):
    return np.triu(np.tri(*shape[-2:], k_hi, bool), k_lo)


class Peers(unittest.TestCase):
    def same(self, name, expected, *args, **fields):
        got = call(name, array(expected.shape, expected.dtype), *args, **fields)
        np.testing.assert_array_equal(got, expected, err_msg=name, strict=True)

    def test_triangles(self):
        for a, k in matrices():
            self.same("tril", np.tril(a, k), a, k)
            self.same("triu", np.triu(a, k), a, k)
            self.same("band_keep", np.triu(np.tril(a, k + 2), k), a, k, k + 2)
            self.same("tri", np.tri(*a.shape[-2:], k, a.dtype), k=k)
            self.same("eye", np.eye(*a.shape[-2:], k, a.dtype), k=k)

    def test_diagonals(self):
        for a, k in matrices():
            self.same("diag_get", np.diagonal(a, k, -2, -1), a, k)
            self.same("diagonal", np.diagonal(a, k, -1, 0), a, k, axis1=-1, axis2=0)
            wide = np.float32 if a.dtype == np.float16 else None
            self.same("trace", np.asarray(np.trace(a, k, -2, -1, wide)), a, k)
            v = array((5,), a.dtype)
            self.same("diag", np.diag(v, k), v, k)

    def test_diagonal_updates(self):
        for a, k in matrices([(3, 4), (7, 2), (19, 19)]):
            filled = a.copy()
            np.fill_diagonal(filled, 1)
            np.testing.assert_array_equal(call("diag_fill", a.copy(), value=1), filled)
            np.testing.assert_array_equal(call("diag_shift", a.copy(), k=k, value=1), a + np.eye(*a.shape, k, a.dtype))

    def test_tensor_diagonals(self):
        for dtype in CODES:
            a = array((2, 3, 2, 3), dtype)
            self.same("tensor_diag_part", np.einsum("ijij->ij", a), a)
            self.same("tensor_diag", np.diagflat(a[0, 0]).reshape(a.shape), a[0, 0])

    def test_packed(self):
        for a, k in matrices():
            rows, cols = a.shape[-2:]
            self.same("pack", a[(..., *np.tril_indices(rows, k, cols))], a, K_MIN, k, option=BY_ROWS)
            packed = a[(..., *np.triu_indices(rows, k, cols))]
            self.same("unpack_fill", np.triu(a, k), packed, k, K_MAX, option=BY_ROWS)
        condensed = scipy.spatial.distance.pdist(RNG.random((23, 3)))
        square = call("unpack_fill", np.empty((23, 23)), condensed, 1, K_MAX, option=BY_ROWS)
        call("mirror", square, uplo=UPPER, option=SYMMETRIC)
        np.testing.assert_array_equal(square, scipy.spatial.distance.squareform(condensed))
        self.same("pack", scipy.linalg.lapack.dtrttp(square, uplo="L")[0], square, K_MIN, 0, option=BY_COLS)

    def test_band_storage(self):
        for shape in (9, 9), (5, 12), (12, 5):
            a = array(shape, "f8")
            stack = call("diag_stack", np.empty((6, shape[1])), a, -2, 3, option=ALIGN_COLS)
            dia = scipy.sparse.dia_matrix((stack, range(3, -3, -1)), shape)
            np.testing.assert_array_equal(dia.toarray(), np.triu(np.tril(a, 3), -2))
            self.same("diag_unstack_fill", dia.toarray(), stack, -2, 3, option=ALIGN_COLS)
        a = np.triu(np.tril(RNG.random((30, 30)), 3), -2) + 4 * np.eye(30)
        stack = call("diag_stack", np.empty((6, 30)), a, -2, 3, option=ALIGN_COLS)
        np.testing.assert_allclose(scipy.linalg.solve_banded((2, 3), stack, a @ np.arange(1, 31)), np.arange(1, 31))

    def test_mirror(self):
        for n in 1, 5, 40:
            a = array((n, n), "c16")
            below = np.tril(a, -1)
            hermitian = call("mirror", a.copy(), uplo=LOWER, option=HERMITIAN)
            np.testing.assert_array_equal(hermitian, below + below.conj().T + np.diag(a.diagonal().real))
            self.assertTrue(scipy.linalg.ishermitian(hermitian))
            np.testing.assert_array_equal(call("mirror", a, uplo=LOWER, option=SKEW), below - below.T)

    def test_bandwidth(self):
        for a, k in matrices([(4, 4), (19, 19), (70, 70), (9, 30)]):
            banded = np.triu(np.tril(a, abs(k)), -3)
            i, j = np.nonzero(banded)
            self.same("bandwidth", np.array([max([0, *(i - j)]), max([0, *(j - i)])], "i8"), banded)
            # SciPy 1.10 can miss the outermost diagonal of a band that has zeros in it, so it gets a full one.
            full = np.triu(np.tril(np.ones(a.shape), abs(k)), -3)
            self.same("bandwidth", np.array(scipy.linalg.bandwidth(full), "i8"), full.astype(a.dtype))

    def test_symmetry(self):
        for dtype, shape in itertools.product(("f2", "f4", "f8", "c8", "c16"), ((1, 1), (5, 5), (40, 40), (2, 3, 9, 9))):
            a = array(shape, dtype)
            t = a.swapaxes(-1, -2)
            for symmetry, image in (SYMMETRIC, t), (HERMITIAN, t.conj()), (SKEW, -t):
                self.same("symmetrize", (a + image) / 2, a, option=symmetry)
                got = call("asymmetry", np.empty(shape[:-2]), a, option=symmetry)
                np.testing.assert_allclose(got, np.abs((a - image).astype("c16")).max((-2, -1)), rtol=1e-15)
        a = RNG.random((30, 30)) + 1j * RNG.random((30, 30))
        self.assertTrue(scipy.linalg.ishermitian(call("symmetrize", a, a, option=HERMITIAN)))

    def test_diag_multiply(self):
        for a, _ in matrices():
            left, right = array(a.shape[:-1], a.dtype), array((*a.shape[:-2], a.shape[-1]), a.dtype)
            self.same("diag_multiply", left[..., None] * a * right[..., None, :], a, extras=(left, right))
            self.same("diag_multiply", left[..., None] * a, a, extras=(left, None))
            self.same("diag_multiply", a * right[..., None, :], a, extras=(None, right))

    def test_band_arithmetic(self):
        for a, k in matrices():
            inside, b = in_band(a.shape, k, k + 3), array(a.shape, a.dtype)
            alpha, beta = np.array([2 + 1j, 3 - 2j] if a.dtype.kind == "c" else [2, 3]).astype(a.dtype)
            values = {"k": k, "k_hi": k + 3, "value": complex(alpha), "second_value": complex(beta)}
            np.testing.assert_array_equal(call("band_scale", a.copy(), **values), np.where(inside, alpha * a, a))
            np.testing.assert_array_equal(call("band_axpby", b.copy(), a, **values), np.where(inside, alpha * a + beta * b, b))

    def test_band_norm(self):
        for a, k in matrices([(1, 1), (7, 2), (33, 70), (2, 3, 9, 9)]):
            band = np.where(in_band(a.shape, k - 4, k), a, 0).astype("c16")
            expected = {norm: np.linalg.norm(band, order, (-2, -1))
                        for norm, order in ((NORM_ONE, 1), (NORM_INF, np.inf), (NORM_FROBENIUS, "fro"))}
            for norm, answer in {NORM_MAX: np.abs(band).max((-2, -1)), **expected}.items():
                np.testing.assert_allclose(call("band_norm", np.empty(a.shape[:-2]), a, k - 4, k, option=norm), answer, rtol=1e-14)

    def test_positions(self):
        for a, k in matrices():
            sides = [(*a.shape[:-2], n) for n in a.shape[-2:]]
            row, col = (array(side, "i4") for side in sides)
            row_group, col_group = (RNG.integers(-1, 2, side, "i4") for side in sides)
            distance = col[..., None, :] - row[..., None]
            inside = (row_group[..., None] == col_group[..., None, :]) & (row_group[..., None] >= 0)
            inside &= (k - 3 <= distance) & (distance <= k)
            labels = row, row_group, col, col_group
            self.same("position_mask", inside.astype(a.dtype), None, k - 3, k, value=1, extras=labels)
            self.same("position_keep", np.where(inside, a, a.dtype.type(1)), a, k - 3, k, value=1, extras=labels)

    def test_intervals(self):
        for a, k in matrices():
            sides = [(*a.shape[:-2], n) for n in a.shape[-2:]]
            first, last, col = (array(side, "i4") for side in (sides[0], *sides))
            inside = (first[..., None] <= col[..., None, :]) & (col[..., None, :] <= last[..., None])
            labels = first, None, col, None, last
            self.same("interval_mask", inside.astype(a.dtype), None, k, k, value=1, extras=labels)
            self.same("interval_keep", np.where(inside, a, a.dtype.type(1)), a, k, k, value=1, extras=labels)


unittest.main()
