/* What all kinds of number share of band_norm. Its walk follows the source's order, and may be transposed. So inside
 * the kernel DIAGOPS_NORM_INF means sums along the walk's rows, and DIAGOPS_NORM_ONE means sums down its columns.
 *
 * A total is a norm, except that the total of a Frobenius norm is the sum of the squares. */
#ifndef DGOP_OPS_BAND_NORM_H
#define DGOP_OPS_BAND_NORM_H

#include "../engine/magnitude.h"
#include "../engine/staging.h"
#include "../engine/triangle.h"

DGOP_BEGIN

/* Room for totals, aligned so that no vec of them straddles two cache lines. */
typedef union {
    double values[DGOP_TOTALS];
    dgop_chunk alignment;
} dgop_totals;

/* Sets the total of each matrix in a walk. */
typedef void (*dgop_measurer)(const dgop_walk *w, diagops_norm norm, double *totals);

/* Takes element n of a line into totals[n]. */
typedef void (*dgop_accumulator)(double *totals, const uint8_t *src, int64_t step, int64_t count, diagops_norm norm,
                                 bool is_signed);

#if DGOP_HAS_FLOAT_VECTORS
/* What the panels of band_norm_vec_template.h have taken in. It lives in registers. */
typedef struct {      /* NOLINT(clang-analyzer-optin.performance.Padding) */
    dgop_vec sums[4]; /* one for each row of a panel */
    dgop_maximum maximum;
    uint8_t *columns; /* the sums down the columns of a strip */
} dgop_panel;
#endif

/* Takes the sum of one row into the total of its matrix. DIAGOPS_NORM_MAX has no sums. */
DGOP_INLINE double dgop_take_row_total(diagops_norm norm, double total, double row) {
    if (norm == DIAGOPS_NORM_MAX) return total;
    return norm == DIAGOPS_NORM_FROBENIUS ? total + row : dgop_larger(total, row);
}

/* The walk over the source. It stands for the destination too, which is the array whose order a walk follows. */
DGOP_INLINE void dgop_source_walk_of(dgop_walk *w, const dgop_job *job, int64_t width) {
    dgop_walk_of(w, job, &job->src.m, width);
    /* Or GCC loads two fields of the job at once, and such a load must wait for the stores that have just made it. */
    DGOP_HIDE(w->src);
    DGOP_HIDE(w->rows.count);
    DGOP_HIDE(w->rows.src_step);
    w->dst = dgop_without_const(w->src);
    w->batch.dst_step = w->batch.src_step;
    w->rows.dst_step = w->rows.src_step;
    w->cols.dst_step = w->cols.src_step;
}

/* Transposes a walk, and returns the norm that is the same on it. */
DGOP_INLINE diagops_norm dgop_transpose_norm(dgop_walk *w, diagops_norm norm) {
    dgop_transpose_walk(w);
    return norm == DIAGOPS_NORM_ONE || norm == DIAGOPS_NORM_INF ? DIAGOPS_NORM_ONE + DIAGOPS_NORM_INF - norm : norm;
}

DGOP_INLINE bool dgop_is_batch_innermost(const dgop_walk *w) {
    return w->batch.src_step == w->width && w->job->matrices >= DGOP_BATCH_LINE;
}

/* Makes a job's walk in the order that is fastest to read, and returns the norm to take of it. */
DGOP_OUTLINE diagops_norm dgop_norm_walk_of(dgop_walk *w, const dgop_job *job, int64_t width, bool has_vecs) {
    diagops_norm norm = job->option;
    dgop_source_walk_of(w, job, width);
    if (!dgop_crop(w)) return norm;
    if (dgop_is_batch_innermost(w)) return norm == DIAGOPS_NORM_ONE ? dgop_transpose_norm(w, norm) : norm;
    if (dgop_is_inner(w->rows, w->cols)) norm = dgop_transpose_norm(w, norm);
    if (w->cols.dst_step < 0) dgop_orient_upwards(w);
    if ((norm == DIAGOPS_NORM_MAX || norm == DIAGOPS_NORM_FROBENIUS) && dgop_is_whole(w) &&
        dgop_join_axes(&w->cols, &w->rows))
        dgop_make_whole(w);
    const int64_t least = has_vecs && w->cols.src_step == width ? DGOP_LEAST_PANEL : DGOP_LEAST_SUMMED_ROW;
    return norm == DIAGOPS_NORM_ONE && dgop_widest_row(w) < least ? dgop_transpose_norm(w, norm) : norm;
}

