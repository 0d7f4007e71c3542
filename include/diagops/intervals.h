/* Attention masks in which each row has an interval of its own.
 *
 * Element (i, j) is inside if row i and column j have one group, which is not negative, and the column's position lies
 * from the row's first to its last. The nd_ form takes five views of int32_t, each NULL or with the batch axes and one
 * more. matrix.h says what all calls share. */
#ifndef DIAGOPS_INTERVALS_H
#define DIAGOPS_INTERVALS_H

#include "positions.h"

DGOP_BEGIN

/* The positions that each row sees. A row whose first is greater than its last sees nothing. */
typedef struct diagops_intervals {
    const int32_t *first; /* for each row, the lowest position that it sees. NULL: no limit */
    const int32_t *last;  /* the highest position that it sees. NULL: no limit */
    const int32_t *group; /* as in diagops_positions. NULL: all 0 */
    int64_t batch_stride; /* from one matrix's values to the next one's, in all three arrays; 0 shares them */
} diagops_intervals;

DGOP_INLINE void dgop_set_intervals(dgop_job *job, diagops_intervals rows, diagops_positions cols) {
    const diagops_positions firsts = {rows.first, rows.group, rows.batch_stride};
    dgop_set_labels(job, DGOP_ROW_LABELS, firsts);
    dgop_set_labels(job, DGOP_COL_LABELS, cols);
    dgop_set_operand(&job->extra[DGOP_LASTS], rows.last, dgop_vector_layout(rows.batch_stride));
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */

/* diagops_interval_mask(dst, dm, rows, cols, inside, outside)
 * `inside` where a row sees a column, `outside` elsewhere.
 *
 *     i o o o      first 0 0 1 2
 *     i i i o      last  0 2 2 3
 *     o i i o
 *     o o i i  */
#ifdef DGOP_C11
#define diagops_interval_mask(dst, ...) DGOP_WITH_CONSTANTS(diagops_interval_mask, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_INTERVAL_MASK(name, dtype, WIDTH, KIND, M, T, Sum)                                                  \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, diagops_intervals rows, diagops_positions cols, T inside, \
                                 T outside) {                                                                         \
        dgop_job job;                                                                                                 \
        dgop_start_job(&job, DGOP_INTERVAL_MASK, dtype, dst, dm, NULL, dgop_absent(), 0, 0);                          \
        job.inside = &inside;                                                                                         \
        job.outside = &outside;                                                                                       \
        dgop_set_intervals(&job, rows, cols);                                                                         \
        return WIDTH(dgop_position_route)(&job, dgop_plan_of(&job));                                                  \
    }

/* diagops_interval_mask on each type: `inside` where a row sees a column, `outside` elsewhere. */
DGOP_DEFINE(diagops_interval_mask, DGOP_CALL_INTERVAL_MASK)
DGOP_REFUSE_FLOATS(diagops_interval_mask, diagops_layout, diagops_intervals, diagops_positions, dgop_constant_1,
                   dgop_constant_2)

/* diagops_interval_mask on views: `inside` where a row sees a column, `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_interval_mask(const diagops_view *dst, const diagops_view *row_first,
                                              const diagops_view *row_last, const diagops_view *row_group,
                                              const diagops_view *col_position, const diagops_view *col_group,
                                              diagops_scalar inside, diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room[2];
    dgop_start_request(&r, DGOP_WHO, DGOP_INTERVAL_MASK, dst, NULL, 0, 0);
    r.job.inside = DGOP_CONSTANT(&r, &room[0], inside);
    r.job.outside = DGOP_CONSTANT(&r, &room[1], outside);
    dgop_set_label_views(&r, DGOP_ROW_LABELS, row_first, row_group);
    dgop_set_label_views(&r, DGOP_COL_LABELS, col_position, col_group);
    r.views[(int32_t)DGOP_EXTRA + DGOP_LASTS] = row_last;
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_position_kernel, r.key));
});

/* diagops_interval_keep(dst, dm, src, sm, rows, cols, outside)
 * src where a row sees a column, `outside` elsewhere. dst may be src.
 *
 *     a b c      a b o      first 0 0 2
 *     d e f  ->  d e o      last  1 1 2
 *     g h i      o o i  */
#ifdef DGOP_C11
#define diagops_interval_keep(dst, ...) DGOP_WITH_CONSTANTS(diagops_interval_keep, dst, __VA_ARGS__)
#endif
#define DGOP_CALL_INTERVAL_KEEP(name, dtype, WIDTH, KIND, M, T, Sum)                                                 \
    DGOP_INLINE DGOP_STATUS name(M *dst, diagops_layout dm, const T *src, diagops_layout sm, diagops_intervals rows, \
                                 diagops_positions cols, T outside) {                                                \
        dgop_job job;                                                                                                \
        dgop_start_job(&job, DGOP_INTERVAL_KEEP, dtype, dst, dm, src, sm, 0, 0);                                     \
        job.outside = &outside;                                                                                      \
        dgop_set_intervals(&job, rows, cols);                                                                        \
        return WIDTH(dgop_position_route)(&job, dgop_plan_of(&job));                                                 \
    }

/* diagops_interval_keep on each type: src where a row sees a column, `outside` elsewhere. */
DGOP_DEFINE(diagops_interval_keep, DGOP_CALL_INTERVAL_KEEP)
DGOP_REFUSE_FLOATS(diagops_interval_keep, diagops_layout, DGOP_SOURCE, diagops_layout, diagops_intervals,
                   diagops_positions, dgop_constant_1)

/* diagops_interval_keep on views: src where a row sees a column, `outside` elsewhere. */
DGOP_API DGOP_STATUS diagops_nd_interval_keep(const diagops_view *dst, const diagops_view *src,
                                              const diagops_view *row_first, const diagops_view *row_last,
                                              const diagops_view *row_group, const diagops_view *col_position,
                                              const diagops_view *col_group, diagops_scalar outside) DGOP_BODY({
    dgop_request r;
    dgop_element room;
    dgop_start_request(&r, DGOP_WHO, DGOP_INTERVAL_KEEP, dst, src, 0, 0);
    r.job.outside = DGOP_CONSTANT(&r, &room, outside);
    dgop_set_label_views(&r, DGOP_ROW_LABELS, row_first, row_group);
    dgop_set_label_views(&r, DGOP_COL_LABELS, col_position, col_group);
    r.views[(int32_t)DGOP_EXTRA + DGOP_LASTS] = row_last;
    return dgop_submit(&r, DGOP_PICK_WIDTH(dgop_position_kernel, r.key));
});

/* NOLINTEND(bugprone-macro-parentheses) */

DGOP_END

#endif
