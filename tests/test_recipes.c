/* The manual's recipes for llama.cpp and Gemma 3, against those projects' rules, with their types and stored values.
 * The recipes are those of docs/attention.md and docs/coming-from.md: change them together. */
#include "harness/support.h"

enum { CELLS = 48, SEQUENCES = 2, SIDE = 128 };

static const uint32_t WINDOWS[] = {1, 2, 3, 4, 7, 16, 4096, 1 << 20};
/* The last leaves just enough room below the limit of M-RoPE's combined position, which is 131072 for this side. */
static const int32_t STARTS[] = {0, 1300, 4090, 50000, 131072 - 24};

typedef enum { NO_WINDOW, STANDARD, SYMMETRIC, CHUNKED } window_type;

/* A cache as llama.cpp keeps it. Each cell is also a query. An empty one has -1 as its pos and its sequence. */
typedef struct {
    int32_t pos[CELLS], y[CELLS], x[CELLS], sequence[CELLS];
} kv_cache;

/* Two sequences in scattered cells, with some cells left empty. Each has text, then an image, twice over, then text. */
static kv_cache cache_from(int32_t start, bool images) {
    static const struct { int32_t height, width; } pieces[] = {{1, 1}, {1, 1}, {2, 3}, {1, 1}, {4, 2}, {1, 1}, {1, 1}};
    kv_cache c = {0};
    for (int j = 0; j < CELLS; ++j) c.pos[j] = c.sequence[j] = -1;
    int cell = 0;
    for (int32_t s = 0; s < SEQUENCES; ++s) {
        int32_t pos = start + s;
        for (size_t p = 0; p < COUNT(pieces); ++p) {
            const int32_t height = pieces[p].height, width = pieces[p].width;
            for (int32_t n = 0; n < height * width; ++n) {
                cell = (cell + 29) % CELLS;
                c.sequence[cell] = s;
                c.pos[cell] = images ? pos : pos + n;
                c.y[cell] = pos + (images ? n / width : n);
                c.x[cell] = pos + (images ? n % width : n);
            }
            const int32_t longer = height > width ? height : width;
            pos += images ? longer : height * width;
        }
    }
    return c;
}

static bool comes_before(const kv_cache *c, int a, int b) {
    if (c->pos[a] != c->pos[b]) return c->pos[a] < c->pos[b];
    return c->y[a] != c->y[b] ? c->y[a] < c->y[b] : c->x[a] < c->x[b];
}

static bool llama_sees(const kv_cache *c, int query, int key, bool causal, window_type type, int64_t size) {
    if (c->sequence[key] < 0 || c->sequence[key] != c->sequence[query]) return false;
    if (causal && comes_before(c, query, key)) return false;
    const int64_t age = c->pos[query] - c->pos[key];
    switch (type) {
    case STANDARD: return age < size;
    case SYMMETRIC: return 2 * age <= size && -2 * age <= size;
    case CHUNKED: return c->pos[key] / size >= c->pos[query] / size;
    default: return true;
    }
}

static void expect_llama(const bool *mask, const kv_cache *c, bool causal, window_type type, uint32_t n_swa) {
    for (int n = 0; n < CELLS * CELLS; ++n) {
        const int query = n / CELLS, key = n % CELLS;
        if (mask[n] == llama_sees(c, query, key, causal, type, n_swa)) continue;
        cr_assert_fail("query %d at %d, key %d at %d, causal %d, n_swa %u", query, (int)c->pos[query], key,
                       (int)c->pos[key], causal, (unsigned)n_swa);
    }
}

static const bool *by_band(const int32_t *position, const int32_t *group, int64_t k_lo, int64_t k_hi) {
    static bool mask[CELLS * CELLS];
    const diagops_positions cells = {position, group, 0};
    expect_ok(diagops_position_mask(mask, diagops_row_major(CELLS, CELLS), cells, cells, k_lo, k_hi, 1, 0));
    return mask;
}

static const bool *by_interval(const int32_t *first, const int32_t *last, const int32_t *position,
                               const int32_t *group) {
    static bool mask[CELLS * CELLS];
    const diagops_intervals queries = {first, last, group, 0};
    const diagops_positions cells = {position, group, 0};
    expect_ok(diagops_interval_mask(mask, diagops_row_major(CELLS, CELLS), queries, cells, 1, 0));
    return mask;
}

static void each_case(bool images, void (*check)(const kv_cache *c, uint32_t n_swa)) {
    for (size_t s = 0; s < COUNT(STARTS); ++s) {
        const kv_cache c = cache_from(STARTS[s], images);
        for (size_t w = 0; w < COUNT(WINDOWS); ++w) check(&c, WINDOWS[w]);
    }
}

static void check_standard(const kv_cache *c, uint32_t n_swa) {
    const int64_t k_lo = 1 - (int64_t)n_swa;
    expect_llama(by_band(c->pos, c->sequence, k_lo, 0), c, true, STANDARD, n_swa);
    expect_llama(by_band(c->pos, c->sequence, k_lo, DIAGOPS_K_MAX), c, false, STANDARD, n_swa);
}

Test(recipes, llama_standard_window) {
    each_case(false, check_standard);
}

