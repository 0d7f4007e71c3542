/* One inline function as one outlined function for each width, or for each type. With a constant, the pick folds away,
 * and the others are never compiled. */
#ifndef DIAGOPS_IMPL_RUN_INSTANCES_H
#define DIAGOPS_IMPL_RUN_INSTANCES_H

#include "../base/job.h"

/* Seventeen types are five widths. From `name(arguments, width)` this makes those five, and `name_for(width)`. */
#define DIAGOPS_IMPL_FOR_WIDTH(name, width, parameters, ...) \
    DIAGOPS_IMPL_OUTLINE void name##_##width parameters {    \
        name(__VA_ARGS__, width);                            \
    }
#define DIAGOPS_IMPL_PICK_WIDTH(name, candidate) \
    if (DIAGOPS_IMPL_WIDTHS >> (candidate)&1 && width == (candidate)) return name##_##candidate
#define DIAGOPS_IMPL_PER_WIDTH(name, Pointer, parameters, ...) \
    DIAGOPS_IMPL_FOR_WIDTH(name, 1, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 2, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 4, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 8, parameters, __VA_ARGS__)   \
    DIAGOPS_IMPL_FOR_WIDTH(name, 16, parameters, __VA_ARGS__)  \
    DIAGOPS_IMPL_INLINE Pointer name##_for(int64_t width) {    \
        DIAGOPS_IMPL_PICK_WIDTH(name, 1);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 2);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 4);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 8);                      \
        DIAGOPS_IMPL_PICK_WIDTH(name, 16);                     \
        return NULL;                                           \
    }

/* The same from `name(subject, dtype)`, where the subject is a job or a walk. */
/* NOLINTBEGIN(bugprone-macro-parentheses): Subject is a type */
#define DIAGOPS_IMPL_FOR_TYPE(name, Subject, suffix, dtype, value, T, IF, ...)                   \
    IF(DIAGOPS_IMPL_OUTLINE void name##_##suffix(const Subject *DIAGOPS_IMPL_RESTRICT subject) { \
        name(subject, dtype);                                                                    \
    })
/* NOLINTEND(bugprone-macro-parentheses) */
#define DIAGOPS_IMPL_PICK_TYPE(name, b, suffix, candidate, value, T, IF, ...) \
    IF(if (dtype == (candidate)) return name##_##suffix;)
#define DIAGOPS_IMPL_PER_TYPE(name, Pointer, Subject)             \
    DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_FOR_TYPE, name, Subject)      \
    DIAGOPS_IMPL_INLINE Pointer name##_for(diagops_dtype dtype) { \
        DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_PICK_TYPE, name, ~)       \
        return NULL;                                              \
    }

/* The same for the types that may compute on vectors. A compiler works on every instance before it drops those that are
 * not picked, so vector code should have no others. */
#define DIAGOPS_IMPL_REAL_TYPES(X, a, b)                    \
    X(a, b, f16, DIAGOPS_F16, ~, ~, DIAGOPS_IMPL_IF_F16, ~) \
    X(a, b, f32, DIAGOPS_F32, ~, ~, DIAGOPS_IMPL_IF_F32, ~) X(a, b, f64, DIAGOPS_F64, ~, ~, DIAGOPS_IMPL_IF_F64, ~)
#define DIAGOPS_IMPL_FOR_REAL(name, Subject, suffix, dtype, value, T, IF, ...)                   \
    IF(DIAGOPS_IMPL_OUTLINE void name##_##suffix(const Subject *DIAGOPS_IMPL_RESTRICT subject) { \
        if (DIAGOPS_IMPL_HAS_REALS(dtype)) name(subject, dtype);                                 \
    })
#define DIAGOPS_IMPL_PER_REAL(name, Pointer, Subject)             \
    DIAGOPS_IMPL_REAL_TYPES(DIAGOPS_IMPL_FOR_REAL, name, Subject) \
    DIAGOPS_IMPL_INLINE Pointer name##_for(diagops_dtype dtype) { \
        DIAGOPS_IMPL_REAL_TYPES(DIAGOPS_IMPL_PICK_TYPE, name, ~)  \
        (void)dtype;                                              \
        return NULL;                                              \
    }

#endif
