/* The library under test. This file is compiled once for each back end, with SUBJECT as the name that it exports. */
#include <stdint.h>

#ifdef WITH_FORCED_PATHS
static int32_t forced_path, path_counts[16];
#define DGOP_FORCED_PATH forced_path
#define DGOP_ON_PATH(path) __atomic_add_fetch(&path_counts[path], 1, __ATOMIC_RELAXED)
#endif

#include "typed_table.h"

#ifndef SUBJECT
#define SUBJECT subject_default
#endif

static const diagops_view *extra(const request *r, int n) {
    return r->given[n] ? &r->extras[n] : NULL;
}

#define ND_CALL(name, ...)                              \
    static diagops_status nd_##name(const request *r) { \
        return diagops_nd_##name(__VA_ARGS__);          \
    }
ND_CALL(tri, &r->dst, r->k_lo)
ND_CALL(eye, &r->dst, r->k_lo)
ND_CALL(tril, &r->dst, &r->src, r->k_lo)
ND_CALL(triu, &r->dst, &r->src, r->k_lo)
ND_CALL(band_keep, &r->dst, &r->src, r->k_lo, r->k_hi, r->scalars[0])
ND_CALL(band_mask, &r->dst, r->k_lo, r->k_hi, r->scalars[0], r->scalars[1])
ND_CALL(band_fill, &r->dst, r->k_lo, r->k_hi, r->scalars[0])
ND_CALL(band_copy, &r->dst, &r->src, r->k_lo, r->k_hi)
ND_CALL(diag, &r->dst, &r->src, r->k_lo)
ND_CALL(diag_get, &r->dst, &r->src, r->k_lo)
ND_CALL(diag_set, &r->dst, &r->src, r->k_lo)
ND_CALL(diag_fill, &r->dst, r->k_lo, r->scalars[0])
ND_CALL(diag_shift, &r->dst, r->k_lo, r->scalars[0])
ND_CALL(diag_scale, &r->dst, r->k_lo, r->scalars[0])
ND_CALL(diag_add, &r->dst, &r->src, r->k_lo)
ND_CALL(trace, &r->dst, &r->src, r->k_lo)
ND_CALL(pack, &r->dst, &r->src, r->k_lo, r->k_hi, r->option)
ND_CALL(unpack, &r->dst, &r->src, r->k_lo, r->k_hi, r->option)
ND_CALL(unpack_fill, &r->dst, &r->src, r->k_lo, r->k_hi, r->option, r->scalars[0])
ND_CALL(diag_stack, &r->dst, &r->src, r->k_lo, r->k_hi, r->option, r->scalars[0])
ND_CALL(diag_unstack, &r->dst, &r->src, r->k_lo, r->k_hi, r->option)
ND_CALL(diag_unstack_fill, &r->dst, &r->src, r->k_lo, r->k_hi, r->option, r->scalars[0])
ND_CALL(mirror, &r->dst, r->uplo, r->option)
ND_CALL(bandwidth, &r->dst, &r->src)
ND_CALL(position_mask, &r->dst, extra(r, ROW_POSITION), extra(r, ROW_GROUP), extra(r, COL_POSITION),
        extra(r, COL_GROUP), r->k_lo, r->k_hi, r->scalars[0], r->scalars[1])
ND_CALL(position_keep, &r->dst, &r->src, extra(r, ROW_POSITION), extra(r, ROW_GROUP), extra(r, COL_POSITION),
        extra(r, COL_GROUP), r->k_lo, r->k_hi, r->scalars[0])
ND_CALL(interval_mask, &r->dst, extra(r, ROW_POSITION), extra(r, ROW_LAST), extra(r, ROW_GROUP), extra(r, COL_POSITION),
        extra(r, COL_GROUP), r->scalars[0], r->scalars[1])
ND_CALL(interval_keep, &r->dst, &r->src, extra(r, ROW_POSITION), extra(r, ROW_LAST), extra(r, ROW_GROUP),
        extra(r, COL_POSITION), extra(r, COL_GROUP), r->scalars[0])
ND_CALL(symmetrize, &r->dst, &r->src, r->option)
ND_CALL(asymmetry, &r->dst, &r->src, r->option)
ND_CALL(diag_multiply, &r->dst, &r->src, extra(r, LEFT), extra(r, RIGHT))
ND_CALL(band_scale, &r->dst, r->k_lo, r->k_hi, r->scalars[0])
ND_CALL(band_axpby, &r->dst, &r->src, r->k_lo, r->k_hi, r->scalars[0], r->scalars[1])
ND_CALL(band_norm, &r->dst, &r->src, r->k_lo, r->k_hi, r->option)
ND_CALL(copy, &r->dst, &r->src)
ND_CALL(diagonal, &r->dst, &r->src, r->k_lo, r->axis1, r->axis2)
ND_CALL(diagonal_scatter, &r->dst, &r->src, r->k_lo, r->axis1, r->axis2)
ND_CALL(diag_embed, &r->dst, &r->src, r->k_lo, r->axis1, r->axis2)
ND_CALL(tensor_diag, &r->dst, &r->src)
ND_CALL(tensor_diag_part, &r->dst, &r->src)

#define ND_ENTRY(id, name, ...) nd_##name,
static diagops_status (*const nd_calls[CALL_COUNT])(const request *r) = {CALLS(ND_ENTRY)};

static bool has_type(diagops_dtype dtype) {
    return dtype > 0 && dtype < DGOP_DTYPE_END && typed_calls[dtype][0];
}

static diagops_status run(const request *r) {
    if (!r->typed) return nd_calls[r->call](r);
    const diagops_dtype dtype = matrix_of(r)->dtype;
    arguments x;
    take_arguments(&x, r);
    return has_type(dtype) ? typed_calls[dtype][r->call](&x) : DIAGOPS_ERR_DTYPE_DISABLED;
}

#ifdef WITH_FORCED_PATHS
static bool force_path(int32_t path) {
    memset(path_counts, 0, sizeof path_counts);
    forced_path = path < DGOP_PATH_END ? path : 0;
    return path < DGOP_PATH_END;
}
#endif

const subject SUBJECT = {
    .run = run,
    .backend = diagops_backend,
    .has_type = has_type,
    .fast_math = FAST_MATH,
#ifdef WITH_FORCED_PATHS
    .force_path = force_path,
    .path_counts = path_counts,
#endif
};
