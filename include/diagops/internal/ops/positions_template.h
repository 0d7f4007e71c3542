/* A template for each width: the masks by position and by interval. positions.h has their kernel, and
 * call/instances.h describes templates. */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
/* Writes rows element by element, for any strides. */
DGOP_OUTLINE void DGOP_NAME(dgop_mask_elements)(const dgop_queries *DGOP_RESTRICT q) {
    const uint8_t *from[2] = {(const uint8_t *)q->outside, NULL}; /* an index is no branch */
    dgop_query_cursor at = dgop_cursor_of(q, 0);
    for (int64_t left = q->rows;; dgop_skip_queries(&at, q, 1)) {
        const dgop_query row = dgop_query_of(q, at);
        dgop_labels labels = at.cols;
        for (int64_t j = 0;; dgop_skip_labels(&labels, q, 1)) {
            from[1] = at.src + j * q->planes[DGOP_SRC].col_step;
            dgop_move_element(at.dst + j * q->planes[DGOP_DST].col_step,
                              from[dgop_query_sees(&row, dgop_first_token(labels))], DGOP_WIDTH);
            if (++j == q->cols) break;
        }
        if (--left == 0) return;
    }
}

DGOP_OUTLINE void DGOP_NAME(dgop_compare_rows)(const dgop_queries *DGOP_RESTRICT q) {
    if (q->inside)
        dgop_compare_each_row(q, false, false, DGOP_WIDTH);
    else
        dgop_compare_each_row(q, true, false, DGOP_WIDTH);
}

DGOP_OUTLINE void DGOP_NAME(dgop_compare_intervals)(const dgop_queries *DGOP_RESTRICT q) {
    if (q->inside && !DGOP_HAS_VECTORS)
        dgop_compare_each_row(q, false, true, DGOP_WIDTH);
    else
        dgop_compare_each_row(q, true, true, DGOP_WIDTH);
}

DGOP_OUTLINE void DGOP_NAME(dgop_position_kernel)(const dgop_job *DGOP_RESTRICT job) {
    const dgop_position_parts parts = {DGOP_NAME(dgop_compare_rows), DGOP_NAME(dgop_compare_intervals),
                                       DGOP_NAME(dgop_mask_elements), DGOP_NAME(dgop_copy_line)};
    dgop_position_any_width(job, DGOP_WIDTH, &parts);
}
#endif

DGOP_DEFINE_ROUTE(dgop_position_route, dgop_position_kernel, DGOP_UNROLLED(dgop_position_loop)(job, DGOP_WIDTH), false)

#endif
