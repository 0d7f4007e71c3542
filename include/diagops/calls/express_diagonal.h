/* The express lane of the calls on one diagonal, which may be of any length. */
#ifndef DIAGOPS_CALLS_EXPRESS_DIAGONAL_H
#define DIAGOPS_CALLS_EXPRESS_DIAGONAL_H

#include "express.h"

DIAGOPS_IMPL_BEGIN

/* The line from the vector v, or from one `value` if that is not NULL, onto diagonal k of one matrix. Its count is 0 if
 * the call must go the general way, as it must unless the matrix is `plain`. */
DIAGOPS_IMPL_INLINE diagops_impl_axis diagops_impl_express_line(bool plain, const void *dst, diagops_layout dm,
                                                                const void *v, const void *value, int64_t k,
                                                                int64_t width) {
    if (!DIAGOPS_IMPL_LIKELY(plain && (value || (v && v != dst)))) return diagops_impl_axis_of(0, 0, 0);
    return diagops_impl_axis_of(diagops_impl_length(dm.rows, dm.cols, k), diagops_impl_diagonal_step(dm, width),
                                value ? 0 : width);
}

/* v or `value` onto diagonal k, and if `clear`, zeros elsewhere. */
DIAGOPS_IMPL_INLINE diagops_status diagops_impl_scatter(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                        const void *v, const void *value, int64_t k, bool clear) {
    const int64_t width = diagops_impl_width(dtype);
    const bool plain = clear ? diagops_impl_is_small(dst, dm) : dm.batch == 1 && diagops_impl_is_tame_dst(dst, dm);
    const diagops_impl_axis line = diagops_impl_express_line(plain, dst, dm, v, value, k, width);
    if (!DIAGOPS_IMPL_LIKELY(line.count > 0)) {
        return diagops_impl_call(
            clear ? diagops_impl_op_embed(dtype, k, value) : diagops_impl_op_scatter(dtype, k, value), dst, dm, v, dm);
    }
    if (clear) diagops_impl_fill((uint8_t *)dst, diagops_impl_zeros(), dm.rows * dm.cols * width, width);
    diagops_impl_copy_line((uint8_t *)dst + diagops_impl_diagonal_start(dm, k, width),
                           (const uint8_t *)(value ? value : v), line, width);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_update_with(diagops_dtype dtype, void *dst, diagops_layout dm,
                                                            const void *v, const void *value, int64_t k,
                                                            diagops_impl_update update) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_axis line =
        diagops_impl_express_line(dm.batch == 1 && diagops_impl_is_tame_dst(dst, dm), dst, dm, v, value, k, width);
    if (!DIAGOPS_IMPL_LIKELY(line.count > 0))
        return diagops_impl_call(diagops_impl_op_update(dtype, k, update, value), dst, dm, v, dm);
    diagops_impl_update_line((uint8_t *)dst + diagops_impl_diagonal_start(dm, k, width),
                             (const uint8_t *)(value ? value : v), line, update, dtype);
    return DIAGOPS_OK;
}

/* The length of diagonal k of one tame source whose result goes to `out`, or 0 if the call must go the general way. */
DIAGOPS_IMPL_INLINE int64_t diagops_impl_express_length(const void *out, const void *src, diagops_layout sm,
                                                        int64_t k) {
    if (!DIAGOPS_IMPL_LIKELY(
            sm.batch == 1 && out && out != src &&
            diagops_impl_is_tame(src, diagops_strided(sm.rows, sm.cols, sm.row_stride, sm.col_stride))))
        return 0;
    return diagops_impl_length(sm.rows, sm.cols, k);
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_gather(diagops_dtype dtype, void *v, const void *src, diagops_layout sm,
                                                       int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_express_length(v, src, sm, k);
    if (!DIAGOPS_IMPL_LIKELY(length > 0)) return diagops_impl_call(diagops_impl_op_gather(dtype, k), v, sm, src, sm);
    diagops_impl_copy_line((uint8_t *)v, (const uint8_t *)src + diagops_impl_diagonal_start(sm, k, width),
                           diagops_impl_axis_of(length, width, diagops_impl_diagonal_step(sm, width)), width);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_INLINE diagops_status diagops_impl_trace(diagops_dtype dtype, void *out, const void *src,
                                                      diagops_layout sm, int64_t k) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_express_length(out, src, sm, k);
    if (!DIAGOPS_IMPL_LIKELY(length > 0)) return diagops_impl_call(diagops_impl_op_trace(dtype, k), out, sm, src, sm);
    diagops_impl_sum_line((uint8_t *)out, (const uint8_t *)src + diagops_impl_diagonal_start(sm, k, width), length,
                          diagops_impl_diagonal_step(sm, width), dtype);
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
