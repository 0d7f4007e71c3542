/* diagops: the diagonals, triangles and bands of strided, batched arrays. Header-only; C99, C11 or C++11. MIT licence.
 *
 * Element (i, j) of a matrix lies on diagonal k = j - i. A band is the diagonals k_lo <= k <= k_hi, and DIAGOPS_K_MIN
 * and DIAGOPS_K_MAX leave a side open. A diagonal, a triangle, a causal mask and a sliding window are all bands.
 *
 *     float mask[4 * 6];
 *     diagops_tri(mask, diagops_row_major(4, 6), 0);           the type comes from the pointer; in C99, diagops_tri_f32
 *
 * A call returns a diagops_status, and after an error it has written nothing. It allocates nothing, and touches no byte
 * but its arguments' elements.
 *
 *     config.h                  the switches: element types, SIMD, threads, compiling once
 *     layout.h, matrix.h        the matrix calls, in these families:
 *                               fills.h, masks.h, positions.h, intervals.h, diagonals.h, storage.h,
 *                               structure.h, algebra.h
 *     view.h, nd.h, axes.h      calls on views: many axes, and a type chosen at run time
 *     shape.h                   the shapes of their results
 *     geometry.h, indices.h     the lengths, counts and positions of diagonals and bands
 *     dlpack.h                  DLPack tensors; not included from here
 *
 * The folder internal/, and names that start with dgop_, DGOP_ or diagops_impl_, may change in any release. */
#ifndef DIAGOPS_H
#define DIAGOPS_H

#include "diagops/internal/simd/target.h" /* first, since it may set the compiler's target */

#include "diagops/internal/calls.h"

#include "diagops/generic.h"
#include "diagops/indices.h"
#include "diagops/nd.h"
#include "diagops/shape.h"

#ifdef DGOP_TARGET_PUSHED
#pragma clang attribute pop
#endif

#endif

/* This stands outside the guard. The first include settles what a file compiles, so a macro that comes later, as in a
 * unity build, could only end in a failed link. */
#if (defined(DIAGOPS_IMPLEMENTATION) && DIAGOPS_EXTERN && !DGOP_IMPLEMENTS) ||                    \
    (DGOP_DISPATCHES && ((defined(DIAGOPS_IMPLEMENTATION_AVX2) && DGOP_WIDER_FILE_BYTES != 32) || \
                         (defined(DIAGOPS_IMPLEMENTATION_AVX512) && DGOP_WIDER_FILE_BYTES != 64)))
#error "A DIAGOPS_IMPLEMENTATION macro came after diagops was included: keep the files of src/ out of unity builds"
#endif
