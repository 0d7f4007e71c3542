/* A user's program, in C99, C11 or C++11. It checks an answer, and that it got the version and the back end that its
 * arguments name: app VERSION BACKEND|vectorised */
#ifdef WITH_DLPACK
#include <dlpack/dlpack.h>
#endif

#include <diagops.h>

#include <stdio.h>
#include <string.h>

#if defined(__cplusplus) || __STDC_VERSION__ >= 201112L
#define TRIL diagops_tril
#else
#define TRIL diagops_tril_i32
#endif

static bool answer_is_right(void) {
    int32_t matrix[6] = {1, 2, 3, 4, 5, 6};
    const int32_t lower[6] = {11, 0, 0, 4, 15, 0};
    const diagops_layout layout = diagops_row_major(2, 3);
    if (TRIL(matrix, layout, matrix, layout, 0) != DIAGOPS_OK) return false;
    const int64_t shape[2] = {2, 3};
    diagops_view view;
    if (diagops_view_of_bytes(&view, matrix, DIAGOPS_I32, 2, shape, NULL) != DIAGOPS_OK) return false;
    if (diagops_nd_diag_shift(&view, 0, diagops_scalar_int(10)) != DIAGOPS_OK) return false;
#ifdef WITH_DLPACK
    if (diagops_view_from_dlpack(&view, NULL) != DIAGOPS_ERR_NULL) return false;
#endif
    return memcmp(matrix, lower, sizeof lower) == 0;
}

static int differs(const char *what, const char *got, const char *expected) {
    if (strcmp(got, expected) == 0) return 0;
    (void)fprintf(stderr, "the %s is %s, not %s\n", what, got, expected);
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    char version[40];
    (void)snprintf(version, sizeof version, "%d.%d.%d", DIAGOPS_VERSION_MAJOR, DIAGOPS_VERSION_MINOR,
                   DIAGOPS_VERSION_PATCH);
    const bool any_vectors = strcmp(argv[2], "vectorised") == 0 && strcmp(diagops_backend(), "scalar") != 0;
    const char *const backend = any_vectors ? "vectorised" : diagops_backend();
    return differs("answer", answer_is_right() ? "right" : "wrong", "right") | differs("version", version, argv[1]) |
           differs("back end", backend, argv[2]);
}
