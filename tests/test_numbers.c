/* The narrow floats' conversions, the lowest values, and scalars. */
#include "harness/numbers.h"
#include "harness/support.h"

#include <fenv.h>
#include <float.h>
#include <math.h>

static uint16_t from_float(float x, diagops_dtype dtype) {
    switch (dtype) {
    case DIAGOPS_F8E4M3: return diagops_f8e4m3_from_f32(x).bits;
    case DIAGOPS_F8E5M2: return diagops_f8e5m2_from_f32(x).bits;
    case DIAGOPS_F16: return diagops_f16_from_f32(x).bits;
    default: return diagops_bf16_from_f32(x).bits;
    }
}

static float to_float(uint16_t bits, diagops_dtype dtype) {
    switch (dtype) {
    case DIAGOPS_F8E4M3: return diagops_f8e4m3_to_f32((diagops_f8e4m3){(uint8_t)bits});
    case DIAGOPS_F8E5M2: return diagops_f8e5m2_to_f32((diagops_f8e5m2){(uint8_t)bits});
    case DIAGOPS_F16: return diagops_f16_to_f32((diagops_f16){bits});
    default: return diagops_bf16_to_f32((diagops_bf16){bits});
    }
}

/* A scalar in a type, by way of a call. Returns the status. */
static diagops_status convert(void *out, diagops_dtype dtype, diagops_scalar x) {
    const diagops_view v = VIEW_OF(out, dtype, 1, 1);
    return diagops_nd_diag_fill(&v, 0, x);
}

static uint16_t from_scalar(double x, diagops_dtype dtype) {
    uint16_t bits = 0;
    convert(&bits, dtype, diagops_scalar_real(x));
    return size_of(dtype) == 1 ? *(const uint8_t *)&bits : bits;
}

/* One value: itself, the way back, and the boundary to the next one, from a float and from a double. */
static bool converts(uint16_t bits, diagops_dtype dtype) {
    const double x = narrow_value(bits, dtype);
    const float got = to_float(bits, dtype);
    if (isnan(x))
        return isnan(got) && isnan(narrow_value(from_float(got, dtype), dtype)) &&
               isnan(narrow_value(from_scalar(x, dtype), dtype));
    if (got != x || !signbit(got) != !signbit(x) || from_float(got, dtype) != bits || from_scalar(x, dtype) != bits)
        return false;
    if (isinf(x)) return true;

    const double beyond = narrow_value(bits + 1, dtype);
    const uint16_t next = isnan(beyond) ? bits : bits + 1, even = bits % 2 ? next : bits; /* or else it saturates */
    const double tie = isfinite(beyond) ? (x + beyond) / 2 : x + (x - narrow_value(bits - 1, dtype)) / 2;
    const float away = copysignf(INFINITY, got);
    return from_float((float)tie, dtype) == even && from_float(nextafterf((float)tie, 0), dtype) == bits &&
           from_float(nextafterf((float)tie, away), dtype) == next && from_scalar(tie, dtype) == even &&
           from_scalar(nextafter(tie, 0), dtype) == bits && from_scalar(nextafter(tie, away), dtype) == next;
}

static void expect_all_to_convert(diagops_dtype dtype) {
    for (int bits = 0; bits < 1 << 8 * size_of(dtype); ++bits) {
        if (!converts((uint16_t)bits, dtype)) cr_assert_fail("%s %04x", diagops_dtype_name(dtype), bits);
    }
    const uint32_t least_nan = 0x7F800001;
    float x;
    memcpy(&x, &least_nan, 4);
    cr_expect(isnan(narrow_value(from_float(x, dtype), dtype)));
}

Test(halves, every_value_and_every_rounding_boundary) {
    expect_all_to_convert(DIAGOPS_F16);
    expect_all_to_convert(DIAGOPS_BF16);
    cr_expect_eq(from_float(FLT_MAX, DIAGOPS_F16), 0x7C00);
    cr_expect_eq(from_float(-FLT_MIN, DIAGOPS_F16), 0x8000);
}

Test(eight_bit_floats, every_value_and_every_rounding_boundary) {
    expect_all_to_convert(DIAGOPS_F8E4M3);
    expect_all_to_convert(DIAGOPS_F8E5M2);
}

