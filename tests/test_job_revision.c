/* What a typed call hands to kernels that were compiled apart from it. */
#include "harness/support.h"

#define ADVICE "the job has changed: raise DGOP_JOB_REVISION, and then record the new job here"

#define CALL_NAME(call, name, ...) name " "
#define OFFSET(field) offsetof(dgop_job, field)

Test(job, does_not_change_within_a_revision) {
    cr_assert_eq(DGOP_JOB_REVISION, 5, "record the job of the new revision here");
    cr_expect_str_eq(DGOP_CALLS(CALL_NAME),
                     "tri eye band_mask band_fill tril triu band_keep band_copy diag diag_get diag_set diag_fill "
                     "diag_shift diag_scale diag_add trace pack unpack unpack_fill diag_stack diag_unstack "
                     "diag_unstack_fill mirror symmetrize asymmetry bandwidth band_norm band_scale band_axpby "
                     "diag_multiply position_mask position_keep interval_mask interval_keep ",
                     ADVICE);
    if (sizeof(void *) != 8) cr_skip_test("the offsets are recorded for 64-bit targets");
    const size_t offsets[] = {OFFSET(call),   OFFSET(dtype),   OFFSET(option), OFFSET(uplo),     OFFSET(band),
                              OFFSET(inside), OFFSET(outside), OFFSET(alpha),  OFFSET(beta),     OFFSET(dst),
                              OFFSET(dst.m),  OFFSET(src),     OFFSET(extra),  OFFSET(matrices), OFFSET(share),
                              OFFSET(shares), sizeof(dgop_job)};
    const size_t recorded[] = {0, 4, 8, 12, 16, 32, 40, 48, 56, 64, 72, 120, 176, 456, 464, 480, 488};
    cr_expect_arr_eq(offsets, recorded, sizeof recorded, ADVICE);
}
