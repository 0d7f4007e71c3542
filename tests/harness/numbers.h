/* The element types, written again from their definitions with no code of the library. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include <diagops/dtypes.h>

int size_of(diagops_dtype dtype);     /* 0 if unknown */
bool is_integer(diagops_dtype dtype); /* bool too */
bool is_complex(diagops_dtype dtype);
diagops_dtype sum_type(diagops_dtype dtype);

/* A 16-bit float with `fraction` bits of fraction: 10 for f16, 7 for bf16. */
double half_value(uint16_t bits, int fraction);
uint16_t nearest_half(double x, int fraction);

/* An element as a number. Integers use `whole`, modulo 2^64; the others `re` and `im`. */
typedef struct {
    uint64_t whole;
    double re, im;
} number;

number read_number(const void *from, diagops_dtype dtype);
void write_number(void *to, diagops_dtype dtype, number x);

static inline number number_of(int64_t x) {
    const number n = {(uint64_t)x, (double)x, 0};
    return n;
}

/* The byte that has the sign of a float's real part (0) or imaginary part (1). */
int sign_byte(diagops_dtype dtype, int part);

#endif
