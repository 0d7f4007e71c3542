/* The kernel of trace. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_TRACE_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_TRACE_H

#include "../../loops/leaves.h"
#include "../../move/sweep.h"
#include "../../target/reals.h"

DIAGOPS_IMPL_BEGIN

/* Where the batch is the innermost axis, this many sums go at once. */
enum { DIAGOPS_IMPL_SUMS_ABREAST = 256 };

/* One part of each of the sums, for matrices `step` bytes apart. */
DIAGOPS_IMPL_INLINE void diagops_impl_sum_across(const diagops_impl_job *job, int64_t first, int64_t count,
                                                 int64_t part, int64_t step, diagops_dtype dtype) {
    const bool is_float = diagops_impl_traits_of(dtype)->fraction != 0;
    const int64_t length = diagops_impl_length(job->src.m.rows, job->src.m.cols, job->band.lo);
    double reals[DIAGOPS_IMPL_SUMS_ABREAST];
    uint64_t wholes[DIAGOPS_IMPL_SUMS_ABREAST];
    DIAGOPS_IMPL_MEMSET(is_float ? (void *)reals : (void *)wholes, 0, sizeof reals);
    for (int64_t n = 0; n < length; ++n) {
        const uint8_t *const src =
            diagops_impl_on_diagonal(&job->src, first, job->band.lo, n, diagops_impl_width(dtype)) +
            part * diagops_impl_part_width(dtype);
        for (int64_t b = 0; b < count; ++b) {
            const diagops_impl_part x = diagops_impl_load_part(src + b * step, dtype);
            if (is_float)
                reals[b] += diagops_impl_part_to_double(x, dtype);
            else
                wholes[b] += x.whole;
        }
    }
    const diagops_dtype sum_type = diagops_impl_traits_of(dtype)->sum;
    for (int64_t b = 0; b < count; ++b) {
        const diagops_impl_part sum = {is_float ? 0 : wholes[b], is_float ? (float)reals[b] : 0.0F,
                                       is_float ? reals[b] : 0.0};
        diagops_impl_store_part(diagops_impl_at(&job->dst, first + b, 0, 0, diagops_impl_sum_width(dtype)) +
                                    part * diagops_impl_part_width(sum_type),
                                sum, sum_type);
    }
}

#if DIAGOPS_IMPL_REALS
/* The same for contiguous matrices and sums, with four vectors of sums in registers. It returns how many it did. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_sum_in_lanes(const diagops_impl_job *job, int64_t length,
                                                      diagops_dtype dtype) {
    const int64_t size = diagops_impl_real_count(DIAGOPS_F64);
    const int64_t width = diagops_impl_width(dtype);
    const int64_t count = job->src.m.batch & -(4 * size);
    for (int64_t b = 0; b < count; b += 4 * size) {
        diagops_impl_lanes sums[4] = {diagops_impl_no_lanes(), diagops_impl_no_lanes(), diagops_impl_no_lanes(),
                                      diagops_impl_no_lanes()};
        for (int64_t n = 0; n < length; ++n) {
            const uint8_t *const src = diagops_impl_on_diagonal(&job->src, b, job->band.lo, n, width);
            DIAGOPS_IMPL_UNROLL
            for (int64_t v = 0; v < 4; ++v)
                sums[v] = diagops_impl_reals_add(
                    sums[v], diagops_impl_load_doubles(src + v * size * width, size, dtype), DIAGOPS_F64);
        }
        DIAGOPS_IMPL_UNROLL
        for (int64_t v = 0; v < 4; ++v)
            diagops_impl_store_doubles(job->dst.data + (b + v * size) * diagops_impl_sum_width(dtype), sums[v],
                                       diagops_impl_traits_of(dtype)->sum);
    }
    return count;
}
#endif

DIAGOPS_IMPL_INLINE void diagops_impl_trace_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    const diagops_layout *const m = &job->src.m;
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_length(m->rows, m->cols, job->band.lo);
    if (length > 0 && (m->batch_stride != 1 || job->matrices < DIAGOPS_IMPL_LEAF_SIDE)) {
        for (int64_t b = 0; b < m->batch; ++b)
            diagops_impl_store_sum(diagops_impl_at(&job->dst, b, 0, 0, diagops_impl_sum_width(dtype)),
                                   diagops_impl_sum_line(diagops_impl_on_diagonal(&job->src, b, job->band.lo, 0, width),
                                                         length, diagops_impl_diagonal_step(&job->src, width), dtype),
                                   dtype);
        return;
    }
    int64_t b = 0;
#if DIAGOPS_IMPL_REALS
    if (diagops_impl_has_reals(dtype) && m->batch_stride == 1 && job->dst.m.batch_stride == 1)
        b = diagops_impl_sum_in_lanes(job, length, dtype);
#endif
    for (; b < m->batch; b += DIAGOPS_IMPL_SUMS_ABREAST) {
        for (int64_t part = 0; part < 1 + diagops_impl_is_complex(dtype); ++part)
            diagops_impl_sum_across(job, b, diagops_impl_min(DIAGOPS_IMPL_SUMS_ABREAST, m->batch - b), part, width,
                                    dtype);
    }
}

DIAGOPS_IMPL_END

#endif
