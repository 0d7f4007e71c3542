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

int main(void) {
    const subject watched = {run_on_own_stack, subject_default.backend, subject_default.has_type};
    int failures = 0;
    memset(stacks, PAINT, sizeof stacks);
    for (int call = 0; call < CALL_COUNT; ++call) failures += count_disagreements(&watched, (call_id)call, 3, 500);
    printf("%s: %d bytes of stack for typed calls, %d for views\n", watched.backend(), used(stacks[1]),
           used(stacks[0]));
    return failures > 0 || used(stacks[1]) > TYPED_LIMIT || used(stacks[0]) > VIEW_LIMIT;
}
