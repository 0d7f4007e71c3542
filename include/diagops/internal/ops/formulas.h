/* What the calls that apply a formula share: diag_shift, diag_scale, diag_add, band_scale, band_axpby and
 * diag_multiply. The formulas themselves are in formulas_template.h and diag_multiply_template.h. */
#ifndef DGOP_OPS_FORMULAS_H
#define DGOP_OPS_FORMULAS_H

#include "../engine/formula.h"
#include "../engine/share.h"
#include "../engine/triangle.h"

DGOP_BEGIN

/* Defines a formula for the template's numbers, and for its vecs if it has any. EXPRESSION(OF) is in terms of src, dst,
 * alpha and beta, and names each operation as OF(dgop_add). */
#define DGOP_DEFINE_FORMULA(formula, EXPRESSION)                 \
    DGOP_FORMULA_OF(DGOP_NAME, DGOP_NUMBER, formula, EXPRESSION) \
    DGOP_IF_VEC(DGOP_FORMULA_OF(DGOP_VEC, dgop_vec, formula, EXPRESSION))
#define DGOP_FORMULA_OF(OF, T, formula, EXPRESSION)              \
    static inline T OF(formula)(T src, T dst, T alpha, T beta) { \
        (void)src, (void)dst, (void)alpha, (void)beta;           \
        return EXPRESSION(OF);                                   \
    }

/* A formula as dgop_compute_rows takes it: for numbers, and then for vecs if the template has any. */
#define DGOP_BOTH(formula) DGOP_NAME(formula) DGOP_IF_VEC(, DGOP_VEC(formula))

/* Defines the sweeper of a formula with constant factors. Long rows of small floats are staged instead. */
#define DGOP_DEFINE_SWEEPER(sweeper, formula, usage)                           \
    DGOP_OUTLINE void DGOP_NAME(sweeper)(const dgop_walk *DGOP_RESTRICT w) {   \
        DGOP_TRY_STAGED(sweeper, usage)                                        \
        if (!DGOP_IS_STAGED && dgop_is_contiguous(w))                          \
            DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(formula), usage, true);  \
        else                                                                   \
            DGOP_NAME(dgop_compute_rows)(w, DGOP_BOTH(formula), usage, false); \
    }

/* In a sweeper, this sends the walk `w` through the same sweeper of f32 and returns, if that pays. */
#define DGOP_TRY_STAGED(sweeper, usage)                                                                       \
    DGOP_IF_STAGED(if (dgop_repays_staging(w, DGOP_DTYPE)) {                                                  \
        dgop_compute_staged(w, usage, DGOP_KIND_F32(sweeper), DGOP_NAME(dgop_widen), DGOP_NAME(dgop_narrow)); \
        return;                                                                                               \
    })

/* In an op, this tries `job` as triangles if the template has vecs. */
#define DGOP_TRY_TRIANGLES(compute) \
    (DGOP_IF_VEC(dgop_try_triangle_formula(job, DGOP_WIDTH, DGOP_NAME(compute)) ||) false)

/* The walk of a job that has a formula. A call without a source works in place. */
DGOP_INLINE void dgop_formula_walk_of(dgop_walk *w, const dgop_job *job, int64_t width) {
    dgop_walk_of(w, job, &job->dst.m, width);
    if (dgop_signature_of(job->call)->src == DGOP_NOTHING) dgop_read_itself(w);
}

/* The kernel of a formula whose factors are the job's constants. */
DGOP_OUTLINE void dgop_sweep_formula(const dgop_job *job, int64_t width, dgop_sweeper sweeper) {
    const dgop_factor factors[2] = {dgop_constant_factor(job->alpha), dgop_constant_factor(job->beta)};
    dgop_walk w;
    dgop_formula_walk_of(&w, job, width);
    if (job->call == DGOP_DIAG_ADD) dgop_read_vector(&w);
    w.factors = factors;
    if (dgop_is_shared(job)) dgop_orient(&w);
    if (dgop_take_share(&w)) dgop_sweep(&w, sweeper);
}

