/* Makes all that is compiled for one kind of number, and then forgets the parameters. See instances.h.
 *
 *   DGOP_IS_FLOAT              it is real or complex
 *   DGOP_IS_STAGED             it is a float of 16 or 8 bits, whose long rows go through the kernels of f32
 *   DGOP_USES_VEC              it computes on vecs, and DGOP_VEC(name) is the name of the instance for them
 *   DGOP_IF_STAGED             this and DGOP_IF_VEC keep the code that they enclose only if the above holds
 *   DGOP_USEFUL_VECTOR_BYTES   the widest vector by which its kernels gain  */
#ifdef DGOP_NAME

#define DGOP_IS_FLOAT (DGOP_CATEGORY != DGOP_INTEGER_NUMBERS)
#define DGOP_IS_STAGED (DGOP_CATEGORY == DGOP_REAL_NUMBERS && DGOP_WIDTH < 4)
#define DGOP_USES_VEC (DGOP_CATEGORY == DGOP_REAL_NUMBERS && DGOP_WIDTH >= 4 && DGOP_HAS_FLOAT_VECTORS)
#define DGOP_USEFUL_VECTOR_BYTES (DGOP_CATEGORY == DGOP_REAL_NUMBERS ? DGOP_REAL_VECTOR_BYTES : DGOP_OTHER_VECTOR_BYTES)
#if DGOP_USES_VEC && DGOP_WIDTH == 4
#define DGOP_VEC DGOP_F32_VEC
#elif DGOP_USES_VEC
#define DGOP_VEC DGOP_F64_VEC
#endif
#if DGOP_USES_VEC
#define DGOP_IF_VEC(...) __VA_ARGS__
#else
#define DGOP_IF_VEC(...)
#endif
#if DGOP_IS_STAGED
#define DGOP_IF_STAGED(...) __VA_ARGS__
#else
#define DGOP_IF_STAGED(...)
#endif

#if DGOP_ENABLED || DGOP_ALL_INSTANCES
#if DGOP_CATEGORY == DGOP_INTEGER_NUMBERS
#include "../engine/integer_template.h"
#elif DGOP_CATEGORY == DGOP_REAL_NUMBERS
#include "../engine/real_template.h"
#else
#include "../engine/complex_template.h"
#endif
#include "../engine/formula_template.h"
#if DGOP_USES_VEC
#include "../engine/formula_vec_template.h"
#include "../ops/band_norm_vec_template.h"
#include "../ops/pairs_vec_template.h"
#endif
#include "../ops/formulas_template.h"

#include "../ops/band_norm_template.h"
#include "../ops/diag_multiply_template.h"
#include "../ops/pairs_template.h"
#include "../ops/trace_template.h"
#endif

#undef DGOP_NAME
#undef DGOP_ENABLED
#undef DGOP_WIDTH
#undef DGOP_NUMBER
#undef DGOP_PART
#undef DGOP_DTYPE
#undef DGOP_CATEGORY
#undef DGOP_VEC
#undef DGOP_IF_VEC
#undef DGOP_IF_STAGED
#undef DGOP_USEFUL_VECTOR_BYTES
#undef DGOP_PER_ITERATION
#undef DGOP_SUM_TYPE
#undef DGOP_ADD_SUMS
#endif
