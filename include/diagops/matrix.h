/* The matrix calls. Each has three forms, which stand together in these headers:
 *
 *     diagops_tril_f32(dst, dm, src, sm, k)     on typed pointers, for every type of the build
 *     diagops_tril(dst, dm, src, sm, k)         in C11 and C++11, with the type taken from the first matrix
 *     diagops_nd_tril(&dst, &src, k)            on views; see nd.h
 *
 * One DGOP_CALL_ macro makes all the typed forms of a call, as internal/call/define.h explains. In it, M and T are both
 * the element type, and WIDTH(route) or KIND(route) is that type's instance of a route. A line of DGOP_DEFINE_ROUTE in
 * internal/ops/ defines each route, and names its loop and its kernel.
 *
 * Each matrix pointer is followed by its layout. Two layouts
 * agree in batch, and but for a stack in rows and cols. v, packed and out are contiguous, with one vector or value for
 * each matrix of the batch. Where "the rest is kept", it is neither read nor written; the pictures show it as dots. */
#ifndef DIAGOPS_MATRIX_H
#define DIAGOPS_MATRIX_H

#include "algebra.h"
#include "diagonals.h"
#include "fills.h"
#include "intervals.h"
#include "masks.h"
#include "positions.h"
#include "storage.h"
#include "structure.h"

#endif
