/* A template for each width: bandwidth. See call/instances.h, and bandwidth.h for its search. */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
/* In a small square, the loops of the search cost more than its elements do. So each size gets the unrolled loop. The
 * steps of this batch count elements. */
DGOP_OUTLINE void DGOP_NAME(dgop_square_bandwidths)(uint8_t *dst, const uint8_t *src, int64_t n, int64_t row_stride,
                                                    const dgop_axis *DGOP_RESTRICT batch, diagops_dtype dtype) {
    DGOP_UNROLL
    for (int64_t side = 2; side <= DGOP_SQUARE_SIDE; ++side) {
        if (n != side) continue;
        const diagops_layout pairs = {batch->count, 1, 2, batch->dst_step, 0, 1};
        const diagops_layout squares = {batch->count, side, side, batch->src_step, row_stride, 1};
        dgop_job job;
        dgop_start_job(&job, DGOP_BANDWIDTH, dtype, dst, pairs, src, squares, 0, 0);
        DGOP_UNROLLED(dgop_bandwidth_loop)(&job, DGOP_WIDTH);
    }
}

/* Does a job of such squares with contiguous rows, alone or in a batch. */
DGOP_INLINE bool DGOP_NAME(dgop_bandwidth_try_small)(const dgop_job *job) {
    const diagops_layout *const m = &job->src.m;
    if (m->rows != m->cols || m->rows < 2 || m->rows > DGOP_SQUARE_SIDE || m->col_stride != 1 ||
        job->dst.m.col_stride != 1)
        return false;
    const dgop_axis batch = {m->batch, job->dst.m.batch_stride, m->batch_stride};
    DGOP_NAME(dgop_square_bandwidths)(job->dst.data, job->src.data, m->rows, m->row_stride, &batch, job->dtype);
    return true;
}

DGOP_OUTLINE void DGOP_NAME(dgop_bandwidth_kernel)(const dgop_job *DGOP_RESTRICT job) {
    const diagops_layout *const m = &job->src.m;
    if (m->batch_stride == 1 && m->batch >= DGOP_LEAST_BATCH && (m->rows | m->cols) <= INT32_MAX) {
        for (int64_t b = 0; b < m->batch; b += DGOP_BANDWIDTH_BATCH) {
            for (int64_t sign = -1; sign <= 1; sign += 2)
                dgop_bandwidths_over_batch(job, b, dgop_min(DGOP_BANDWIDTH_BATCH, m->batch - b), sign, DGOP_WIDTH);
        }
        return;
    }
    if (DGOP_NAME(dgop_bandwidth_try_small)(job)) return;
    const bool swap = dgop_is_inner(dgop_axis_of(m->rows, m->row_stride, 0), dgop_axis_of(m->cols, m->col_stride, 0));
    const int64_t along = (swap ? m->row_stride : m->col_stride) * DGOP_WIDTH;
    if (along == DGOP_WIDTH)
        dgop_find_bandwidths(job, swap, DGOP_WIDTH, true, DGOP_WIDTH);
    else if (along == -DGOP_WIDTH)
        dgop_find_bandwidths(job, swap, -DGOP_WIDTH, true, DGOP_WIDTH);
    else
        dgop_find_bandwidths(job, swap, along, false, DGOP_WIDTH);
}
#endif

DGOP_DEFINE_ROUTE(dgop_bandwidth_route, dgop_bandwidth_kernel, DGOP_UNROLLED(dgop_bandwidth_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(DGOP_NAME(dgop_bandwidth_try_small)(job)))

#endif
