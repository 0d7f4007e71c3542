/* A template for each width: the ops that move one diagonal. See call/instances.h, and diag.h for their kernels. The
 * try_small of one diagonal never declines: the diagonal is done in less time than it takes to call a kernel. */
#ifdef DGOP_NAME

DGOP_INLINE bool DGOP_NAME(dgop_diag_get_try_small)(const dgop_job *job, int64_t per_iteration) {
    const dgop_axis line = dgop_diagonal_line(job, false, DGOP_WIDTH);
    if (DGOP_LIKELY(line.count > 0))
        dgop_copy_short_line(job->dst.data, dgop_on_diagonal(&job->src, 0, job->band.lo, 0, DGOP_WIDTH), line,
                             per_iteration, DGOP_WIDTH);
    return true;
}

DGOP_INLINE bool DGOP_NAME(dgop_diag_set_try_small)(const dgop_job *job, int64_t per_iteration) {
    const dgop_element value = dgop_copy_of(job->inside, DGOP_WIDTH);
    const dgop_axis line = dgop_diagonal_line(job, true, DGOP_WIDTH);
    if (DGOP_LIKELY(line.count > 0))
        dgop_copy_short_line(dgop_on_diagonal(&job->dst, 0, job->band.lo, 0, DGOP_WIDTH),
                             job->inside ? value.bytes : job->src.data, line, per_iteration, DGOP_WIDTH);
    return true;
}

#if DGOP_FAST_KERNELS
DGOP_INLINE bool DGOP_NAME(dgop_diag_try_small)(const dgop_job *job) {
    if (!dgop_is_small_matrix(&job->dst.m)) return false;
    dgop_clear_small(job, DGOP_WIDTH);
    return DGOP_NAME(dgop_diag_set_try_small)(job, DGOP_SMALL_LINE_UNROLL);
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_get_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_diag_get_try_small)(job, DGOP_KERNEL_LINE_UNROLL)) return;
    dgop_gather_diagonals(job, DGOP_WIDTH, DGOP_NAME(dgop_copy_lines), DGOP_NAME(dgop_mover));
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_set_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && DGOP_NAME(dgop_diag_set_try_small)(job, DGOP_KERNEL_LINE_UNROLL)) return;
    dgop_scatter_diagonals(job, DGOP_WIDTH, DGOP_NAME(dgop_mover));
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_kernel)(const dgop_job *job) {
    dgop_embed_diagonals(job, DGOP_WIDTH, DGOP_NAME(dgop_copy_line), DGOP_NAME(dgop_copy_lines), DGOP_NAME(dgop_mover));
}
#endif

DGOP_DEFINE_ROUTE(dgop_diag_route, dgop_diag_kernel, DGOP_UNROLLED(dgop_diag_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(DGOP_NAME(dgop_diag_try_small)(job)))
DGOP_DEFINE_ROUTE(dgop_diag_get_route, dgop_diag_get_kernel, DGOP_UNROLLED(dgop_diag_get_loop)(job, DGOP_WIDTH),
                  DGOP_NAME(dgop_diag_get_try_small)(job, DGOP_SMALL_LINE_UNROLL))
DGOP_DEFINE_ROUTE(dgop_diag_set_route, dgop_diag_set_kernel, DGOP_UNROLLED(dgop_diag_set_loop)(job, DGOP_WIDTH),
                  DGOP_NAME(dgop_diag_set_try_small)(job, DGOP_SMALL_LINE_UNROLL))

#endif
