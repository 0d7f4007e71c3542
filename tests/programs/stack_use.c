/* Makes random calls on a painted stack of their own, and fails if one of them reaches deeper than 16 KiB. */
#define _DEFAULT_SOURCE /* NOLINT: for ucontext */
#include "../harness/compare.h"

#include <stdio.h>
#include <ucontext.h>

extern const subject subject_default;

enum { LIMIT = 16 << 10, PAINT = 0xA5 };
static unsigned char stack[4 * LIMIT];
static const request *current;
static diagops_status status;

static void run_current(void) {
    status = subject_default.run(current);
}

static diagops_status run_on_own_stack(const request *r) {
    ucontext_t caller, callee;
    getcontext(&callee);
    callee.uc_stack.ss_sp = stack;
    callee.uc_stack.ss_size = sizeof stack;
    callee.uc_link = &caller;
    makecontext(&callee, run_current, 0);
    current = r;
    swapcontext(&caller, &callee);
    return status;
}

int main(void) {
    const subject watched = {run_on_own_stack, subject_default.backend, subject_default.has_type};
    int failures = 0;
    memset(stack, PAINT, sizeof stack);
    for (int call = 0; call < CALL_COUNT; ++call) failures += count_disagreements(&watched, (call_id)call, 3, 200);
    size_t used = sizeof stack;
    while (used > 0 && stack[sizeof stack - used] == PAINT) --used;
    printf("%s: %zu bytes of stack\n", watched.backend(), used);
    return failures > 0 || used > LIMIT;
}
