/* An operator on the tensors of DLPack 1.0 and later, which say whether they may be written. As a program this checks
 * itself; as a shared library it serves from_dlpack.py. */
#include <diagops/dlpack.h>

#include <stdio.h>

diagops_status upper_triangle(const DLManagedTensorVersioned *out, const DLManagedTensorVersioned *in, int64_t k);

/* The tensors are borrowed: the caller still owns them. */
diagops_status upper_triangle(const DLManagedTensorVersioned *out, const DLManagedTensorVersioned *in, int64_t k) {
    diagops_view dst;
    diagops_view src;
    diagops_status status = diagops_view_from_dlpack_versioned(&dst, out, true);
    if (status == DIAGOPS_OK) status = diagops_view_from_dlpack_versioned(&src, in, false);
    return status == DIAGOPS_OK ? diagops_nd_triu(&dst, &src, k) : status;
}

int main(void) {
    int32_t given[2 * 2] = {1, 2, 3, 4};
    int32_t result[2 * 2] = {0};
    const diagops_view view = {given, DIAGOPS_I32, 2, {2, 2}, {2, 1}};
    DLManagedTensorVersioned writable = {.version = {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION}};
    if (diagops_view_to_dlpack(&writable.dl_tensor, &view) != DIAGOPS_OK) return 1;
    DLManagedTensorVersioned read_only = writable;
    read_only.flags = DLPACK_FLAG_BITMASK_READ_ONLY;
    writable.dl_tensor.data = result;

    const bool read = upper_triangle(&writable, &read_only, 0) == DIAGOPS_OK && result[1] == 2 && result[2] == 0;
    const bool kept = upper_triangle(&read_only, &writable, 0) == DIAGOPS_ERR_VALUE && given[2] == 3;
    printf("from_dlpack: a read-only tensor was %s, and %s\n", read ? "read" : "not read", kept ? "kept" : "not kept");
    return !(read && kept);
}
