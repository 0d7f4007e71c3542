/* Which vectors the kernels use. */
#ifndef DIAGOPS_BACKEND_H
#define DIAGOPS_BACKEND_H

#include "internal/call/link.h"

DGOP_BEGIN

/* "avx512", "avx2", "sse2", "neon", "wasm", "simde" (any other target through SIMDe) or "scalar". The compiler's flags
 * choose, or with DIAGOPS_DISPATCH the CPU. */
DGOP_API const char *diagops_backend(void) DGOP_BODY({ return DGOP_CHOSEN_BACKEND; });

DGOP_END

#endif