/* Computes triangles, with alpha and beta. */
typedef void (*dgop_triangle_computer)(const dgop_triangles *triangles, const void *alpha, const void *beta);

/* Does a formula on a small triangle with contiguous rows or columns, or on a batch of them. Otherwise it is false. */
DGOP_INLINE bool dgop_try_triangle_formula(const dgop_job *job, int64_t width, dgop_triangle_computer compute) {
    dgop_walk w;
    dgop_triangles triangles;
    dgop_formula_walk_of(&w, job, width);
    if (w.cols.dst_step != width) dgop_transpose_walk(&w);
    if (!dgop_triangles_of(&triangles, &w, DGOP_DIRECT_SIDE, width)) return false;
    compute(&triangles, job->alpha, dgop_constant_factor(job->beta).data);
    return true;
}

/* diag_multiply's vector for the rows, or for the columns, as a factor. */
DGOP_INLINE dgop_factor dgop_vector_factor(const dgop_operand *vector, bool by_cols, int64_t width) {
    const int64_t step = vector->m.col_stride * width;
    const dgop_factor factor = {vector->data, dgop_wrapping_mul(vector->m.batch_stride, width), by_cols ? 0 : step,
                                by_cols ? step : 0};
    return factor;
}

/* The try_small of diag_multiply: a matrix with both factors and contiguous rows is in the right order as it is. */
DGOP_INLINE bool dgop_try_small_product(const dgop_job *job, int64_t width, dgop_sweeper both) {
    if (!job->extra[0].data || !job->extra[1].data || job->dst.m.col_stride != 1 || job->dst.m.rows > DGOP_DIRECT_SIDE)
        return false;
    const dgop_factor factors[2] = {dgop_vector_factor(&job->extra[0], false, width),
                                    dgop_vector_factor(&job->extra[1], true, width)};
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    w.factors = factors;
    w.job = NULL; /* so that a typed call's job stays in registers */
    both(&w);
    return true;
}

/* The kernel of diag_multiply. `both` sweeps with two factors, and `one` with alpha alone. A factor is sorted as the
 * source of a walk of its own, which gives its axes the order of the matrix's. */
DGOP_OUTLINE void dgop_sweep_product(const dgop_job *job, int64_t width, dgop_sweeper one, dgop_sweeper both) {
    dgop_walk w;
    dgop_walk_of(&w, job, &job->dst.m, width);
    const dgop_range rows = dgop_share_of(job, w.rows.count);
    if (rows.begin == rows.end) return;
    dgop_slice_walk(&w, rows, dgop_range_of(0, w.cols.count));
    dgop_factor factors[2] = {dgop_constant_factor(NULL), dgop_constant_factor(NULL)};
    int32_t count = 0;
    for (int32_t side = 0; side < 2; ++side) {
        if (!job->extra[side].data) continue;
        const dgop_factor given = dgop_vector_factor(&job->extra[side], side == 1, width);
        dgop_walk v = w;
        v.src = dgop_factor_at(&given, 0, rows.begin, 0);
        v.batch.src_step = given.batch_step;
        v.rows.src_step = given.row_step;
        v.cols.src_step = given.col_step;
        dgop_sort_axes(&v);
        const dgop_factor sorted = {v.src, v.batch.src_step, v.rows.src_step, v.cols.src_step};
        factors[count++] = sorted;
    }
    dgop_sort_axes(&w);
    dgop_make_whole(&w);
    w.factors = factors;
    if (count > 0) {
        (count == 1 ? one : both)(&w);
        return;
    }
    for (int64_t b = 0; b < w.batch.count && w.src != w.dst; ++b) { /* with no factor, all bits are kept */
        for (int64_t i = 0; i < w.rows.count; ++i) {
            const int64_t together = dgop_is_contiguous(&w) ? w.cols.count : 1;
            for (int64_t j = 0; j < w.cols.count; j += together)
                DGOP_MEMMOVE(dgop_dst_at(&w, b, i, j), dgop_src_at(&w, b, i, j), (size_t)(together * width));
        }
    }
}

DGOP_END

#endif
