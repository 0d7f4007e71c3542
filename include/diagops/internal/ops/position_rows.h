/* The rows of a mask, what each one sees, and the labels of its columns. */
#ifndef DGOP_OPS_POSITION_ROWS_H
#define DGOP_OPS_POSITION_ROWS_H

#include "../base/labels.h"
#include "../base/walk.h"
#include "../simd/simde.h"

DGOP_BEGIN

/* An array over sets of rows, their rows, and columns. Its steps count bytes. */
typedef struct {
    uint8_t *data;
    int64_t set_step, row_step, col_step;
} dgop_plane;

/* The planes of the labels. A side without intervals has its positions as its last ones too. */
enum {
    DGOP_ROW_POSITIONS = (int32_t)DGOP_EXTRA + DGOP_ROW_LABELS,
    DGOP_COL_POSITIONS = (int32_t)DGOP_EXTRA + DGOP_COL_LABELS,
    DGOP_ROW_GROUPS = DGOP_ROW_POSITIONS + DGOP_GROUPS,
    DGOP_COL_GROUPS = DGOP_COL_POSITIONS + DGOP_GROUPS,
    DGOP_ROW_LASTS = DGOP_ROW_POSITIONS + DGOP_LASTS,
    DGOP_COL_LASTS = DGOP_COL_POSITIONS + DGOP_LASTS,
    DGOP_PLANES
};

/* The rows of a mask come in sets, which are the rows of one matrix, or else one row of each matrix. A writer gets one
 * set. */
typedef struct {
    int64_t sets; /* this one and those after it */
    int64_t rows, cols, width;
    dgop_plane planes[DGOP_PLANES];          /* the job's arrays, in their order */
    dgop_band band;                          /* of the first row and the first column */
    int64_t set_slope, row_slope, col_slope; /* 1 if the index must be added to a position, and otherwise 0 */
    const void *inside, *outside;
    bool col_intervals; /* the job's rows have intervals, and are the columns here */
} dgop_queries;

typedef void (*dgop_query_writer)(const dgop_queries *q);

/* A loop reads at most this many labels at once. */
enum { DGOP_MOST_LABELS = DGOP_HAS_VECTORS ? 32 : 512 };

#define DGOP_RISING_4(n) (n), (n) + 1, (n) + 2, (n) + 3
#define DGOP_RISING_16(n) DGOP_RISING_4(n), DGOP_RISING_4((n) + 4), DGOP_RISING_4((n) + 8), DGOP_RISING_4((n) + 12)
#define DGOP_RISING_32(n) DGOP_RISING_16(n), DGOP_RISING_16((n) + 16)
#define DGOP_RISING_128(n) \
    DGOP_RISING_32(n), DGOP_RISING_32((n) + 32), DGOP_RISING_32((n) + 64), DGOP_RISING_32((n) + 96)

/* What stands in for a plane that is absent, with steps of 0: zeros, or for the columns' positions 0, 1, 2 and so on.
 */
static inline uint8_t *dgop_stand_in(int32_t plane) {
#if DGOP_HAS_VECTORS
    static const int32_t labels[2][DGOP_MOST_LABELS] = {{0}, {DGOP_RISING_32(0)}};
#else
    static const int32_t labels[2][DGOP_MOST_LABELS] = {
        {0}, {DGOP_RISING_128(0), DGOP_RISING_128(128), DGOP_RISING_128(256), DGOP_RISING_128(384)}};
#endif
    return dgop_without_const(labels[plane == DGOP_COL_POSITIONS]);
}

DGOP_INLINE bool dgop_is_given(const dgop_queries *q, int32_t plane) {
    return q->planes[plane].data != dgop_stand_in(plane);
}

DGOP_INLINE dgop_plane dgop_plane_of_matrix(const dgop_operand *array, bool transposed, int64_t width) {
    const int64_t along = width * array->m.col_stride;
    const int64_t down = width * array->m.row_stride;
    const dgop_plane plane = {array->data, dgop_wrapping_mul(width, array->m.batch_stride), transposed ? along : down,
                              transposed ? down : along};
    return plane;
}

/* Plane n, from one of a job's `count` arrays of labels. */
DGOP_INLINE dgop_plane dgop_plane_of_labels(const dgop_job *job, int32_t count, int32_t n, bool transposed) {
    const int32_t extra = (n - DGOP_EXTRA) ^ transposed;
    const dgop_operand *const array = &job->extra[extra < count ? extra : extra - DGOP_LASTS];
    const dgop_plane absent = {dgop_stand_in(n), 0, 0, 0};
    if (!array->data) return absent;
    const int64_t step = 4 * array->m.col_stride;
    const int64_t along = step * (n % 2); /* the columns' planes are the odd ones */
    const dgop_plane plane = {array->data, dgop_wrapping_mul(4, array->m.batch_stride), step - along, along};
    return plane;
}

