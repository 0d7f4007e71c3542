/* A call in a build that has no C library. check returns 0 if its result is right. */
#include <diagops.h>

enum { MOST = 20 };

int check(int n) {
    static float x[MOST * MOST];
    double norm = 0;
    const diagops_layout m = diagops_row_major(n, n);
    return diagops_tri(x, m, 0) || diagops_band_norm(&norm, x, m, DIAGOPS_K_MIN, DIAGOPS_K_MAX, DIAGOPS_NORM_INF) ||
           norm != n;
}
