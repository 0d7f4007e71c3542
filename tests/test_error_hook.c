/* DIAGOPS_ON_ERROR: when it runs, and what it says. */
#include <setjmp.h>
#include <stdint.h>

static void on_error(int32_t status, const char *message);
#define DIAGOPS_ON_ERROR(status, message) on_error(status, message)
#define DIAGOPS_ENABLE_F32 1
#define SUBJECT subject_with_hook
#include "harness/subject.c" /* NOLINT(bugprone-suspicious-include): every call, in a build with the hook */

#include "harness/compare.h"
#include "harness/reference.h"
#include "harness/support.h"

#include <ctype.h>
#include <diagops/dlpack.h>
#include <stdio.h>

static int runs;
static diagops_status heard;
static char said[512];
static jmp_buf *way_out;
static float d[256], s[256];

static void on_error(int32_t status, const char *message) {
    ++runs;
    heard = status;
    (void)snprintf(said, sizeof said, "%s", message);
    if (way_out) longjmp(*way_out, 1);
}

static bool is_in_a_word(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

static bool has_word(const char *word) {
    for (const char *at = said + 1; (at = strstr(at, word)); ++at) {
        if (!is_in_a_word(at[-1]) && !is_in_a_word(at[strlen(word)])) return true;
    }
    return false;
}

/* The hook ran once for a failed call, with its status, and a message that starts with its name and has these words. */
static void expect_heard(diagops_status status, const char *name, const char *const *words) {
    cr_expect(status != DIAGOPS_OK && runs == 1 && heard == status, "%s gave %d, and the hook ran %d times", name,
              (int)status, runs);
    const size_t length = strlen(name);
    cr_expect(strncmp(said, name, length) == 0 && said[length] == ':' && said[length + 1], "%s said \"%s\"", name,
              said);
    for (; *words; ++words) cr_expect(has_word(*words), "\"%s\" lacks %s", said, *words);
    runs = 0;
}

#define expect_said(name, arguments, ...) expect_heard(name arguments, #name, (const char *const[]){__VA_ARGS__, NULL})
#define expect_named(name, arguments) expect_said(name, arguments, NULL)

Test(error_hook, the_sentence) {
    expect_named(diagops_tril, (d, diagops_row_major(3, 4), s, diagops_row_major(3, 3), 0));
    cr_expect_str_eq(said, "diagops_tril: src has 3 columns, and dst has 4");
}

/* Faults that different layers of a call find. */
static bool plant(request *r, int fault) {
    switch (fault) {
    case 0: r->dst.data = NULL; return true;
    case 1: leading_view(r)->shape[1] = -2; return true;
    case 2: leading_view(r)->dtype = r->typed ? DIAGOPS_F32 : DIAGOPS_F64; return !r->typed;
    case 3: r->src.data = d, r->src.strides[0] += 1; return info_of(r->call)->src != NONE && r->dst.shape[0] == 2;
    case 4: r->option = 0; return info_of(r->call)->options > 0;
    case 5: r->scalars[0] = diagops_scalar_complex(0, 1); return !r->typed && info_of(r->call)->constants > 0;
    case 6: r->extras[0].data = d; return info_of(r->call)->extras > 0;
    default: r->axis1 = 9; return r->call >= DIAGONAL && r->call <= DIAG_EMBED;
    }
}

Test(error_hook, every_call_names_itself_once_and_only_on_an_error) {
    enum { FORMS = 4, FAULTS = 8 };
    const diagops_view two = VIEW_OF(NULL, DIAGOPS_F32, 2, 4, 4);
    const diagops_view matrices[FORMS] = {two, two, VIEW_OF(NULL, DIAGOPS_F32, 4, 4),
                                          VIEW_OF(NULL, DIAGOPS_F32, 1, 4, 4)};
    for (int n = 0; n < CALL_COUNT * FORMS * FAULTS; ++n) {
        const int form = n / CALL_COUNT % FORMS;
        request r = example_request((call_id)(n % CALL_COUNT), form % 2, matrices[form], d, s);
        expect_ok(run(&r));
        cr_assert_eq(runs, 0);
        if (!plant(&r, n / CALL_COUNT / FORMS)) continue;
        char name[64];
        (void)snprintf(name, sizeof name, "diagops_%s%s", r.typed ? "" : "nd_", info_of(r.call)->name);
        expect_heard(run(&r), name, (const char *const[]){NULL});
    }
}

Test(error_hook, builders_and_queries_name_themselves) {
    const diagops_view m = VIEW_OF(s, DIAGOPS_F32, 3, 4), bad = VIEW_OF(s, DIAGOPS_F32, 3, -4);
    diagops_view v;
    int64_t indices[1];
    expect_said(diagops_view_of, (&v, s, DIAGOPS_F32, 17, m.shape, NULL), "rank", "17");
    expect_said(diagops_view_of, (&v, s, DIAGOPS_F32, 2, bad.shape, NULL), "-4");
    expect_said(diagops_view_of_bytes, (&v, s, DIAGOPS_F32, 2, m.shape, (int64_t[]){18, 4}), "18");
    expect_said(diagops_view_transpose, (&v, &m, 0, 7), "7");
    expect_said(diagops_view_flip, (&v, &m, -3), "-3");
    expect_said(diagops_view_flip, (NULL, &m, 0), "out");
    expect_said(diagops_view_slice, (&v, &m, 1, 0, 9), "9", "4");
    expect_named(diagops_view_diagonal, (&v, &m, 0, 1, 1));
    expect_named(diagops_view_matrix_axes, (&v, &bad, 0, 1));
    expect_said(diagops_band_indices, (indices, NULL, 1, 1, 0, 0, DIAGOPS_BY_ROWS), "cols_out");
    expect_named(diagops_nd_diagonal_shape, (&v, &m, 0, 1, 1));
    expect_named(diagops_nd_diag_embed_shape, (&v, &m, INT64_MIN, 0, 1));
    expect_named(diagops_nd_tensor_diag_shape, (NULL, &m));
    expect_named(diagops_nd_tensor_diag_part_shape, (&v, &m));
    expect_said(diagops_nd_trace_shape, (&v, &bad), "src", "-4");
    expect_said(diagops_nd_bandwidth_shape, (&v, NULL), "src");
    expect_said(diagops_nd_pack_shape, (NULL, &m, 0, 0), "out");
    expect_said(diagops_nd_diag_stack_shape, (&v, &m, 0, 0, 77), "align", "77");
    cr_expect(diagops_view_count(&bad) == -1 && runs == 0, "what returns no status runs no hook");
}

Test(error_hook, dlpack_names_itself) {
    diagops_view v = VIEW_OF(s, DIAGOPS_F32, 3, -4);
    DLTensor t = {s, {kDLCPU, 0}, 2, {kDLFloat, 32, 1}, v.shape, NULL, 0};
    expect_named(diagops_view_from_dlpack, (&v, NULL));
    expect_said(diagops_view_from_dlpack, (&v, &t), "-4");
    expect_said(diagops_view_to_dlpack, (&t, &v), "-4");
#ifdef DLPACK_MAJOR_VERSION
    DLManagedTensorVersioned managed = {{DLPACK_MAJOR_VERSION, 0}, NULL, NULL, 0, t};
    expect_said(diagops_view_from_dlpack_versioned, (&v, &managed, true), "-4");
    managed.version.major = 99;
    expect_said(diagops_view_from_dlpack_versioned, (&v, &managed, true), "99");
#endif
}

Test(error_hook, five_mistakes_in_a_shape_give_five_messages) {
    const diagops_layout m = diagops_batched(2, diagops_row_major(5, 7));
    char messages[5][sizeof said];
    expect_said(diagops_triu, (d, m, s, diagops_batched(2, diagops_row_major(3, 7)), 0), "src", "3", "5");
    memcpy(messages[0], said, sizeof said);
    expect_said(diagops_triu, (d, m, s, diagops_batched(2, diagops_row_major(5, 3)), 0), "src", "3", "7");
    memcpy(messages[1], said, sizeof said);
    expect_said(diagops_triu, (d, m, s, diagops_batched(3, diagops_row_major(5, 7)), 0), "src", "3", "2");
    memcpy(messages[2], said, sizeof said);
    expect_said(diagops_tri, (d, diagops_row_major(-5, 7), 0), "dst", "-5");
    memcpy(messages[3], said, sizeof said);
    expect_said(diagops_mirror, (d, m, DIAGOPS_LOWER, DIAGOPS_SKEW), "dst", "5", "7");
    memcpy(messages[4], said, sizeof said);
    for (int a = 0; a < 5; ++a) {
        for (int b = 0; b < a; ++b) cr_expect_str_neq(strchr(messages[a], ':'), strchr(messages[b], ':'));
    }
}

Test(error_hook, arguments_have_the_names_of_the_reference) {
    const diagops_view m = VIEW_OF(d, DIAGOPS_F32, 5, 7), nine = VIEW_OF(s, DIAGOPS_F32, 9),
                       labels = VIEW_OF(s, DIAGOPS_I32, 9);
    const diagops_scalar one = diagops_scalar_int(1);
    double out = 0;
    expect_said(diagops_nd_diag_set, (&m, &nine, 0), "v", "9", "5");
    expect_said(diagops_nd_unpack, (&m, &nine, 0, 1, DIAGOPS_BY_ROWS), "packed", "9", "10");
    expect_said(diagops_nd_diag_multiply, (&m, &m, NULL, &nine), "right", "9", "7");
    expect_said(diagops_nd_position_mask, (&m, NULL, &labels, NULL, NULL, 0, 0, one, one), "row_group", "9", "5");
    expect_said(diagops_nd_interval_mask, (&m, &labels, NULL, NULL, NULL, NULL, one, one), "row_first", "9", "5");
    expect_said(diagops_nd_interval_mask, (&m, NULL, &labels, NULL, NULL, NULL, one, one), "row_last", "9", "5");
    expect_said(diagops_nd_band_mask, (&m, 0, 0, one, diagops_scalar_complex(1, 1)), "outside");
    expect_said(diagops_band_norm, (&out, s, diagops_row_major(2, 2), 0, 0, 55), "55");
    expect_said(diagops_trace, (NULL, s, diagops_row_major(2, 2), 0), "out");
}

Test(error_hook, may_jump_out) {
    static jmp_buf here;
    const diagops_view m = VIEW_OF(d, DIAGOPS_F32, 2, 2), line = VIEW_OF(s, DIAGOPS_F32, 2);
    way_out = &here;
    if (setjmp(here) == 0) {
        const diagops_status status = diagops_nd_diag_embed(&m, &line, 0, 1, 1);
        cr_assert_fail("the call returned %d", (int)status);
    }
    way_out = NULL;
    expect_heard(DIAGOPS_ERR_AXIS, "diagops_nd_diag_embed", (const char *const[]){NULL});
    expect_named(diagops_nd_eye, (&line, 0));
    expect_ok(diagops_nd_eye(&m, 0));
    expect_array(float, d, 1, 0, 0, 1);
    cr_expect_eq(runs, 0);
}
