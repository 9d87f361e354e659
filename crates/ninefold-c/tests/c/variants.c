// Rules in a puzzle's text and in the solver, and what a setter asks.

#include "testing.h"

#define DIAGONAL "12......4......."
#define DIAGONAL_SOLVED "1234341243212143"

static char text[1 << 12];

static void test_texts(void) {
    uint64_t count;
    EXPECT_OK(ninefold_count(NULL, "{\"size\": 4, \"rules\": [\"diagonal\"]}", 1000, &count));
    EXPECT(count == 48);
    EXPECT_OK(ninefold_count(NULL, ".Shape~4x4.Diagonal~1.Diagonal~-1", 1000, &count));
    EXPECT(count == 48);

    bool unread;
    EXPECT_OK(ninefold_has_unread_rules(NULL, SMALL, &unread));
    EXPECT(!unread);
    const char *drawn = "{\"puzzle\": \"" SMALL "\", \"unread_rules\": true}";
    EXPECT_OK(ninefold_has_unread_rules(NULL, drawn, &unread));
    EXPECT(unread);
}

static void test_added_rules(ninefold_solver *solver) {
    EXPECT_OK(ninefold_solver_set_rules(solver, "diagonal"));
    // A refused rule leaves the earlier ones.
    EXPECT_FAILURE(ninefold_solver_set_rules(solver, "anti-queen"), INVALID_INPUT, "anti-queen");
    EXPECT_OK(ninefold_solve(solver, DIAGONAL, text, sizeof text, NULL));
    EXPECT(same(text, DIAGONAL_SOLVED));
    struct collection all = {.limit = 100};
    EXPECT_OK(ninefold_solutions(solver, SMALL_EMPTY, collect, &all));
    EXPECT(all.count == 48);

    ninefold_verdict verdict;
    EXPECT_OK(ninefold_solver_set_rules(solver, "odd r5c5"));
    EXPECT_FAILURE(ninefold_check(solver, DIAGONAL, &verdict), INVALID_INPUT, "r5c5 lies outside");
    EXPECT_OK(ninefold_solver_set_rules(solver, NULL));
    EXPECT_OK(ninefold_check(solver, DIAGONAL, &verdict));
    EXPECT(verdict == NINEFOLD_VERDICT_MULTIPLE);
}

static void test_batches_with_rules(ninefold_solver *solver) {
    ninefold_status statuses[2];
    uint8_t classic[2 * 81] = {0};
    classic[81] = 2;
    EXPECT_OK(ninefold_solver_set_rules(solver, "thermo r1c1-r1c9"));
    EXPECT_OK(ninefold_solve_batch(solver, 9, classic, 2, classic, statuses));
    EXPECT(statuses[0] == NINEFOLD_OK && classic[8] == 9 && statuses[1] == NINEFOLD_NO_SOLUTION);

    uint8_t five[25] = {[0] = 4, [5] = 1, [7] = 2, [18] = 3};
    EXPECT_OK(ninefold_solver_set_rules(solver, "jigsaw 11122 11322 43332 44355 44555"));
    EXPECT_OK(ninefold_solve_batch(solver, 5, five, 1, five, statuses));
    EXPECT(memcmp(five, (uint8_t[]){4, 2, 3, 5, 1}, 5) == 0);
}

static void test_setting(ninefold_solver *solver) {
    EXPECT_OK(ninefold_solver_set_rules(solver, "diagonal; thermo r1c1-r1c4"));
    EXPECT_OK(ninefold_candidates_json(solver, SMALL_EMPTY, text, sizeof text, NULL));
    EXPECT(strstr(text, "[[1],[2],[3],[4],[3,4],") == text);

    EXPECT_OK(ninefold_solver_set_rules(solver, "diagonal\nodd r1c1"));
    EXPECT_OK(ninefold_spare_json(solver, DIAGONAL, text, sizeof text, NULL));
    EXPECT(strstr(text, "\"spare_rules\":[\"odd r1c1\"]") != NULL);

    static char drawing[1 << 14];
    EXPECT_OK(ninefold_figures_json(solver, DIAGONAL, drawing, sizeof drawing, NULL));
    EXPECT(strstr(drawing, "No digit repeats on either long diagonal.") != NULL);

    EXPECT_OK(ninefold_solver_set_rules(solver, "odd r1c1; odd r4c4; even r1c1"));
    EXPECT_OK(ninefold_diagnose_json(solver, SMALL_EMPTY, text, sizeof text, NULL));
    EXPECT(strstr(text, "\"conflict_rules\":[\"odd r1c1\",\"even r1c1\"]") != NULL);
}

static bool check_new_variant(const char *puzzle, void *rule) {
    static char steps[1 << 18];
    EXPECT(strstr(puzzle, rule) != NULL);
    EXPECT_OK(ninefold_hint_json(NULL, puzzle, steps, sizeof steps, NULL));
    EXPECT(strstr(steps, "\"kind\":\"step\"") != NULL);
    EXPECT_OK(ninefold_explain_json(NULL, puzzle, steps, sizeof steps, NULL));
    EXPECT(strstr(steps, "\"verdict\":\"unique\"") != NULL && strstr(steps, "trial") == NULL);
    return false;
}

static void test_generating(void) {
    char killer[] = "killer", jigsaw[] = "jigsaw";
    const char *wishes = "{\"size\": 4, \"rules\": [\"killer\"]}";
    EXPECT_OK(ninefold_generate(NULL, wishes, 7, check_new_variant, killer));
    wishes = "{\"size\": 5, \"rules\": [\"jigsaw\"]}";
    EXPECT_OK(ninefold_generate(NULL, wishes, 7, check_new_variant, jigsaw));
    wishes = "{\"rules\": [\"odd\"]}";
    EXPECT_FAILURE(ninefold_generate(NULL, wishes, 7, check_new_variant, killer), INVALID_INPUT,
                   "killer, diagonal");
}

static void test_refusals(ninefold_solver *solver) {
    ninefold_verdict verdict;
    double rating;
    struct collection made = {.limit = 1};
    const char *name = "`diagonal`";
    EXPECT_OK(ninefold_solver_set_rules(solver, "diagonal"));
    EXPECT_FAILURE(ninefold_rate(solver, DIAGONAL, &verdict, &rating), INVALID_INPUT, name);
    EXPECT_FAILURE(ninefold_rate_json(solver, DIAGONAL, NULL, 0, NULL), INVALID_INPUT, name);
    EXPECT_FAILURE(ninefold_generate(solver, NULL, 7, collect, &made), INVALID_INPUT, name);
}

void test_variants(void) {
    ninefold_solver *solver = ninefold_solver_new();
    test_texts();
    test_added_rules(solver);
    test_batches_with_rules(solver);
    test_setting(solver);
    test_generating();
    test_refusals(solver);
    ninefold_solver_free(solver);
}
