/* How an error is returned, and with DIAGOPS_ON_ERROR put into words. Without the hook no string is compiled. */
#ifndef DGOP_CHECK_FAIL_H
#define DGOP_CHECK_FAIL_H

#include "../../status.h"
#include "../base/signature.h"

/* The two wider files of DIAGOPS_DISPATCH check nothing. */
#if defined(DIAGOPS_ON_ERROR) && \
    (DGOP_DEFINES_API || !(defined(DIAGOPS_IMPLEMENTATION_AVX2) || defined(DIAGOPS_IMPLEMENTATION_AVX512)))
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#define DGOP_HAS_HOOK 1
#else
#define DGOP_HAS_HOOK 0
#endif

DGOP_BEGIN

/* DGOP_FAIL(who, status, format, ...) is the status. `who` is the public call, and DGOP_N formats an
 * int64_t. */
#if DGOP_HAS_HOOK
#define DGOP_TEXT(string) string
#define DGOP_N "%" PRId64
#define DGOP_FAIL(...) dgop_report(__VA_ARGS__)

#if defined(__clang__) || (defined(__GNUC__) && !defined(_WIN32))
__attribute__((format(printf, 3, 4), cold))
#endif
/* NOLINTNEXTLINE(cert-dcl50-cpp): this is C */
DGOP_OUTLINE diagops_status
dgop_report(const char *who, diagops_status status, const char *format, ...) {
    char words[160];
    char sentence[224];
    va_list numbers;
    va_start(numbers, format);
    (void)vsnprintf(words, sizeof words, format, numbers);
    va_end(numbers);
    (void)snprintf(sentence, sizeof sentence, "%s: %s", who, words);
    const char *const message = sentence;
    (void)message;
    DIAGOPS_ON_ERROR(status, message);
    return status;
}
#else
#define DGOP_TEXT(string) ((const char *)NULL)
#define DGOP_N
/* Never called: as the operand of sizeof, it only keeps the arguments in use. */
int dgop_unused(const char *who, ...);
#define DGOP_FAIL(who, status, ...) ((void)sizeof(dgop_unused(who, __VA_ARGS__)), (diagops_status)(status))
#endif

/* The name of the function that holds it. */
#define DGOP_WHO DGOP_TEXT(__func__)

/* Returns an error from the function that holds it. */
#define DGOP_TRY(check)                                                    \
    do {                                                                   \
        const diagops_status dgop_outcome = (check);                       \
        if (!DGOP_LIKELY(dgop_outcome == DIAGOPS_OK)) return dgop_outcome; \
    } while (0)

/* The name of a typed call, without its suffix. */
DGOP_INLINE const char *dgop_call_name(dgop_call call) {
#if DGOP_HAS_HOOK
#define DGOP_CALL_NAME(call, name, ...) "diagops_" name,
    static const char names[][32] = { DGOP_CALLS(DGOP_CALL_NAME) };
    return names[call];
#else
    (void)call;
    return NULL;
#endif
}

DGOP_INLINE const char *dgop_option_name(dgop_option option) {
    return option == DGOP_ORDER      ? "order"
           : option == DGOP_ALIGN    ? "align"
           : option == DGOP_SYMMETRY ? "symmetry"
                                     : "norm";
}

/* The name that the reference gives an array. */
DGOP_INLINE const char *dgop_array_name(dgop_call call, int32_t array) {
#if DGOP_HAS_HOOK
    static const char extras[][16] = {"row_position", "col_position", "row_group", "col_group", "row_last"};
    switch (dgop_form_of(call, array)) {
    case DGOP_DIAGONAL: return "v";
    case DGOP_PACKED: return "packed";
    case DGOP_FACTORS: return array == DGOP_EXTRA ? "left" : "right";
    case DGOP_LABELS:
        return array == DGOP_EXTRA && dgop_has_rule(call, DGOP_INTERVALS) ? "row_first" : extras[array - DGOP_EXTRA];
    case DGOP_STACK:
    case DGOP_MATRIX: return array == DGOP_DST ? "dst" : "src";
    default: return "out";
    }
#else
    (void)call, (void)array;
    return NULL;
#endif
}

DGOP_END

#endif
