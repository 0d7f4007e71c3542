/* A signature describes a matrix call: the forms of its arrays, its option, and its rules. It names no kernel. */
#ifndef DIAGOPS_IMPL_BASE_SIGNATURE_H
#define DIAGOPS_IMPL_BASE_SIGNATURE_H

#include "../../dtypes.h"

DIAGOPS_IMPL_BEGIN

/* What an array holds for each matrix of the batch. That fixes its type and its shape. */
typedef int32_t diagops_impl_form;
enum {
    DIAGOPS_IMPL_NOTHING,  /* the call has no such array */
    DIAGOPS_IMPL_SUM,      /* no axis: a trace, */
    DIAGOPS_IMPL_MEASURE,  /*          a double */
    DIAGOPS_IMPL_PAIR,     /* one axis: two bandwidths, */
    DIAGOPS_IMPL_DIAGONAL, /*           a diagonal, */
    DIAGOPS_IMPL_PACKED,   /*           a packed band, */
    DIAGOPS_IMPL_FACTORS,  /*           an element for each row or column, if it is given, */
    DIAGOPS_IMPL_LABELS,   /*           an int32_t for each, if it is given */
    DIAGOPS_IMPL_STACK,    /* two axes: a stack of diagonals, */
    DIAGOPS_IMPL_MATRIX    /*           a matrix */
};

typedef int32_t diagops_impl_option;
enum { DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_ORDER, DIAGOPS_IMPL_ALIGN, DIAGOPS_IMPL_SYMMETRY, DIAGOPS_IMPL_NORM };

enum {
    DIAGOPS_IMPL_IN_PLACE = 1,      /* dst may be src */
    DIAGOPS_IMPL_SQUARE = 2,        /* so is the matrix */
    DIAGOPS_IMPL_HAS_FROM = 4,      /* the call takes a diagops_uplo */
    DIAGOPS_IMPL_FLOATS = 8,        /* it takes no integer and no bool, */
    DIAGOPS_IMPL_SKEW_FLOATS = 16,  /* or none with DIAGOPS_SKEW, */
    DIAGOPS_IMPL_SKEW_NUMBERS = 32, /* or then no bool */
    DIAGOPS_IMPL_UNCUT = 64         /* threads do not share one matrix */
};

/* X gets: the call, its name, the forms of dst, src and the extra arrays, the option, and the rules. */
/* clang-format off */
#define DIAGOPS_IMPL_CALLS(X) \
    X(DIAGOPS_IMPL_TRI,               "tri",               DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_EYE,               "eye",               DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_BAND_MASK,         "band_mask",         DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_BAND_FILL,         "band_fill",         DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_TRIL,              "tril",              DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_IN_PLACE) \
    X(DIAGOPS_IMPL_TRIU,              "triu",              DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_IN_PLACE) \
    X(DIAGOPS_IMPL_BAND_KEEP,         "band_keep",         DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_IN_PLACE) \
    X(DIAGOPS_IMPL_BAND_COPY,         "band_copy",         DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_IN_PLACE) \
    X(DIAGOPS_IMPL_DIAG,              "diag",              DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_DIAGONAL, DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_DIAG_GET,          "diag_get",          DIAGOPS_IMPL_DIAGONAL, DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_DIAG_SET,          "diag_set",          DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_DIAGONAL, DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_DIAG_FILL,         "diag_fill",         DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_DIAG_SHIFT,        "diag_shift",        DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_DIAG_SCALE,        "diag_scale",        DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_DIAG_ADD,          "diag_add",          DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_DIAGONAL, DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_TRACE,             "trace",             DIAGOPS_IMPL_SUM,      DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_PACK,              "pack",              DIAGOPS_IMPL_PACKED,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_ORDER,     0) \
    X(DIAGOPS_IMPL_UNPACK,            "unpack",            DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_PACKED,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_ORDER,     0) \
    X(DIAGOPS_IMPL_UNPACK_FILL,       "unpack_fill",       DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_PACKED,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_ORDER,     0) \
    X(DIAGOPS_IMPL_DIAG_STACK,        "diag_stack",        DIAGOPS_IMPL_STACK,    DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_ALIGN,     0) \
    X(DIAGOPS_IMPL_DIAG_UNSTACK,      "diag_unstack",      DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_STACK,    DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_ALIGN,     0) \
    X(DIAGOPS_IMPL_DIAG_UNSTACK_FILL, "diag_unstack_fill", DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_STACK,    DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_ALIGN,     0) \
    X(DIAGOPS_IMPL_MIRROR,            "mirror",            DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_SYMMETRY,  DIAGOPS_IMPL_SQUARE | DIAGOPS_IMPL_HAS_FROM | DIAGOPS_IMPL_SKEW_NUMBERS) \
    X(DIAGOPS_IMPL_SYMMETRIZE,        "symmetrize",        DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_SYMMETRY,  DIAGOPS_IMPL_SQUARE | DIAGOPS_IMPL_IN_PLACE | DIAGOPS_IMPL_FLOATS) \
    X(DIAGOPS_IMPL_ASYMMETRY,         "asymmetry",         DIAGOPS_IMPL_MEASURE,  DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_SYMMETRY,  DIAGOPS_IMPL_SQUARE | DIAGOPS_IMPL_SKEW_FLOATS | DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_BANDWIDTH,         "bandwidth",         DIAGOPS_IMPL_PAIR,     DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_BAND_NORM,         "band_norm",         DIAGOPS_IMPL_MEASURE,  DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NORM,      DIAGOPS_IMPL_UNCUT) \
    X(DIAGOPS_IMPL_BAND_SCALE,        "band_scale",        DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_BAND_AXPBY,        "band_axpby",        DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING, DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_DIAG_MULTIPLY,     "diag_multiply",     DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_FACTORS, DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_IN_PLACE) \
    X(DIAGOPS_IMPL_POSITION_MASK,     "position_mask",     DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_NOTHING,  DIAGOPS_IMPL_LABELS,  DIAGOPS_IMPL_NO_OPTION, 0) \
    X(DIAGOPS_IMPL_POSITION_KEEP,     "position_keep",     DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_MATRIX,   DIAGOPS_IMPL_LABELS,  DIAGOPS_IMPL_NO_OPTION, DIAGOPS_IMPL_IN_PLACE)
