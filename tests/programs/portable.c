/* The comparison with the reference from a plain main(), for targets and tools that Criterion does not reach.
 * Usage: portable EXPECTED_BACKEND|any CASES_PER_CALL [SEED] */
#include "../harness/compare.h"

#include <stdio.h>
#include <stdlib.h>

extern const subject subject_default;

int main(int argc, char **argv) {
    if (argc < 3 || (strcmp(argv[1], "any") != 0 && strcmp(argv[1], subject_default.backend()) != 0)) {
        printf("usage: portable %s CASES_PER_CALL [SEED]\n", subject_default.backend());
        return 2;
    }
    const int count = (int)strtol(argv[2], NULL, 10);
    const uint64_t seed = argc > 3 ? strtoull(argv[3], NULL, 10) : 1;
    int failed = 0;
    for (int call = 0; call < CALL_COUNT; ++call)
        failed += count_disagreements(&subject_default, (call_id)call, seed, count) > 0;
    printf("%s: %d passed, %d failed\n", subject_default.backend(), CALL_COUNT - failed, failed);
    return failed > 0;
}
