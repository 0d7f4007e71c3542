/* Calls whose code has a limit, which check_headers.sh holds. A macro picks the part. */
#include <diagops.h>

#ifdef CONSTANT
int shift(double *d) {
    return diagops_diag_shift(d, diagops_row_major(7, 7), 0, 0.5);
}
int mirror(double *d) {
    return diagops_mirror(d, diagops_row_major(7, 7), DIAGOPS_LOWER, DIAGOPS_SYMMETRIC);
}
int copy(double *d, const double *s) {
    return diagops_band_copy(d, diagops_row_major(7, 7), s, diagops_row_major(7, 7), DIAGOPS_K_MIN, 0);
}
int block(float *d, const float *s) {
    return diagops_triu(d, diagops_row_major_ld(3, 3, 7), s, diagops_row_major_ld(3, 3, 7), 0);
}
int eye(double *d) {
    return diagops_eye(d, diagops_row_major_ld(4, 4, 7), 0);
}
#endif

#ifdef QUERY
int pack_shape(diagops_view *d, const diagops_view *s, int64_t k) {
    return diagops_nd_pack_shape(d, s, DIAGOPS_K_MIN, k);
}
#endif

#if defined(TYPED) || defined(VIEWS)
int tril(float *d, const float *s, int64_t n, int64_t k) {
    return diagops_tril(d, diagops_row_major(n, n), s, diagops_row_major(n, n), k);
}
#endif

#ifdef TYPED
int tri(float *d, int64_t n, int64_t k) {
    return diagops_tri(d, diagops_row_major(n, n), k);
}
int diag_get(float *d, const float *s, int64_t n, int64_t k) {
    return diagops_diag_get(d, s, diagops_row_major(n, n), k);
}
#endif

#ifdef VIEWS
int views(const diagops_view *d, const diagops_view *s, int64_t k) {
    return diagops_nd_tril(d, s, k) || diagops_nd_diag_get(d, s, k) ||
           diagops_nd_pack(d, s, DIAGOPS_K_MIN, k, DIAGOPS_BY_ROWS) ||
           diagops_nd_mirror(d, DIAGOPS_LOWER, DIAGOPS_SYMMETRIC);
}
#endif