/* All of a job, with a set for each matrix. If `transposed`, the job's columns are the rows. */
DGOP_INLINE void dgop_start_queries(dgop_queries *q, const dgop_job *job, bool transposed, int64_t width) {
    const bool intervals = dgop_has_rule(job->call, DGOP_INTERVALS);
    const bool row_slope = !intervals && !job->extra[DGOP_ROW_LABELS].data;
    const bool col_slope = !job->extra[DGOP_COL_LABELS].data;
    q->sets = job->dst.m.batch;
    q->rows = transposed ? job->dst.m.cols : job->dst.m.rows;
    q->cols = transposed ? job->dst.m.rows : job->dst.m.cols;
    q->width = width;
    q->planes[DGOP_DST] = dgop_plane_of_matrix(&job->dst, transposed, width);
    q->planes[DGOP_SRC] = dgop_plane_of_matrix(&job->src, transposed, job->inside ? 0 : width);
    if (job->inside) q->planes[DGOP_SRC].data = dgop_without_const(job->inside);
    for (int32_t n = DGOP_EXTRA; n < DGOP_PLANES; ++n) {
        DGOP_HIDE(n); /* or each array gets code of its own */
        q->planes[n] = dgop_plane_of_labels(job, DGOP_LASTS + intervals, n, transposed);
    }
    q->band = dgop_band_of(
        intervals && !job->extra[DGOP_ROW_LABELS].data ? -DGOP_FAR : dgop_clamp(job->band.lo, -DGOP_FAR, DGOP_FAR),
        intervals && !job->extra[DGOP_LASTS].data ? DGOP_FAR : dgop_clamp(job->band.hi, -DGOP_FAR, DGOP_FAR));
    if (transposed) q->band = dgop_band_transposed(q->band);
    q->set_slope = 0;
    q->row_slope = transposed ? col_slope : row_slope;
    q->col_slope = transposed ? row_slope : col_slope;
    q->inside = job->inside;
    q->outside = job->outside;
    q->col_intervals = intervals && transposed;
}

/* Makes each set one row of all matrices. */
DGOP_INLINE void dgop_follow_batch(dgop_queries *q) {
    const int64_t matrices = q->sets;
    q->sets = q->rows;
    q->rows = matrices;
    q->set_slope = q->row_slope;
    q->row_slope = 0;
    for (int32_t n = 0; n < DGOP_PLANES; ++n) {
        DGOP_HIDE(n);
        const int64_t batch_step = q->planes[n].set_step;
        q->planes[n].set_step = q->planes[n].row_step;
        q->planes[n].row_step = batch_step;
    }
}

/* False after the last set. */
DGOP_OUTLINE bool dgop_next_set(dgop_queries *q) {
    if (q->sets == 1) return false;
    --q->sets;
    q->band = dgop_band_of(q->band.lo + q->set_slope, q->band.hi + q->set_slope);
    for (int32_t n = 0; n < DGOP_PLANES; ++n) q->planes[n].data += q->planes[n].set_step;
    return true;
}

/* Some of a set's rows and columns, of which there is at least one. A copy of the whole struct would be a slow string
 * instruction. */
DGOP_OUTLINE void dgop_slice_queries(dgop_queries *part, const dgop_queries *q, dgop_range rows, dgop_range cols) {
    const int64_t shift = rows.begin * q->row_slope - cols.begin * q->col_slope;
    part->sets = q->sets;
    part->width = q->width;
    part->set_slope = q->set_slope;
    part->row_slope = q->row_slope;
    part->col_slope = q->col_slope;
    part->inside = q->inside;
    part->outside = q->outside;
    part->col_intervals = q->col_intervals;
    part->rows = rows.end - rows.begin;
    part->cols = cols.end - cols.begin;
    part->band = dgop_band_of(q->band.lo + shift, q->band.hi + shift);
    for (int32_t n = 0; n < DGOP_PLANES; ++n) {
        DGOP_HIDE(n);
        part->planes[n] = q->planes[n];
        part->planes[n].data += rows.begin * q->planes[n].row_step + cols.begin * q->planes[n].col_step;
    }
}

/* The labels of some rows or columns, from the first on. */
typedef struct {
    const uint8_t *positions, *lasts, *groups;
    int64_t offset; /* what the index adds to the first one's positions */
} dgop_labels;

/* Where a row is in each plane. */
typedef struct {
    uint8_t *dst;
    const uint8_t *src; /* or the constant */
    dgop_labels own, cols;
} dgop_query_cursor;

