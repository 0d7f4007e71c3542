/* Causal and sliding-window masks on attention scores with a key-value cache, in f32 and f16. Each of the caller's own
 * threads masks some of the queries, in every head. */
#include <diagops.h>

#include <math.h>
#include <pthread.h>
#include <stdio.h>

enum { HEADS = 8, QUERIES = 48, KEYS = 200, WINDOW = 64, THREADS = 3 };

/* The queries are the last of the keys, so a query sees itself on this diagonal. */
enum { SELF = KEYS - QUERIES };

static float causal[HEADS][QUERIES][KEYS];
static diagops_f16 windowed[HEADS][QUERIES][KEYS];

typedef struct {
    int64_t first, count; /* of the queries */
    diagops_status status;
} Tile;

static void *mask_tile(void *argument) {
    Tile *const tile = argument;
    diagops_layout m = diagops_batched(HEADS, diagops_row_major(QUERIES, KEYS));
    m.rows = tile->count; /* the strides stay those of the whole */
    const int64_t self = diagops_tile_k(SELF, tile->first, 0);

    float *const scores = causal[0][tile->first];
    tile->status = diagops_band_keep(scores, m, scores, m, DIAGOPS_K_MIN, self, -INFINITY);
    if (tile->status != DIAGOPS_OK) return NULL;

    diagops_f16 *const halves = windowed[0][tile->first];
    tile->status = diagops_band_keep(halves, m, halves, m, self - WINDOW + 1, self, diagops_f16_from_f32(-INFINITY));
    return NULL;
}

static float score(int32_t head, int32_t query, int32_t key) {
    return (float)((head + 3 * query + 7 * key) % 32) / 8;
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

int main(void) {
    for (int32_t h = 0; h < HEADS; ++h) {
        for (int32_t q = 0; q < QUERIES; ++q) {
            for (int32_t key = 0; key < KEYS; ++key) {
                causal[h][q][key] = score(h, q, key);
                windowed[h][q][key] = diagops_f16_from_f32(score(h, q, key));
            }
        }
    }
    if (!mask_in_threads()) return 1;

    int32_t wrong = 0;
    for (int32_t h = 0; h < HEADS; ++h) {
        for (int32_t q = 0; q < QUERIES; ++q) {
            for (int32_t key = 0; key < KEYS; ++key) {
                const int32_t age = SELF + q - key;
                wrong += causal[h][q][key] != (age >= 0 ? score(h, q, key) : -INFINITY);
                wrong += diagops_f16_to_f32(windowed[h][q][key]) !=
                         (age >= 0 && age < WINDOW ? score(h, q, key) : -INFINITY);
            }
        }
    }
    printf("attention: %d heads of %d queries and %d keys, %d scores wrong\n", HEADS, QUERIES, KEYS, (int)wrong);
    return wrong != 0;
}
