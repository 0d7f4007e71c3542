/* A signature describes a matrix call: the forms of its arrays, its option, and its rules. It names no kernel. */
#ifndef DGOP_BASE_SIGNATURE_H
#define DGOP_BASE_SIGNATURE_H

#include "../../dtypes.h"

DGOP_BEGIN

/* What an array holds for each matrix of the batch. That fixes its type and its shape. */
typedef int32_t dgop_form;
enum {
    DGOP_NOTHING,    /* the call has no such array */
    DGOP_SUM,        /* no axis: a trace, */
    DGOP_MEASURE,    /*          a double */
    DGOP_BANDWIDTHS, /* one axis: two bandwidths, */
    DGOP_DIAGONAL,   /*           a diagonal, */
    DGOP_PACKED,     /*           a packed band, */
    DGOP_FACTORS,    /*           an element for each row or column, if it is given, */
    DGOP_LABELS,     /*           an int32_t for each, if it is given */
    DGOP_STACK,      /* two axes: a stack of diagonals, */
    DGOP_MATRIX      /*           a matrix */
};

typedef int32_t dgop_option;
enum { DGOP_NO_OPTION, DGOP_ORDER, DGOP_ALIGN, DGOP_SYMMETRY, DGOP_NORM };

enum {
    DGOP_IN_PLACE = 1,      /* dst may be src */
    DGOP_SQUARE = 2,        /* the matrix must be square */
    DGOP_HAS_UPLO = 4,      /* the call takes a diagops_uplo */
    DGOP_FLOATS = 8,        /* it takes floats only */
    DGOP_SKEW_FLOATS = 16,  /* with DIAGOPS_SKEW it takes floats only */
    DGOP_SKEW_NUMBERS = 32, /* with DIAGOPS_SKEW it takes no bool */
    DGOP_UNSHARED = 64,     /* threads do not share one matrix */
    DGOP_INTERVALS = 128    /* the rows have a first and a last position, which is one more array of labels */
};

/* X gets: the call, its name, the forms of dst, src and the extra arrays, the option, and the rules. */
/* clang-format off */
#define DGOP_CALLS(X) \
    X(DGOP_TRI,               "tri",               DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, 0) \
    X(DGOP_EYE,               "eye",               DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, 0) \
    X(DGOP_BAND_MASK,         "band_mask",         DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, 0) \
    X(DGOP_BAND_FILL,         "band_fill",         DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, 0) \
    X(DGOP_TRIL,              "tril",              DGOP_MATRIX,   DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, DGOP_IN_PLACE) \
    X(DGOP_TRIU,              "triu",              DGOP_MATRIX,   DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, DGOP_IN_PLACE) \
    X(DGOP_BAND_KEEP,         "band_keep",         DGOP_MATRIX,   DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, DGOP_IN_PLACE) \
    X(DGOP_BAND_COPY,         "band_copy",         DGOP_MATRIX,   DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, DGOP_IN_PLACE) \
    X(DGOP_DIAG,              "diag",              DGOP_MATRIX,   DGOP_DIAGONAL, DGOP_NOTHING, DGOP_NO_OPTION, 0) \
    X(DGOP_DIAG_GET,          "diag_get",          DGOP_DIAGONAL, DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_DIAG_SET,          "diag_set",          DGOP_MATRIX,   DGOP_DIAGONAL, DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_DIAG_FILL,         "diag_fill",         DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_DIAG_SHIFT,        "diag_shift",        DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_DIAG_SCALE,        "diag_scale",        DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_DIAG_ADD,          "diag_add",          DGOP_MATRIX,   DGOP_DIAGONAL, DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_TRACE,             "trace",             DGOP_SUM,      DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_PACK,              "pack",              DGOP_PACKED,   DGOP_MATRIX,   DGOP_NOTHING, DGOP_ORDER,     0) \
    X(DGOP_UNPACK,            "unpack",            DGOP_MATRIX,   DGOP_PACKED,   DGOP_NOTHING, DGOP_ORDER,     0) \
    X(DGOP_UNPACK_FILL,       "unpack_fill",       DGOP_MATRIX,   DGOP_PACKED,   DGOP_NOTHING, DGOP_ORDER,     0) \
    X(DGOP_DIAG_STACK,        "diag_stack",        DGOP_STACK,    DGOP_MATRIX,   DGOP_NOTHING, DGOP_ALIGN,     0) \
    X(DGOP_DIAG_UNSTACK,      "diag_unstack",      DGOP_MATRIX,   DGOP_STACK,    DGOP_NOTHING, DGOP_ALIGN,     0) \
    X(DGOP_DIAG_UNSTACK_FILL, "diag_unstack_fill", DGOP_MATRIX,   DGOP_STACK,    DGOP_NOTHING, DGOP_ALIGN,     0) \
    X(DGOP_MIRROR,            "mirror",            DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_SYMMETRY,  DGOP_SQUARE | DGOP_HAS_UPLO | DGOP_SKEW_NUMBERS) \
    X(DGOP_SYMMETRIZE,        "symmetrize",        DGOP_MATRIX,   DGOP_MATRIX,   DGOP_NOTHING, DGOP_SYMMETRY,  DGOP_SQUARE | DGOP_IN_PLACE | DGOP_FLOATS) \
    X(DGOP_ASYMMETRY,         "asymmetry",         DGOP_MEASURE,  DGOP_MATRIX,   DGOP_NOTHING, DGOP_SYMMETRY,  DGOP_SQUARE | DGOP_SKEW_FLOATS | DGOP_UNSHARED) \
    X(DGOP_BANDWIDTH,         "bandwidth",         DGOP_BANDWIDTHS,     DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, DGOP_UNSHARED) \
    X(DGOP_BAND_NORM,         "band_norm",         DGOP_MEASURE,  DGOP_MATRIX,   DGOP_NOTHING, DGOP_NORM,      DGOP_UNSHARED) \
    X(DGOP_BAND_SCALE,        "band_scale",        DGOP_MATRIX,   DGOP_NOTHING,  DGOP_NOTHING, DGOP_NO_OPTION, 0) \
    X(DGOP_BAND_AXPBY,        "band_axpby",        DGOP_MATRIX,   DGOP_MATRIX,   DGOP_NOTHING, DGOP_NO_OPTION, 0) \
    X(DGOP_DIAG_MULTIPLY,     "diag_multiply",     DGOP_MATRIX,   DGOP_MATRIX,   DGOP_FACTORS, DGOP_NO_OPTION, DGOP_IN_PLACE) \
    X(DGOP_POSITION_MASK,     "position_mask",     DGOP_MATRIX,   DGOP_NOTHING,  DGOP_LABELS,  DGOP_NO_OPTION, 0) \
    X(DGOP_POSITION_KEEP,     "position_keep",     DGOP_MATRIX,   DGOP_MATRIX,   DGOP_LABELS,  DGOP_NO_OPTION, DGOP_IN_PLACE) \
    X(DGOP_INTERVAL_MASK,     "interval_mask",     DGOP_MATRIX,   DGOP_NOTHING,  DGOP_LABELS,  DGOP_NO_OPTION, DGOP_INTERVALS) \
    X(DGOP_INTERVAL_KEEP,     "interval_keep",     DGOP_MATRIX,   DGOP_MATRIX,   DGOP_LABELS,  DGOP_NO_OPTION, DGOP_INTERVALS | DGOP_IN_PLACE)