Test(eight_bit_floats, known_values) {
    static const struct {
        float x;
        uint8_t e4m3, e5m2;
    } known[] = {{1, 0x38, 0x3C},       {0x1p-9F, 0x01, 0x18},  {0x1p-16F, 0x00, 0x01}, {-FLT_MIN, 0x80, 0x80},
                 {448, 0x7E, 0x5F},     {480, 0x7E, 0x60},      {57344, 0x7E, 0x7B},    {61440, 0x7E, 0x7C},
                 {FLT_MAX, 0x7E, 0x7C}, {INFINITY, 0x7E, 0x7C}, {-INFINITY, 0xFE, 0xFC}};
    for (size_t n = 0; n < COUNT(known); ++n) {
        const float x = known[n].x;
        cr_expect(from_float(x, DIAGOPS_F8E4M3) == known[n].e4m3 && from_scalar(x, DIAGOPS_F8E4M3) == known[n].e4m3,
                  "f8e4m3 of %g", x);
        cr_expect(from_float(x, DIAGOPS_F8E5M2) == known[n].e5m2 && from_scalar(x, DIAGOPS_F8E5M2) == known[n].e5m2,
                  "f8e5m2 of %g", x);
    }
    cr_expect(DIAGOPS_F8E4M3 == 16 && DIAGOPS_F8E5M2 == 17);
    cr_expect_str_eq(diagops_dtype_name(DIAGOPS_F8E4M3), "f8e4m3");
    cr_expect_str_eq(diagops_dtype_name(DIAGOPS_F8E5M2), "f8e5m2");
}

Test(eight_bit_floats, fills_and_arithmetic) {
    const diagops_layout m = diagops_row_major(2, 2);
    diagops_f8e4m3 x[4];
    float sum = 0;
    expect_ok(diagops_eye(x, m, 0));
    expect_array(uint8_t, x, 0x38, 0, 0, 0x38);
    expect_ok(diagops_diag_scale(x, m, 0, diagops_f8e4m3_from_f32(-448)));
    expect_ok(diagops_diag_shift(x, m, 0, diagops_f8e4m3_from_f32(-448)));
    expect_array(uint8_t, x, 0xFE, 0, 0, 0xFE);
    expect_ok(diagops_trace(&sum, x, m, 0));
    cr_expect_eq(sum, -896);
}

Test(lowest, of_every_type) {
    static const double lowest[] = {0, 0,      -128,        -32768,   -0x1p31,  -0x1p63,  0,        0,    0,
                                    0, -65504, -0x1.FEp127, -FLT_MAX, -DBL_MAX, -FLT_MAX, -DBL_MAX, -448, -57344};
    cr_assert_eq(COUNT(lowest), LAST_DTYPE + 1);
    EACH_DTYPE(dtype) {
        double element[2];
        cr_expect_eq(diagops_dtype_lowest(dtype), lowest[dtype], "%s", diagops_dtype_name(dtype));
        expect_ok(convert(element, dtype, diagops_scalar_real(diagops_dtype_lowest(dtype))));
        cr_expect_eq(read_number(element, dtype).re, lowest[dtype], "%s", diagops_dtype_name(dtype));
    }
    cr_expect(diagops_dtype_lowest(0) == 0 && diagops_dtype_lowest(-1) == 0 &&
              diagops_dtype_lowest(LAST_DTYPE + 1) == 0);
}

#define expect_converted(T, dtype, scalar, ...)  \
    do {                                         \
        T got;                                   \
        expect_ok(convert(&got, dtype, scalar)); \
        expect_array(T, &got, __VA_ARGS__);      \
    } while (0)

static void expect_floats_to_round_once(void) {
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
    expect_converted(double, DIAGOPS_F64, diagops_scalar_int((big >> 7) + 1), 0x1p53);
    expect_converted(double, DIAGOPS_F64, diagops_scalar_int(-(big >> 7) - 3), -0x1.0000000000002p53);
    expect_converted(double, DIAGOPS_F64, diagops_scalar_uint(UINT64_MAX), 0x1p64);
    expect_converted(uint8_t, DIAGOPS_F8E4M3, diagops_scalar_int(17), 0x58);
    expect_converted(uint8_t, DIAGOPS_F8E5M2, diagops_scalar_int(-11), 0xCA);
    EACH_DTYPE(dtype) {
        uint64_t zeros[2][2] = {{0}};
        expect_ok(convert(zeros[0], dtype, diagops_scalar_int(0)));
        expect_ok(convert(zeros[1], dtype, diagops_scalar_uint(0)));
        expect_array(uint64_t, zeros, 0, 0, 0, 0);
    }
}

#define TEST_ROUNDING(name, mode)              \
    Test(scalars, name) {                      \
        cr_assert_eq(fesetround(mode), 0);     \
        expect_floats_to_round_once();         \
        expect_all_to_convert(DIAGOPS_F8E4M3); \
        expect_all_to_convert(DIAGOPS_F8E5M2); \
        cr_expect_eq(fegetround(), mode);      \
    }
TEST_ROUNDING(floats_round_once, FE_TONEAREST)
TEST_ROUNDING(rounding_upward_changes_nothing, FE_UPWARD)
TEST_ROUNDING(rounding_downward_changes_nothing, FE_DOWNWARD)
TEST_ROUNDING(rounding_toward_zero_changes_nothing, FE_TOWARDZERO)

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
