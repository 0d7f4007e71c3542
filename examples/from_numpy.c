/* The shared library that from_numpy.py loads. Its functions return NULL, or a sentence that names the error. */
#include <diagops/dlpack.h>

const char *triu_in_place(const DLManagedTensor *array, int64_t k);
const char *diagonal(const DLManagedTensor *out, const DLManagedTensor *array, int64_t k, int axis1, int axis2);

static const char *error_of(diagops_status status) {
    return status == DIAGOPS_OK ? NULL : diagops_status_string(status);
}

const char *triu_in_place(const DLManagedTensor *array, int64_t k) {
    diagops_view view;
    const diagops_status status = diagops_view_from_dlpack(&view, &array->dl_tensor);
    return error_of(status != DIAGOPS_OK ? status : diagops_nd_triu(&view, &view, k));
}

const char *diagonal(const DLManagedTensor *out, const DLManagedTensor *array, int64_t k, int axis1, int axis2) {
    diagops_view dst;
    diagops_view src;
    diagops_status status = diagops_view_from_dlpack(&dst, &out->dl_tensor);
    if (status == DIAGOPS_OK) status = diagops_view_from_dlpack(&src, &array->dl_tensor);
    if (status == DIAGOPS_OK) status = diagops_nd_diagonal(&dst, &src, k, axis1, axis2);
    return error_of(status);
}
