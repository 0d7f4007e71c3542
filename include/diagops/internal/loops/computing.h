/* The plain loops that compute. loops.h includes this file twice, and says how to read it. */
#ifdef DIAGOPS_IMPL_LOOP

DIAGOPS_IMPL_BEGIN

/* x = formula(x, p) on a diagonal, where p comes from the source vector, or is alpha. */
DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_update)(const diagops_impl_job *job,
                                                                diagops_impl_formula formula, bool by_vector,
                                                                diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const int64_t length = diagops_impl_length(job->dst.m.rows, job->dst.m.cols, job->band.lo);
    const diagops_impl_number alpha = diagops_impl_load_number(by_vector ? diagops_impl_zero() : job->alpha, dtype);
    for (int64_t b = 0; b < job->dst.m.batch; ++b) {
        DIAGOPS_IMPL_FOR(n, 0, length) {
            uint8_t *const x = diagops_impl_on_diagonal(&job->dst, b, job->band.lo, n, width);
            diagops_impl_compute(formula, x, x,
                                 by_vector ? diagops_impl_load_number(diagops_impl_at(&job->src, b, 0, n, width), dtype)
                                           : alpha,
                                 alpha, dtype);
        }
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_shift)(const diagops_impl_job *job, diagops_dtype dtype) {
    DIAGOPS_IMPL_LOOP(diagops_impl_update)(job, DIAGOPS_IMPL_PLUS, false, dtype);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_stretch)(const diagops_impl_job *job, diagops_dtype dtype) {
    DIAGOPS_IMPL_LOOP(diagops_impl_update)(job, DIAGOPS_IMPL_TIMES, false, dtype);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_add)(const diagops_impl_job *job, diagops_dtype dtype) {
    DIAGOPS_IMPL_LOOP(diagops_impl_update)(job, DIAGOPS_IMPL_PLUS, true, dtype);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_trace)(const diagops_impl_job *job, diagops_dtype dtype) {
    const int64_t length = diagops_impl_length(job->src.m.rows, job->src.m.cols, job->band.lo);
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        diagops_impl_number sum = diagops_impl_no_sum();
        DIAGOPS_IMPL_FOR(n, 0, length)
            sum = diagops_impl_add(
                sum, diagops_impl_term(
                         diagops_impl_on_diagonal(&job->src, b, job->band.lo, n, diagops_impl_width(dtype)), dtype));
        diagops_impl_store_sum(diagops_impl_at(&job->dst, b, 0, 0, diagops_impl_sum_width(dtype)), sum, dtype);
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_combine)(const diagops_impl_job *job,
                                                                 diagops_impl_formula formula, bool in_place,
                                                                 diagops_dtype dtype) {
    const diagops_impl_number alpha = diagops_impl_load_number(job->alpha, dtype);
    const diagops_impl_number beta =
        diagops_impl_load_number(formula == DIAGOPS_IMPL_BLEND ? job->beta : diagops_impl_zero(), dtype);
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, diagops_impl_width(dtype));
    if (in_place) diagops_impl_read_itself(&w);
    diagops_impl_orient(&w);
    const diagops_impl_range rows = diagops_impl_rows_of(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DIAGOPS_IMPL_FOR(i, rows.begin, rows.end) {
            const diagops_impl_range cols = diagops_impl_cols_of(&w, i);
            DIAGOPS_IMPL_FOR_INNER(j, cols.begin, cols.end)
                diagops_impl_compute(formula, diagops_impl_dst_at(&w, b, i, j), diagops_impl_src_at(&w, b, i, j), alpha,
                                     beta, dtype);
        }
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_scale)(const diagops_impl_job *job, diagops_dtype dtype) {
    DIAGOPS_IMPL_LOOP(diagops_impl_combine)(job, DIAGOPS_IMPL_TIMES, true, dtype);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_axpby)(const diagops_impl_job *job, diagops_dtype dtype) {
    if (diagops_impl_equals_zero(job->beta, dtype))
        DIAGOPS_IMPL_LOOP(diagops_impl_combine)(job, DIAGOPS_IMPL_TIMES, false, dtype);
    else
        DIAGOPS_IMPL_LOOP(diagops_impl_combine)(job, DIAGOPS_IMPL_BLEND, false, dtype);
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_weigh)(const diagops_impl_job *job, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    const diagops_impl_operand *const left = &job->extra[0];
    const diagops_impl_operand *const right = &job->extra[1];
    for (int64_t b = 0; b < job->dst.m.batch; ++b) {
        DIAGOPS_IMPL_FOR(i, 0, job->dst.m.rows) {
            const diagops_impl_number p = diagops_impl_load_number(
                left->data ? diagops_impl_at(left, b, 0, i, width) : diagops_impl_zero(), dtype);
            DIAGOPS_IMPL_FOR(j, 0, job->dst.m.cols) {
                diagops_impl_number x = diagops_impl_load_number(diagops_impl_at(&job->src, b, i, j, width), dtype);
                if (left->data) x = diagops_impl_multiply(p, x, dtype);
                if (right->data)
                    x = diagops_impl_multiply(
                        x, diagops_impl_load_number(diagops_impl_at(right, b, 0, j, width), dtype), dtype);
                if (left->data || right->data)
                    diagops_impl_store_number(diagops_impl_at(&job->dst, b, i, j, width), x, dtype);
                else
                    diagops_impl_move_element(diagops_impl_at(&job->dst, b, i, j, width),
                                              diagops_impl_at(&job->src, b, i, j, width), width);
            }
        }
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_symmetrize)(const diagops_impl_job *job, diagops_dtype dtype) {
    const diagops_symmetry symmetry = job->option;
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->dst.m, diagops_impl_width(dtype));
    for (int64_t b = 0; b < w.batch.count; ++b) {
        DIAGOPS_IMPL_FOR(i, 0, w.rows.count) {
            DIAGOPS_IMPL_FOR_INNER(j, 0, i)
                diagops_impl_average_pair(diagops_impl_dst_at(&w, b, i, j), diagops_impl_dst_at(&w, b, j, i),
                                          diagops_impl_src_at(&w, b, i, j), diagops_impl_src_at(&w, b, j, i), symmetry,
                                          dtype);
            diagops_impl_average_alone(diagops_impl_dst_at(&w, b, i, i), diagops_impl_src_at(&w, b, i, i), symmetry,
                                       dtype);
        }
    }
}

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_asymmetry)(const diagops_impl_job *job, diagops_dtype dtype) {
    const int64_t width = diagops_impl_width(dtype);
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        double largest = 0.0;
        DIAGOPS_IMPL_FOR(i, 0, job->src.m.rows) {
            DIAGOPS_IMPL_FOR_INNER(j, 0, i + 1)
                largest = diagops_impl_farther(largest, diagops_impl_at(&job->src, b, i, j, width),
                                               diagops_impl_at(&job->src, b, j, i, width), job->option, dtype);
        }
        diagops_impl_store_double(diagops_impl_at(&job->dst, b, 0, 0, 8), largest);
    }
}

