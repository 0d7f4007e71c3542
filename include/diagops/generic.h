/* The unsuffixed names in C11. They are documented in matrix.h, which also makes the C++ templates. */
#ifndef DIAGOPS_GENERIC_H
#define DIAGOPS_GENERIC_H

#include "matrix.h"

#ifdef DIAGOPS_IMPL_C11

/* What a refused element type selects, so that the compiler's complaint about the arguments names the cause. A static
 * assertion would have to stand in a struct, where Clang takes no compound literal. */
static inline void diagops_impl_uint16_t_needs_the_suffix_u16_f16_or_bf16(void) {}
static inline void diagops_impl_no_such_element_type_in_this_build(void) {}

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the parameters are types */
#define DIAGOPS_IMPL_IF_TYPE(name, b, suffix, dtype, value, T, IF, ...) IF(T: name##_##suffix,)
#define DIAGOPS_IMPL_IF_ALIAS(name, b, alias, T, IF, ...) IF(T: diagops_impl_##alias##_##name,)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The function for a matrix pointer: among the types of the build, and then among the aliases. */
#define DIAGOPS_IMPL_GENERIC(name, matrix)                                                  \
    _Generic(*(matrix), uint16_t: diagops_impl_uint16_t_needs_the_suffix_u16_f16_or_bf16,   \
    default: _Generic(*(matrix), DIAGOPS_IMPL_TYPES(DIAGOPS_IMPL_IF_TYPE, name, ~)          \
    default: _Generic(*(matrix), DIAGOPS_IMPL_ALIASES(DIAGOPS_IMPL_IF_ALIAS, name, ~)       \
    default: diagops_impl_no_such_element_type_in_this_build)))
/* clang-format on */

#define diagops_tri(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_tri, dst)(dst, __VA_ARGS__)
#define diagops_eye(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_eye, dst)(dst, __VA_ARGS__)
#define diagops_tril(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_tril, dst)(dst, __VA_ARGS__)
#define diagops_triu(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_triu, dst)(dst, __VA_ARGS__)
#define diagops_band_keep(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_keep, dst)(dst, __VA_ARGS__)
#define diagops_band_mask(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_mask, dst)(dst, __VA_ARGS__)
#define diagops_band_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_fill, dst)(dst, __VA_ARGS__)
#define diagops_band_copy(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_band_copy, dst)(dst, __VA_ARGS__)
#define diagops_diag(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag, dst)(dst, __VA_ARGS__)
#define diagops_diag_get(v, src, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_get, src)(v, src, __VA_ARGS__)
#define diagops_diag_set(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_set, dst)(dst, __VA_ARGS__)
#define diagops_diag_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_fill, dst)(dst, __VA_ARGS__)
#define diagops_diag_shift(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_shift, dst)(dst, __VA_ARGS__)
#define diagops_diag_scale(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_scale, dst)(dst, __VA_ARGS__)
#define diagops_diag_add(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_add, dst)(dst, __VA_ARGS__)
#define diagops_trace(out, src, ...) DIAGOPS_IMPL_GENERIC(diagops_trace, src)(out, src, __VA_ARGS__)
#define diagops_pack(packed, src, ...) DIAGOPS_IMPL_GENERIC(diagops_pack, src)(packed, src, __VA_ARGS__)
#define diagops_unpack(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_unpack, dst)(dst, __VA_ARGS__)
#define diagops_unpack_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_unpack_fill, dst)(dst, __VA_ARGS__)
#define diagops_diag_stack(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_stack, dst)(dst, __VA_ARGS__)
#define diagops_diag_unstack(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_unstack, dst)(dst, __VA_ARGS__)
#define diagops_diag_unstack_fill(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_diag_unstack_fill, dst)(dst, __VA_ARGS__)
#define diagops_mirror(dst, ...) DIAGOPS_IMPL_GENERIC(diagops_mirror, dst)(dst, __VA_ARGS__)
#define diagops_bandwidth(out, src, ...) DIAGOPS_IMPL_GENERIC(diagops_bandwidth, src)(out, src, __VA_ARGS__)

#endif

#endif
