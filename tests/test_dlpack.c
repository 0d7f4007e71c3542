/* DLPack tensors to views and back. */
#include "harness/support.h"

#include <diagops/dlpack.h>

static float data[8] = {0, 1, 2, 3, 4, 5, 6, 7};
static int64_t shape[2] = {2, 3};

static DLTensor tensor(void) {
    const DLTensor t = {data, {kDLCPU, 0}, 2, {kDLFloat, 32, 1}, shape, NULL, 0};
    return t;
}

Test(dlpack, strides_offset_and_rank_zero) {
    DLTensor t = tensor();
    diagops_view v;
    float got[2];
    const diagops_view out = VIEW_OF(got, DIAGOPS_F32, 2);
    t.byte_offset = 8;
    expect_ok(diagops_view_from_dlpack(&v, &t));
    expect_ok(diagops_nd_diag_get(&out, &v, 0));
    expect_array(float, got, 2, 6);
    t.strides = (int64_t[]){1, 2};
    expect_ok(diagops_view_from_dlpack(&v, &t));
    expect_ok(diagops_nd_diag_get(&out, &v, 0));
    expect_array(float, got, 2, 5);
    t.ndim = 0;
    t.shape = t.strides = NULL;
    expect_ok(diagops_view_from_dlpack(&v, &t));
    cr_expect(v.rank == 0 && v.data == data + 2);
}

Test(dlpack, every_type_there_and_back) {
    static const int codes[] = {-1, 6, 0, 0, 0, 0, 1, 1, 1, 1, 2, 4, 2, 2, 5, 5, 10, 12};
    cr_assert_eq(COUNT(codes), DGOP_DTYPE_END);
    EACH_DTYPE(dtype) {
        const diagops_view v = {data, dtype, 2, {2, 3}, {1, -2}};
        diagops_view back;
        DLTensor t;
        expect_ok(diagops_view_to_dlpack(&t, &v));
        cr_expect(t.dtype.code == codes[dtype] && t.dtype.bits == 8 * diagops_dtype_size(dtype) && t.dtype.lanes == 1);
        cr_expect(t.device.device_type == kDLCPU && t.byte_offset == 0);
        expect_ok(diagops_view_from_dlpack(&back, &t));
        cr_expect_arr_eq(&back, &v, sizeof v);
    }
}

Test(dlpack, devices) {
    for (int device = 0; device < 20; ++device) {
        DLTensor t = tensor();
        diagops_view v;
        t.device.device_type = (DLDeviceType)device;
        const bool host =
            device == kDLCPU || device == kDLCUDAHost || device == kDLROCMHost || device == kDLCUDAManaged;
        expect_status(diagops_view_from_dlpack(&v, &t), host ? DIAGOPS_OK : DIAGOPS_ERR_VALUE);
    }
}

Test(dlpack, errors) {
    static const DLDataType refused[] = {
        {kDLFloat, 32, 4},   {kDLFloat, 32, 0}, {kDLFloat, 8, 1}, {kDLInt, 4, 1}, {kDLOpaqueHandle, 64, 1},
        {kDLComplex, 32, 1}, {11, 8, 1},        {13, 8, 1},       {10, 16, 1}};
    DLTensor t = tensor();
    diagops_view v = VIEW_OF(data, DIAGOPS_F32, 2);
    for (size_t n = 0; n < COUNT(refused); ++n) {
        t.dtype = refused[n];
        expect_status(diagops_view_from_dlpack(&v, &t), DIAGOPS_ERR_DTYPE);
    }
    t = tensor();
    t.ndim = 17;
    expect_status(diagops_view_from_dlpack(&v, &t), DIAGOPS_ERR_RANK);
    t = tensor();
    t.byte_offset = UINT64_MAX;
    expect_status(diagops_view_from_dlpack(&v, &t), DIAGOPS_ERR_OVERFLOW);
    expect_status(diagops_view_from_dlpack(&v, NULL), DIAGOPS_ERR_NULL);
    expect_status(diagops_view_to_dlpack(NULL, &v), DIAGOPS_ERR_NULL);
    expect_status(diagops_view_to_dlpack(&t, NULL), DIAGOPS_ERR_NULL);
}

Test(dlpack, an_empty_tensor_is_exported_without_data) {
    const diagops_view empty = VIEW_OF(data, DIAGOPS_F32, 3, 0), one = {data, DIAGOPS_F32, 0, {0}, {0}};
    DLTensor t;
    expect_ok(diagops_view_to_dlpack(&t, &empty));
    cr_expect(!t.data && t.ndim == 2 && t.shape[0] == 3);
    expect_ok(diagops_view_to_dlpack(&t, &one));
    cr_expect_eq(t.data, data);
}

#ifdef DLPACK_MAJOR_VERSION
static void never_delete(DLManagedTensorVersioned *self) {
    cr_assert_fail("the deleter was called on %p", (void *)self);
}

static DLManagedTensorVersioned versioned(uint64_t flags) {
    return (DLManagedTensorVersioned){
        {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION + 7}, NULL, never_delete, flags, tensor()};
}

Test(dlpack, a_read_only_tensor_is_not_writable) {
    const DLManagedTensorVersioned other_flags = versioned(~(uint64_t)DLPACK_FLAG_BITMASK_READ_ONLY),
                                   read_only = versioned(DLPACK_FLAG_BITMASK_READ_ONLY);
    diagops_view v = VIEW_OF(NULL, DIAGOPS_I8, 9);
    expect_status(diagops_view_from_dlpack_versioned(&v, &read_only, true), DIAGOPS_ERR_VALUE);
    expect_shape(v, 9);
    expect_ok(diagops_view_from_dlpack_versioned(&v, &read_only, false));
    expect_shape(v, 2, 3);
    expect_ok(diagops_view_from_dlpack_versioned(&v, &other_flags, true));
    cr_expect(v.data == data && v.dtype == DIAGOPS_F32);
}

Test(dlpack, versions_and_devices_of_a_versioned_tensor) {
    DLManagedTensorVersioned t = versioned(0);
    diagops_view v;
    t.dl_tensor.device.device_type = kDLCUDAManaged;
    expect_ok(diagops_view_from_dlpack_versioned(&v, &t, true));
    t.dl_tensor.device.device_type = kDLCUDA;
    expect_status(diagops_view_from_dlpack_versioned(&v, &t, false), DIAGOPS_ERR_VALUE);
    t = versioned(0);
    expect_status(diagops_view_from_dlpack_versioned(NULL, &t, false), DIAGOPS_ERR_NULL);
    expect_status(diagops_view_from_dlpack_versioned(&v, NULL, false), DIAGOPS_ERR_NULL);
    t.version.major = DLPACK_MAJOR_VERSION + 1;
    expect_status(diagops_view_from_dlpack_versioned(&v, &t, false), DIAGOPS_ERR_VALUE);
    t.version.major = DLPACK_MAJOR_VERSION - 1;
    expect_status(diagops_view_from_dlpack_versioned(&v, &t, false), DIAGOPS_ERR_VALUE);
}
#endif
