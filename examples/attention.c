/* Attention masks for a ragged batch: each sequence has filled its own length of a key-value cache, and its queries are
 * its last tokens. One call masks the f32 scores of every sequence and head, and another makes an f16 mask for a
 * sliding window. Each of the caller's own threads takes some of the queries. */
#include <diagops.h>

#include <math.h>
#include <pthread.h>
#include <stdio.h>

enum { SEQUENCES = 3, HEADS = 8, QUERIES = 48, KEYS = 200, WINDOW = 64, THREADS = 3 };

/* The last has fewer tokens than there are queries. Its first rows are padding: at negative positions, they see no key.
 */
static const int32_t lengths[SEQUENCES] = {200, 131, 40};

static int32_t positions[SEQUENCES][QUERIES];
static float scores[SEQUENCES][HEADS][QUERIES][KEYS];
static diagops_f16 window[SEQUENCES][QUERIES][KEYS];

typedef struct {
    int64_t first, count; /* of the queries */
    diagops_status status;
} Tile;

/* Two batch axes need views. The heads share their positions through a stride of 0. */
static diagops_status mask_scores(const Tile *tile) {
    const diagops_view matrices = {.data = scores[0][0][tile->first],
                                   .dtype = DIAGOPS_F32,
                                   .rank = 4,
                                   .shape = {SEQUENCES, HEADS, tile->count, KEYS},
                                   .strides = {HEADS * QUERIES * KEYS, QUERIES * KEYS, KEYS, 1}};
    const diagops_view queries = {.data = &positions[0][tile->first],
                                  .dtype = DIAGOPS_I32,
                                  .rank = 3,
                                  .shape = {SEQUENCES, HEADS, tile->count},
                                  .strides = {QUERIES, 0, 1}};
    return diagops_nd_position_keep(&matrices, &matrices, &queries, NULL, NULL, NULL, DIAGOPS_K_MIN, 0,
                                    diagops_scalar_real(-INFINITY));
}

/* A finite mask to add to the scores. The sum can still overflow to -infinity, so a row of padding may still come out
 * of softmax as NaN. docs/attention.md has the cure. */
static diagops_status make_window(const Tile *tile) {
    diagops_layout m = diagops_batched(SEQUENCES, diagops_row_major(QUERIES, KEYS));
    m.rows = tile->count; /* the strides stay those of the whole */
    const diagops_positions queries = {.position = &positions[0][tile->first], .batch_stride = QUERIES};
    const diagops_positions keys = {0}; /* key j is at position j */
    const diagops_f16 lowest = diagops_f16_from_f32((float)diagops_dtype_lowest(DIAGOPS_F16));
    return diagops_position_mask(window[0][tile->first], m, queries, keys, 1 - WINDOW, 0, diagops_f16_from_f32(0),
                                 lowest);
}

static void *mask_tile(void *argument) {
    Tile *const tile = argument;
    tile->status = mask_scores(tile);
    if (tile->status == DIAGOPS_OK) tile->status = make_window(tile);
    return NULL;
}

static bool mask_in_threads(void) {
    pthread_t threads[THREADS];
    Tile tiles[THREADS];
    int32_t started = 0;
    for (; started < THREADS; ++started) {
        tiles[started].first = QUERIES * started / THREADS;
        tiles[started].count = QUERIES * (started + 1) / THREADS - tiles[started].first;
        if (pthread_create(&threads[started], NULL, mask_tile, &tiles[started]) != 0) break;
    }
    bool ok = started == THREADS;
    for (int32_t n = 0; n < started; ++n) ok &= pthread_join(threads[n], NULL) == 0 && tiles[n].status == DIAGOPS_OK;
    return ok;
}

static float score(int32_t head, int32_t query, int32_t key) {
    return (float)((head + 3 * query + 7 * key) % 32) / 8;
}

static int32_t count_wrong(int32_t s, int32_t q) {
    int32_t wrong = 0;
    for (int32_t key = 0; key < KEYS; ++key) {
        const int32_t age = lengths[s] - QUERIES + q - key;
        for (int32_t h = 0; h < HEADS; ++h) wrong += scores[s][h][q][key] != (age >= 0 ? score(h, q, key) : -INFINITY);
        wrong += diagops_f16_to_f32(window[s][q][key]) != (age >= 0 && age < WINDOW ? 0.0F : -65504.0F);
    }
    return wrong;
}

int main(void) {
    for (int32_t s = 0; s < SEQUENCES; ++s) {
        for (int32_t q = 0; q < QUERIES; ++q) {
            positions[s][q] = lengths[s] - QUERIES + q;
            for (int32_t h = 0; h < HEADS; ++h) {
                for (int32_t key = 0; key < KEYS; ++key) scores[s][h][q][key] = score(h, q, key);
            }
        }
    }
    if (!mask_in_threads()) return 1;

    int32_t wrong = 0;
    for (int32_t s = 0; s < SEQUENCES; ++s) {
        for (int32_t q = 0; q < QUERIES; ++q) wrong += count_wrong(s, q);
    }
    printf("attention: %d sequences, %d heads of %d queries and %d keys, %d elements wrong\n", SEQUENCES, HEADS,
           QUERIES, KEYS, (int)wrong);
    return wrong != 0;
}
