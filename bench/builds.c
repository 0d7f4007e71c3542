/* Compiled once for each function of builds.h, which FILL_WITH names. */
#include "builds.h"

#include <diagops.h>
#include <math.h>

#ifndef FILL_WITH
#define FILL_WITH fill_with_o2
#endif

void FILL_WITH(fill_call call, float *dst, const float *src, int64_t batch, int64_t n, int64_t k) {
    const diagops_layout m = diagops_batched(batch, diagops_row_major(n, n));
    if (call == FILL_TRI) diagops_tri(dst, m, k);
    if (call == FILL_TRIL) diagops_tril(dst, m, src, m, k);
    if (call == FILL_KEEP) diagops_band_keep(dst, m, dst, m, DIAGOPS_K_MIN, k, -INFINITY);
}
