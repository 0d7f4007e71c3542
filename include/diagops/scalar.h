/* A number of no particular type, for the calls whose element type is chosen at run time. */
#ifndef DIAGOPS_SCALAR_H
#define DIAGOPS_SCALAR_H

#include "dtypes.h"

DIAGOPS_IMPL_BEGIN

/* Make one with the four functions below. The fields are internal. */
typedef struct diagops_scalar {
    diagops_impl_kind diagops_impl_tag;
    uint64_t diagops_impl_re, diagops_impl_im; /* the bits of an integer, or of two doubles */
} diagops_scalar;

DIAGOPS_IMPL_INLINE diagops_scalar diagops_impl_scalar_of(diagops_impl_kind tag, uint64_t re, uint64_t im) {
    const diagops_scalar scalar = {tag, re, im};
    return scalar;
}

/* A complex number. A type that is not complex takes it only if `im` is 0. */
DIAGOPS_IMPL_API diagops_scalar diagops_scalar_complex(double re, double im) DIAGOPS_IMPL_BODY({
    return diagops_impl_scalar_of(DIAGOPS_IMPL_COMPLEX, diagops_impl_double_bits(re), diagops_impl_double_bits(im));
});

/* A real number. A floating-point type rounds it once; an integer type takes it only if it holds it exactly. */
DIAGOPS_IMPL_API diagops_scalar diagops_scalar_real(double value)
    DIAGOPS_IMPL_BODY({ return diagops_impl_scalar_of(DIAGOPS_IMPL_COMPLEX, diagops_impl_double_bits(value), 0); });

/* A signed integer, with all of its 64 bits. */
DIAGOPS_IMPL_API diagops_scalar diagops_scalar_int(int64_t value)
    DIAGOPS_IMPL_BODY({ return diagops_impl_scalar_of(DIAGOPS_IMPL_SIGNED, (uint64_t)value, 0); });

/* An unsigned integer, with all of its 64 bits. */
DIAGOPS_IMPL_API diagops_scalar diagops_scalar_uint(uint64_t value)
    DIAGOPS_IMPL_BODY({ return diagops_impl_scalar_of(DIAGOPS_IMPL_UNSIGNED, value, 0); });

DIAGOPS_IMPL_END

#endif
