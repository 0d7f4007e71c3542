/* Known masks by position. */
#include "harness/support.h"

#include <math.h>

static const diagops_positions INDICES = {NULL, NULL, 0};

/* The picture has a word for each row of the batch, with 1 for inside. */
static void expect_mask(const char *picture, diagops_layout m, diagops_positions rows, diagops_positions cols,
                        int64_t k_lo, int64_t k_hi) {
    uint8_t mask[64] = {0}, kept[64] = {0};
    const diagops_layout words = diagops_batched(m.batch, diagops_row_major_ld(m.rows, m.cols, m.cols + 1));
    memset(mask, ' ', strlen(picture));
    expect_ok(diagops_position_mask(mask, words, rows, cols, k_lo, k_hi, '1', '0'));
    cr_expect_str_eq((const char *)mask, picture);
    for (size_t n = 0; picture[n]; ++n) kept[n] = picture[n] == ' ' ? ' ' : '1';
    expect_ok(diagops_position_keep(kept, words, kept, words, rows, cols, k_lo, k_hi, '0'));
    cr_expect_str_eq((const char *)kept, picture);
}

Test(positions, a_length_for_each_sequence) {
    const diagops_positions queries = {(int32_t[]){1, 2, 5, 6}, NULL, 2};
    expect_mask("11000000 11100000 11111100 11111110", diagops_batched(2, diagops_row_major(2, 8)), queries, INDICES,
                DIAGOPS_K_MIN, 0);
}

Test(positions, packed_documents) {
    const diagops_positions tokens = {NULL, (int32_t[]){0, 0, 0, 1, 2, 2}, 0};
    expect_mask("100000 110000 111000 000100 000010 000011", diagops_row_major(6, 6), tokens, tokens, DIAGOPS_K_MIN, 0);
}

Test(positions, left_padding_and_chunks) {
    const diagops_positions tokens = {NULL, (int32_t[]){-1, -1, 0, 0, 1, 1}, 0};
    expect_mask("000000 000000 001000 001100 000010 000011", diagops_row_major(6, 6), tokens, tokens, DIAGOPS_K_MIN, 0);
}

Test(positions, a_ring_buffer) {
    const diagops_positions query = {(int32_t[]){6}, NULL, 0}, cells = {(int32_t[]){5, 6, 2, 3, 4}, NULL, 0};
    expect_mask("11001", diagops_row_major(1, 5), query, cells, -2, 0);
}

Test(positions, a_prefix) {
    const diagops_positions queries = {(int32_t[]){1, 1, 2, 3}, NULL, 0};
    expect_mask("1100 1100 1110 1111", diagops_row_major(4, 4), queries, INDICES, DIAGOPS_K_MIN, 0);
}

Test(positions, without_arrays_it_is_a_band) {
    const diagops_positions any_stride = {NULL, NULL, INT64_MIN};
    expect_mask("110 011 110 011", diagops_batched(2, diagops_row_major(2, 3)), any_stride, any_stride, 0, 1);
}

Test(positions, differences_do_not_wrap) {
    const diagops_positions ends = {(int32_t[]){INT32_MAX, INT32_MIN}, NULL, 0};
    const diagops_layout m = diagops_row_major(2, 2);
    expect_mask("10 01", m, ends, ends, -1, 1);
    expect_mask("00 10", m, ends, ends, UINT32_MAX, DIAGOPS_K_MAX);
    expect_mask("01 00", m, ends, ends, DIAGOPS_K_MIN, -(int64_t)UINT32_MAX);
    expect_mask("00 00", m, ends, ends, (int64_t)1 << 32, (int64_t)1 << 32);
}

Test(positions, heads_share_their_sequence) {
    float scores[2 * 2 * 1 * 3] = {1, 2, NAN, 4, 5, 6, 7, NAN, 9, 10, 11, 12};
    const diagops_view s = VIEW_OF(scores, DIAGOPS_F32, 2, 2, 1, 3);
    const diagops_view queries = {(int32_t[]){1, 0}, DIAGOPS_I32, 3, {2, 2, 1}, {1, 0, 0}};
    expect_ok(diagops_nd_position_keep(&s, &s, &queries, NULL, NULL, NULL, DIAGOPS_K_MIN, 0, diagops_scalar_int(-1)));
    expect_array(float, scores, 1, 2, -1, 4, 5, -1, 7, -1, -1, 10, -1, -1);
}

Test(positions, the_source_may_be_the_positions) {
    const int32_t x[4] = {1, 0, 8, 9};
    const diagops_positions tokens = {x, NULL, 0};
    const diagops_layout m = diagops_row_major(2, 2);
    int32_t d[4];
    expect_ok(diagops_position_keep(d, m, x, m, tokens, tokens, DIAGOPS_K_MIN, 0, -1));
    expect_array(int32_t, d, 1, 0, -1, 9);
}
