/* What the switches make of this translation unit. It comes before any system header, since it may set the target. */
#ifndef DIAGOPS_IMPL_BASE_MODE_H
#define DIAGOPS_IMPL_BASE_MODE_H

#include "../../config.h"
#include "../target/widen.h"

/* Whether the kernels are compiled here, and not only called. */
#if DIAGOPS_IMPL_WIDER || DIAGOPS_IMPL_PUBLISHES
#define DIAGOPS_IMPL_KERNELS 1
#else
#define DIAGOPS_IMPL_KERNELS 0
#endif

#if DIAGOPS_OPENMP && !DIAGOPS_SMALL
#define DIAGOPS_IMPL_THREADS 1
#else
#define DIAGOPS_IMPL_THREADS 0
#endif

/* Whether this is the one file that compiles the kernels for the others. */
#if DIAGOPS_EXTERN && DIAGOPS_IMPL_PUBLISHES
#define DIAGOPS_IMPL_IMPLEMENTS 1
#else
#define DIAGOPS_IMPL_IMPLEMENTS 0
#endif

/* Only the tests define this: the number of a band path that is then taken wherever it is safe, with no leaf before it.
 */
#ifndef DIAGOPS_IMPL_FORCED_PATH
#define DIAGOPS_IMPL_FORCED_PATH 0
#endif

/* Only the tests define this too. It runs each time that a band path is taken, so that they can count. */
#ifndef DIAGOPS_IMPL_ON_PATH
#define DIAGOPS_IMPL_ON_PATH(path) (void)(path)
#endif

/* DIAGOPS_IMPL_LINKED marks a function that DIAGOPS_EXTERN compiles once. */
#ifdef __cplusplus
#define DIAGOPS_IMPL_LINKED extern "C"
#else
#define DIAGOPS_IMPL_LINKED extern
#endif

/* A public function that is not a typed call is written as below. In a file that only calls it, that is a declaration.
 * Elsewhere the semicolon, which clang-format needs, ends the declaration of an unused struct.
 *
 *     DIAGOPS_IMPL_API type name(parameters) DIAGOPS_IMPL_BODY({ ... });  */
#if DIAGOPS_EXTERN
#define DIAGOPS_IMPL_API DIAGOPS_IMPL_LINKED
#define DIAGOPS_IMPL_INLINE_API DIAGOPS_IMPL_LINKED
#else
#define DIAGOPS_IMPL_API static inline
#define DIAGOPS_IMPL_INLINE_API DIAGOPS_IMPL_INLINE
#endif

#if DIAGOPS_IMPL_PUBLISHES
#define DIAGOPS_IMPL_BODY(...) __VA_ARGS__ struct diagops_impl_end_of_body
#else
#define DIAGOPS_IMPL_BODY(...)
#endif

#endif
