/* A template for each width: diag_stack and diag_unstack. See call/instances.h, and stack.h for their kernels. */
#ifdef DGOP_NAME

#if DGOP_FAST_KERNELS
DGOP_OUTLINE void DGOP_NAME(dgop_diag_stack_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (!dgop_is_single(job) || !dgop_diag_stack_try_small(job, DGOP_WIDTH))
        dgop_diag_stack_any_width(job, DGOP_WIDTH, DGOP_NAME(dgop_mover));
}

DGOP_OUTLINE void DGOP_NAME(dgop_diag_unstack_kernel)(const dgop_job *DGOP_RESTRICT job) {
    if (!dgop_is_single(job) || !dgop_diag_unstack_try_small(job, DGOP_WIDTH))
        dgop_diag_unstack_any_width(job, DGOP_WIDTH, DGOP_NAME(dgop_mover));
}
#endif

DGOP_DEFINE_ROUTE(dgop_diag_stack_route, dgop_diag_stack_kernel, DGOP_UNROLLED(dgop_diag_stack_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(dgop_diag_stack_try_small(job, DGOP_WIDTH)))
DGOP_DEFINE_ROUTE(dgop_diag_unstack_route, dgop_diag_unstack_kernel,
                  DGOP_UNROLLED(dgop_diag_unstack_loop)(job, DGOP_WIDTH),
                  DGOP_IF_FAST(dgop_diag_unstack_try_small(job, DGOP_WIDTH)))

#endif
