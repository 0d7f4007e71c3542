/* The element types, written again from their definitions with no code of the library. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include <diagops/dtypes.h>

#include <stdbool.h>

enum { LAST_DTYPE = DGOP_DTYPE_END - 1 };

int size_of(diagops_dtype dtype);     /* 0 if unknown */
int part_size(diagops_dtype dtype);   /* of a real number, or of each part of a complex one */
bool is_integer(diagops_dtype dtype); /* bool too */
bool is_signed(diagops_dtype dtype);  /* of the integers */
bool is_complex(diagops_dtype dtype);
diagops_dtype sum_type(diagops_dtype dtype);

/* The floats of 8 and 16 bits. */
double narrow_value(uint16_t bits, diagops_dtype dtype);
uint16_t nearest_narrow(double x, diagops_dtype dtype);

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

static inline bool is_zero(number x) {
    return x.whole == 0 && x.re == 0 && x.im == 0;
}

/* The byte that has the sign of a float's real part (0) or imaginary part (1). */
int sign_byte(diagops_dtype dtype, int part);

#endif
