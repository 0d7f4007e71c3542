/* Which vectors the kernels use. */
#ifndef DIAGOPS_BACKEND_H
#define DIAGOPS_BACKEND_H

#include "internal/run/seam.h"

DIAGOPS_IMPL_BEGIN

/* "avx512", "avx2", "sse2", "neon", "wasm", "simde" (any other target through SIMDe) or "scalar". The compiler's flags
 * choose, or with DIAGOPS_DISPATCH the CPU. */
DIAGOPS_IMPL_API const char *diagops_backend(void) DIAGOPS_IMPL_BODY({ return DIAGOPS_IMPL_CHOSEN_BACKEND; });

DIAGOPS_IMPL_END

#endif
