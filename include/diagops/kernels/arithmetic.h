/* Sums and products on a diagonal: the only kernels that need to know the type and not just its width. */
#ifndef DIAGOPS_KERNELS_ARITHMETIC_H
#define DIAGOPS_KERNELS_ARITHMETIC_H

#include "../element.h"
#include "diagonal.h"

DIAGOPS_IMPL_BEGIN

/* Reads a half, a float or one part of a c64. */
DIAGOPS_IMPL_INLINE float diagops_impl_load_float(const uint8_t *from, diagops_dtype dtype) {
    const uint64_t bits = diagops_impl_load_bits(from, diagops_impl_part_width(dtype));
    const diagops_f16 f16 = {(uint16_t)bits};
    const diagops_bf16 bf16 = {(uint16_t)bits};
    if (dtype == DIAGOPS_F16) return diagops_f16_to_f32(f16);
    if (dtype == DIAGOPS_BF16) return diagops_bf16_to_f32(bf16);
    return diagops_impl_float_of((uint32_t)bits);
}

DIAGOPS_IMPL_INLINE void diagops_impl_store_float(uint8_t *to, float x, diagops_dtype dtype) {
    if (dtype == DIAGOPS_F16)
        diagops_impl_store_bits(to, diagops_f16_from_f32(x).bits, 2);
    else if (dtype == DIAGOPS_BF16)
        diagops_impl_store_bits(to, diagops_bf16_from_f32(x).bits, 2);
    else
        memcpy(to, &x, sizeof x);
}

/* Reads any real type, or one part of a complex one. */
DIAGOPS_IMPL_INLINE double diagops_impl_load_double(const uint8_t *from, diagops_dtype dtype) {
    if (diagops_impl_part_width(dtype) < 8) return (double)diagops_impl_load_float(from, dtype);
    double x;
    memcpy(&x, from, sizeof x);
    return x;
}

/* Reads an integer or a bool, modulo 2^64. */
DIAGOPS_IMPL_INLINE uint64_t diagops_impl_load_integer(const uint8_t *from, diagops_dtype dtype) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(dtype);
    const uint64_t bits = diagops_impl_load_bits(from, type->width);
    const uint64_t sign = type->kind == DIAGOPS_IMPL_SIGNED ? (uint64_t)1 << (8 * type->width - 1) : 0;
    return type->kind == DIAGOPS_IMPL_LOGIC ? bits != 0 : (bits ^ sign) - sign;
}

/* x += y or x *= y, for a real number of any type. */
DIAGOPS_IMPL_INLINE void diagops_impl_combine_real(uint8_t *x, const uint8_t *y, bool multiply, diagops_dtype dtype) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(dtype);
    if (type->fraction == 0) {
        const uint64_t a = diagops_impl_load_integer(x, dtype);
        const uint64_t b = diagops_impl_load_integer(y, dtype);
        const uint64_t sum = type->kind == DIAGOPS_IMPL_LOGIC ? a | b : a + b;
        diagops_impl_store_bits(x, multiply ? a * b : sum, type->width);
    } else if (diagops_impl_part_width(dtype) < 8) {
        const float a = diagops_impl_load_float(x, dtype);
        const float b = diagops_impl_load_float(y, dtype);
        diagops_impl_store_float(x, multiply ? a * b : a + b, dtype);
    } else {
        const double a = diagops_impl_load_double(x, dtype);
        const double b = diagops_impl_load_double(y, dtype);
        const double result = multiply ? a * b : a + b;
        memcpy(x, &result, sizeof result);
    }
}

