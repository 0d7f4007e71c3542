/* Shorthand for the Criterion tests. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <criterion/criterion.h>
#include <diagops.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define EACH_DTYPE(dtype) for (diagops_dtype dtype = DIAGOPS_BOOL; (dtype) < DGOP_DTYPE_END; ++(dtype))

#define expect_status(call, wanted)                                                              \
    do {                                                                                         \
        const diagops_status got_status = (call);                                                \
        cr_expect_eq(got_status, wanted, "%s gave %d, not %s", #call, (int)got_status, #wanted); \
    } while (0)
#define expect_ok(call) expect_status(call, DIAGOPS_OK)

/* The first elements of an array of T are these, bit for bit. */
#define expect_array(T, array, ...) \
    cr_expect_arr_eq(array, ((const T[]){__VA_ARGS__}), sizeof((const T[]){__VA_ARGS__}))

/* A view in C order, which need not be valid: VIEW_OF(data, DIAGOPS_F32, 3, 4). */
#define VIEW_OF(data, dtype, ...) c_view(data, dtype, COUNT(((int64_t[]){__VA_ARGS__})), (int64_t[]){__VA_ARGS__})

static inline diagops_view c_view(const void *data, diagops_dtype dtype, int rank, const int64_t *shape) {
    diagops_view v = {(void *)data, dtype, rank, {0}, {0}};
    uint64_t stride = 1;
    for (int axis = rank - 1; axis >= 0; stride *= (uint64_t)shape[axis--]) {
        v.shape[axis] = shape[axis];
        v.strides[axis] = (int64_t)stride;
    }
    return v;
}

#define expect_shape(view, ...)                                            \
    do {                                                                   \
        cr_expect_eq((view).rank, (int)COUNT(((int64_t[]){__VA_ARGS__}))); \
        expect_array(int64_t, (view).shape, __VA_ARGS__);                  \
    } while (0)

#endif
