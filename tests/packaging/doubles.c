/* Calls on doubles, for builds in which another part has left that type out. All must give the status in `expected`,
 * and write their result, or nothing. With AS_MAIN set to a status, it is a program that expects that one. */
#include <diagops.h>

enum { N = 40 };

static bool gave(diagops_status status, diagops_status expected, double *element, double result) {
    const bool right = status == expected && *element == (status == DIAGOPS_OK ? result : 5);
    *element = 5;
    return right;
}

#ifdef __cplusplus
extern "C"
#endif
    bool
    doubles_give(diagops_status expected) {
    static double a[2 * N * N] = {5};
    static volatile int64_t side = N;
    const diagops_layout m = diagops_row_major(side, side);
    const int64_t shape[2] = {N, N};
    diagops_view view;
    return diagops_view_of(&view, a, DIAGOPS_F64, 2, shape, NULL) == DIAGOPS_OK &&
           gave(diagops_nd_eye(&view, 0), expected, a, 1) && gave(diagops_tri_f64(a, m, 0), expected, a, 1) &&
           gave(diagops_eye_f64(a, diagops_batched(2, m), 0), expected, a, 1) &&
           gave(diagops_band_scale_f64(a, m, 0, 1, 2), expected, a, 10);
}

#ifdef AS_MAIN
int main(void) {
    return !doubles_give(AS_MAIN);
}
#endif