/* x *= y by the textbook formula, in the precision of the parts. */
DIAGOPS_IMPL_INLINE void diagops_impl_multiply_complex(uint8_t *x, const uint8_t *y, diagops_dtype dtype) {
    if (dtype == DIAGOPS_C64) {
        diagops_c64 a;
        diagops_c64 b;
        memcpy(&a, x, sizeof a);
        memcpy(&b, y, sizeof b);
        a = diagops_c64_make(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);
        memcpy(x, &a, sizeof a);
    } else {
        diagops_c128 a;
        diagops_c128 b;
        memcpy(&a, x, sizeof a);
        memcpy(&b, y, sizeof b);
        a = diagops_c128_make(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);
        memcpy(x, &a, sizeof a);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_combine(uint8_t *x, const uint8_t *y, bool multiply, diagops_dtype dtype) {
    const bool is_complex = diagops_impl_traits_of(dtype)->kind == DIAGOPS_IMPL_COMPLEX;
    const int64_t part = diagops_impl_part_width(dtype);
    if (is_complex && multiply) {
        diagops_impl_multiply_complex(x, y, dtype);
    } else {
        diagops_impl_combine_real(x, y, multiply, dtype);
        if (is_complex) diagops_impl_combine_real(x + part, y + part, multiply, dtype);
    }
}

/* What a call does to its diagonal. */
typedef int32_t diagops_impl_update;
enum { DIAGOPS_IMPL_SHIFT, DIAGOPS_IMPL_SCALE, DIAGOPS_IMPL_ADD };

/* The line has elements. src is a vector for DIAGOPS_IMPL_ADD, and otherwise one constant. */
DIAGOPS_IMPL_INLINE void diagops_impl_update_line(uint8_t *dst, const uint8_t *src, diagops_impl_axis line,
                                                  diagops_impl_update update, diagops_dtype dtype) {
    const bool multiply = update == DIAGOPS_IMPL_SCALE;
    diagops_impl_element constant; /* a copy that stores cannot alias stays in a register */
    if (update != DIAGOPS_IMPL_ADD) {
        src = (const uint8_t *)memcpy(&constant, src, diagops_dtype_size(dtype));
        line.from = 0;
    }
    for (;; line.count -= 4) { /* as in diagops_impl_copy_line */
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= 4; ++done, dst += line.to, src += line.from) {
            diagops_impl_combine(dst, src, multiply, dtype);
            if (!DIAGOPS_IMPL_LIKELY(done < line.count)) return;
        }
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_update_diagonal(diagops_impl_job *job, diagops_impl_update update,
                                                      diagops_dtype dtype) {
    if (!diagops_impl_enter_diagonal(job, true)) return;
    const diagops_impl_job own = *job; /* stores through dst could alias the job, but not this copy */
    for (int64_t b = 0; b < own.batch.count; ++b) {
        diagops_impl_update_line(own.dst + b * own.batch.to,
                                 own.src + (update == DIAGOPS_IMPL_ADD ? b * own.batch.from : 0), own.cols, update,
                                 dtype);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_shift_kernel(diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_update_diagonal(job, DIAGOPS_IMPL_SHIFT, dtype);
}
DIAGOPS_IMPL_PER_TYPE(diagops_impl_shift_kernel)

DIAGOPS_IMPL_INLINE void diagops_impl_scale_kernel(diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_update_diagonal(job, DIAGOPS_IMPL_SCALE, dtype);
}
DIAGOPS_IMPL_PER_TYPE(diagops_impl_scale_kernel)

DIAGOPS_IMPL_INLINE void diagops_impl_add_kernel(diagops_impl_job *job, diagops_dtype dtype) {
    diagops_impl_update_diagonal(job, DIAGOPS_IMPL_ADD, dtype);
}
DIAGOPS_IMPL_PER_TYPE(diagops_impl_add_kernel)

/* The sum of real numbers, in double. Two partial sums hide the latency of the additions. */
DIAGOPS_IMPL_INLINE double diagops_impl_sum_reals(const uint8_t *src, int64_t count, int64_t step,
                                                  diagops_dtype dtype) {
    double sums[2] = {0.0, 0.0};
    for (;; count -= 4) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= 4; ++done, src += step) {
            sums[done & 1] += diagops_impl_load_double(src, dtype);
            if (!DIAGOPS_IMPL_LIKELY(done < count)) return sums[0] + sums[1];
        }
    }
}

DIAGOPS_IMPL_INLINE uint64_t diagops_impl_sum_integers(const uint8_t *src, int64_t count, int64_t step,
                                                       diagops_dtype dtype) {
    for (uint64_t sum = 0;; count -= 4) {
        DIAGOPS_IMPL_UNROLL
        for (int64_t done = 1; done <= 4; ++done, src += step) {
            sum += diagops_impl_load_integer(src, dtype);
            if (!DIAGOPS_IMPL_LIKELY(done < count)) return sum;
        }
    }
}

/* Writes the sum of a line that has elements, in the type of a trace. */
DIAGOPS_IMPL_INLINE void diagops_impl_sum_line(uint8_t *out, const uint8_t *src, int64_t count, int64_t step,
                                               diagops_dtype dtype) {
    const diagops_impl_traits *const type = diagops_impl_traits_of(dtype);
    if (type->fraction == 0) {
        diagops_impl_store_bits(out, diagops_impl_sum_integers(src, count, step, dtype), 8);
        return;
    }
    const int64_t part = diagops_impl_part_width(dtype);
    for (int64_t at = 0; at < type->width; at += part) {
        const double sum = diagops_impl_sum_reals(src + at, count, step, dtype);
        if (part == 8)
            memcpy(out + at, &sum, sizeof sum);
        else
            diagops_impl_store_float(out + at, (float)sum, DIAGOPS_F32);
    }
}

DIAGOPS_IMPL_INLINE void diagops_impl_trace_kernel(diagops_impl_job *job, diagops_dtype dtype) {
    const bool has_elements = diagops_impl_enter_diagonal(job, false);
    const diagops_impl_job own = *job;
    for (int64_t b = 0; b < own.batch.count; ++b) {
        uint8_t *const out = own.dst + b * own.batch.to;
        if (has_elements)
            diagops_impl_sum_line(out, own.src + b * own.batch.from, own.cols.count, own.cols.from, dtype);
        else
            memset(out, 0, diagops_dtype_size(diagops_impl_traits_of(dtype)->sum));
    }
}
DIAGOPS_IMPL_PER_TYPE(diagops_impl_trace_kernel)

DIAGOPS_IMPL_END

#endif
