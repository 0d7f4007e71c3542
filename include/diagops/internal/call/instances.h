/* The instances of the templates. A template is a plain C file that is included once for each width of element, or once
 * for each kind of number. In it, DGOP_NAME(dgop_mover) names this instance's function, such as dgop_mover_4. A typed
 * call names its own instance, so the compiler works on no other.
 *
 *   DGOP_NAME(name)   the name in this instance
 *   DGOP_ENABLED      whether the build has a type that uses it
 *   DGOP_WIDTH        the bytes of an element
 *
 * A kind of number has these parameters too, and kind_template.h derives some more.
 *
 *   DGOP_NUMBER       the C type in which it computes. A complex one has parts of type DGOP_PART
 *   DGOP_DTYPE        a dtype of this kind. Signed and unsigned integers are one kind
 *   DGOP_CATEGORY     which template has its arithmetic  */
#ifndef DGOP_CALL_INSTANCES_H
#define DGOP_CALL_INSTANCES_H

#include "../ops/band_norm.h"
#include "../ops/band_small.h"
#include "../ops/formulas.h"
#include "../ops/loops.h"
#include "../ops/pairs.h"
#include "../ops/trace.h"
#include "route.h"
#if DGOP_FAST_KERNELS
#include "../ops/bandwidth.h"
#include "../ops/diag.h"
#include "../ops/mirror.h"
#include "../ops/pack.h"
#include "../ops/positions.h"
#include "../ops/stack.h"
#endif

DGOP_BEGIN

#define DGOP_WIDTH_1(name) name##_1
#define DGOP_WIDTH_2(name) name##_2
#define DGOP_WIDTH_4(name) name##_4
#define DGOP_WIDTH_8(name) name##_8
#define DGOP_WIDTH_16(name) name##_16
#define DGOP_KIND_BOOL(name) name##_bool
#define DGOP_KIND_INT8(name) name##_int8
#define DGOP_KIND_INT16(name) name##_int16
#define DGOP_KIND_INT32(name) name##_int32
#define DGOP_KIND_INT64(name) name##_int64
#define DGOP_KIND_F32(name) name##_f32
#define DGOP_KIND_F64(name) name##_f64
#define DGOP_KIND_F16(name) name##_f16
#define DGOP_KIND_BF16(name) name##_bf16
#define DGOP_KIND_F8E4M3(name) name##_f8e4m3
#define DGOP_KIND_F8E5M2(name) name##_f8e5m2
#define DGOP_KIND_C64(name) name##_c64
#define DGOP_KIND_C128(name) name##_c128

#define DGOP_INTEGER_NUMBERS 1
#define DGOP_REAL_NUMBERS 2
#define DGOP_COMPLEX_NUMBERS 3

/* A file that defines lookups has one for every instance, which returns NULL if the build has no type for it. */
#define DGOP_ALL_INSTANCES (DGOP_IMPLEMENTS || DGOP_WIDER_FILE_BYTES)

#define DGOP_NAME DGOP_WIDTH_1
#define DGOP_ENABLED (DGOP_IF_BOOL(1 ||) DGOP_IF_I8(1 ||) DGOP_IF_U8(1 ||) DGOP_IF_F8E4M3(1 ||) DGOP_IF_F8E5M2(1 ||) 0)
#define DGOP_WIDTH 1
#include "width_template.h"

#define DGOP_NAME DGOP_WIDTH_2
#define DGOP_ENABLED (DGOP_IF_I16(1 ||) DGOP_IF_U16(1 ||) DGOP_IF_F16(1 ||) DGOP_IF_BF16(1 ||) 0)
#define DGOP_WIDTH 2
#include "width_template.h"

#define DGOP_NAME DGOP_WIDTH_4
#define DGOP_ENABLED (DGOP_IF_I32(1 ||) DGOP_IF_U32(1 ||) DGOP_IF_F32(1 ||) 0)
#define DGOP_WIDTH 4
#include "width_template.h"

#define DGOP_NAME DGOP_WIDTH_8
#define DGOP_ENABLED (DGOP_IF_I64(1 ||) DGOP_IF_U64(1 ||) DGOP_IF_F64(1 ||) DGOP_IF_C64(1 ||) 0)
#define DGOP_WIDTH 8
#include "width_template.h"

#define DGOP_NAME DGOP_WIDTH_16
#define DGOP_ENABLED (DGOP_IF_C128(1 ||) 0)
#define DGOP_WIDTH 16
#include "width_template.h"

