/* How an error is returned, and with DIAGOPS_ON_ERROR put into words. Without the hook no string is compiled. */
#ifndef DIAGOPS_IMPL_CHECK_FAIL_H
#define DIAGOPS_IMPL_CHECK_FAIL_H

#include "../../status.h"
#include "../base/signature.h"

#if defined(DIAGOPS_ON_ERROR) && !DIAGOPS_IMPL_WIDER
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#define DIAGOPS_IMPL_HOOKED 1
#else
#define DIAGOPS_IMPL_HOOKED 0
#endif

DIAGOPS_IMPL_BEGIN

/* DIAGOPS_IMPL_FAIL(who, status, format, ...) is the status. `who` is the public call, and DIAGOPS_IMPL_N formats an
 * int64_t. */
#if DIAGOPS_IMPL_HOOKED
#define DIAGOPS_IMPL_TEXT(string) string
#define DIAGOPS_IMPL_N "%" PRId64
#define DIAGOPS_IMPL_FAIL(...) diagops_impl_report(__VA_ARGS__)

#if defined(__clang__) || (defined(__GNUC__) && !defined(_WIN32))
__attribute__((format(printf, 3, 4), cold))
#endif
/* NOLINTNEXTLINE(cert-dcl50-cpp): this is C */
DIAGOPS_IMPL_OUTLINE diagops_status
diagops_impl_report(const char *who, diagops_status status, const char *format, ...) {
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
#define DIAGOPS_IMPL_TEXT(string) ((const char *)NULL)
#define DIAGOPS_IMPL_N
/* Never called: as the operand of sizeof, it only keeps the arguments in use. */
int diagops_impl_unsaid(const char *who, ...);
#define DIAGOPS_IMPL_FAIL(who, status, ...) \
    ((void)sizeof(diagops_impl_unsaid(who, __VA_ARGS__)), (diagops_status)(status))
#endif

/* The name of the function that holds it. */
#define DIAGOPS_IMPL_WHO DIAGOPS_IMPL_TEXT(__func__)

/* Returns an error from the function that holds it. */
#define DIAGOPS_IMPL_TRY(check)                                                                    \
    do {                                                                                           \
        const diagops_status diagops_impl_outcome = (check);                                       \
        if (!DIAGOPS_IMPL_LIKELY(diagops_impl_outcome == DIAGOPS_OK)) return diagops_impl_outcome; \
    } while (0)

/* The name of a typed call, without its suffix. */
DIAGOPS_IMPL_INLINE const char *diagops_impl_call_name(diagops_impl_call call) {
#if DIAGOPS_IMPL_HOOKED
#define DIAGOPS_IMPL_CALL_NAME(call, name, ...) "diagops_" name,
    static const char names[][32] = { DIAGOPS_IMPL_CALLS(DIAGOPS_IMPL_CALL_NAME) };
    return names[call];
#else
    (void)call;
    return NULL;
#endif
}

DIAGOPS_IMPL_INLINE const char *diagops_impl_option_name(diagops_impl_option option) {
    return option == DIAGOPS_IMPL_ORDER      ? "order"
           : option == DIAGOPS_IMPL_ALIGN    ? "align"
           : option == DIAGOPS_IMPL_SYMMETRY ? "symmetry"
                                             : "norm";
}

/* The name that the reference gives an array. */
DIAGOPS_IMPL_INLINE const char *diagops_impl_array_name(diagops_impl_call call, int32_t array) {
#if DIAGOPS_IMPL_HOOKED
    static const char extras[][16] = {"row_position", "col_position", "row_group", "col_group"};
    switch (diagops_impl_form_of(call, array)) {
    case DIAGOPS_IMPL_DIAGONAL: return "v";
    case DIAGOPS_IMPL_PACKED: return "packed";
    case DIAGOPS_IMPL_FACTORS: return array == DIAGOPS_IMPL_EXTRA ? "left" : "right";
    case DIAGOPS_IMPL_LABELS: return extras[array - DIAGOPS_IMPL_EXTRA];
    case DIAGOPS_IMPL_STACK:
    case DIAGOPS_IMPL_MATRIX: return array == DIAGOPS_IMPL_DST ? "dst" : "src";
    default: return "out";
    }
#else
    (void)call, (void)array;
    return NULL;
#endif
}

DIAGOPS_IMPL_END

#endif
