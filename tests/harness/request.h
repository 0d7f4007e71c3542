/* One call of the library as data, so that the library and the reference can both be asked to make it. */
#ifndef REQUEST_H
#define REQUEST_H

#include <diagops/options.h>
#include <diagops/scalar.h>
#include <diagops/view.h>

#include <stdbool.h>
#include <string.h>

/* What an argument holds for each matrix. VIEW is an argument of a call that has no typed form. */
typedef enum { NONE, MATRIX, VECTOR, PACKED, STACK, SUM, PAIR, MEASURE, VIEW } shape_kind;

/* A call's optional arrays. For intervals, ROW_POSITION holds the first position that a row sees. */
enum { LEFT, RIGHT, FACTORS };
enum { ROW_POSITION, ROW_GROUP, COL_POSITION, COL_GROUP, POSITIONS };
enum { ROW_LAST = POSITIONS, INTERVALS, MOST_EXTRAS = INTERVALS };

enum { IN_PLACE = 1, SQUARE = 2, COMPUTES = 4 };

/* Identifier, name, destination and source; how many optional arrays, ks, values of its option and constants a call
 * has; its traits. */
/* clang-format off */
#define CALLS(X)                                                                                               \
    X(TRI,               tri,               MATRIX,  NONE,   0,         1, 0, 0, 0)                            \
    X(EYE,               eye,               MATRIX,  NONE,   0,         1, 0, 0, 0)                            \
    X(TRIL,              tril,              MATRIX,  MATRIX, 0,         1, 0, 0, IN_PLACE)                     \
    X(TRIU,              triu,              MATRIX,  MATRIX, 0,         1, 0, 0, IN_PLACE)                     \
    X(BAND_KEEP,         band_keep,         MATRIX,  MATRIX, 0,         2, 0, 1, IN_PLACE)                     \
    X(BAND_MASK,         band_mask,         MATRIX,  NONE,   0,         2, 0, 2, 0)                            \
    X(BAND_FILL,         band_fill,         MATRIX,  NONE,   0,         2, 0, 1, 0)                            \
    X(BAND_COPY,         band_copy,         MATRIX,  MATRIX, 0,         2, 0, 0, IN_PLACE)                     \
    X(DIAG,              diag,              MATRIX,  VECTOR, 0,         1, 0, 0, 0)                            \
    X(DIAG_GET,          diag_get,          VECTOR,  MATRIX, 0,         1, 0, 0, 0)                            \
    X(DIAG_SET,          diag_set,          MATRIX,  VECTOR, 0,         1, 0, 0, 0)                            \
    X(DIAG_FILL,         diag_fill,         MATRIX,  NONE,   0,         1, 0, 1, 0)                            \
    X(DIAG_SHIFT,        diag_shift,        MATRIX,  NONE,   0,         1, 0, 1, COMPUTES)                     \
    X(DIAG_SCALE,        diag_scale,        MATRIX,  NONE,   0,         1, 0, 1, COMPUTES)                     \
    X(DIAG_ADD,          diag_add,          MATRIX,  VECTOR, 0,         1, 0, 0, COMPUTES)                     \
    X(TRACE,             trace,             SUM,     MATRIX, 0,         1, 0, 0, COMPUTES)                     \
    X(PACK,              pack,              PACKED,  MATRIX, 0,         2, 2, 0, 0)                            \
    X(UNPACK,            unpack,            MATRIX,  PACKED, 0,         2, 2, 0, 0)                            \
    X(UNPACK_FILL,       unpack_fill,       MATRIX,  PACKED, 0,         2, 2, 1, 0)                            \
    X(DIAG_STACK,        diag_stack,        STACK,   MATRIX, 0,         2, 6, 1, 0)                            \
    X(DIAG_UNSTACK,      diag_unstack,      MATRIX,  STACK,  0,         2, 6, 0, 0)                            \
    X(DIAG_UNSTACK_FILL, diag_unstack_fill, MATRIX,  STACK,  0,         2, 6, 1, 0)                            \
    X(MIRROR,            mirror,            MATRIX,  NONE,   0,         0, 3, 0, SQUARE)                       \
    X(BANDWIDTH,         bandwidth,         PAIR,    MATRIX, 0,         0, 0, 0, 0)                            \
    X(POSITION_MASK,     position_mask,     MATRIX,  NONE,   POSITIONS, 2, 0, 2, 0)                            \
    X(POSITION_KEEP,     position_keep,     MATRIX,  MATRIX, POSITIONS, 2, 0, 1, IN_PLACE)                     \
    X(INTERVAL_MASK,     interval_mask,     MATRIX,  NONE,   INTERVALS, 0, 0, 2, 0)                            \
    X(INTERVAL_KEEP,     interval_keep,     MATRIX,  MATRIX, INTERVALS, 0, 0, 1, IN_PLACE)                     \
    X(SYMMETRIZE,        symmetrize,        MATRIX,  MATRIX, 0,         0, 3, 0, COMPUTES | SQUARE | IN_PLACE) \
    X(ASYMMETRY,         asymmetry,         MEASURE, MATRIX, 0,         0, 3, 0, COMPUTES | SQUARE)            \
    X(DIAG_MULTIPLY,     diag_multiply,     MATRIX,  MATRIX, FACTORS,   0, 0, 0, COMPUTES | IN_PLACE)          \
    X(BAND_SCALE,        band_scale,        MATRIX,  NONE,   0,         2, 0, 1, COMPUTES)                     \
    X(BAND_AXPBY,        band_axpby,        MATRIX,  MATRIX, 0,         2, 0, 2, COMPUTES)                     \
    X(BAND_NORM,         band_norm,         MEASURE, MATRIX, 0,         2, 4, 0, COMPUTES)                     \
    X(COPY,              copy,              VIEW,    VIEW,   0,         0, 0, 0, IN_PLACE)                     \
    X(DIAGONAL,          diagonal,          VIEW,    VIEW,   0,         1, 0, 0, 0)                            \
    X(DIAGONAL_SCATTER,  diagonal_scatter,  VIEW,    VIEW,   0,         1, 0, 0, 0)                            \
    X(DIAG_EMBED,        diag_embed,        VIEW,    VIEW,   0,         1, 0, 0, 0)                            \
    X(TENSOR_DIAG,       tensor_diag,       VIEW,    VIEW,   0,         0, 0, 0, 0)                            \
    X(TENSOR_DIAG_PART,  tensor_diag_part,  VIEW,    VIEW,   0,         0, 0, 0, 0)
