/* Every op has one plain loop, which takes any valid job. It is the kernel under DIAGOPS_SMALL, and unrolled it is the
 * route for small constant shapes. In such a loop, DGOP_FOR(i, begin, end) goes over one matrix, and DGOP_FOR_INNER is
 * for a count that depends on the index of an outer loop.
 *
 * The kernels that move elements use their loops on sizes that are no constants too. No argument can switch a pragma,
 * so loops_template.h is included twice. */
#ifndef DGOP_OPS_LOOPS_H
#define DGOP_OPS_LOOPS_H

#include "../base/labels.h"
#include "../base/symmetry.h"
#include "../engine/strided.h"
#include "../simd/thresholds.h"

DGOP_BEGIN

/* NOLINTBEGIN(bugprone-macro-parentheses): `i` is declared */
#define DGOP_IS_UNROLLED 0
#define DGOP_LOOP(name) name
#define DGOP_FOR(i, begin, end) \
    DGOP_KEEP_SMALL             \
    for (int64_t i = (begin); i < (end); ++i)
#define DGOP_FOR_INNER DGOP_FOR
#include "loops_template.h"

/* DGOP_UNROLLED(loop) names the version for constant shapes. From here on, DGOP_FOR unrolls. */
#if DIAGOPS_SMALL
#define DGOP_UNROLLED(loop) loop
#else
#define DGOP_UNROLLED(loop) loop##_unrolled
#undef DGOP_FOR
#undef DGOP_FOR_INNER
#define DGOP_IS_UNROLLED 1
#define DGOP_LOOP DGOP_UNROLLED
#define DGOP_FOR(i, begin, end) \
    DGOP_UNROLL                 \
    for (int64_t i = (begin); i < (end); ++i)
#define DGOP_FOR_INNER(i, begin, end) \
    DGOP_UNROLL_INNER                 \
    for (int64_t i = (begin); i < (end); ++i)
#include "loops_template.h"
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
