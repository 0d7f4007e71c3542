/* The half conversions, and scalars. */
#include "harness/numbers.h"
#include "harness/support.h"

#include <float.h>
#include <math.h>

static uint16_t to_half(float x, int fraction) {
    return fraction == 10 ? diagops_f16_from_f32(x).bits : diagops_bf16_from_f32(x).bits;
}

static float from_half(uint16_t bits, int fraction) {
    return fraction == 10 ? diagops_f16_to_f32((diagops_f16){bits}) : diagops_bf16_to_f32((diagops_bf16){bits});
}

/* A scalar in a type, by way of a call. Returns the status. */
static diagops_status convert(void *out, diagops_dtype dtype, diagops_scalar x) {
    const diagops_view v = VIEW_OF(out, dtype, 1, 1);
    return diagops_nd_diag_fill(&v, 0, x);
}

static uint16_t scalar_to_half(double x, int fraction) {
    uint16_t bits = 0;
    convert(&bits, fraction == 10 ? DIAGOPS_F16 : DIAGOPS_BF16, diagops_scalar_real(x));
    return bits;
}

/* One half: its value, the way back, and the boundary to the next one, from a float and from a double. */
static bool half_is_right(uint16_t bits, int fraction) {
    const double x = half_value(bits, fraction);
    const float got = from_half(bits, fraction);
    if (isnan(x)) return isnan(got) && isnan(half_value(to_half(got, fraction), fraction));
    if (got != x || !signbit(got) != !signbit(x) || to_half(got, fraction) != bits) return false;
    if (isinf(x)) return true;

    const uint16_t next = bits + 1, even = bits % 2 ? next : bits;
    const double beyond = half_value(next, fraction);
    const double tie = isinf(beyond) ? x + (x - half_value(bits - 1, fraction)) / 2 : (x + beyond) / 2;
    const float away = copysignf(INFINITY, got);
    return to_half((float)tie, fraction) == even && to_half(nextafterf((float)tie, 0), fraction) == bits &&
           to_half(nextafterf((float)tie, away), fraction) == next && scalar_to_half(tie, fraction) == even &&
           scalar_to_half(nextafter(tie, 0), fraction) == bits &&
           scalar_to_half(nextafter(tie, away), fraction) == next;
}

Test(halves, every_value_and_every_rounding_boundary) {
    for (int bits = 0; bits < 65536; ++bits) {
        if (!half_is_right((uint16_t)bits, 10)) cr_assert_fail("f16 %04x", bits);
        if (!half_is_right((uint16_t)bits, 7)) cr_assert_fail("bf16 %04x", bits);
    }
    const uint32_t least_nan = 0x7F800001;
    float x;
    memcpy(&x, &least_nan, 4);
    cr_expect(isnan(half_value(to_half(x, 10), 10)) && isnan(half_value(to_half(x, 7), 7)));
    cr_expect_eq(to_half(FLT_MAX, 10), 0x7C00);
    cr_expect_eq(to_half(-FLT_MIN, 10), 0x8000);
}

#define expect_converted(T, dtype, scalar, ...)  \
    do {                                         \
        T got;                                   \
        expect_ok(convert(&got, dtype, scalar)); \
        expect_array(T, &got, __VA_ARGS__);      \
    } while (0)

Test(scalars, floats_round_once) {
    const int64_t big = (int64_t)1 << 60;
    expect_converted(float, DIAGOPS_F32, diagops_scalar_int(big + (big >> 24) + 1), 0x1.000002p60F);
    expect_converted(float, DIAGOPS_F32, diagops_scalar_int(-big - (big >> 24)), -0x1p60F);
    expect_converted(uint16_t, DIAGOPS_BF16, diagops_scalar_int(big + (big >> 8) + 1), 0x5D81);
    expect_converted(double, DIAGOPS_F64, diagops_scalar_int(big + 129), 0x1.0000000000001p60);
    expect_converted(double, DIAGOPS_F64, diagops_scalar_int(INT64_MIN), -0x1p63);
    expect_converted(float, DIAGOPS_F32, diagops_scalar_uint(UINT64_MAX), 0x1p64F);
    expect_converted(float, DIAGOPS_F32, diagops_scalar_real(-1e300), -INFINITY);
    expect_converted(float, DIAGOPS_F32, diagops_scalar_real(0x1.8p-149), 0x1p-148F);
    expect_converted(float, DIAGOPS_F32, diagops_scalar_real(-0.0), -0.0F);
    expect_converted(uint16_t, DIAGOPS_F16, diagops_scalar_int(65520), 0x7C00);
    expect_converted(diagops_c64, DIAGOPS_C64, diagops_scalar_complex(0.1, -0.0), {0.1F, -0.0F});
    expect_converted(diagops_c128, DIAGOPS_C128, diagops_scalar_int(-3), {-3, 0});
}

Test(scalars, integers_take_only_what_they_hold) {
    static const double lowest[] = {0, 0, -128, -32768, -0x1p31, -0x1p63, 0, 0, 0, 0};
    static const double beyond[] = {0, 2, 128, 32768, 0x1p31, 0x1p63, 256, 65536, 0x1p32, 0x1p64};
    for (diagops_dtype dtype = DIAGOPS_BOOL; dtype <= DIAGOPS_U64; ++dtype) {
        uint64_t got = 0;
        const double highest = floor(nextafter(beyond[dtype], 0));
        expect_ok(convert(&got, dtype, diagops_scalar_real(lowest[dtype])));
        cr_expect_eq((int64_t)read_number(&got, dtype).whole, (int64_t)lowest[dtype]);
        expect_ok(convert(&got, dtype, diagops_scalar_complex(highest, -0.0)));
        cr_expect_eq(read_number(&got, dtype).whole, (uint64_t)highest);
        expect_ok(convert(&got, dtype, diagops_scalar_real(-0.0)));
        cr_expect_eq(got, 0);
        const double refused[] = {beyond[dtype], floor(nextafter(lowest[dtype], -INFINITY)), 0.5, 1.5, 5e-324, NAN,
                                  INFINITY};
        for (size_t n = 0; n < COUNT(refused); ++n)
            expect_status(convert(&got, dtype, diagops_scalar_real(refused[n])), DIAGOPS_ERR_VALUE);
    }
    uint64_t got = 0;
    expect_converted(uint64_t, DIAGOPS_U64, diagops_scalar_uint(UINT64_MAX), UINT64_MAX);
    expect_converted(int64_t, DIAGOPS_I64, diagops_scalar_int(INT64_MIN), INT64_MIN);
    expect_status(convert(&got, DIAGOPS_I64, diagops_scalar_uint((uint64_t)1 << 63)), DIAGOPS_ERR_VALUE);
    expect_status(convert(&got, DIAGOPS_U64, diagops_scalar_int(-1)), DIAGOPS_ERR_VALUE);
    expect_status(convert(&got, DIAGOPS_F64, diagops_scalar_complex(1, NAN)), DIAGOPS_ERR_VALUE);
    expect_status(convert(&got, DIAGOPS_F64, (diagops_scalar){0}), DIAGOPS_ERR_VALUE);
}
