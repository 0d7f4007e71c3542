/* DLPack tensors as views, and back, without a copy. This header alone needs DLPack's, of version 0.6 or later.
 * A DLPack header that was included before it is the one that is used. */
#ifndef DIAGOPS_DLPACK_H
#define DIAGOPS_DLPACK_H

#include "../diagops.h"

#ifndef DLPACK_DLPACK_H_
#include <dlpack/dlpack.h>
#endif

DIAGOPS_IMPL_BEGIN

/* kDLBool, which DLPack 0.6 has no name for. */
enum { DIAGOPS_IMPL_DL_BOOL = 6 };

/* The DLPack code of a known type. */
static inline uint8_t diagops_impl_dl_code(diagops_dtype dtype) {
    switch (diagops_impl_traits_of(dtype)->kind) {
    case DIAGOPS_IMPL_LOGIC: return DIAGOPS_IMPL_DL_BOOL;
    case DIAGOPS_IMPL_SIGNED: return kDLInt;
    case DIAGOPS_IMPL_UNSIGNED: return kDLUInt;
    case DIAGOPS_IMPL_COMPLEX: return kDLComplex;
    default: return dtype == DIAGOPS_BF16 ? kDLBfloat : kDLFloat;
    }
}

/* A view of a tensor in CPU memory or pinned host memory. NULL strides mean C order. Another device is
 * DIAGOPS_ERR_VALUE; an unknown type, or lanes other than 1, is DIAGOPS_ERR_DTYPE. */
static inline diagops_status diagops_view_from_dlpack(diagops_view *out, const DLTensor *tensor) {
    if (!tensor) return DIAGOPS_ERR_NULL;
    /* Read as an integer: a newer producer may name a device that this enum lacks. */
    const uint64_t device = diagops_impl_load_bits(&tensor->device.device_type, sizeof tensor->device.device_type);
    if (device != kDLCPU && device != kDLCUDAHost && device != kDLROCMHost) return DIAGOPS_ERR_VALUE;
    if (tensor->byte_offset > (uint64_t)PTRDIFF_MAX) return DIAGOPS_ERR_OVERFLOW;

    for (diagops_dtype dtype = 1; dtype < DIAGOPS_IMPL_DTYPE_END && tensor->dtype.lanes == 1; ++dtype) {
        if (tensor->dtype.code != diagops_impl_dl_code(dtype) || tensor->dtype.bits != 8 * diagops_impl_width(dtype))
            continue;
        const uint8_t *const data = tensor->data ? (const uint8_t *)tensor->data + tensor->byte_offset : NULL;
        return diagops_view_of(out, data, dtype, tensor->ndim, tensor->shape, tensor->strides);
    }
    return DIAGOPS_ERR_DTYPE;
}

/* A CPU tensor of a view. Its shape and strides point into `view`, which must outlive it and stay where it is. */
static inline diagops_status diagops_view_to_dlpack(DLTensor *out, const diagops_view *view) {
    int64_t count = 0;
    const diagops_status status = diagops_impl_check_view(view, 0, DIAGOPS_IMPL_DESCRIBED, &count);
    if (status != DIAGOPS_OK) return status;
    if (!out) return DIAGOPS_ERR_NULL;
    const int64_t *const shape = view->shape;
    const int64_t *const strides = view->strides;
    out->data = view->data;
    out->device.device_type = kDLCPU;
    out->device.device_id = 0;
    out->ndim = view->rank;
    out->dtype.code = diagops_impl_dl_code(view->dtype);
    out->dtype.bits = (uint8_t)(8 * diagops_impl_width(view->dtype));
    out->dtype.lanes = 1;
    memcpy(&out->shape, &shape, sizeof shape); /* DLPack's fields have no const */
    memcpy(&out->strides, &strides, sizeof strides);
    out->byte_offset = 0;
    return DIAGOPS_OK;
}

DIAGOPS_IMPL_END

#endif