/* clang-format on */

typedef int32_t diagops_impl_call;
#define DIAGOPS_IMPL_CALL_ENUMERATOR(call, ...) call,
enum { DIAGOPS_IMPL_CALLS(DIAGOPS_IMPL_CALL_ENUMERATOR) };

typedef struct {
    uint8_t dst, src, extra, option, rules;
} diagops_impl_signature;

#define DIAGOPS_IMPL_SIGNATURE(call, name, ...) {__VA_ARGS__},

DIAGOPS_IMPL_INLINE const diagops_impl_signature *diagops_impl_signature_of(diagops_impl_call call) {
    static const diagops_impl_signature table[] = { DIAGOPS_IMPL_CALLS(DIAGOPS_IMPL_SIGNATURE) };
    return &table[call];
}

DIAGOPS_IMPL_INLINE bool diagops_impl_has_rule(diagops_impl_call call, int32_t rule) {
    return (diagops_impl_signature_of(call)->rules & rule) != 0;
}

/* A call's arrays have numbers. The extra ones come in pairs: for the rows, then for the columns. */
enum { DIAGOPS_IMPL_DST, DIAGOPS_IMPL_SRC, DIAGOPS_IMPL_EXTRA, DIAGOPS_IMPL_MOST_ARRAYS = DIAGOPS_IMPL_EXTRA + 4 };

DIAGOPS_IMPL_INLINE int32_t diagops_impl_array_count(diagops_impl_call call) {
    const diagops_impl_form extra = diagops_impl_signature_of(call)->extra;
    return DIAGOPS_IMPL_EXTRA + (extra == DIAGOPS_IMPL_LABELS ? 4 : extra == DIAGOPS_IMPL_FACTORS ? 2 : 0);
}

DIAGOPS_IMPL_INLINE diagops_impl_form diagops_impl_form_of(diagops_impl_call call, int32_t array) {
    const diagops_impl_signature *const signature = diagops_impl_signature_of(call);
    if (array >= diagops_impl_array_count(call)) return DIAGOPS_IMPL_NOTHING;
    return array == DIAGOPS_IMPL_DST ? signature->dst : array == DIAGOPS_IMPL_SRC ? signature->src : signature->extra;
}

/* The array that is the call's matrix, and from which the shapes of the others follow. */
DIAGOPS_IMPL_INLINE int32_t diagops_impl_matrix_array(diagops_impl_call call) {
    return diagops_impl_signature_of(call)->dst == DIAGOPS_IMPL_MATRIX ? DIAGOPS_IMPL_DST : DIAGOPS_IMPL_SRC;
}

DIAGOPS_IMPL_INLINE int32_t diagops_impl_form_rank(diagops_impl_form form) {
    return (form >= DIAGOPS_IMPL_PAIR) + (form >= DIAGOPS_IMPL_STACK);
}

DIAGOPS_IMPL_INLINE diagops_dtype diagops_impl_form_dtype(diagops_impl_form form, diagops_dtype dtype) {
    switch (form) {
    case DIAGOPS_IMPL_SUM: return diagops_impl_traits_of(dtype)->sum;
    case DIAGOPS_IMPL_MEASURE: return DIAGOPS_F64;
    case DIAGOPS_IMPL_PAIR: return DIAGOPS_I64;
    case DIAGOPS_IMPL_LABELS: return DIAGOPS_I32;
    default: return dtype;
    }
}

DIAGOPS_IMPL_END

#endif
