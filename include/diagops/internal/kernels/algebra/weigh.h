/* The kernel of diag_multiply. Along the destination's innermost axis, each factor is one number or a line of them. */
#ifndef DIAGOPS_IMPL_KERNELS_ALGEBRA_WEIGH_H
#define DIAGOPS_IMPL_KERNELS_ALGEBRA_WEIGH_H

#include "../../move/mover.h"
#include "../../run/ops.h"
#include "../../run/share.h"
#include "line.h"

DIAGOPS_IMPL_BEGIN

/* An axis with the steps of the two factors too. */
typedef struct {
    diagops_impl_axis axis;
    int64_t p, q;
} diagops_impl_weighed_axis;

/* The axes are innermost first. With one factor, that is p. */
typedef struct {
    uint8_t *dst;
    const uint8_t *src, *p, *q;
    diagops_impl_weighed_axis line, lines, planes;
    bool both;
} diagops_impl_weighing;

DIAGOPS_IMPL_INLINE void diagops_impl_weigh_lines(const diagops_impl_weighing *w, diagops_impl_formula formula,
                                                  bool p_varies, bool q_varies, bool runs, diagops_dtype dtype) {
    for (int64_t b = 0; b < w->planes.axis.count; ++b) {
        for (int64_t i = 0; i < w->lines.axis.count; ++i) {
            diagops_impl_compute_line(
                formula, w->dst + b * w->planes.axis.to + i * w->lines.axis.to,
                w->src + b * w->planes.axis.from + i * w->lines.axis.from, w->line.axis,
                diagops_impl_factor_of(w->p + b * w->planes.p + i * w->lines.p, w->line.p, p_varies),
                diagops_impl_factor_of(w->q + b * w->planes.q + i * w->lines.q, w->line.q, q_varies), runs, dtype);
        }
    }
}

/* The factors that vary along a line are runs too. */
DIAGOPS_IMPL_INLINE void diagops_impl_weigh_runs(const diagops_impl_weighing *w, diagops_dtype dtype) {
    if (!w->both && w->line.p)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_TIMES, true, false, true, dtype);
    else if (!w->both)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_TIMES, false, false, true, dtype);
    else if (!w->line.p)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_SANDWICH, false, true, true, dtype);
    else if (!w->line.q)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_SANDWICH, true, false, true, dtype);
    else
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_SANDWICH, true, true, true, dtype);
}

/* A factor that stays the same is a line with the step 0, but for vectors, which would have to gather it. */
DIAGOPS_IMPL_INLINE void diagops_impl_weigh_any(const diagops_impl_weighing *w, diagops_dtype dtype) {
    if (diagops_impl_has_reals(dtype) && !w->both && !w->line.p)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_TIMES, false, false, false, dtype);
    else if (!w->both)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_TIMES, true, false, false, dtype);
    else if (!w->line.p)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_SANDWICH, false, true, false, dtype);
    else if (diagops_impl_has_reals(dtype) && !w->line.q)
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_SANDWICH, true, false, false, dtype);
    else
        diagops_impl_weigh_lines(w, DIAGOPS_IMPL_SANDWICH, true, true, false, dtype);
}

typedef void (*diagops_impl_weigher)(const diagops_impl_weighing *w);
DIAGOPS_IMPL_PER_REAL(diagops_impl_weigh_runs, diagops_impl_weigher, diagops_impl_weighing)
DIAGOPS_IMPL_PER_TYPE(diagops_impl_weigh_any, diagops_impl_weigher, diagops_impl_weighing)

