/* Random positions and groups: those that attention engines make, and those that none would. */
#include "contents.h"
#include "reference.h"

typedef enum { LENGTHS, PADDING, DOCUMENTS, CHUNKS, PREFIX, RING, INTERLEAVED, RUNS, NOISE, EXTREMES, SCHEMES } scheme;

/* The tokens of one matrix's rows or columns, one after the other. */
typedef struct {
    scheme scheme;
    rng g;
    int64_t first;  /* the number of the first token: rows may be the last few of the columns */
    int64_t length; /* of the longer side */
    int64_t run;    /* how many tokens go together, on average */
    int64_t cut;    /* where padding, a prefix or a turn of the ring ends */
    int64_t position, group, step;
} tokens;

static int64_t extreme(rng *g) {
    static const int64_t values[] = {INT32_MIN, INT32_MIN + 1, -1, 0, 1, 65536, INT32_MAX - 1, INT32_MAX};
    return values[between(g, 0, 7)];
}

static void start_run(tokens *t) {
    static const int64_t steps[] = {1, 1, 1, 1, 0, -1, 2};
    t->step = steps[between(&t->g, 0, 6)];
    if (one_in(&t->g, 2)) t->position = between(&t->g, -3, t->length);
    if (one_in(&t->g, 2)) t->group = between(&t->g, -2, 3);
}

/* Moves on to token n. */
static void advance(tokens *t, int64_t n, bool of_rows) {
    const bool boundary = one_in(&t->g, t->run);
    t->position += t->step;
    switch (t->scheme) {
    case LENGTHS: t->position = of_rows ? n - t->cut : n; break;
    case PADDING: t->group = (n < t->cut) == t->run % 2 ? -1 : 0; break;
    case DOCUMENTS:
        t->group += boundary;
        if (boundary && t->cut % 2) t->position = 0;
        break;
    case CHUNKS: t->group = n < t->cut / 4 ? -1 : (n - t->cut / 4) / t->run; break;
    case PREFIX: t->position = of_rows && n < t->cut ? t->cut - 1 : n; break;
    case RING:
        t->position = of_rows ? n : (n + t->cut) % t->length;
        t->group = !of_rows && boundary && t->run > 8 ? -1 : 0;
        break;
    case INTERLEAVED: t->group = n % (t->cut % 7 + 2), t->position = n / (t->cut % 7 + 2); break;
    case RUNS:
        if (boundary) start_run(t);
        break;
    case NOISE: t->position = between(&t->g, -4, 4), t->group = between(&t->g, -1, 2); break;
    default:
        if (boundary || t->run > 8) t->position = extreme(&t->g), t->group = one_in(&t->g, 2) ? 0 : extreme(&t->g);
    }
}

/* Rows and columns, and positions and groups, that start from one seed tell one story. */
static tokens start_tokens(scheme which, uint64_t seed, int64_t count, int64_t length) {
    static const int64_t runs[] = {1, 2, 3, 8, 33, 100, 701, 5000};
    tokens t = {.scheme = which, .g = {seed}, .length = length, .position = -1, .step = 1};
    t.run = runs[between(&t.g, 0, 7)];
    t.cut = between(&t.g, 0, length);
    t.first = one_in(&t.g, 4) ? 0 : length - count;
    return t;
}

/* An end of the interval around token n, which may be empty. The first tokens may be a cache, which is seen whole. */
static int64_t end_of_interval(const tokens *t, int64_t n, int64_t position, bool last) {
    if (n < t->cut && t->cut % 3) return last ? INT32_MAX : INT32_MIN;
    const int64_t reach = t->run % 2 ? t->cut % 9 : (n / t->run * (last ? 7 : 11)) % 40 - 2;
    return last ? position + reach : position - reach;
}

/* Positions wrap, so that a rising run may jump from the top of int32_t to its bottom. */
static void fill(const request *r, int extra, scheme which, uint64_t seed, int64_t length, int64_t origin) {
    const diagops_view *const v = &r->extras[extra];
    const bool of_rows = !runs_along_cols(r->call, extra), groups = extra == ROW_GROUP || extra == COL_GROUP;
    int64_t index[DIAGOPS_MAX_RANK];
    tokens t = {0};
    for (bool more = first_index(v, index); more; more = next_index(v, index)) {
        const int64_t n = index[v->rank - 1];
        if (n == 0) {
            t = start_tokens(which, seed++, v->shape[v->rank - 1], length);
            for (int64_t before = 0; before < t.first; ++before) advance(&t, before, of_rows);
        }
        advance(&t, t.first + n, of_rows);
        int64_t label = groups ? t.group : origin + t.position;
        if (of_rows && !groups && info_of(r->call)->extras == INTERVALS)
            label = end_of_interval(&t, n, label, extra == ROW_LAST);
        const uint32_t value = (uint32_t)label;
        memcpy(element_at(v, index), &value, sizeof value);
    }
}

/* Whether positions reach a diagonal only from opposite ends of their range. */
static bool is_far(int64_t k) {
    return (k > INT32_MAX / 2 && k < (int64_t)1 << 33) || (k < INT32_MIN / 2 && k > -((int64_t)1 << 33));
}

void choose_positions(const request *r, rng *g) {
    if (!has_elements(&r->dst)) return;
    const int64_t rows = r->dst.shape[r->dst.rank - 2], cols = r->dst.shape[r->dst.rank - 1];
    const int64_t length = rows > cols ? rows : cols, k = is_far(r->k_lo) ? r->k_lo : r->k_hi;
    const scheme which = (scheme)between(g, 0, SCHEMES - 1);
    const uint64_t seed = next_bits(g);
    int64_t origins[2] = {0, 0};
    if (is_far(k)) {
        origins[0] = k > 0 ? INT32_MIN : INT32_MAX - length;
        origins[1] = origins[0] + k;
    } else if (r->given[ROW_POSITION] && r->given[COL_POSITION] && one_in(g, 4)) {
        origins[0] = origins[1] = one_in(g, 2) ? INT32_MIN : INT32_MAX - between(g, 0, length);
    }
    for (int n = 0; n < MOST_EXTRAS; ++n) {
        if (r->given[n]) fill(r, n, which, seed, length, origins[runs_along_cols(r->call, n)]);
    }
}
