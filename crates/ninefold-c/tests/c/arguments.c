// Bad arguments give codes, and buffers are filled whole or not at all.

#include <math.h>

#include "testing.h"

typedef ninefold_status (*writer)(const ninefold_solver *, const char *, char *, size_t, size_t *);

static void test_buffer(writer call) {
    size_t needed = 0;
    EXPECT_FAILURE(call(NULL, SMALL, NULL, 0, &needed), SHORT_BUFFER, "buffer has 0");
    char *buffer = calloc(needed, 1);
    if (buffer == NULL) {
        abort();
    }
    EXPECT_FAILURE(call(NULL, SMALL, buffer, needed - 1, NULL), SHORT_BUFFER, "needs");
    EXPECT(buffer[0] == '\0');
    EXPECT_OK(call(NULL, SMALL, buffer, needed, NULL));
    EXPECT(strlen(buffer) + 1 == needed);

    EXPECT_FAILURE(call(NULL, SMALL, NULL, 1, NULL), BAD_ARGUMENT, "`buffer` is NULL");
    EXPECT_FAILURE(call(NULL, SMALL, buffer, SIZE_MAX, NULL), BAD_ARGUMENT, "capacity");
    EXPECT_FAILURE(call(NULL, NULL, buffer, needed, NULL), BAD_ARGUMENT, "`puzzle` is NULL");
    EXPECT_FAILURE(call(NULL, "..\xff", buffer, needed, NULL), INVALID_INPUT, "UTF-8 at byte 3");
    EXPECT_FAILURE(call(NULL, "", buffer, needed, NULL), INVALID_INPUT, "no puzzle");
    free(buffer);
}

static void test_null(void) {
    ninefold_verdict verdict;
    EXPECT_FAILURE(ninefold_is_solvable(NULL, SMALL, NULL), BAD_ARGUMENT, "`solvable`");
    EXPECT_FAILURE(ninefold_check(NULL, SMALL, NULL), BAD_ARGUMENT, "`verdict`");
    EXPECT_FAILURE(ninefold_count(NULL, SMALL, 1, NULL), BAD_ARGUMENT, "`count`");
    EXPECT_FAILURE(ninefold_rate(NULL, SMALL, &verdict, NULL), BAD_ARGUMENT, "`rating`");
    EXPECT_FAILURE(ninefold_solutions(NULL, SMALL, NULL, NULL), BAD_ARGUMENT, "`callback`");
    EXPECT_FAILURE(ninefold_generate(NULL, NULL, 0, NULL, NULL), BAD_ARGUMENT, "`callback`");
    EXPECT_FAILURE(ninefold_solver_set_time_limit(NULL, 1), BAD_ARGUMENT, "`solver`");
    EXPECT_FAILURE(ninefold_solver_set_threads(NULL, 1), BAD_ARGUMENT, "`solver`");
    EXPECT_FAILURE(ninefold_solver_set_box(NULL, 2, 2), BAD_ARGUMENT, "`solver`");
    EXPECT_FAILURE(ninefold_solver_set_symbols(NULL, "ABCD"), BAD_ARGUMENT, "`solver`");
    EXPECT_FAILURE(ninefold_solver_cancel(NULL), BAD_ARGUMENT, "`solver`");
    EXPECT_FAILURE(ninefold_solver_reset(NULL), BAD_ARGUMENT, "`solver`");
    ninefold_solver_free(NULL);
}

static void test_refused_options(void) {
    ninefold_solver *solver = ninefold_solver_new();
    EXPECT_FAILURE(ninefold_solver_set_time_limit(solver, NAN), BAD_ARGUMENT, "not NaN");
    EXPECT_FAILURE(ninefold_solver_set_time_limit(solver, -1), BAD_ARGUMENT, "not -1");
    EXPECT_FAILURE(ninefold_solver_set_threads(solver, 0), BAD_ARGUMENT, "1 to 1024");
    EXPECT_FAILURE(ninefold_solver_set_threads(solver, 1025), BAD_ARGUMENT, "not 1025");
    EXPECT(ninefold_solver_set_box(solver, 0, 3) == NINEFOLD_INVALID_INPUT);
    EXPECT(ninefold_solver_set_box(solver, UINT32_MAX, UINT32_MAX) == NINEFOLD_INVALID_INPUT);
    EXPECT(ninefold_solver_set_symbols(solver, "AABC") == NINEFOLD_INVALID_INPUT);
    EXPECT_FAILURE(ninefold_solver_set_symbols(solver, "\xff"), INVALID_INPUT, "UTF-8");
    char in_place[] = SMALL;
    EXPECT_OK(ninefold_solve(solver, in_place, in_place, sizeof in_place, NULL));
    EXPECT(same(in_place, SMALL_SOLVED));
    ninefold_solver_free(solver);
}

void test_arguments(void) {
    test_buffer(ninefold_solve);
    test_buffer(ninefold_rate_json);
    test_buffer(ninefold_hint_json);
    test_buffer(ninefold_explain_json);
    test_buffer(ninefold_diagnose_json);
    test_null();
    test_refused_options();
    for (ninefold_status status = -1; status <= NINEFOLD_INTERNAL_ERROR + 1; status++) {
        const bool known = status >= NINEFOLD_OK && status <= NINEFOLD_INTERNAL_ERROR;
        EXPECT(same(ninefold_status_message(status), "unknown status") != known);
    }
    EXPECT(same(ninefold_verdict_name(-1), "unknown"));
}