#define DGOP_NAME DGOP_KIND_BOOL
#define DGOP_ENABLED (DGOP_IF_BOOL(1 ||) 0)
#define DGOP_WIDTH 1
#define DGOP_NUMBER uint8_t
#define DGOP_DTYPE DIAGOPS_BOOL
#define DGOP_CATEGORY DGOP_INTEGER_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_INT8
#define DGOP_ENABLED (DGOP_IF_I8(1 ||) DGOP_IF_U8(1 ||) 0)
#define DGOP_WIDTH 1
#define DGOP_NUMBER uint8_t
#define DGOP_DTYPE DIAGOPS_U8
#define DGOP_CATEGORY DGOP_INTEGER_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_INT16
#define DGOP_ENABLED (DGOP_IF_I16(1 ||) DGOP_IF_U16(1 ||) 0)
#define DGOP_WIDTH 2
#define DGOP_NUMBER uint16_t
#define DGOP_DTYPE DIAGOPS_U16
#define DGOP_CATEGORY DGOP_INTEGER_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_INT32
#define DGOP_ENABLED (DGOP_IF_I32(1 ||) DGOP_IF_U32(1 ||) 0)
#define DGOP_WIDTH 4
#define DGOP_NUMBER uint32_t
#define DGOP_DTYPE DIAGOPS_U32
#define DGOP_CATEGORY DGOP_INTEGER_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_INT64
#define DGOP_ENABLED (DGOP_IF_I64(1 ||) DGOP_IF_U64(1 ||) 0)
#define DGOP_WIDTH 8
#define DGOP_NUMBER uint64_t
#define DGOP_DTYPE DIAGOPS_U64
#define DGOP_CATEGORY DGOP_INTEGER_NUMBERS
#include "kind_template.h"

/* The small floats are staged through this instance, so they enable it too. */
#define DGOP_NAME DGOP_KIND_F32
#define DGOP_ENABLED \
    (DGOP_IF_F32(1 ||) DGOP_IF_F16(1 ||) DGOP_IF_BF16(1 ||) DGOP_IF_F8E4M3(1 ||) DGOP_IF_F8E5M2(1 ||) 0)
#define DGOP_WIDTH 4
#define DGOP_NUMBER float
#define DGOP_DTYPE DIAGOPS_F32
#define DGOP_CATEGORY DGOP_REAL_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_F64
#define DGOP_ENABLED (DGOP_IF_F64(1 ||) 0)
#define DGOP_WIDTH 8
#define DGOP_NUMBER double
#define DGOP_DTYPE DIAGOPS_F64
#define DGOP_CATEGORY DGOP_REAL_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_F16
#define DGOP_ENABLED (DGOP_IF_F16(1 ||) 0)
#define DGOP_WIDTH 2
#define DGOP_NUMBER float
#define DGOP_DTYPE DIAGOPS_F16
#define DGOP_CATEGORY DGOP_REAL_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_BF16
#define DGOP_ENABLED (DGOP_IF_BF16(1 ||) 0)
#define DGOP_WIDTH 2
#define DGOP_NUMBER float
#define DGOP_DTYPE DIAGOPS_BF16
#define DGOP_CATEGORY DGOP_REAL_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_F8E4M3
#define DGOP_ENABLED (DGOP_IF_F8E4M3(1 ||) 0)
#define DGOP_WIDTH 1
#define DGOP_NUMBER float
#define DGOP_DTYPE DIAGOPS_F8E4M3
#define DGOP_CATEGORY DGOP_REAL_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_F8E5M2
#define DGOP_ENABLED (DGOP_IF_F8E5M2(1 ||) 0)
#define DGOP_WIDTH 1
#define DGOP_NUMBER float
#define DGOP_DTYPE DIAGOPS_F8E5M2
#define DGOP_CATEGORY DGOP_REAL_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_C64
#define DGOP_ENABLED (DGOP_IF_C64(1 ||) 0)
#define DGOP_WIDTH 8
#define DGOP_NUMBER diagops_c64
#define DGOP_DTYPE DIAGOPS_C64
#define DGOP_PART float
#define DGOP_CATEGORY DGOP_COMPLEX_NUMBERS
#include "kind_template.h"

#define DGOP_NAME DGOP_KIND_C128
#define DGOP_ENABLED (DGOP_IF_C128(1 ||) 0)
#define DGOP_WIDTH 16
#define DGOP_NUMBER diagops_c128
#define DGOP_DTYPE DIAGOPS_C128
#define DGOP_PART double
#define DGOP_CATEGORY DGOP_COMPLEX_NUMBERS
#include "kind_template.h"

DGOP_END

#endif