/* One small matrix with both factors, whose rows are contiguous and fill a vector. */
DIAGOPS_IMPL_INLINE bool diagops_impl_weigh_leaf(const diagops_impl_job *job, diagops_dtype dtype) {
#if DIAGOPS_IMPL_REALS
    const diagops_layout *const m = &job->dst.m;
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_operand *const left = &job->extra[0];
    const diagops_impl_operand *const right = &job->extra[1];
    if (diagops_impl_has_reals(dtype) && left->data && right->data && m->col_stride == 1 &&
        job->src.m.col_stride == 1 && right->m.col_stride == 1 && m->cols >= diagops_impl_real_count(dtype) &&
        m->cols <= 8 * diagops_impl_real_count(dtype)) {
        for (int64_t i = 0; i < m->rows; ++i) {
            const diagops_impl_row row = {DIAGOPS_IMPL_SANDWICH,
                                          diagops_impl_at(&job->dst, 0, i, 0, width),
                                          diagops_impl_at(&job->src, 0, i, 0, width),
                                          diagops_impl_factor_of(NULL, 0, false),
                                          diagops_impl_factor_of(right->data, width, true),
                                          diagops_impl_splat_real(diagops_impl_at(left, 0, 0, i, width), dtype),
                                          diagops_impl_no_lanes()};
            diagops_impl_compute_pieces(&row, m->cols, diagops_impl_real_count(dtype), dtype);
        }
        return true;
    }
#endif
    return DIAGOPS_IMPL_LOOP_LEAF(diagops_impl_weigh, job, dtype);
}

DIAGOPS_IMPL_INLINE void diagops_impl_order_weighed(diagops_impl_weighed_axis *inner,
                                                    diagops_impl_weighed_axis *outer) {
    if (!diagops_impl_is_inner(outer->axis, inner->axis)) return;
    const diagops_impl_weighed_axis first = *inner;
    *inner = *outer;
    *outer = first;
}

/* Walks each line from its other end. */
DIAGOPS_IMPL_INLINE void diagops_impl_reverse_weighing(diagops_impl_weighing *w) {
    const diagops_impl_weighed_axis line = w->line;
    const int64_t last = line.axis.count - 1;
    w->dst += last * line.axis.to;
    w->src += last * line.axis.from;
    w->p += last * line.p;
    w->q += last * line.q;
    w->line.axis = diagops_impl_axis_of(line.axis.count, -line.axis.to, -line.axis.from);
    w->line.p = -line.p;
    w->line.q = -line.q;
}

DIAGOPS_IMPL_INLINE void diagops_impl_weigh_kernel(const diagops_impl_job *job, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_operand *const left = &job->extra[0];
    const diagops_impl_operand *const right = &job->extra[1];
    diagops_impl_walk walk;
    diagops_impl_walk_of(&walk, job, &job->dst.m, width);
    if (!left->data && !right->data) {
        if (walk.src != walk.dst && diagops_impl_take_share(&walk))
            diagops_impl_sweep(&walk, diagops_impl_mover_for(width));
        return;
    }
    const diagops_impl_range rows = diagops_impl_share_of(job, walk.rows.count);
    if (rows.begin == rows.end) return;
    const diagops_impl_operand *const first = left->data ? left : right;
    const diagops_impl_operand *const last = right->data ? right : left;
    const int64_t down = left->data ? left->m.col_stride * width : 0;
    const int64_t along = right->data ? right->m.col_stride * width : 0;
    diagops_impl_weighing w = {diagops_impl_dst_at(&walk, 0, rows.begin, 0),
                               diagops_impl_src_at(&walk, 0, rows.begin, 0),
                               first->data + rows.begin * down,
                               last->data,
                               {walk.cols, left->data ? 0 : along, along},
                               {diagops_impl_axis_part(walk.rows, rows.end - rows.begin), down, 0},
                               {walk.batch, first->m.batch_stride * width, last->m.batch_stride * width},
                               first != last};
    diagops_impl_order_weighed(&w.line, &w.lines);
    diagops_impl_order_weighed(&w.lines, &w.planes);
    diagops_impl_order_weighed(&w.line, &w.lines);
    if (w.line.axis.to < 0) diagops_impl_reverse_weighing(&w);
    const bool runs = w.line.axis.to == width && w.line.axis.from == width && (!w.line.p || w.line.p == width) &&
                      (!w.line.q || w.line.q == width) && (!w.both || w.line.p || w.line.q);
    (diagops_impl_has_reals(dtype) && runs ? diagops_impl_weigh_runs_for(dtype)
                                           : diagops_impl_weigh_any_for(dtype))(&w);
}

DIAGOPS_IMPL_END

#endif