static void check_symmetric(const kv_cache *c, uint32_t n_swa) {
    const int64_t k_lo = -((int64_t)n_swa / 2);
    expect_llama(by_band(c->pos, c->sequence, k_lo, 0), c, true, SYMMETRIC, n_swa);
    expect_llama(by_band(c->pos, c->sequence, k_lo, n_swa / 2), c, false, SYMMETRIC, n_swa);
}

Test(recipes, llama_symmetric_window) {
    each_case(false, check_symmetric);
}

static void check_chunked(const kv_cache *c, uint32_t n_swa) {
    int32_t group[CELLS], first[CELLS];
    for (int j = 0; j < CELLS; ++j) {
        group[j] = c->sequence[j] < 0 ? -1 : (int32_t)(c->pos[j] / (int64_t)n_swa * SEQUENCES + c->sequence[j]);
        first[j] = (int32_t)(c->pos[j] / (int64_t)n_swa * n_swa);
    }
    expect_llama(by_band(c->pos, group, DIAGOPS_K_MIN, 0), c, true, CHUNKED, n_swa);
    expect_llama(by_interval(first, NULL, c->pos, c->sequence), c, false, CHUNKED, n_swa);
}

Test(recipes, llama_chunks) {
    each_case(false, check_chunked);
}

static int32_t lowest_seen(int32_t pos, uint32_t n_swa) {
    const int64_t lowest = pos - (int64_t)n_swa + 1;
    return lowest > 0 ? (int32_t)lowest : 0;
}

/* The causal masks, without a window and with one, take `position`. The mask that is not causal takes pos alone. */
static void expect_m_rope(const kv_cache *c, uint32_t n_swa, const int32_t *position, const int32_t *first) {
    expect_llama(by_band(position, c->sequence, DIAGOPS_K_MIN, 0), c, true, NO_WINDOW, 0);
    expect_llama(by_interval(first, position, position, c->sequence), c, true, STANDARD, n_swa);
    expect_llama(by_band(c->pos, c->sequence, 1 - (int64_t)n_swa, DIAGOPS_K_MAX), c, false, STANDARD, n_swa);
}

static void check_combined(const kv_cache *c, uint32_t n_swa) {
    int32_t position[CELLS], first[CELLS];
    for (int j = 0; j < CELLS; ++j) {
        const int32_t pos = c->pos[j];
        position[j] = (pos * SIDE + (c->y[j] - pos)) * SIDE + (c->x[j] - pos);
        first[j] = lowest_seen(pos, n_swa) * SIDE * SIDE;
    }
    expect_m_rope(c, n_swa, position, first);
}

Test(recipes, m_rope_by_combined_position) {
    each_case(true, check_combined);
}

static void check_ranks(const kv_cache *c, uint32_t n_swa) {
    int32_t rank[CELLS] = {0}, first[CELLS] = {0};
    for (int j = 0; j < CELLS; ++j) {
        for (int other = 0; other < CELLS; ++other) {
            rank[j] += comes_before(c, other, j);
            first[j] += c->pos[other] < lowest_seen(c->pos[j], n_swa);
        }
    }
    expect_m_rope(c, n_swa, rank, first);
}

Test(recipes, m_rope_by_rank_has_no_limit) {
    each_case(true, check_ranks);
    const kv_cache far = cache_from(INT32_MAX - 100, true);
    check_ranks(&far, 4);
}

/* Images of `length` tokens alternate with 2 tokens of text. Text gives -1. */
static int32_t image_of(int32_t token, int32_t length) {
    return token % (length + 2) < 2 ? -1 : token / (length + 2);
}

/* The window of transformers limits only how far a query looks back. That of Google's library limits both ways. */
static void check_gemma(uint32_t w, int32_t length, bool both_ways) {
    int32_t first[CELLS], last[CELLS];
    for (int32_t i = 0; i < CELLS; ++i) {
        first[i] = (int32_t)(i - (int64_t)w + 1);
        last[i] = image_of(i, length) < 0 ? i : (image_of(i, length) + 1) * (length + 2) - 1;
        if (both_ways && last[i] > i + (int64_t)w - 1) last[i] = (int32_t)(i + (int64_t)w - 1);
    }
    const bool *const mask = by_interval(first, last, NULL, NULL);
    for (int32_t n = 0; n < CELLS * CELLS; ++n) {
        const int32_t query = n / CELLS, key = n % CELLS;
        const bool in_window = query - key < (int64_t)w && (!both_ways || key - query < (int64_t)w);
        const bool same_image = image_of(query, length) >= 0 && image_of(query, length) == image_of(key, length);
        if (mask[n] == (in_window && (key <= query || same_image))) continue;
        cr_assert_fail("query %d, key %d, window %u, images of %d", (int)query, (int)key, (unsigned)w, (int)length);
    }
}

Test(recipes, gemma_3_images_in_a_window) {
    for (size_t w = 0; w < COUNT(WINDOWS); ++w) {
        for (int32_t length = 1; length <= 20; ++length) {
            check_gemma(WINDOWS[w], length, false);
            check_gemma(WINDOWS[w], length, true);
        }
    }
}
