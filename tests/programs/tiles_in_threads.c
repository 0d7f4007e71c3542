/* Two threads work on the tiles of one matrix, like the colours of a chessboard, and then on its two triangles. Under
 * ThreadSanitizer, a read or write of one byte of the other's, even with its own value, is a reported race. */
#include <diagops.h>

#include <pthread.h>
#include <stdio.h>

enum { TILES = 4, MOST = 300, N = TILES * MOST };
static float matrix[N * N], source[N * N];
static int64_t height, length; /* of a tile */

static diagops_status on_tile(float *x, diagops_layout m, int64_t lo, int64_t hi) {
    const diagops_layout square = diagops_row_major_ld(height, height, m.row_stride),
                         stack = diagops_row_major(3, length);
    return diagops_tri(x, m, lo) | diagops_eye(x, m, lo) | diagops_diag(x, m, source, hi) |
           diagops_triu(x, m, source, m, hi) | diagops_tril(x, m, source, diagops_col_major(height, length), hi) |
           diagops_mirror(x, square, DIAGOPS_LOWER, DIAGOPS_SKEW) |
           diagops_unpack_fill(x, m, source, lo, hi, DIAGOPS_BY_ROWS, 1) |
           diagops_diag_unstack_fill(x, m, source, stack, -1, 1, DIAGOPS_ALIGN_COLS, 1) |
           diagops_band_mask(x, m, lo, hi, 2, 3) | diagops_band_keep(x, m, x, m, lo, hi, 4);
}

static void *on_tiles(void *colour) {
    diagops_status status = DIAGOPS_OK;
    for (int64_t tile = 0; tile < (int64_t)TILES * TILES; ++tile) {
        const int64_t i = tile / TILES * height, j = tile % TILES * length;
        if ((tile / TILES + tile % TILES) % 2 != (colour != NULL)) continue;
        status |= on_tile(matrix + i * TILES * length + j, diagops_row_major_ld(height, length, TILES * length),
                          diagops_tile_k(-2, i, j), diagops_tile_k(9, i, j));
    }
    return status == DIAGOPS_OK ? NULL : matrix;
}

/* The calls that keep the rest, on a dense batch. */
static void *on_triangle(void *upper) {
    const int64_t lo = upper ? 1 : -height, hi = upper ? height : 0, k = upper ? 1 : 0;
    const diagops_layout m = diagops_batched(20, diagops_row_major(height, height));
    const diagops_layout stack = diagops_batched(20, diagops_col_major(hi - lo + 1, height));
    const diagops_status status =
        diagops_band_copy(matrix, m, source, m, lo, hi) | diagops_unpack(matrix, m, source, lo, hi, DIAGOPS_BY_ROWS) |
        diagops_unpack(matrix, m, source, lo, hi, DIAGOPS_BY_COLS) |
        diagops_diag_unstack(matrix, m, source, stack, lo, hi, DIAGOPS_ALIGN_COLS) |
        diagops_diag_set(matrix, m, source, k) | diagops_diag_add(matrix, m, source, k) |
        diagops_diag_scale(matrix, m, k, 2) | diagops_band_fill(matrix, m, lo, hi, upper ? 5.0F : 6.0F);
    return status == DIAGOPS_OK ? NULL : matrix;
}

static int in_two_threads(void *(*work)(void *)) {
    pthread_t other;
    void *failed = NULL;
    if (pthread_create(&other, NULL, work, matrix) != 0) return 1;
    const int wrong = work(NULL) != NULL;
    return wrong + (pthread_join(other, &failed) != 0) + (failed != NULL);
}

int main(void) {
    static const int64_t sizes[][2] = {{1, 1}, {3, 3}, {5, 7}, {8, 8}, {9, 17}, {33, 35}, {70, 70}, {12, MOST}};
    int wrong = 0;
    for (size_t n = 0; n < sizeof sizes / sizeof *sizes; ++n) {
        height = sizes[n][0];
        length = sizes[n][1];
        wrong += in_two_threads(on_tiles);
        for (int64_t at = 0; at < height * length * TILES * TILES; ++at) {
            const int64_t k = at % (TILES * length) - at / (TILES * length);
            wrong += matrix[at] != (k >= -2 && k <= 9 ? 2.0F : 4.0F);
        }
        wrong += in_two_threads(on_triangle);
        for (int64_t at = 0; at < 20 * height * height; ++at)
            wrong += matrix[at] != (at % height > at / height % height ? 5.0F : 6.0F);
    }
    if (wrong) printf("%d wrong\n", wrong);
    return wrong > 0;
}