/* Measures a walk whose batch is innermost, with lines that follow the batch. The norm is not DIAGOPS_NORM_ONE. */
DGOP_OUTLINE void dgop_measure_over_batch(const dgop_walk *w, diagops_norm norm, double *totals,
                                          dgop_accumulator accumulate) {
    dgop_totals row_sums;
    double *const sums = norm == DIAGOPS_NORM_INF ? row_sums.values : totals;
    const int64_t count = w->batch.count;
    const bool is_signed = dgop_is_signed(w->job->dtype);
    DGOP_MEMSET(totals, 0, (size_t)count * sizeof *totals);
    for (int64_t i = 0; i < w->rows.count; ++i) {
        const dgop_range cols = dgop_cols_of(w, i);
        if (sums != totals) DGOP_MEMSET(sums, 0, (size_t)count * sizeof *sums);
        for (int64_t j = cols.begin; j < cols.end; ++j)
            accumulate(sums, dgop_src_at(w, 0, i, j), w->batch.src_step, count, norm, is_signed);
        if (sums == totals) continue;
        int64_t b = 0;
#if DGOP_HAS_FLOAT_VECTORS
        for (; b + DGOP_VEC_BYTES / 8 <= count; b += DGOP_VEC_BYTES / 8)
            dgop_store_vec((uint8_t *)(totals + b),
                           dgop_larger_doubles(dgop_load_vec(totals + b), dgop_load_vec(sums + b)), DGOP_VEC_BYTES);
#endif
        for (; b < count; ++b) totals[b] = dgop_larger(totals[b], sums[b]);
    }
}

/* Finds the largest column sums, for any strides. A strip of columns is read row by row. */
DGOP_OUTLINE void dgop_measure_columns(const dgop_walk *w, double *totals, dgop_accumulator accumulate) {
    dgop_totals room;
    double *const sums = room.values;
    const bool is_signed = dgop_is_signed(w->job->dtype);
    for (int64_t b = 0; b < w->batch.count; ++b) {
        double largest = 0.0;
        for (int64_t left = 0; left < w->cols.count; left += DGOP_TOTALS) {
            const int64_t count = dgop_min(DGOP_TOTALS, w->cols.count - left);
            const int64_t end = dgop_min(w->rows.count, left + count - w->band.lo);
            DGOP_MEMSET(sums, 0, (size_t)count * sizeof *sums);
            for (int64_t i = dgop_max(left - w->band.hi, 0); i < end; ++i) {
                const dgop_range cols = dgop_cols_of(w, i);
                const int64_t begin = dgop_max(cols.begin, left);
                accumulate(sums + (begin - left), dgop_src_at(w, b, i, begin), w->cols.src_step,
                           dgop_min(cols.end, left + count) - begin, DIAGOPS_NORM_ONE, is_signed);
            }
            for (int64_t n = 0; n < count; ++n) largest = dgop_larger(largest, sums[n]);
        }
        totals[b] = largest;
    }
}

/* Measures the rows of small floats with the measurer of f32. The totals of the pieces are combined in double. */
DGOP_OUTLINE void dgop_measure_staged(const dgop_walk *w, diagops_norm norm, double *totals, dgop_measurer measure,
                                      dgop_widener widen) {
    float floats[DGOP_STAGED_FLOATS];
    for (int64_t b = 0; b < w->batch.count; ++b) {
        dgop_cursor row = dgop_first_row(w, b);
        totals[b] = 0.0;
        do {
            double row_total = 0.0;
            for (int64_t j = 0; j < row.line.count; j += DGOP_STAGED_FLOATS) {
                dgop_walk piece;
                double total = 0.0;
                dgop_staged_walk_of(&piece, floats, floats, dgop_min(DGOP_STAGED_FLOATS, row.line.count - j), w->job);
                widen(floats, row.src + j * row.line.src_step, row.line.src_step, piece.cols.count);
                measure(&piece, norm, &total);
                row_total = dgop_combine(norm, row_total, total);
            }
            totals[b] = norm == DIAGOPS_NORM_FROBENIUS ? totals[b] + row_total : dgop_larger(totals[b], row_total);
        } while (dgop_next_row(w, &row));
    }
}

DGOP_END

#endif
