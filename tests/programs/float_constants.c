/* Every constant of every unsuffixed call, for a matrix of ELEMENT. With a float as REFUSED, each line that is marked
 * must give an error, and without it none may give a warning. */
#include <assert.h>
#include <diagops.h>

#ifndef ELEMENT
#define ELEMENT uint8_t
#endif
#ifndef REFUSED
#define REFUSED true
#endif

/* Each has commas, which split the arguments of a macro. */
#ifdef __cplusplus
#define POSITIONS \
    { labels, labels, 0 }
#define INTERVALS \
    { labels, labels, labels, 0 }
#else
#define POSITIONS         \
    (diagops_positions) { \
        labels, labels, 0 \
    }
#define INTERVALS                       \
    (diagops_intervals) {               \
        .first = labels, .last = labels \
    }
#endif

int every_constant(ELEMENT *d, const ELEMENT *s, diagops_layout m, const int32_t *labels) {
    /* clang-format off */
    return diagops_band_mask(d, m, 0, 0, REFUSED, 0) | /* marked */
           diagops_band_mask(d, m, 0, 0, 0, REFUSED) | /* marked */
           diagops_band_fill(d, m, 0, 0, REFUSED) | /* marked */
           diagops_band_keep(d, m, s, m, 0, 0, REFUSED) | /* marked */
           diagops_band_keep(d, m, d, m, 0, 0, REFUSED) | /* marked */
           diagops_band_scale(d, m, 0, 0, REFUSED) | /* marked */
           diagops_band_axpby(d, m, s, m, 0, 0, REFUSED, 0) | /* marked */
           diagops_band_axpby(d, m, s, m, 0, 0, 0, REFUSED) | /* marked */
           diagops_diag_fill(d, m, 0, REFUSED) | /* marked */
           diagops_diag_shift(d, m, 0, REFUSED) | /* marked */
           diagops_diag_scale(d, m, 0, REFUSED) | /* marked */
           diagops_unpack_fill(d, m, s, 0, 0, DIAGOPS_BY_ROWS, REFUSED) | /* marked */
           diagops_diag_stack(d, m, s, m, 0, 0, DIAGOPS_ALIGN_COLS, REFUSED) | /* marked */
           diagops_diag_unstack_fill(d, m, s, m, 0, 0, DIAGOPS_ALIGN_COLS, REFUSED) | /* marked */
           diagops_position_mask(d, m, POSITIONS, POSITIONS, 0, 0, REFUSED, 0) | /* marked */
           diagops_position_mask(d, m, POSITIONS, POSITIONS, 0, 0, 0, REFUSED) | /* marked */
           diagops_position_keep(d, m, s, m, POSITIONS, POSITIONS, 0, 0, REFUSED) | /* marked */
           diagops_interval_mask(d, m, INTERVALS, POSITIONS, REFUSED, 0) | /* marked */
           diagops_interval_mask(d, m, INTERVALS, POSITIONS, 0, REFUSED) | /* marked */
           diagops_interval_keep(d, m, s, m, INTERVALS, POSITIONS, REFUSED); /* marked */
    /* clang-format on */
}

#ifdef __cplusplus
/* A class counts as what it converts to. */
struct wrapped {
    operator decltype(REFUSED)() const;
};
struct buffer {
    operator const ELEMENT *() const;
};
int with_classes(ELEMENT *d, diagops_layout m, buffer s, wrapped constant) {
    return diagops_band_keep(d, m, s, m, 0, 0, constant); /* marked */
}
#endif

enum colour { RED };
struct fields {
    unsigned one : 1;
    signed int five : 5;
};

/* Any integer is a constant for integers, and a complex constant may be a literal. */
int other_constants(int64_t *x, diagops_c64 *z, diagops_layout m, struct fields f, enum colour c, bool b, char letter) {
#ifdef __cplusplus
    const int status = diagops_band_mask(z, m, 0, 0, {1, 2}, {3, 4}) | diagops_band_mask(x, m, 0, 0, {}, 1);
#else
    const int status = diagops_band_mask(z, m, 0, 0, (diagops_c64){1, 2}, (diagops_c64){.re = 3, .im = 4});
#endif
    assert(diagops_band_fill(x, m, 0, 0, 7) == DIAGOPS_OK); /* within another macro */
    return status | diagops_band_mask(x, m, 0, 0, f.one, f.five) | diagops_band_mask(x, m, 0, 0, c, b) |
           diagops_band_mask(x, m, 0, 0, letter, sizeof *x > 1);
}
