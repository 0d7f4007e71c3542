/* A template for each width: position_mask and position_keep. See call/instances.h, and positions.h for their kernel.
 */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
/* Writes one element, for any strides. */
DGOP_INLINE void DGOP_NAME(dgop_mask_element)(const dgop_job *job, int64_t b, int64_t i, int64_t j, dgop_token row) {
    const void *const within = job->inside ? job->inside : dgop_at(&job->src, b, i, j, DGOP_WIDTH);
    dgop_move_element(dgop_at(&job->dst, b, i, j, DGOP_WIDTH),
                      dgop_sees(row, dgop_token_at(job, DGOP_COL_LABELS, b, j), job->band) ? within : job->outside,
                      DGOP_WIDTH);
}

#if DGOP_HAS_VECTORS
DGOP_INLINE void DGOP_NAME(dgop_compare_query)(const dgop_job *job, const dgop_query *row, dgop_labels labels) {
    const int64_t cols = job->dst.m.cols;
    const int64_t lowest = dgop_max(row->lowest, INT32_MIN);
    const int64_t highest = dgop_min(row->highest, INT32_MAX);
    if (row->group < 0 || lowest > highest) {
        dgop_fill(row->dst, dgop_splat_chunk(job->outside, DGOP_WIDTH), cols * DGOP_WIDTH, DGOP_WIDTH);
        return;
    }
    const dgop_visible visible = dgop_visible_of(row->group, lowest, highest);
    const dgop_vec inside = dgop_splat_vec(job->inside ? job->inside : job->outside, DGOP_WIDTH);
    const dgop_vec outside = dgop_splat_vec(job->outside, DGOP_WIDTH);
    /* NOLINTBEGIN(bugprone-branch-clone): the usual cases get loops without tests */
    if (labels.positions && labels.groups && !row->src)
        dgop_compare_row(row->dst, NULL, cols, labels, visible, inside, outside, DGOP_WIDTH);
    else if (labels.positions && labels.groups)
        dgop_compare_row(row->dst, row->src, cols, labels, visible, inside, outside, DGOP_WIDTH);
    else if (labels.groups && !row->src)
        dgop_compare_row(row->dst, NULL, cols, labels, visible, inside, outside, DGOP_WIDTH);
    else
        dgop_compare_row(row->dst, row->src, cols, labels, visible, inside, outside, DGOP_WIDTH);
    /* NOLINTEND(bugprone-branch-clone) */
}
#endif

DGOP_OUTLINE void DGOP_NAME(dgop_compare_rows)(const dgop_job *DGOP_RESTRICT job, const dgop_queries *DGOP_RESTRICT q) {
    const int64_t cols = job->dst.m.cols;
    for (int64_t b = q->matrices.begin; b < q->matrices.end; ++b) {
        int64_t i = q->rows.begin;
#if DGOP_HAS_VECTORS
        const bool vectors = dgop_has_contiguous_rows(job) && dgop_has_contiguous_labels(job) &&
                             cols >= dgop_compared(DGOP_WIDTH) && cols <= INT32_MAX;
        for (int64_t tried = i; vectors && i < q->rows.end; ++i) {
            const dgop_query row = dgop_query_of(job, b, i, DGOP_WIDTH);
            DGOP_NAME(dgop_compare_query)(job, &row, dgop_labels_of(job, b));
            if (i < tried || q->rows.end - i < DGOP_LEAST_PROMPT || !job->inside || row.group < 0) continue;
            const int64_t prompt = dgop_prompt_length(job, b, i, q->rows.end);
            tried = i + prompt;
            if (prompt >= DGOP_LEAST_PROMPT && dgop_patch_rows(job, b, i, prompt, DGOP_WIDTH)) i = tried - 1;
        }
#endif
        for (; i < q->rows.end; ++i) {
            const dgop_token row = dgop_token_at(job, DGOP_ROW_LABELS, b, i);
            for (int64_t j = 0; j < cols; ++j) DGOP_NAME(dgop_mask_element)(job, b, i, j, row);
        }
    }
}

/* Writes element by element, in a block of matrices at once. If they share their labels, each element is one line. */
DGOP_OUTLINE void DGOP_NAME(dgop_mask_over_batch)(const dgop_job *DGOP_RESTRICT job,
                                                  const dgop_queries *DGOP_RESTRICT q) {
    const bool shared = dgop_has_common_labels(job, DGOP_ROW_LABELS) && dgop_has_common_labels(job, DGOP_COL_LABELS);
    const dgop_axis batch = {q->matrices.end, job->dst.m.batch_stride * DGOP_WIDTH,
                             job->src.m.batch_stride * DGOP_WIDTH};
    const int64_t block = dgop_max(dgop_block_of(batch), DGOP_BATCH_LINE);
    for (int64_t first = 0; first < batch.count; first += block) {
        const int64_t count = dgop_min(block, batch.count - first);
        for (int64_t i = q->rows.begin; i < q->rows.end; ++i) {
            for (int64_t j = 0; j < job->dst.m.cols; ++j) {
                for (int64_t b = first; !shared && b < first + count; ++b)
                    DGOP_NAME(dgop_mask_element)(job, b, i, j, dgop_token_at(job, DGOP_ROW_LABELS, b, i));
                if (!shared) continue;
                const void *const constant = dgop_sees(dgop_token_at(job, DGOP_ROW_LABELS, 0, i),
                                                       dgop_token_at(job, DGOP_COL_LABELS, 0, j), job->band)
                                                 ? job->inside
                                                 : job->outside;
                DGOP_NAME(dgop_copy_line)
                (dgop_at(&job->dst, first, i, j, DGOP_WIDTH),
                 constant ? (const uint8_t *)constant : dgop_at(&job->src, first, i, j, DGOP_WIDTH), count,
                 batch.dst_step, constant ? 0 : batch.src_step);
            }
        }
    }
}

DGOP_OUTLINE void DGOP_NAME(dgop_position_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (dgop_is_single(job) && dgop_position_try_small(job, DGOP_WIDTH)) return;
    const dgop_position_parts parts = {DGOP_NAME(dgop_compare_rows), DGOP_NAME(dgop_mask_over_batch),
                                       DGOP_NAME(dgop_copy_line)};
    dgop_position_any_width(job, DGOP_WIDTH, &parts);
}
#endif

DGOP_DEFINE_ROUTE(dgop_position_route, dgop_position_kernel, DGOP_UNROLLED(dgop_position_loop)(job, DGOP_WIDTH), false)

#endif
