/* A number of no particular type, for the calls whose element type is chosen at run time. */
#ifndef DIAGOPS_SCALAR_H
#define DIAGOPS_SCALAR_H

#include "dtypes.h"

DGOP_BEGIN

/* Make one with the four functions below. The fields are internal. */
typedef struct diagops_scalar {
    dgop_category dgop_tag;
    uint64_t dgop_re, dgop_im; /* the bits of an integer, or of two doubles */
} diagops_scalar;

DGOP_INLINE diagops_scalar dgop_scalar_of(dgop_category tag, uint64_t re, uint64_t im) {
    const diagops_scalar scalar = {tag, re, im};
    return scalar;
}

/* A complex number. A type that is not complex takes it only if `im` is 0. */
DGOP_API diagops_scalar diagops_scalar_complex(double re, double im)
    DGOP_BODY({ return dgop_scalar_of(DGOP_COMPLEX, dgop_double_bits(re), dgop_double_bits(im)); });

/* A real number. A floating-point type rounds it once; an integer type takes it only if it holds it exactly. */
DGOP_API diagops_scalar diagops_scalar_real(double value)
    DGOP_BODY({ return dgop_scalar_of(DGOP_COMPLEX, dgop_double_bits(value), 0); });

/* A signed integer, with all of its 64 bits. */
DGOP_API diagops_scalar diagops_scalar_int(int64_t value)
    DGOP_BODY({ return dgop_scalar_of(DGOP_SIGNED, (uint64_t)value, 0); });

/* An unsigned integer, with all of its 64 bits. */
DGOP_API diagops_scalar diagops_scalar_uint(uint64_t value)
    DGOP_BODY({ return dgop_scalar_of(DGOP_UNSIGNED, value, 0); });

DGOP_END

#endif
