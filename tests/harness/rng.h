/* Seeded random numbers that are the same on every target: SplitMix64. */
#ifndef RNG_H
#define RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} rng;

static inline uint64_t next_bits(rng *g) {
    uint64_t z = g->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

/* lo to hi, both included. */
static inline int64_t between(rng *g, int64_t lo, int64_t hi) {
    return lo + (int64_t)(next_bits(g) % (uint64_t)(hi - lo + 1));
}

static inline bool one_in(rng *g, int64_t n) {
    return between(g, 1, n) == 1;
}

#endif
