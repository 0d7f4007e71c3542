/* Every call against the reference, on every back end that this CPU can run. The builds are linked into one program,
 * each with its own flags. */
#include "harness/compare.h"

#include <criterion/criterion.h>
#include <stdio.h>

enum { CASES_PER_CALL = 600, CASES_PER_PATH = 100, LEAST_PER_PATH = 50 };

extern const subject subject_small, subject_scalar, subject_baseline, subject_avx2, subject_avx512;

/* Returns the back end's seed. */
static uint64_t require(const subject *library, const char *backend, bool runnable) {
    if (!runnable) {
        (void)fprintf(stderr, "SKIPPED: this CPU cannot run the %s back end\n", backend);
        cr_skip_test("no %s", backend);
    }
    if (backend)
        cr_assert_str_eq(library->backend(), backend);
    else
        cr_assert_str_neq(library->backend(), "scalar", "SIMDe was not found");
    return (uint64_t)library->backend()[1] + (uint64_t)library->backend()[3];
}

static void compare_all(const subject *library, uint64_t seed) {
    for (int call = 0; call < CALL_COUNT; ++call) {
        cr_expect_eq(count_disagreements(library, (call_id)call, seed, CASES_PER_CALL), 0, "%s",
                     info_of((call_id)call)->name);
    }
}

/* The calls that write a band or its outside, on each path that the case allows, whatever the tuning would choose. */
static void compare_on_each_path(const subject *library, uint64_t seed) {
    static const call_id calls[] = {TRI,       EYE,       TRIL, TRIU,        BAND_KEEP,         BAND_MASK,
                                    BAND_FILL, BAND_COPY, DIAG, UNPACK_FILL, DIAG_UNSTACK_FILL, COPY};
    int32_t path = 1;
    for (; library->force_path(path); ++path) {
        for (size_t n = 0; n < sizeof calls / sizeof *calls; ++n) {
            cr_expect_eq(count_disagreements(library, calls[n], seed + 1000 * (uint64_t)path, CASES_PER_PATH), 0,
                         "%s on path %d", info_of(calls[n])->name, (int)path);
        }
        /* Where the path is not safe, a case takes another, and tests nothing of this one. */
        cr_expect_geq(library->path_counts[path], LEAST_PER_PATH, "path %d ran %d times", (int)path,
                      (int)library->path_counts[path]);
    }
    cr_expect_gt(path, 2, "there are no paths to choose from");
}

#define TEST_BACKEND(name, library, backend, runnable)                            \
    Test(random, name) {                                                          \
        compare_all(&(library), require(&(library), backend, runnable));          \
    }                                                                             \
    Test(paths, name) {                                                           \
        compare_on_each_path(&(library), require(&(library), backend, runnable)); \
    }

TEST_BACKEND(scalar, subject_scalar, "scalar", true)
#ifdef __x86_64__
TEST_BACKEND(sse2, subject_baseline, "sse2", true)
TEST_BACKEND(avx2, subject_avx2, "avx2", __builtin_cpu_supports("avx2"))
TEST_BACKEND(avx512, subject_avx512, "avx512", __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
#else
TEST_BACKEND(native, subject_baseline, NULL, true)
#endif

Test(random, small) {
    compare_all(&subject_small, require(&subject_small, "scalar", true) + 1);
}
