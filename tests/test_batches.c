/* Known answers on long batches and long rows, where the kernels take short cuts that must not change a result. */
#include "harness/support.h"

#include <math.h>

enum { BATCH = 70, SIDE = 9, LONG = 150 };

static const diagops_layout INNERMOST = {BATCH, SIDE, SIDE, 1, (int64_t)SIDE *BATCH, BATCH};
static const diagops_layout OUTERMOST = {BATCH, SIDE, SIDE, (int64_t)SIDE *SIDE, SIDE, 1};

static int64_t offset_of(diagops_layout m, int64_t b, int64_t i, int64_t j) {
    return b * m.batch_stride + i * m.row_stride + j * m.col_stride;
}

/* Powers of two whose squares are ordinary, vanish or overflow. Every seventh matrix has zeros instead. */
static double unit_of(int64_t b) {
    return b % 7 == 0 ? 0 : ldexp(1, -1074 + 30 * (int)b);
}

Test(batches, only_zeros_have_a_frobenius_norm_of_zero) {
    static double x[BATCH * SIDE * SIDE];
    double out[BATCH];
    for (int order = 0; order < 2; ++order) {
        const diagops_layout m = order ? INNERMOST : OUTERMOST;
        memset(x, 0, sizeof x);
        for (int64_t b = 0; b < BATCH; ++b)
            x[offset_of(m, b, 2, 1)] = -3 * unit_of(b), x[offset_of(m, b, 8, b % SIDE)] = 4 * unit_of(b);
        expect_ok(diagops_band_norm(out, x, m, DIAGOPS_K_MIN, 0, DIAGOPS_NORM_FROBENIUS));
        for (int64_t b = 0; b < BATCH; ++b) cr_expect_eq(out[b], 5 * unit_of(b), "matrix %d", (int)b);
    }
}

Test(batches, a_complex_asymmetry_neither_overflows_nor_vanishes) {
    static diagops_c128 x[BATCH * SIDE * SIDE];
    double out[BATCH];
    for (int order = 0; order < 2; ++order) {
        const diagops_layout m = order ? INNERMOST : OUTERMOST;
        memset(x, 0, sizeof x);
        for (int64_t b = 0; b < BATCH; ++b) {
            x[offset_of(m, b, 7, 3)] = (diagops_c128){3 * unit_of(b), unit_of(b)};
            x[offset_of(m, b, 3, 7)].im = 3 * unit_of(b);
        }
        x[offset_of(m, 0, 1, 0)].re = x[offset_of(m, 0, 0, 1)].re = INFINITY;
        x[offset_of(m, BATCH - 1, 1, 0)].im = NAN;
        expect_ok(diagops_asymmetry(out, x, m, DIAGOPS_HERMITIAN));
        for (int64_t b = 0; b < BATCH - 1; ++b) cr_expect_eq(out[b], 5 * unit_of(b), "matrix %d", (int)b);
        cr_expect(isnan(out[BATCH - 1]));
    }
}

Test(batches, the_largest_integer_of_a_row_depends_on_its_sign) {
    uint8_t x[LONG] = {[3] = 0x7F, [77] = 0x80, [LONG - 1] = 0xFF};
    const diagops_layout m = diagops_row_major(1, LONG);
    double out[2];
    expect_ok(diagops_band_norm_i8(&out[0], (const int8_t *)x, m, 0, LONG, DIAGOPS_NORM_MAX));
    expect_ok(diagops_band_norm_u8(&out[1], x, m, 0, LONG, DIAGOPS_NORM_MAX));
    expect_array(double, out, 128, 255);
}

Test(batches, a_long_row_of_bf16_rounds_to_nearest_even) {
    /* Times 1.5: two ties, an overflow, a NaN with every bit set, and a signalling one. */
    const uint16_t given[] = {0x3F81, 0x3F83, 0xFF7F, 0xFFFF, 0x7F81};
    const uint16_t wanted[] = {0x3FC2, 0x3FC4, 0xFF80};
    diagops_bf16 x[LONG];
    for (size_t n = 0; n < LONG; ++n) x[n].bits = given[n % COUNT(given)];
    expect_ok(diagops_band_scale(x, diagops_row_major(1, LONG), 0, LONG, diagops_bf16_from_f32(1.5F)));
    for (size_t n = 0; n < LONG; ++n) {
        if (n % COUNT(given) < COUNT(wanted))
            cr_expect_eq(x[n].bits, wanted[n % COUNT(given)]);
        else
            cr_expect(isnan(diagops_bf16_to_f32(x[n])));
    }
}

Test(batches, a_broadcast_source_may_not_have_too_many_elements) {
    static const float one = 1;
    static float v[1024];
    const int64_t n = (int64_t)1 << 28;
    const diagops_layout m = {COUNT(v), n, n, 0, 0, 0};
    const diagops_view src = {(void *)&one, DIAGOPS_F32, 3, {COUNT(v), n, n}, {0}},
                       dst = VIEW_OF(v, DIAGOPS_F32, COUNT(v), 1);
    expect_status(diagops_diag_get(v, &one, m, n - 1), DIAGOPS_ERR_OVERFLOW);
    expect_status(diagops_pack(v, &one, m, n - 1, n, DIAGOPS_BY_ROWS), DIAGOPS_ERR_OVERFLOW);
    expect_status(diagops_nd_diag_get(&dst, &src, n - 1), DIAGOPS_ERR_OVERFLOW);
    cr_expect_eq(v[0], 0);
}

Test(batches, in_place_needs_the_same_batch_stride) {
    float x[20] = {1, 2, 3, 4, 5, 6, 7, 8};
    const diagops_layout dense = {2, 2, 2, 4, 2, 1}, spaced = {2, 2, 2, 8, 2, 1};
    const diagops_view to = VIEW_OF(x, DIAGOPS_F32, 2, 2, 2), from = {x, DIAGOPS_F32, 3, {2, 2, 2}, {8, 2, 1}};
    expect_status(diagops_tril(x, dense, x, spaced, 0), DIAGOPS_ERR_OVERLAP);
    expect_status(diagops_nd_tril(&to, &from, 0), DIAGOPS_ERR_OVERLAP);
    expect_array(float, x, 1, 2, 3, 4, 5, 6, 7, 8);
}
