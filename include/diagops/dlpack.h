/* DLPack tensors as views, and back, without a copy. This header alone needs DLPack's, of version 0.6 or later.
 * A DLPack header that was included before it is the one that is used. */
#ifndef DIAGOPS_DLPACK_H
#define DIAGOPS_DLPACK_H

#include "../diagops.h"

#ifndef DLPACK_DLPACK_H_
#include <dlpack/dlpack.h>
#endif

DGOP_BEGIN

static inline diagops_status dgop_from_dlpack(const char *who, diagops_view *out, const DLTensor *tensor) {
    DGOP_TRY(dgop_check_given(who, DGOP_TEXT("tensor"), tensor));
    /* Read as an integer: a newer producer may name a device that this enum lacks. */
    const uint64_t device = dgop_load_bits(&tensor->device.device_type, sizeof tensor->device.device_type);
    if (device != kDLCPU && device != kDLCUDAHost && device != kDLROCMHost && device != kDLCUDAManaged)
        return DGOP_FAIL(who, DIAGOPS_ERR_VALUE, "tensor has device type " DGOP_N ", whose memory the CPU cannot reach",
                         (int64_t)device);
    if (tensor->byte_offset > (uint64_t)PTRDIFF_MAX)
        return DGOP_FAIL(who, DIAGOPS_ERR_OVERFLOW, "tensor has a byte_offset beyond ptrdiff_t");

    const DLDataType type = tensor->dtype;
    for (diagops_dtype dtype = 1; dtype < DGOP_DTYPE_END && type.lanes == 1; ++dtype) {
        if (type.code != dgop_traits_of(dtype)->dlpack_code || type.bits != 8 * dgop_width(dtype)) continue;
        uint8_t *const data = tensor->data ? (uint8_t *)tensor->data + tensor->byte_offset : NULL;
        return dgop_view_of(who, out, data, dtype, tensor->ndim, tensor->shape, tensor->strides, false);
    }
    return DGOP_FAIL(who, DIAGOPS_ERR_DTYPE, "tensor has code %d, %d bits and %d lanes, which is no type", type.code,
                     type.bits, type.lanes);
}

/* A view of a tensor in CPU, pinned or managed memory. NULL strides mean C order. Another device is DIAGOPS_ERR_VALUE;
 * an unknown type, or lanes other than 1, is DIAGOPS_ERR_DTYPE. */
static inline DGOP_STATUS diagops_view_from_dlpack(diagops_view *out, const DLTensor *tensor) {
    return dgop_from_dlpack(DGOP_WHO, out, tensor);
}

#ifdef DLPACK_MAJOR_VERSION
/* The same for DLPack 1.0 and later, whose tensors may be read-only. It borrows the tensor, and never calls its
 * deleter. Another major version, or a read-only tensor that is to be `writable`, is DIAGOPS_ERR_VALUE. */
static inline DGOP_STATUS
diagops_view_from_dlpack_versioned(diagops_view *out, const struct DLManagedTensorVersioned *tensor, bool writable) {
    DGOP_TRY(dgop_check_given(DGOP_WHO, DGOP_TEXT("tensor"), tensor));
    if (tensor->version.major != DLPACK_MAJOR_VERSION)
        return DGOP_FAIL(DGOP_WHO, DIAGOPS_ERR_VALUE, "tensor has major version " DGOP_N ", and dlpack.h has %d",
                         (int64_t)tensor->version.major, DLPACK_MAJOR_VERSION);
    if (writable && tensor->flags & DLPACK_FLAG_BITMASK_READ_ONLY)
        return DGOP_FAIL(DGOP_WHO, DIAGOPS_ERR_VALUE, "tensor is read-only, and writable is true");
    return dgop_from_dlpack(DGOP_WHO, out, &tensor->dl_tensor);
}
#endif

/* A CPU tensor of a view. Its shape and strides point into `view`, which must outlive it and stay where it is. One
 * without elements has NULL data. */
static inline DGOP_STATUS diagops_view_to_dlpack(DLTensor *out, const diagops_view *view) {
    int64_t count = 0;
    DGOP_TRY(dgop_check_view(DGOP_WHO, DGOP_TEXT("view"), view, 0, DGOP_DESCRIBED, &count));
    DGOP_TRY(dgop_check_given(DGOP_WHO, DGOP_TEXT("out"), out));
    out->data = count ? view->data : NULL;
    out->device.device_type = kDLCPU;
    out->device.device_id = 0;
    out->ndim = view->rank;
    out->dtype.code = dgop_traits_of(view->dtype)->dlpack_code;
    out->dtype.bits = (uint8_t)(8 * dgop_width(view->dtype));
    out->dtype.lanes = 1;
    out->shape = (int64_t *)(void *)dgop_without_const(view->shape);
    out->strides = (int64_t *)(void *)dgop_without_const(view->strides);
    out->byte_offset = 0;
    return DIAGOPS_OK;
}

DGOP_END

#endif