/* The norm of matrix b, but that the Frobenius norm is left as the sum of the squares of scale * x. */
DIAGOPS_IMPL_INLINE double DIAGOPS_IMPL_LOOP(diagops_impl_measure)(const diagops_impl_walk *w, int64_t b,
                                                                   diagops_norm norm, double scale,
                                                                   diagops_dtype dtype) {
    const diagops_impl_range rows = diagops_impl_rows_of(w);
    const bool by_bits = norm == DIAGOPS_NORM_MAX && diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_REAL;
    uint64_t largest = 0;
    double result = 0.0;
    DIAGOPS_IMPL_FOR(i, rows.begin, rows.end) {
        const diagops_impl_range cols = diagops_impl_cols_of(w, i);
        double row = norm == DIAGOPS_NORM_MAX ? result : 0.0;
        DIAGOPS_IMPL_FOR_INNER(j, cols.begin, cols.end) {
            const uint8_t *const x = diagops_impl_src_at(w, b, i, j);
            if (by_bits)
                largest = diagops_impl_larger_bits(largest, x, dtype);
            else
                row = diagops_impl_accumulate(norm, row, diagops_impl_load_number(x, dtype), scale, dtype);
        }
        result = norm == DIAGOPS_NORM_FROBENIUS ? result + row
                 : norm == DIAGOPS_NORM_MAX     ? row
                                                : diagops_impl_larger(result, row);
    }
    return by_bits ? diagops_impl_value_of_bits(largest, dtype) : result;
}

#if !DIAGOPS_IMPL_UNROLLED
/* The Frobenius norm of matrix b, from the sum of its squares. Only 64-bit parts may need a second, scaled sum. */
DIAGOPS_IMPL_INLINE double diagops_impl_frobenius(const diagops_impl_walk *w, int64_t b, double squares,
                                                  diagops_dtype dtype) {
    const double scale = diagops_impl_part_width(dtype) == 8 ? diagops_impl_rescue(squares) : 1.0;
    if (DIAGOPS_IMPL_LIKELY(scale == 1.0)) return diagops_impl_root(squares);
    return diagops_impl_root(diagops_impl_measure_plain(w, b, DIAGOPS_NORM_FROBENIUS, scale, dtype)) / scale;
}
#endif

DIAGOPS_IMPL_INLINE void DIAGOPS_IMPL_LOOP(diagops_impl_norm)(const diagops_impl_job *job, diagops_dtype dtype) {
    const diagops_norm norm = job->option;
    diagops_impl_walk w;
    diagops_impl_walk_of(&w, job, &job->src.m, diagops_impl_width(dtype));
    if (norm == DIAGOPS_NORM_ONE) diagops_impl_transpose_walk(&w);
    for (int64_t b = 0; b < w.batch.count; ++b) {
        const double result = DIAGOPS_IMPL_LOOP(diagops_impl_measure)(&w, b, norm, 1.0, dtype);
        diagops_impl_store_double(diagops_impl_at(&job->dst, b, 0, 0, 8),
                                  norm == DIAGOPS_NORM_FROBENIUS ? diagops_impl_frobenius(&w, b, result, dtype)
                                                                 : result);
    }
}

DIAGOPS_IMPL_END

#endif
