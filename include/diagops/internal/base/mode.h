/* What the switches make of this translation unit. */
#ifndef DGOP_BASE_MODE_H
#define DGOP_BASE_MODE_H

#include "../../config.h"

/* Whether this file defines the public functions, and does not only declare them. */
#if !DIAGOPS_EXTERN || defined(DIAGOPS_IMPLEMENTATION)
#define DGOP_DEFINES_API 1
#else
#define DGOP_DEFINES_API 0
#endif

#if DIAGOPS_OPENMP && !DIAGOPS_SMALL
#define DGOP_THREADS 1
#else
#define DGOP_THREADS 0
#endif

/* Whether this is the one file that compiles the kernels for the others. */
#if DIAGOPS_EXTERN && DGOP_DEFINES_API
#define DGOP_IMPLEMENTS 1
#else
#define DGOP_IMPLEMENTS 0
#endif

/* Only the tests define this. It is the number of a path in ops/band.h, which is then taken wherever it is safe, even
 * for a small matrix. Shuffles then take any batch that they can. */
#ifndef DGOP_FORCED_PATH
#define DGOP_FORCED_PATH 0
#endif

/* Only the tests define this too. It is called each time that a band path is taken, so that they can count. */
#ifndef DGOP_ON_PATH
#define DGOP_ON_PATH(path) (void)(path)
#endif

/* DGOP_LINKED marks a function that DIAGOPS_EXTERN compiles once. */
#ifdef __cplusplus
#define DGOP_LINKED extern "C"
#else
#define DGOP_LINKED extern
#endif

/* A public function that is not a typed call is written as below. In a file that only calls it, that is a declaration.
 * Elsewhere the semicolon, which clang-format needs, ends the declaration of an unused struct.
 *
 *     DGOP_API type name(parameters) DGOP_BODY({ ... });  */
#if DIAGOPS_EXTERN
#define DGOP_API DGOP_LINKED
#define DGOP_INLINE_API DGOP_LINKED
#else
#define DGOP_API static inline
#define DGOP_INLINE_API DGOP_INLINE
#endif

#if DGOP_DEFINES_API
#define DGOP_BODY(...) __VA_ARGS__ struct dgop_end_of_body
#else
#define DGOP_BODY(...)
#endif

#endif
