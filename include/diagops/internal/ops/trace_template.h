/* A template for each kind of number: trace. See call/instances.h. A sum starts from +0. */
#ifdef DGOP_NAME

DGOP_INLINE void DGOP_NAME(dgop_trace_loop)(const dgop_job *job) {
    const int64_t length = dgop_length(job->src.m.rows, job->src.m.cols, job->band.lo);
    const bool is_signed = dgop_is_signed(job->dtype);
    for (int64_t b = 0; b < job->src.m.batch; ++b) {
        DGOP_SUM_TYPE sum = DGOP_NAME(dgop_summand)(dgop_zero(), false);
        DGOP_FOR(n, 0, length)
            sum = DGOP_ADD_SUMS(
                sum, DGOP_NAME(dgop_summand)(dgop_on_diagonal(&job->src, b, job->band.lo, n, DGOP_WIDTH), is_signed));
        DGOP_NAME(dgop_store_sum)(dgop_at(&job->dst, b, 0, 0, dgop_sum_width(DGOP_DTYPE)), sum);
    }
}

/* The sum of a line that has elements. Two partial sums hide the latency of adding floats. */
DGOP_INLINE DGOP_SUM_TYPE DGOP_NAME(dgop_sum_line)(const uint8_t *src, dgop_axis line, bool is_signed) {
    DGOP_SUM_TYPE even = DGOP_NAME(dgop_summand)(dgop_zero(), false);
    DGOP_SUM_TYPE odd = even;
    for (;; line.count -= DGOP_PER_ITERATION) {
        DGOP_UNROLL
        for (int64_t done = 1; done <= DGOP_PER_ITERATION; ++done, src += line.src_step) {
            if (done & 1 || !DGOP_IS_FLOAT)
                odd = DGOP_ADD_SUMS(odd, DGOP_NAME(dgop_summand)(src, is_signed));
            else
                even = DGOP_ADD_SUMS(even, DGOP_NAME(dgop_summand)(src, is_signed));
            if (!DGOP_LIKELY(done < line.count)) return DGOP_ADD_SUMS(even, odd);
        }
    }
}

DGOP_INLINE bool DGOP_NAME(dgop_trace_try_small)(const dgop_job *job) {
    const dgop_axis line = dgop_diagonal_line(job, false, DGOP_WIDTH);
    if (!DGOP_LIKELY(line.count > 0)) return false;
    if (DGOP_IS_STAGED && !DGOP_FAST_KERNELS) return false; /* a compiled kernel may convert by instruction */
    DGOP_NAME(dgop_store_sum)
    (job->dst.data, DGOP_NAME(dgop_sum_line)(dgop_on_diagonal(&job->src, 0, job->band.lo, 0, DGOP_WIDTH), line,
                                             dgop_is_signed(job->dtype)));
    return true;
}

#if DGOP_FAST_KERNELS
DGOP_INLINE void DGOP_NAME(dgop_sum_each)(uint8_t *dst, const uint8_t *src, dgop_axis batch, dgop_axis line,
                                          bool is_signed) {
    for (int64_t b = 0; b < batch.count; ++b) DGOP_NAME(dgop_store_sum)
    (dst + b * batch.dst_step, DGOP_NAME(dgop_sum_line)(src + b * batch.src_step, line, is_signed));
}

DGOP_OUTLINE void DGOP_NAME(dgop_sum_lines)(uint8_t *dst, const uint8_t *src, const dgop_axis *lines,
                                            const dgop_axis *line, bool is_signed) {
    dgop_axis batch = *lines;
#if DGOP_USES_VEC /* Where the batch is the innermost axis, four vecs of sums stay in registers. */
    const int64_t per_vec = DGOP_VEC_BYTES / 8;
    for (; batch.src_step == DGOP_WIDTH && batch.dst_step == DGOP_WIDTH && batch.count >= 4 * per_vec;
         batch.count -= 4 * per_vec) {
        dgop_vec sums[4] = {dgop_zero_vec(), dgop_zero_vec(), dgop_zero_vec(), dgop_zero_vec()};
        for (int64_t n = 0; n < line->count; ++n) {
            DGOP_UNROLL
            for (int64_t v = 0; v < 4; ++v)
                sums[v] = DGOP_F64_VEC(dgop_add)(
                    sums[v], DGOP_VEC(dgop_load_doubles)(src + n * line->src_step + v * per_vec * DGOP_WIDTH, per_vec,
                                                         dgop_all_ones()));
        }
        DGOP_UNROLL
        for (int64_t v = 0; v < 4; ++v) DGOP_VEC(dgop_store_doubles)(dst + v * per_vec * DGOP_WIDTH, sums[v]);
        dst += 4 * per_vec * DGOP_WIDTH;
        src += 4 * per_vec * DGOP_WIDTH;
    }
#endif
    if (dgop_traits_of(DGOP_DTYPE)->category == DGOP_UNSIGNED && DGOP_WIDTH < 8 &&
        is_signed) /* only then does a sign extend */
        DGOP_NAME(dgop_sum_each)(dst, src, batch, *line, true);
    else
        DGOP_NAME(dgop_sum_each)(dst, src, batch, *line, false);
}

DGOP_OUTLINE void DGOP_NAME(dgop_trace_kernel)(const dgop_job *job) {
    dgop_trace_any_kind(job, DGOP_WIDTH, DGOP_NAME(dgop_sum_lines));
}
#endif

DGOP_DEFINE_ROUTE(dgop_trace_route, dgop_trace_kernel, DGOP_NAME(dgop_trace_loop)(job),
                  DGOP_NAME(dgop_trace_try_small)(job))

#endif