/* clang-format on */

#define CALL_ID(id, ...) id,
typedef enum { CALLS(CALL_ID) CALL_COUNT } call_id;
enum { MATRIX_CALLS = COPY };

typedef struct {
    const char *name;
    shape_kind dst, src;
    int extras, ks, options, constants, traits;
} call_info;

#define CALL_INFO(id, name, ...) {#name, __VA_ARGS__},
static const call_info call_table[] = {CALLS(CALL_INFO)};

static inline const call_info *info_of(call_id call) {
    return &call_table[call];
}

static inline bool has_trait(call_id call, int trait) {
    return (info_of(call)->traits & trait) != 0;
}

/* The values of a call's option count up from this. */
static inline int32_t first_option(call_id call) {
    return has_trait(call, SQUARE) ? DIAGOPS_SYMMETRIC : 1;
}

static inline bool has_labels(call_id call) {
    return info_of(call)->extras >= POSITIONS;
}

static inline bool runs_along_cols(call_id call, int extra) {
    return has_labels(call) ? extra == COL_POSITION || extra == COL_GROUP : extra == RIGHT;
}

/* The first of the labels that share their batch stride in a typed call. */
static inline int first_of_side(int extra) {
    return extra == ROW_LAST ? ROW_POSITION : extra & ~1;
}

static inline bool has_argument(call_id call, shape_kind kind) {
    return info_of(call)->dst == kind || info_of(call)->src == kind;
}

typedef struct {
    call_id call;
    /* Then each view has one batch axis, and only a matrix or a stack has strides of its own; but positions have a
     * batch stride, which the groups beside them share. */
    bool typed;
    diagops_view dst, src; /* src is unused if the call has none */
    diagops_view extras[MOST_EXTRAS];
    bool given[MOST_EXTRAS]; /* otherwise the call gets NULL for that extra */
    int64_t k_lo, k_hi;      /* a call with one k takes k_lo */
    int32_t option;          /* order, align, symmetry or norm */
    int32_t uplo;
    int axis1, axis2;
    unsigned char constants[2][16]; /* in the order of the call's arguments */
    diagops_scalar scalars[2];      /* the same values, for an nd_ call */
} request;

/* The argument that is the call's matrix, and has its type. */
static inline const diagops_view *matrix_of(const request *r) {
    return info_of(r->call)->dst == MATRIX ? &r->dst : &r->src;
}

/* Whether this file is compiled with -ffast-math. */
#ifdef __FAST_MATH__
enum { FAST_MATH = true };
#else
enum { FAST_MATH = false };
#endif

/* One build of the library. subject.c defines one. */
typedef struct {
    diagops_status (*run)(const request *r);
    const char *(*backend)(void);
    bool (*has_type)(diagops_dtype dtype);
    bool fast_math; /* its arithmetic may be regrouped, and need not know subnormals or the sign of zero */
    /* Holds the band kernel to a path, or with 0 sets it free. False past the last path. NULL in most builds. */
    bool (*force_path)(int32_t path);
    const int32_t *path_counts; /* how often each path has been taken since then */
} subject;

#endif
