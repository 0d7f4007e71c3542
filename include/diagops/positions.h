/* Attention masks: a band over the tokens' positions, within a group.
 *
 * Element (i, j) is inside if row i and column j have one group, which is not negative, and the column's position minus
 * the row's lies in the band. The nd_ form takes four views of int32_t, each NULL or with the batch axes and one more.
 * matrix.h says what all calls share. */
#ifndef DIAGOPS_POSITIONS_H
#define DIAGOPS_POSITIONS_H

#include "internal/calls.h"

DGOP_BEGIN

/* The rows' or the columns' labels. Values may repeat, and need no order. */
typedef struct diagops_positions {
    const int32_t *position; /* one for each row, or each column. NULL: its index */
    const int32_t *group;    /* likewise. NULL: all 0. A negative group is padding, and matches nothing */
    int64_t batch_stride;    /* from one matrix's values to the next one's, in both arrays; 0 shares them */
} diagops_positions;

DGOP_INLINE void dgop_set_labels(dgop_job *job, int32_t side, diagops_positions labels) {
    dgop_set_operand(&job->extra[side], labels.position, dgop_vector_layout(labels.batch_stride));
    dgop_set_operand(&job->extra[side + DGOP_GROUPS], labels.group, dgop_vector_layout(labels.batch_stride));
}

#if DGOP_DEFINES_API
DGOP_INLINE void dgop_set_label_views(dgop_request *r, int32_t side, const diagops_view *position,
                                      const diagops_view *group) {
    r->views[DGOP_EXTRA + side] = position;
    r->views[DGOP_EXTRA + side + DGOP_GROUPS] = group;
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
#ifdef DGOP_C11
#define diagops_position_mask(dst, ...) DGOP_WITH_CONSTANTS(diagops_position_mask, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_POSITION_MASK(name, dtype, WIDTH, KIND, M, T, Sum)                                        \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, diagops_positions rows, diagops_positions cols, \
                                 int64_t k_lo, int64_t k_hi, T inside, T outside) {                         \
        dgop_job job;                                                                                       \
        dgop_start_job(&job, DGOP_POSITION_MASK, dtype, dst, dm, NULL, dgop_absent(), k_lo, k_hi);          \
        job.inside = &inside;                                                                               \
        job.outside = &outside;                                                                             \
        dgop_set_labels(&job, DGOP_ROW_LABELS, rows);                                                       \
        dgop_set_labels(&job, DGOP_COL_LABELS, cols);                                                       \
        return WIDTH(dgop_position_route)(&job, dgop_plan_of(&job));                                        \
    }

/* diagops_position_mask on each type: `inside` where a row sees a column, `outside` elsewhere. */
DGOP_DEFINE(diagops_position_mask, DGOP_CALL_POSITION_MASK)
DGOP_REFUSE_FLOATS(diagops_position_mask, diagops_layout, diagops_positions, diagops_positions, int64_t, int64_t,
                   dgop_constant_1, dgop_constant_2)

/* diagops_position_mask on views: `inside` where a row sees a column, `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_position_mask(const diagops_view *dst, const diagops_view *row_position,
                                              const diagops_view *row_group, const diagops_view *col_position,
                                              const diagops_view *col_group, int64_t k_lo, int64_t k_hi,
                                              diagops_scalar inside, diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room[2];
    dgop_start_request(&r, DGOP_WHO, DGOP_POSITION_MASK, dst, NULL, k_lo, k_hi);
    r.job.inside = DGOP_CONSTANT(&r, &room[0], inside);
    r.job.outside = DGOP_CONSTANT(&r, &room[1], outside);
    dgop_set_label_views(&r, DGOP_ROW_LABELS, row_position, row_group);
    dgop_set_label_views(&r, DGOP_COL_LABELS, col_position, col_group);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_position_kernel, r.key));
});

/* diagops_position_keep(dst, dm, src, sm, rows, cols, k_lo, k_hi, outside)
 * src where a row sees a column, `outside` elsewhere. dst may be src.
 *
 *     a b c      a o o      causal, with groups 0 1 1
 *     d e f  ->  o e o
 *     g h i      o h i  */
#ifdef DGOP_C11
#define diagops_position_keep(dst, ...) DGOP_WITH_CONSTANTS(diagops_position_keep, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_POSITION_KEEP(name, dtype, WIDTH, KIND, M, T, Sum)                                                 \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, diagops_positions rows, \
                                 diagops_positions cols, int64_t k_lo, int64_t k_hi, T outside) {                    \
        dgop_job job;                                                                                                \
        dgop_start_job(&job, DGOP_POSITION_KEEP, dtype, dst, dm, src, sm, k_lo, k_hi);                               \
        job.outside = &outside;                                                                                      \
        dgop_set_labels(&job, DGOP_ROW_LABELS, rows);                                                                \
        dgop_set_labels(&job, DGOP_COL_LABELS, cols);                                                                \
        return WIDTH(dgop_position_route)(&job, dgop_plan_of(&job));                                                 \
    }

/* diagops_position_keep on each type: src where a row sees a column, `outside` elsewhere. */
DGOP_DEFINE(diagops_position_keep, DGOP_CALL_POSITION_KEEP)
DGOP_REFUSE_FLOATS(diagops_position_keep, diagops_layout, DGOP_SOURCE, diagops_layout, diagops_positions,
                   diagops_positions, int64_t, int64_t, dgop_constant_1)

/* diagops_position_keep on views: src where a row sees a column, `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_position_keep(const diagops_view *dst, const diagops_view *src,
                                              const diagops_view *row_position, const diagops_view *row_group,
                                              const diagops_view *col_position, const diagops_view *col_group,
                                              int64_t k_lo, int64_t k_hi, diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_POSITION_KEEP, dst, src, k_lo, k_hi);
    r.job.outside = DGOP_CONSTANT(&r, &room, outside);
    dgop_set_label_views(&r, DGOP_ROW_LABELS, row_position, row_group);
    dgop_set_label_views(&r, DGOP_COL_LABELS, col_position, col_group);
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_position_kernel, r.key));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