/* clang-format on */

typedef int32_t dgop_call;
#define DGOP_CALL_ENUMERATOR(call, ...) call,
enum { DGOP_CALLS(DGOP_CALL_ENUMERATOR) };

typedef struct {
    uint8_t dst, src, extra, option, rules;
} dgop_signature;

#define DGOP_SIGNATURE(call, name, ...) {__VA_ARGS__},

DGOP_INLINE const dgop_signature *dgop_signature_of(dgop_call call) {
    static const dgop_signature table[] = { DGOP_CALLS(DGOP_SIGNATURE) };
    return &table[call];
}

DGOP_INLINE bool dgop_has_rule(dgop_call call, int32_t rule) {
    return (dgop_signature_of(call)->rules & rule) != 0;
}

/* A call's arrays have numbers. The extra ones are for the rows and for the columns in turn. */
enum { DGOP_DST, DGOP_SRC, DGOP_EXTRA, DGOP_MOST_ARRAYS = DGOP_EXTRA + 5 };

DGOP_INLINE int32_t dgop_array_count(dgop_call call) {
    const dgop_form extra = dgop_signature_of(call)->extra;
    return DGOP_EXTRA + (extra == DGOP_LABELS    ? 4 + dgop_has_rule(call, DGOP_INTERVALS)
                         : extra == DGOP_FACTORS ? 2
                                                 : 0);
}

DGOP_INLINE dgop_form dgop_form_of(dgop_call call, int32_t array) {
    const dgop_signature *const signature = dgop_signature_of(call);
    if (array >= dgop_array_count(call)) return DGOP_NOTHING;
    return array == DGOP_DST ? signature->dst : array == DGOP_SRC ? signature->src : signature->extra;
}

/* The array that is the call's matrix, and from which the shapes of the others follow. */
DGOP_INLINE int32_t dgop_matrix_array(dgop_call call) {
    return dgop_signature_of(call)->dst == DGOP_MATRIX ? DGOP_DST : DGOP_SRC;
}

DGOP_INLINE int32_t dgop_form_rank(dgop_form form) {
    return (form >= DGOP_BANDWIDTHS) + (form >= DGOP_STACK);
}

DGOP_INLINE diagops_dtype dgop_form_dtype(dgop_form form, diagops_dtype dtype) {
    switch (form) {
    case DGOP_SUM: return dgop_traits_of(dtype)->sum;
    case DGOP_MEASURE: return DIAGOPS_F64;
    case DGOP_BANDWIDTHS: return DIAGOPS_I64;
    case DGOP_LABELS: return DIAGOPS_I32;
    default: return dtype;
    }
}

DGOP_END

#endif
