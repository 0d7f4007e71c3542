/* A matrix call has a matrix and at most one other argument, whose form fixes its type and shape. */
#ifndef DIAGOPS_CALLS_FORM_H
#define DIAGOPS_CALLS_FORM_H

#include "../dtypes.h"

DIAGOPS_IMPL_BEGIN

/* What an argument holds for each matrix of the batch. */
typedef int32_t diagops_impl_form;
enum {
    DIAGOPS_IMPL_NOTHING,  /* the call has no such argument */
    DIAGOPS_IMPL_SUM,      /* no axis: a trace */
    DIAGOPS_IMPL_PAIR,     /* one axis: two bandwidths, */
    DIAGOPS_IMPL_DIAGONAL, /*           a diagonal, */
    DIAGOPS_IMPL_PACKED,   /*           a packed band */
    DIAGOPS_IMPL_STACK,    /* two axes: a stack of diagonals, */
    DIAGOPS_IMPL_MATRIX,   /*           a matrix, */
    DIAGOPS_IMPL_SQUARE    /*           a square one */
};

DIAGOPS_IMPL_INLINE int32_t diagops_impl_form_rank(diagops_impl_form form) {
    return (form >= DIAGOPS_IMPL_PAIR) + (form >= DIAGOPS_IMPL_STACK);
}

DIAGOPS_IMPL_INLINE diagops_dtype diagops_impl_form_dtype(diagops_impl_form form, diagops_dtype dtype) {
    if (form == DIAGOPS_IMPL_SUM) return diagops_impl_traits_of(dtype)->sum;
    return form == DIAGOPS_IMPL_PAIR ? (diagops_dtype)DIAGOPS_I64 : dtype;
}

DIAGOPS_IMPL_END

#endif
