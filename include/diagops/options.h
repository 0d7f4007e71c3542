/* The choices that calls take. The values are part of the interface, and 0 is never one of them. Two options of one
 * call have no value in common, so the call notices if they are swapped. */
#ifndef DIAGOPS_OPTIONS_H
#define DIAGOPS_OPTIONS_H

#include "internal/base/compiler.h"

/* The order of a packed band. */
typedef int32_t diagops_order;
enum {
    DIAGOPS_BY_ROWS = 1, /* row after row, as NumPy's a[tril_indices] */
    DIAGOPS_BY_COLS = 2  /* column after column, as LAPACK's packed form */
};

/* A triangle of a square matrix. */
typedef int32_t diagops_uplo;
enum { DIAGOPS_LOWER = 1, DIAGOPS_UPPER = 2 };

/* What becomes of an element on its way across the diagonal: its image. */
typedef int32_t diagops_symmetry;
enum {
    DIAGOPS_SYMMETRIC = 11, /* nothing */
    DIAGOPS_HERMITIAN = 12, /* conjugates it; the diagonal's imaginary parts become +0 */
    DIAGOPS_SKEW = 13       /* negates it; the diagonal becomes +0 */
};

/* How wide a stack of diagonals is, and where a shorter diagonal sits in its row. */
typedef int32_t diagops_align;
enum {
    /* As wide as the longest diagonal. The first word is the side for k >= 0, the second for k < 0. */
    DIAGOPS_ALIGN_LEFT_LEFT = 1,
    DIAGOPS_ALIGN_LEFT_RIGHT = 2,
    DIAGOPS_ALIGN_RIGHT_LEFT = 3,
    DIAGOPS_ALIGN_RIGHT_RIGHT = 4,
    DIAGOPS_ALIGN_COLS = 5, /* cols wide, and (i, j) goes to column j: LAPACK's band storage, SciPy's DIA */
    DIAGOPS_ALIGN_ROWS = 6  /* rows wide, and (i, j) goes to column i */
};

/* What diagops_band_norm measures. */
typedef int32_t diagops_norm;
enum {
    DIAGOPS_NORM_MAX = 1,      /* the largest absolute value */
    DIAGOPS_NORM_ONE = 2,      /* the largest sum of them in a column */
    DIAGOPS_NORM_INF = 3,      /* the largest sum of them in a row */
    DIAGOPS_NORM_FROBENIUS = 4 /* the root of the sum of their squares */
};

#endif
