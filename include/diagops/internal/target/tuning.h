/* When a path is fast. Whether it is safe, the path says itself. The figures come from the benchmark, on AMD Zen 4. */
#ifndef DIAGOPS_IMPL_TARGET_TUNING_H
#define DIAGOPS_IMPL_TARGET_TUNING_H

#include "../base/signature.h"
#include "simde.h"

DIAGOPS_IMPL_BEGIN

/* No kernel repays its call on fewer matrices of a constant shape. */
enum { DIAGOPS_IMPL_KERNEL_BATCH = 256 };

/* Whether a long dense batch of small constant matrices is faster by kernel than by their unrolled loop. */
DIAGOPS_IMPL_INLINE bool diagops_impl_repays_kernel(diagops_impl_call call, int64_t elements, int64_t width) {
    (void)elements;
    return call <= DIAGOPS_IMPL_BAND_KEEP && width <= 2;
}

DIAGOPS_IMPL_END

#endif
