/* Every matrix call against the reference, where the compiler knows the shape. */
#include "harness/compare.h"
#include "harness/reference.h"
#include "programs/constant_subject.h"

#include <criterion/criterion.h>

static bool agrees_on(const subject *library, int shape, call_id call, int64_t batch, rng *g) {
    request r = constant_request(shape, call, batch);
    if (!reference_takes(call, matrix_of(&r)->dtype, r.option)) return library->run(&r) != DIAGOPS_OK;
    for (int n = 0; n < info_of(call)->extras; ++n) r.given[n] = !one_in(g, 3);
    choose_constants(&r, g);
    const bool alike = memcmp(r.dst.strides, r.src.strides, sizeof r.dst.strides) == 0;
    return agrees(library, r, has_trait(call, IN_PLACE) && alike && one_in(g, 2), g);
}

/* Makes `cases` of each call on each shape, with batches from `least` to `most` matrices long. */
static void compare_all(const subject *library, int cases, int64_t least, int64_t most) {
    rng g = {(uint64_t)most};
    for (int shape = 0; shape < constant_shape_count; ++shape) {
        if (most > 1 && !constant_shape_is_batched(shape)) continue;
        for (call_id call = 0; call < (call_id)MATRIX_CALLS; ++call) {
            if (library == &subject_constant_by_value && info_of(call)->constants == 0) continue;
            bool right = true;
            for (int n = 0; n < cases && right; ++n)
                right = agrees_on(library, shape, call, between(&g, least, most), &g);
            cr_expect(right, "%s on shape %d", info_of(call)->name, shape);
        }
    }
}

Test(constant_shapes, scalars_by_memcpy) {
    compare_all(&subject_constant, 100, 1, 1);
}

Test(constant_shapes, scalars_by_value) {
    compare_all(&subject_constant_by_value, 100, 1, 1);
}

Test(constant_shapes, short_batches) {
    compare_all(&subject_constant, 12, 0, 5);
}

Test(constant_shapes, long_batches) {
    compare_all(&subject_constant, 12, 6, 200);
}

/* From 256 matrices on, some calls leave their loop for a kernel. */
Test(constant_shapes, batches_around_the_switch_to_a_kernel) {
    for (int64_t batch = 255; batch <= 257; ++batch) compare_all(&subject_constant, 1, batch, batch);
    compare_all(&subject_constant, 3, 258, 700);
}

Test(constant_shapes, complex_scalars_keep_their_parts_in_order) {
    const diagops_c128 alpha = {2, 3}, beta = {5, 7};
    diagops_c128 src[9], dst[9];
    for (int n = 0; n < 9; ++n) src[n] = diagops_c128_make(1, 10), dst[n] = diagops_c128_make(100, 1000);
    cr_assert_eq(axpby_as_in_cblas(&alpha, src, &beta, dst), DIAGOPS_OK);
    for (int n = 0; n < 9; ++n) {
        cr_expect_eq(dst[n].re, n % 4 ? 100 : -6528, "element %d", n);
        cr_expect_eq(dst[n].im, n % 4 ? 1000 : 5723, "element %d", n);
    }
}
