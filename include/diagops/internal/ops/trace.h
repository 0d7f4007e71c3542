/* What all kinds of number share of trace. */
#ifndef DGOP_OPS_TRACE_H
#define DGOP_OPS_TRACE_H

#include "../base/walk.h"

DGOP_BEGIN

DGOP_INLINE int64_t dgop_sum_width(diagops_dtype dtype) {
    return dgop_width(dgop_traits_of(dtype)->sum);
}

/* Writes the sum of each of some lines that have elements. */
typedef void (*dgop_lines_summer)(uint8_t *dst, const uint8_t *src, const dgop_axis *lines, const dgop_axis *line,
                                  bool is_signed);

DGOP_OUTLINE void dgop_trace_any_kind(const dgop_job *job, int64_t width, dgop_lines_summer sum_lines) {
    const int64_t sum_width = dgop_sum_width(job->dtype);
    const dgop_axis line = dgop_diagonal_line(job, false, width);
    const dgop_axis lines = {job->dst.m.batch, job->dst.m.batch_stride * sum_width, job->src.m.batch_stride * width};
    if (line.count > 0) {
        sum_lines(job->dst.data, dgop_on_diagonal(&job->src, 0, job->band.lo, 0, width), &lines, &line,
                  dgop_is_signed(job->dtype));
        return;
    }
    for (int64_t b = 0; b < lines.count; ++b) DGOP_MEMSET(job->dst.data + b * lines.dst_step, 0, (size_t)sum_width);
}

DGOP_END

#endif
