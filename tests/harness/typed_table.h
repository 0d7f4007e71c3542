/* Every typed call of the build, by dtype and call. Each has a small function of its own: inlined into one, they take
 * the compiler far longer, and share a frame. */
#ifndef TYPED_TABLE_H
#define TYPED_TABLE_H

#include "typed_calls.h"

#define TYPED_CALL(tail, id, name, ...)                           \
    static diagops_status call_##name##tail(const arguments *x) { \
        return diagops_##name##tail(__VA_ARGS__);                 \
    }
#define CALLS_OF_TYPE(p, q, suffix, dtype, value, T, IF, ...) \
    IF(TYPED_CALLS(TYPED_CALL, _##suffix, T, void, x->a.as_##suffix, x->b.as_##suffix))
DGOP_TYPES(CALLS_OF_TYPE, ~, ~)

#define TYPED_ENTRY(tail, id, name, ...) [id] = call_##name##tail,
#define ENTRIES_OF_TYPE(a, b, suffix, dtype, value, T, IF, ...) \
    IF([dtype] = {TYPED_CALLS(TYPED_ENTRY, _##suffix, T, void, ~, ~)}, )
static const typed_call typed_calls[DGOP_DTYPE_END][MATRIX_CALLS] = {DGOP_TYPES(ENTRIES_OF_TYPE, ~, ~)};

#endif