DGOP_INLINE void dgop_skip_queries(dgop_query_cursor *at, const dgop_queries *q, int64_t count) {
    at->dst += count * q->planes[DGOP_DST].row_step;
    at->src += count * q->planes[DGOP_SRC].row_step;
    at->own.positions += count * q->planes[DGOP_ROW_POSITIONS].row_step;
    at->own.lasts += count * q->planes[DGOP_ROW_LASTS].row_step;
    at->own.groups += count * q->planes[DGOP_ROW_GROUPS].row_step;
    at->own.offset += count * q->row_slope;
    at->cols.positions += count * q->planes[DGOP_COL_POSITIONS].row_step;
    at->cols.lasts += count * q->planes[DGOP_COL_LASTS].row_step;
    at->cols.groups += count * q->planes[DGOP_COL_GROUPS].row_step;
}

DGOP_INLINE dgop_query_cursor dgop_cursor_of(const dgop_queries *q, int64_t i) {
    dgop_query_cursor at = {
        q->planes[DGOP_DST].data,
        q->planes[DGOP_SRC].data,
        {q->planes[DGOP_ROW_POSITIONS].data, q->planes[DGOP_ROW_LASTS].data, q->planes[DGOP_ROW_GROUPS].data, 0},
        {q->planes[DGOP_COL_POSITIONS].data, q->planes[DGOP_COL_LASTS].data, q->planes[DGOP_COL_GROUPS].data, 0}};
    dgop_skip_queries(&at, q, i);
    return at;
}

DGOP_INLINE dgop_token dgop_first_token(dgop_labels labels) {
    const dgop_token token = {(int32_t)dgop_load_32_bits(labels.positions) + labels.offset,
                              (int32_t)dgop_load_32_bits(labels.lasts) + labels.offset,
                              (int32_t)dgop_load_32_bits(labels.groups)};
    return token;
}

/* What a row sees. */
typedef struct {
    int64_t lowest, highest;
    int32_t group;
} dgop_query;

DGOP_INLINE dgop_query dgop_query_of(const dgop_queries *q, dgop_query_cursor at) {
    const dgop_token token = dgop_first_token(at.own);
    const dgop_query query = {token.first + q->band.lo, token.last + q->band.hi, token.group};
    return query;
}

DGOP_INLINE void dgop_skip_labels(dgop_labels *labels, const dgop_queries *q, int64_t count) {
    labels->positions += count * q->planes[DGOP_COL_POSITIONS].col_step;
    labels->lasts += count * q->planes[DGOP_COL_LASTS].col_step;
    labels->groups += count * q->planes[DGOP_COL_GROUPS].col_step;
    labels->offset += count * q->col_slope;
}

/* The labels of the first row's columns, from column j on. */
DGOP_INLINE dgop_labels dgop_labels_at(const dgop_queries *q, int64_t j) {
    dgop_labels labels = dgop_cursor_of(q, 0).cols;
    dgop_skip_labels(&labels, q, j);
    return labels;
}

DGOP_INLINE dgop_token dgop_column_at(const dgop_queries *q, int64_t j) {
    return dgop_first_token(dgop_labels_at(q, j));
}

DGOP_INLINE bool dgop_query_sees(const dgop_query *row, dgop_token col) {
    return ((row->group >= 0) & (col.group == row->group) & (col.last >= row->lowest) & (col.first <= row->highest)) !=
           0;
}

/* Whether all sets have the same labels for their columns. */
DGOP_INLINE bool dgop_sets_share_columns(const dgop_queries *q) {
    return (q->planes[DGOP_COL_POSITIONS].set_step | q->planes[DGOP_COL_LASTS].set_step |
            q->planes[DGOP_COL_GROUPS].set_step) == 0;
}

/* Whether all rows of a set have the same labels for their columns. */
DGOP_INLINE bool dgop_rows_share_columns(const dgop_queries *q) {
    return (q->planes[DGOP_COL_POSITIONS].row_step | q->planes[DGOP_COL_LASTS].row_step |
            q->planes[DGOP_COL_GROUPS].row_step) == 0;
}

DGOP_INLINE bool dgop_is_strided_label(const dgop_queries *q, int32_t plane) {
    return q->planes[plane].col_step != 4 && dgop_is_given(q, plane);
}

DGOP_INLINE bool dgop_has_contiguous_labels(const dgop_queries *q) {
    return !dgop_is_strided_label(q, DGOP_COL_POSITIONS) && !dgop_is_strided_label(q, DGOP_COL_LASTS) &&
           !dgop_is_strided_label(q, DGOP_COL_GROUPS);
}

/* Whether the rows are runs in both arrays. */
DGOP_INLINE bool dgop_has_contiguous_rows(const dgop_queries *q) {
    return q->planes[DGOP_DST].col_step == q->width && (q->inside || q->planes[DGOP_SRC].col_step == q->width);
}

DGOP_END

#endif
