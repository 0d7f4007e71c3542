/* Prints the most bytes of stack that some typed calls use, and then the same for their nd_ forms. */
#define _DEFAULT_SOURCE /* NOLINT: for ucontext */
#include <diagops.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

enum { BATCH = 101, LARGEST = 131, PAINT = 0xA5 };

static float dst[BATCH * LARGEST * LARGEST], src[BATCH * LARGEST * LARGEST];
static double norms[BATCH];
static int32_t groups[LARGEST];
static diagops_layout m;
static diagops_view dst_view, src_view, transposed_view, packed_view, group_view, norm_view;

static void check(diagops_status status) {
    if (status != DIAGOPS_OK) abort();
}

static void typed_calls(void) {
    const diagops_positions tokens = {NULL, groups, 0};
    check(diagops_tril(dst, m, src, m, 0));
    check(diagops_band_copy(dst, m, src, diagops_transposed(m), DIAGOPS_K_MIN, DIAGOPS_K_MAX));
    check(diagops_pack(dst, src, m, DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS));
    check(diagops_mirror(dst, m, DIAGOPS_LOWER, DIAGOPS_SKEW));
    check(diagops_position_mask(dst, m, tokens, tokens, DIAGOPS_K_MIN, 0, 0, 1));
    check(diagops_symmetrize(dst, m, src, m, DIAGOPS_SYMMETRIC));
    check(diagops_band_norm(norms, src, m, DIAGOPS_K_MIN, 0, DIAGOPS_NORM_ONE));
}

static void view_calls(void) {
    check(diagops_nd_tril(&dst_view, &src_view, 0));
    check(diagops_nd_band_copy(&dst_view, &transposed_view, DIAGOPS_K_MIN, DIAGOPS_K_MAX));
    check(diagops_nd_pack(&packed_view, &src_view, DIAGOPS_K_MIN, 0, DIAGOPS_BY_ROWS));
    check(diagops_nd_mirror(&dst_view, DIAGOPS_LOWER, DIAGOPS_SKEW));
    check(diagops_nd_position_mask(&dst_view, NULL, &group_view, NULL, &group_view, DIAGOPS_K_MIN, 0,
                                   diagops_scalar_int(0), diagops_scalar_int(1)));
    check(diagops_nd_symmetrize(&dst_view, &src_view, DIAGOPS_SYMMETRIC));
    check(diagops_nd_band_norm(&norm_view, &src_view, DIAGOPS_K_MIN, 0, DIAGOPS_NORM_ONE));
}

static void set_size(int64_t n) {
    m = diagops_batched(BATCH, diagops_row_major(n, n));
    check(diagops_view_of(&dst_view, dst, DIAGOPS_F32, 3, (int64_t[]){BATCH, n, n}, NULL));
    check(diagops_view_of(&src_view, src, DIAGOPS_F32, 3, (int64_t[]){BATCH, n, n}, NULL));
    check(diagops_view_transpose(&transposed_view, &src_view, 1, 2));
    check(diagops_view_of(&packed_view, dst, DIAGOPS_F32, 2, (int64_t[]){BATCH, n * (n + 1) / 2}, NULL));
    check(diagops_view_of(&group_view, groups, DIAGOPS_I32, 2, (int64_t[]){BATCH, n}, (int64_t[]){0, 1}));
    check(diagops_view_of(&norm_view, norms, DIAGOPS_F64, 1, (int64_t[]){BATCH}, NULL));
}

static void run_on(void *stack, size_t size, void (*calls)(void)) {
    ucontext_t here, there;
    getcontext(&there);
    there.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    there.uc_link = &here;
    makecontext(&there, calls, 0);
    swapcontext(&here, &there);
}

static size_t deepest(void (*calls)(void)) {
    static uint8_t stack[64 << 10];
    memset(stack, PAINT, sizeof stack);
    for (int64_t n = 2; n <= LARGEST; n += 1 + n / 3) {
        set_size(n);
        calls(); /* so that the dynamic linker has bound its symbols, on the other stack */
        run_on(stack, sizeof stack, calls);
    }
    size_t untouched = 0;
    while (stack[untouched] == PAINT) ++untouched;
    return sizeof stack - untouched;
}

int main(void) {
    for (int32_t token = 0; token < LARGEST; ++token) groups[token] = token % 3;
    printf("%zu %zu\n", deepest(typed_calls), deepest(view_calls));
    return 0;
}
