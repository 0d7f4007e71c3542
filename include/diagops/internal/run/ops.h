/* An op is a plain loop, a kernel and a leaf: NAME_plain, NAME_kernel and NAME_leaf. Several calls may share
 * one. */
#ifndef DIAGOPS_IMPL_RUN_OPS_H
#define DIAGOPS_IMPL_RUN_OPS_H

#include "../loops/leaves.h"
#include "instances.h"

DIAGOPS_IMPL_BEGIN

/* X gets: the op, whether its code depends on the element's width or on its type, its kind of leaf, and whether
 * its calls have extra arrays. A compiler is through with the others sooner if it knows. */
/* clang-format off */
#define DIAGOPS_IMPL_OPS(X) \
    X(diagops_impl_band,       DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_embed,      DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_gather,     DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_SCALAR_LEAF, false) \
    X(diagops_impl_scatter,    DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_SCALAR_LEAF, false) \
    X(diagops_impl_pack,       DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_unpack,     DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_stack,      DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_unstack,    DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_mirror,     DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_position,   DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_LOOP_LEAF,   true) \
    X(diagops_impl_bandwidth,  DIAGOPS_IMPL_BY_WIDTH, DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_shift,      DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_SCALAR_LEAF, false) \
    X(diagops_impl_stretch,    DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_SCALAR_LEAF, false) \
    X(diagops_impl_add,        DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_SCALAR_LEAF, false) \
    X(diagops_impl_trace,      DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_SCALAR_LEAF, false) \
    X(diagops_impl_scale,      DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_axpby,      DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_VECTOR_LEAF, false) \
    X(diagops_impl_weigh,      DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_VECTOR_LEAF, true) \
    X(diagops_impl_symmetrize, DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_LOOP_LEAF,   false) \
    X(diagops_impl_asymmetry,  DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_LOOP_LEAF,   false) \
    X(diagops_impl_norm,       DIAGOPS_IMPL_BY_TYPE,  DIAGOPS_IMPL_VECTOR_LEAF, false)
/* clang-format on */

/* What an op's functions take besides the job. */
#define DIAGOPS_IMPL_BY_WIDTH_KEY(dtype) diagops_impl_traits_of(dtype)->width
#define DIAGOPS_IMPL_BY_TYPE_KEY(dtype) (dtype)

/* Up to this many elements, the plain loop is a leaf for the ops that have no other. */
enum { DIAGOPS_IMPL_TINY_ELEMENTS = 16 };

/* Each tries a leaf, and says whether it did the job. One that needs vectors is only where the kernels are. */
#define DIAGOPS_IMPL_SCALAR_LEAF(op, job, key) op##_leaf(job, key)
#define DIAGOPS_IMPL_LOOP_LEAF(op, job, key) \
    (diagops_impl_rows(job) * diagops_impl_cols(job) <= DIAGOPS_IMPL_TINY_ELEMENTS && (op##_plain(job, key), true))
#if DIAGOPS_IMPL_KERNELS && !DIAGOPS_SMALL
#define DIAGOPS_IMPL_VECTOR_LEAF(op, job, key) op##_leaf(job, key)
#else
#define DIAGOPS_IMPL_VECTOR_LEAF(op, job, key) false
#endif

DIAGOPS_IMPL_END

#endif
