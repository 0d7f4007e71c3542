/* Every call against the reference, on every back end that this CPU can run. The builds are linked into one program,
 * each with its own -march. */
#include "harness/compare.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum { CASES_PER_CALL = 600 };

static void compare_all(const subject *library, const char *backend, bool runnable) {
    if (!runnable) {
        (void)fprintf(stderr, "SKIPPED: this CPU cannot run the %s back end\n", backend);
        cr_skip_test("no %s", backend);
    }
    if (backend) cr_assert_str_eq(library->backend(), backend);
    const uint64_t seed = (uint64_t)library->backend()[1] + (uint64_t)library->backend()[3];
    for (int call = 0; call < CALL_COUNT; ++call) {
        cr_expect_eq(count_disagreements(library, (call_id)call, seed, CASES_PER_CALL), 0, "%s",
                     info_of((call_id)call)->name);
    }
}

extern const subject subject_scalar, subject_baseline, subject_avx2, subject_avx512;

Test(random, scalar) {
    compare_all(&subject_scalar, "scalar", true);
}

#ifdef __x86_64__
Test(random, sse2) {
    compare_all(&subject_baseline, "sse2", true);
}

Test(random, avx2) {
    compare_all(&subject_avx2, "avx2", __builtin_cpu_supports("avx2"));
}

Test(random, avx512) {
    compare_all(&subject_avx512, "avx512", __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"));
}
#else
Test(random, native) {
    cr_assert_str_neq(subject_baseline.backend(), "scalar", "SIMDe was not found");
    compare_all(&subject_baseline, NULL, true);
}
#endif
