/* Known masks with an interval for each row. */
#include "harness/support.h"

static const diagops_positions INDICES = {NULL, NULL, 0};

/* The picture has a word for each row in memory, with 1 for inside. The layout leaves room for the spaces. */
static void expect_mask(const char *picture, diagops_layout m, diagops_intervals rows, diagops_positions cols) {
    uint8_t mask[64] = {0}, kept[64] = {0};
    memset(mask, ' ', strlen(picture));
    expect_ok(diagops_interval_mask(mask, m, rows, cols, '1', '0'));
    cr_expect_str_eq((const char *)mask, picture);
    for (size_t n = 0; picture[n]; ++n) kept[n] = picture[n] == ' ' ? ' ' : '1';
    expect_ok(diagops_interval_keep(kept, m, kept, m, rows, cols, '0'));
    cr_expect_str_eq((const char *)kept, picture);
}

static diagops_layout words(int64_t rows, int64_t cols) {
    return diagops_row_major_ld(rows, cols, cols + 1);
}

Test(intervals, an_image_in_a_window) {
    const diagops_intervals rows = {(int32_t[]){0, 0, 1, 1, 1, 4}, (int32_t[]){0, 4, 4, 4, 4, 5}, NULL, 0};
    expect_mask("100000 111110 011110 011110 011110 000011", words(6, 6), rows, INDICES);
}

Test(intervals, a_tree_through_the_transposed_layout) {
    const diagops_intervals keys = {(int32_t[]){0, 1, 2, 3}, (int32_t[]){3, 2, 2, 3}, NULL, 0};
    expect_mask("1000 1100 1110 1001", diagops_transposed(words(4, 4)), keys, INDICES);
}

Test(intervals, a_missing_end_is_no_limit) {
    const int32_t ends[2] = {INT32_MIN, 1};
    const diagops_positions cols = {(int32_t[]){INT32_MIN, 0, 1, INT32_MAX}, NULL, 0};
    expect_mask("1111 0011", words(2, 4), (diagops_intervals){ends, NULL, NULL, 0}, cols);
    expect_mask("1000 1110", words(2, 4), (diagops_intervals){NULL, ends, NULL, 0}, cols);
    expect_mask("1111 1111", words(2, 4), (diagops_intervals){NULL, NULL, NULL, INT64_MIN}, cols);
    expect_mask("10 10 11 11", diagops_transposed(words(4, 2)), (diagops_intervals){ends, NULL, NULL, 0}, cols);
}

Test(intervals, a_row_whose_first_is_after_its_last_sees_nothing) {
    const diagops_intervals rows = {(int32_t[]){2, INT32_MAX}, (int32_t[]){1, INT32_MIN}, NULL, 0};
    expect_mask("000000000 000000000", words(2, 9), rows, INDICES);
}

Test(intervals, all_three_arrays_follow_the_batch_stride) {
    const int32_t first[2] = {0, 1}, last[2] = {2, 3}, group[2] = {0, 1};
    const diagops_intervals rows = {first + 1, last + 1, group + 1, -1};
    const diagops_positions cols = {NULL, (int32_t[]){0, 1, 0, 1, 1}, 0};
    expect_mask("01010 10100", diagops_batched(2, words(1, 5)), rows, cols);
}

Test(intervals, every_query_of_a_tree_sees_the_whole_cache) {
    enum { CACHED = 301, KEYS = CACHED + 4 };
    int32_t first[KEYS] = {[CACHED] = 0, 1, 2, 3}, last[KEYS] = {[CACHED] = 3, 2, 2, 3};
    for (int key = 0; key < CACHED; ++key) first[key] = INT32_MIN, last[key] = INT32_MAX;
    const char *const tree[4] = {"1000", "1100", "1110", "1001"};
    uint8_t mask[4][KEYS], cache[CACHED];
    memset(cache, '1', sizeof cache);
    expect_ok(diagops_interval_mask((uint8_t *)mask, diagops_col_major(KEYS, 4),
                                    (diagops_intervals){first, last, NULL, 0}, INDICES, '1', '0'));
    for (int query = 0; query < 4; ++query) {
        cr_expect_arr_eq(mask[query], cache, CACHED);
        cr_expect_arr_eq(mask[query] + CACHED, tree[query], 4);
    }
}

/* Stretches of keys with the same labels are written as runs. These have holes, groups, and rows that miss them. */
Test(intervals, stretches_of_keys_that_are_alike) {
    enum { QUERIES = 7, KEYS = 901 };
    const int32_t query_group[QUERIES] = {0, 0, 1, 0, 0, -1, 0};
    const int ends[][3] = {{880, 880, 880}, {0, 300, 901}, {400, 401, 870}, {97, 130, 897}, {901, 901, 901}};
    for (int trial = 0; trial < 5 * 6; ++trial) {
        const int *const end = ends[trial / 6];
        const int ld = KEYS + trial % 2, form = trial / 2 % 3;
        int32_t first[KEYS], last[KEYS], group[KEYS];
        for (int key = 0; key < KEYS; ++key) {
            const bool cached = key < end[0] || (key >= end[1] && key < end[2]);
            first[key] = cached ? 1 : key < end[1] ? 0 : key % 5;
            last[key] = cached ? INT32_MAX : key < end[1] ? 3 : key % 7;
            group[key] = !cached && key < end[1];
        }
        uint16_t src[QUERIES * (KEYS + 1)], dst[QUERIES * (KEYS + 1)], expected[QUERIES * (KEYS + 1)];
        for (int n = 0; n < QUERIES * (KEYS + 1); ++n) {
            const int query = n / ld, key = n % ld;
            src[n] = (uint16_t)(n + 3);
            expected[n] = dst[n] = form == 2 ? src[n] : 2;
            if (query >= QUERIES || key >= KEYS) continue;
            const bool sees = query_group[query] == group[key] && first[key] <= query && query <= last[key];
            expected[n] = !sees ? 0 : form == 0 ? 1 : src[n];
        }
        const diagops_layout m = diagops_col_major_ld(KEYS, QUERIES, ld);
        const diagops_intervals keys = {first, last, group, 0};
        const diagops_positions queries = {NULL, query_group, 0};
        expect_ok(form == 0 ? diagops_interval_mask_u16(dst, m, keys, queries, 1, 0)
                            : diagops_interval_keep_u16(dst, m, form == 1 ? src : dst, m, keys, queries, 0));
        cr_expect_arr_eq(dst, expected, sizeof dst, "trial %d", trial);
    }
}
