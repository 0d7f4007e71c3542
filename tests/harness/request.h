/* One call of the library as data, so that the library and the reference can both be asked to make it. */
#ifndef REQUEST_H
#define REQUEST_H

#include <diagops/options.h>
#include <diagops/scalar.h>
#include <diagops/view.h>

/* What an argument holds for each matrix. VIEW is an argument of a call that has no typed form. */
typedef enum { NONE, MATRIX, VECTOR, PACKED, STACK, SUM, PAIR, VIEW } shape_kind;

/* Identifier, name, destination, source, the number of constants, and whether the rest of the destination is kept. */
#define CALLS(X)                                                     \
    X(TRI, tri, MATRIX, NONE, 0, false)                              \
    X(EYE, eye, MATRIX, NONE, 0, false)                              \
    X(TRIL, tril, MATRIX, MATRIX, 0, false)                          \
    X(TRIU, triu, MATRIX, MATRIX, 0, false)                          \
    X(BAND_KEEP, band_keep, MATRIX, MATRIX, 1, false)                \
    X(BAND_MASK, band_mask, MATRIX, NONE, 2, false)                  \
    X(BAND_FILL, band_fill, MATRIX, NONE, 1, true)                   \
    X(BAND_COPY, band_copy, MATRIX, MATRIX, 0, true)                 \
    X(DIAG, diag, MATRIX, VECTOR, 0, false)                          \
    X(DIAG_GET, diag_get, VECTOR, MATRIX, 0, false)                  \
    X(DIAG_SET, diag_set, MATRIX, VECTOR, 0, true)                   \
    X(DIAG_FILL, diag_fill, MATRIX, NONE, 1, true)                   \
    X(DIAG_SHIFT, diag_shift, MATRIX, NONE, 1, true)                 \
    X(DIAG_SCALE, diag_scale, MATRIX, NONE, 1, true)                 \
    X(DIAG_ADD, diag_add, MATRIX, VECTOR, 0, true)                   \
    X(TRACE, trace, SUM, MATRIX, 0, false)                           \
    X(PACK, pack, PACKED, MATRIX, 0, false)                          \
    X(UNPACK, unpack, MATRIX, PACKED, 0, true)                       \
    X(UNPACK_FILL, unpack_fill, MATRIX, PACKED, 1, false)            \
    X(DIAG_STACK, diag_stack, STACK, MATRIX, 1, false)               \
    X(DIAG_UNSTACK, diag_unstack, MATRIX, STACK, 0, true)            \
    X(DIAG_UNSTACK_FILL, diag_unstack_fill, MATRIX, STACK, 1, false) \
    X(MIRROR, mirror, MATRIX, NONE, 0, false)                        \
    X(BANDWIDTH, bandwidth, PAIR, MATRIX, 0, false)                  \
    X(COPY, copy, VIEW, VIEW, 0, false)                              \
    X(DIAGONAL, diagonal, VIEW, VIEW, 0, false)                      \
    X(DIAGONAL_SCATTER, diagonal_scatter, VIEW, VIEW, 0, true)       \
    X(DIAG_EMBED, diag_embed, VIEW, VIEW, 0, false)                  \
    X(TENSOR_DIAG, tensor_diag, VIEW, VIEW, 0, false)                \
    X(TENSOR_DIAG_PART, tensor_diag_part, VIEW, VIEW, 0, false)

#define CALL_ID(id, ...) id,
typedef enum { CALLS(CALL_ID) CALL_COUNT } call_id;

typedef struct {
    const char *name;
    shape_kind dst, src;
    int constants;
    bool keeps_rest;
} call_info;

static inline call_info info_of(call_id call) {
#define CALL_INFO(id, name, dst, src, constants, keeps_rest) {#name, dst, src, constants, keeps_rest},
    static const call_info table[] = {CALLS(CALL_INFO)};
    return table[call];
}

typedef struct {
    call_id call;
    bool typed;            /* then both views have one batch axis, and a vector is contiguous */
    diagops_view dst, src; /* src is unused if the call has none */
    int64_t k_lo, k_hi;    /* a call with one k takes k_lo */
    int32_t option;        /* order, align or symmetry */
    int32_t uplo;
    int axis1, axis2;
    unsigned char constants[2][16]; /* in the order of the call's arguments */
    diagops_scalar scalars[2];      /* the same values, for an nd_ call */
} request;

/* The argument that is the call's matrix, and has its type. */
static inline const diagops_view *matrix_of(const request *r) {
    return info_of(r->call).dst == MATRIX ? &r->dst : &r->src;
}

static inline bool may_be_in_place(call_id call) {
    return call == TRIL || call == TRIU || call == BAND_KEEP || call == BAND_COPY || call == COPY;
}

/* One build of the library. subject.c defines one. */
typedef struct {
    diagops_status (*run)(const request *r);
    const char *(*backend)(void);
    bool (*has_type)(diagops_dtype dtype);
} subject;

#endif
