/* Attention masks: a band over the tokens' positions, within a group.
 *
 * Element (i, j) is inside if row i and column j have one group, which is not negative, and the column's position minus
 * the row's lies in the band. A twin takes four views of int32_t, each NULL or with the batch axes and one more.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_POSITIONS_H
#define DIAGOPS_POSITIONS_H

#include "internal/run/calls.h"

DIAGOPS_IMPL_BEGIN

/* The rows' or the columns' labels. Values may repeat, and need no order. */
typedef struct diagops_positions {
    const int32_t *position; /* one for each row, or each column. NULL: its index */
    const int32_t *group;    /* likewise. NULL: all 0. A negative group is padding, and matches nothing */
    int64_t batch_stride;    /* from one matrix's values to the next one's, in both arrays; 0 shares them */
} diagops_positions;

DIAGOPS_IMPL_INLINE void diagops_impl_set_labels(diagops_impl_job *job, int32_t side, diagops_positions labels) {
    diagops_impl_set_operand(&job->extra[side], labels.position, diagops_impl_vector(labels.batch_stride));
    diagops_impl_set_operand(&job->extra[side + DIAGOPS_IMPL_GROUPS], labels.group,
                             diagops_impl_vector(labels.batch_stride));
}

#if DIAGOPS_IMPL_PUBLISHES
DIAGOPS_IMPL_INLINE void diagops_impl_set_label_views(diagops_impl_request *r, int32_t side,
                                                      const diagops_view *position, const diagops_view *group) {
    r->views[DIAGOPS_IMPL_EXTRA + side] = position;
    r->views[DIAGOPS_IMPL_EXTRA + side + DIAGOPS_IMPL_GROUPS] = group;
}
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_position_mask(dst, dm, rows, cols, k_lo, k_hi, inside, outside)
 * `inside` where a row sees a column, `outside` elsewhere.
 *
 *     i o o o      causal, with groups 0 0 1 1
 *     i i o o
 *     o o i o
 *     o o i i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_position_mask(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_position_mask, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_POSITION_MASK(name, dtype, M, T, Sum)                                                \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, diagops_positions rows,            \
                                                 diagops_positions cols, int64_t k_lo, int64_t k_hi, T inside, \
                                                 T outside) {                                                  \
        diagops_impl_job job;                                                                                  \
        diagops_impl_start(&job, DIAGOPS_IMPL_POSITION_MASK, dtype, k_lo, k_hi);                               \
        job.inside = &inside;                                                                                  \
        job.outside = &outside;                                                                                \
        diagops_impl_set_labels(&job, DIAGOPS_IMPL_ROW_LABELS, rows);                                          \
        diagops_impl_set_labels(&job, DIAGOPS_IMPL_COL_LABELS, cols);                                          \
        return diagops_impl_position_way(&job, dst, dm, NULL, diagops_impl_absent());                          \
    }

/* diagops_position_mask on each type: `inside` where a row sees a column, `outside` elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_position_mask, DIAGOPS_IMPL_CALL_POSITION_MASK)

/* diagops_position_mask on views: `inside` where a row sees a column, `outside` elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_position_mask(const diagops_view *dst, const diagops_view *row_position,
                                                              const diagops_view *row_group,
                                                              const diagops_view *col_position,
                                                              const diagops_view *col_group, int64_t k_lo, int64_t k_hi,
                                                              diagops_scalar inside, diagops_scalar outside)
    DIAGOPS_IMPL_BODY({
        diagops_impl_request r;
        diagops_impl_element room[2];
        diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_POSITION_MASK, dst, NULL, k_lo, k_hi);
        r.job.inside = DIAGOPS_IMPL_CONSTANT(&r, &room[0], inside);
        r.job.outside = DIAGOPS_IMPL_CONSTANT(&r, &room[1], outside);
        diagops_impl_set_label_views(&r, DIAGOPS_IMPL_ROW_LABELS, row_position, row_group);
        diagops_impl_set_label_views(&r, DIAGOPS_IMPL_COL_LABELS, col_position, col_group);
        return diagops_impl_submit(&r, diagops_impl_position_lookup(r.job.dtype));
    });

/* diagops_position_keep(dst, dm, src, sm, rows, cols, k_lo, k_hi, outside)
 * src where a row sees a column, `outside` elsewhere. dst may be src.
 *
 *     a b c      a o o      causal, with groups 0 1 1
 *     d e f  ->  o e o
 *     g h i      o h i  */
#ifdef DIAGOPS_IMPL_C11
#define diagops_position_keep(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_position_keep, dst)(dst, __VA_ARGS__)
#endif
#define DIAGOPS_IMPL_CALL_POSITION_KEEP(name, dtype, M, T, Sum)                                                \
    DIAGOPS_IMPL_INLINE DIAGOPS_IMPL_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm,   \
                                                 diagops_positions rows, diagops_positions cols, int64_t k_lo, \
                                                 int64_t k_hi, T outside) {                                    \
        diagops_impl_job job;                                                                                  \
        diagops_impl_start(&job, DIAGOPS_IMPL_POSITION_KEEP, dtype, k_lo, k_hi);                               \
        job.outside = &outside;                                                                                \
        diagops_impl_set_labels(&job, DIAGOPS_IMPL_ROW_LABELS, rows);                                          \
        diagops_impl_set_labels(&job, DIAGOPS_IMPL_COL_LABELS, cols);                                          \
        return diagops_impl_position_way(&job, dst, dm, src, sm);                                              \
    }

/* diagops_position_keep on each type: src where a row sees a column, `outside` elsewhere. */
DIAGOPS_IMPL_DEFINE(diagops_position_keep, DIAGOPS_IMPL_CALL_POSITION_KEEP)

/* diagops_position_keep on views: src where a row sees a column, `outside` elsewhere. */
DIAGOPS_IMPL_API DIAGOPS_IMPL_STATUS diagops_nd_position_keep(const diagops_view *dst, const diagops_view *src,
                                                              const diagops_view *row_position,
                                                              const diagops_view *row_group,
                                                              const diagops_view *col_position,
                                                              const diagops_view *col_group, int64_t k_lo, int64_t k_hi,
                                                              diagops_scalar outside) DIAGOPS_IMPL_BODY({
    diagops_impl_request r;
    diagops_impl_element room;
    diagops_impl_open(&r, DIAGOPS_IMPL_WHO, DIAGOPS_IMPL_POSITION_KEEP, dst, src, k_lo, k_hi);
    r.job.outside = DIAGOPS_IMPL_CONSTANT(&r, &room, outside);
    diagops_impl_set_label_views(&r, DIAGOPS_IMPL_ROW_LABELS, row_position, row_group);
    diagops_impl_set_label_views(&r, DIAGOPS_IMPL_COL_LABELS, col_position, col_group);
    return diagops_impl_submit(&r, diagops_impl_position_lookup(r.job.dtype));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DIAGOPS_IMPL_END

#endif
