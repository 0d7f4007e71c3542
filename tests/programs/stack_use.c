/* Makes random calls on a painted stack of their own, and fails if one of them reaches deeper than the contract
 * allows. */
#define _DEFAULT_SOURCE /* NOLINT: for ucontext */
#include "../harness/compare.h"
#include "../harness/typed_calls.h"

#include <stdio.h>
#include <ucontext.h>

extern const subject subject_default;

#if DIAGOPS_SMALL && defined(__OPTIMIZE__)
/* Limits this low must leave out what lies above the call: a few return addresses, and the subject's arguments. */
enum { ABOVE = 64, TYPED_LIMIT = (1 << 10) + ABOVE + sizeof(arguments), VIEW_LIMIT = (3 << 10) + ABOVE };
#else
enum { TYPED_LIMIT = 16 << 10, VIEW_LIMIT = 16 << 10 };
#endif
enum { ROOM = 64 << 10, PAINT = 0xA5 };
static unsigned char stacks[2][ROOM]; /* for view calls, and for typed ones */
static const request *current;
static diagops_status status;

static void run_current(void) {
    status = subject_default.run(current);
}

static diagops_status run_on_own_stack(const request *r) {
    ucontext_t caller, callee;
    getcontext(&callee);
    callee.uc_stack.ss_sp = stacks[r->typed];
    callee.uc_stack.ss_size = ROOM;
    callee.uc_link = &caller;
    makecontext(&callee, run_current, 0);
    current = r;
    swapcontext(&caller, &callee);
    return status;
}

static int used(const unsigned char *stack) {
    int bytes = ROOM;
    while (bytes > 0 && stack[ROOM - bytes] == PAINT) --bytes;
    return bytes;
}

/* Every call on a large transposed matrix of halves, alone and in a batch, where the sweep goes deepest and a buffer
 * lies beneath it. The bands are a triangle and one with two ragged edges. Nobody looks at the values. */
static int fail_on_large_matrices(void) {
    enum { SIDE = 2048, BYTES = 2 * SIDE * SIDE * 2 };
    static unsigned char dst[BYTES], src[BYTES];
    int failures = 0;
    for (int n = 0; subject_default.has_type(DIAGOPS_F16) && n < 8 * MATRIX_CALLS; ++n) {
        const call_id call = (call_id)(n / 8);
        if (info_of(call)->src != MATRIX || info_of(call)->dst == STACK || info_of(call)->dst == PACKED) continue;
        const diagops_view matrix = {NULL, DIAGOPS_F16, 3, {1 + n % 2, SIDE, SIDE}, {BYTES / 4, 1, SIDE}};
        request r = example_request(call, n & 2, matrix, dst, src);
        if (info_of(call)->ks == 2) r.k_lo = n & 4 ? -SIDE / 3 : DIAGOPS_K_MIN;
        failures += run_on_own_stack(&r) != DIAGOPS_OK;
    }
    return failures;
}

int main(void) {
    const subject watched = {run_on_own_stack, subject_default.backend, subject_default.has_type};
    memset(stacks, PAINT, sizeof stacks);
    int failures = fail_on_large_matrices();
    for (int call = 0; call < CALL_COUNT; ++call) failures += count_disagreements(&watched, (call_id)call, 3, 500);
    printf("%s: %d bytes of stack for typed calls, %d for views\n", watched.backend(), used(stacks[1]),
           used(stacks[0]));
    return failures > 0 || used(stacks[1]) > TYPED_LIMIT || used(stacks[0]) > VIEW_LIMIT;
}
