/* TensorFlow's own results for MatrixDiagPartV3, and the way back from them. */
#include "harness/support.h"

#include <stdio.h>
#include <stdlib.h>

static diagops_align align_named(const char *name) {
    static const char *const names[] = {"LEFT_LEFT", "LEFT_RIGHT", "RIGHT_LEFT", "RIGHT_RIGHT"};
    for (diagops_align n = 0; n < 4; ++n) {
        if (strcmp(name, names[n]) == 0) return DIAGOPS_ALIGN_LEFT_LEFT + n;
    }
    return 0;
}

static void check_case(diagops_align align, const int64_t *numbers, int64_t count) {
    const int64_t rows = numbers[0], cols = numbers[1], lo = numbers[2], hi = numbers[3], width = numbers[4];
    const diagops_layout m = diagops_row_major(rows, cols), stack = diagops_row_major(hi - lo + 1, width);
    int64_t matrix[64], got[64];
    cr_assert_eq(count - 5, stack.rows * width);
    for (int n = 0; n < 64; ++n) matrix[n] = n + 1;
    expect_ok(diagops_diag_stack(got, stack, matrix, m, lo, hi, align, -1));
    cr_expect_arr_eq(got, numbers + 5, (size_t)(count - 5) * sizeof *got);
    expect_ok(diagops_diag_unstack_fill(got, m, numbers + 5, stack, lo, hi, align, 0));
    for (int64_t n = 0; n < rows * cols; ++n)
        cr_expect_eq(got[n], n % cols - n / cols >= lo && n % cols - n / cols <= hi ? n + 1 : 0);
}

Test(tensorflow, diag_stack) {
    FILE *const file = fopen("tests/data/tensorflow_diag_stack.txt", "r");
    cr_assert_not_null(file, "run the tests from the top of the repository");
    char line[512];
    int cases = 0;
    while (fgets(line, sizeof line, file)) {
        if (line[0] == '#') continue;
        const diagops_align align = align_named(strtok(line, " "));
        int64_t numbers[69] = {0}, count = 0;
        for (const char *word; (word = strtok(NULL, " \n"));) numbers[count++] = strtoll(word, NULL, 10);
        check_case(align, numbers, count);
        ++cases;
    }
    cr_expect_eq(cases, 140);
    (void)fclose(file);
}
