/* The leaves that need no vectors. A leaf gets a valid job of one matrix, does it at once if it can, and says whether
 * it did. A hand-written loop is through a short diagonal in less time than it takes to call a kernel. */
#ifndef DIAGOPS_IMPL_LOOPS_LEAVES_H
#define DIAGOPS_IMPL_LOOPS_LEAVES_H

#include "loops.h"

DIAGOPS_IMPL_BEGIN

DIAGOPS_IMPL_INLINE void diagops_impl_copy_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                int64_t width) {
    diagops_impl_copy_in_turns(dst, src, line, 8, width);
}

/* The same for x = formula(x, p). The line's source is a vector of the p, or else one for all. */
DIAGOPS_IMPL_INLINE void diagops_impl_update_line(diagops_impl_formula formula, uint8_t *dst, const uint8_t *src,
                                                  bool by_vector, diagops_impl_axis line, diagops_dtype dtype) {
    const diagops_impl_number alpha = diagops_impl_load_number(src, dtype);
    for (;; line.count -= 4) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= 4; ++done, dst += line.to, src += by_vector ? line.from : 0) {
            diagops_impl_compute(formula, dst, dst, by_vector ? diagops_impl_load_number(src, dtype) : alpha, alpha,
                                 dtype);
            if (!DIAGOPS_IMPL_LIKELY(done < line.count)) return;
        }
    }
}

/* And for a sum. Two partial sums hide the latency of the additions. */
DIAGOPS_IMPL_INLINE diagops_impl_number diagops_impl_sum_line(const uint8_t *src, int64_t count, int64_t step,
                                                              diagops_dtype dtype) {
    diagops_impl_number even = diagops_impl_no_sum();
    diagops_impl_number odd = diagops_impl_no_sum();
    for (;; count -= 4) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= 4; ++done, src += step) {
            if (done & 1 || diagops_impl_traits_of(dtype)->fraction == 0)
                odd = diagops_impl_add(odd, diagops_impl_term(src, dtype));
            else
                even = diagops_impl_add(even, diagops_impl_term(src, dtype));
            if (!DIAGOPS_IMPL_LIKELY(done < count)) return diagops_impl_add(even, odd);
        }
    }
}

/* The line from a job's vector or constant onto its diagonal. */
DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_line_onto(const diagops_impl_job *job, int64_t width) {
    return diagops_impl_axis_of(diagops_impl_length(job->dst.m.rows, job->dst.m.cols, job->band.lo),
                                diagops_impl_diagonal_step(&job->dst, width), job->src.m.col_stride * width);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_gather_leaf(const diagops_impl_job *job, int64_t width) {
    const diagops_impl_axis line = {diagops_impl_length(job->src.m.rows, job->src.m.cols, job->band.lo),
                                    job->dst.m.col_stride * width, diagops_impl_diagonal_step(&job->src, width)};
    if (DIAGOPS_IMPL_LIKELY(line.count > 0))
        diagops_impl_copy_line(job->dst.data, diagops_impl_on_diagonal(&job->src, 0, job->band.lo, 0, width), line,
                               width);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_scatter_leaf(const diagops_impl_job *job, int64_t width) {
    const diagops_impl_element value = diagops_impl_held(job->inside, width);
    const diagops_impl_axis line = diagops_impl_line_onto(job, width);
    if (DIAGOPS_IMPL_LIKELY(line.count > 0))
        diagops_impl_copy_line(diagops_impl_on_diagonal(&job->dst, 0, job->band.lo, 0, width),
                               job->inside ? value.bytes : job->src.data, line, width);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_update_leaf(const diagops_impl_job *job, diagops_impl_formula formula,
                                                  bool by_vector, diagops_dtype dtype) {
    const diagops_impl_axis line = diagops_impl_line_onto(job, diagops_impl_width(dtype));
    if (DIAGOPS_IMPL_LIKELY(line.count > 0))
        diagops_impl_update_line(formula,
                                 diagops_impl_on_diagonal(&job->dst, 0, job->band.lo, 0, diagops_impl_width(dtype)),
                                 by_vector ? job->src.data : (const uint8_t *)job->alpha, by_vector, line, dtype);
    return true;
}

DIAGOPS_IMPL_INLINE bool diagops_impl_shift_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
    return diagops_impl_update_leaf(job, DIAGOPS_IMPL_PLUS, false, dtype);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_stretch_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
    return diagops_impl_update_leaf(job, DIAGOPS_IMPL_TIMES, false, dtype);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_add_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
    return diagops_impl_update_leaf(job, DIAGOPS_IMPL_PLUS, true, dtype);
}

DIAGOPS_IMPL_INLINE bool diagops_impl_trace_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_length(job->src.m.rows, job->src.m.cols, job->band.lo);
    diagops_impl_store_sum(job->dst.data,
                           DIAGOPS_IMPL_LIKELY(length > 0)
                               ? diagops_impl_sum_line(diagops_impl_on_diagonal(&job->src, 0, job->band.lo, 0, width),
                                                       length, diagops_impl_diagonal_step(&job->src, width), dtype)
                               : diagops_impl_no_sum(),
                           dtype);
    return true;
}

DIAGOPS_IMPL_END

#endif
