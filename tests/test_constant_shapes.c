/* Every matrix call against the reference, where the compiler knows the shape. */
#include "harness/compare.h"
#include "harness/reference.h"
#include "programs/constant_subject.h"

#include <criterion/criterion.h>

static bool agrees_on(int shape, call_id call, int64_t batch, rng *g) {
    request r = constant_request(shape, call, batch);
    if (!reference_takes(call, matrix_of(&r)->dtype, r.option)) return subject_constant.run(&r) != DIAGOPS_OK;
    for (int n = 0; n < info_of(call)->extras; ++n) r.given[n] = !one_in(g, 3);
    choose_constants(&r, g);
    const bool alike = memcmp(r.dst.strides, r.src.strides, sizeof r.dst.strides) == 0;
    return agrees(&subject_constant, r, has_trait(call, IN_PLACE) && alike && one_in(g, 2), g);
}

static void compare_all(int64_t least, int64_t most) {
    rng g = {(uint64_t)most};
    for (int shape = 0; shape < constant_shape_count; ++shape) {
        for (int call = 0; call < MATRIX_CALLS; ++call) {
            bool right = true;
            for (int n = 0; n < 12 && right; ++n) right = agrees_on(shape, (call_id)call, between(&g, least, most), &g);
            cr_expect(right, "%s on shape %d", info_of((call_id)call)->name, shape);
        }
    }
}

Test(constant_shapes, one_matrix) {
    compare_all(1, 1);
}

Test(constant_shapes, short_batches) {
    compare_all(0, 5);
}

Test(constant_shapes, long_batches) {
    compare_all(6, 200);
}
