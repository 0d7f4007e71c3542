/* The five framework operators on small arrays, then a causal mask on real attention scores beside the plain loop. */
#include <diagops.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { HEADS = 32, TOKENS = 128, SCORES = HEADS * TOKENS * TOKENS, ROUNDS = 30 };

static const int32_t counting[16] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
static int32_t result[16];

static void check(diagops_status status) {
    if (status == DIAGOPS_OK) return;
    (void)fprintf(stderr, "%s\n", diagops_status_string(status));
    exit(1);
}

static diagops_view counting_array(int rank, const int64_t *shape) {
    diagops_view view;
    check(diagops_view_of(&view, counting, DIAGOPS_I32, rank, shape, NULL));
    return view;
}

static void show(const char *title, int64_t rows, int64_t cols) {
    printf("%s\n", title);
    for (int64_t n = 0; n < rows * cols; ++n) printf("%4d%s", (int)result[n], (n + 1) % cols ? "" : "\n");
}

static void show_operators(void) {
    diagops_view src = counting_array(4, (int64_t[]){2, 2, 2, 2});
    diagops_view dst;
    check(diagops_nd_tensor_diag_part_shape(&dst, &src));
    dst.data = result;
    check(diagops_nd_tensor_diag_part(&dst, &src));
    show("nd4j's diag_part of 1..16 as 2 x 2 x 2 x 2", 2, 2);

    check(diagops_tri(result, diagops_row_major(3, 5), 1));
    show("nd4j's tri(3, 5, 1)", 3, 5);

    src = counting_array(2, (int64_t[]){2, 2});
    check(diagops_nd_tensor_diag_shape(&dst, &src));
    dst.data = result;
    check(diagops_nd_tensor_diag(&dst, &src));
    show("TensorFlow's Diag of 1..4 as 2 x 2, shown as 4 x 4", 4, 4);

    check(diagops_diag(result, diagops_row_major(3, 3), counting, 0));
    show("Paddle's diag of 1..3", 3, 3);

    src = counting_array(3, (int64_t[]){2, 2, 4});
    check(diagops_nd_diagonal_shape(&dst, &src, 1, 0, -1));
    dst.data = result;
    check(diagops_nd_diagonal(&dst, &src, 1, 0, -1));
    show("Paddle's diagonal(x, 1, 0, -1) of 1..16 as 2 x 2 x 4", 2, 2);
}

static void mask_by_loop(float *scores, int64_t heads, int64_t n) {
    for (int64_t row = 0; row < heads * n; row += n) {
        for (int64_t i = 0; i < n; ++i) {
            for (int64_t j = 0; j < n; ++j) {
                if (j > i) scores[(row + i) * n + j] = -INFINITY;
            }
        }
    }
}

static void mask_by_diagops(float *scores, int64_t heads, int64_t n) {
    const diagops_layout m = diagops_batched(heads, diagops_row_major(n, n));
    check(diagops_band_keep(scores, m, scores, m, DIAGOPS_K_MIN, 0, -INFINITY));
}

/* The pointer is volatile, so that neither contender knows the shape. */
static double microseconds(void (*volatile mask)(float *, int64_t, int64_t), float *scores) {
    double best = INFINITY;
    for (int32_t n = 0; n < SCORES; ++n) scores[n] = (float)(n % 97);
    for (int32_t n = 0; n < ROUNDS; ++n) {
        struct timespec start;
        struct timespec end;
        (void)timespec_get(&start, TIME_UTC);
        mask(scores, HEADS, TOKENS);
        (void)timespec_get(&end, TIME_UTC);
        best = fmin(best, (double)(end.tv_sec - start.tv_sec) * 1e6 + (double)(end.tv_nsec - start.tv_nsec) / 1e3);
    }
    return best;
}

int main(void) {
    static float by_loop[SCORES];
    static float by_diagops[SCORES];
    show_operators();
    const double loop = microseconds(mask_by_loop, by_loop);
    const double ours = microseconds(mask_by_diagops, by_diagops);
    for (int32_t n = 0; n < SCORES; ++n) {
        if (by_loop[n] != by_diagops[n]) return 1;
    }
    printf("\nCausal mask on %d heads of %d x %d f32 scores, back end %s\n", HEADS, TOKENS, TOKENS, diagops_backend());
    printf("  plain loop %8.1f us\n  diagops    %8.1f us, %.1f times as fast, with the same result\n", loop, ours,
           loop / ours);
    return 0;
}
