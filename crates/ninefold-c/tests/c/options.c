// Layouts, shapes and symbols, in reading and in generating, and the meaning of marks.

#include "testing.h"

static void test_reading(ninefold_solver *solver) {
    char text[100];
    EXPECT_OK(
        ninefold_solve(solver, "..|.3\n..|41\n--+--\n14|..\n3.|..\n", text, sizeof text, NULL));
    EXPECT(same(text, SMALL_SOLVED));

    EXPECT_OK(ninefold_solver_set_symbols(solver, "WORD"));
    EXPECT_OK(ninefold_solve(solver, "...R..DWWD..R...", text, sizeof text, NULL));
    EXPECT(same(text, "DWORORDWWDROROWD"));
    EXPECT_OK(ninefold_solver_set_symbols(solver, NULL));

    // The two givens share a wide box, but not a tall one.
    const char *six = "1.......1...........................";
    bool solvable;
    for (uint32_t rows = 2; rows <= 3; rows++) {
        EXPECT_OK(ninefold_solver_set_box(solver, rows, 6 / rows));
        EXPECT_OK(ninefold_is_solvable(solver, six, &solvable));
        EXPECT(solvable == (rows == 3));
    }
    EXPECT(ninefold_is_solvable(solver, SMALL, &solvable) == NINEFOLD_INVALID_INPUT);
    EXPECT_OK(ninefold_solver_set_box(solver, 0, 0));
    EXPECT_OK(ninefold_is_solvable(solver, SMALL, &solvable));
}

static void test_marks(ninefold_solver *solver) {
    const char *noted = "{\"puzzle\": \"" SMALL "\", \"pencil_marks\": "
                        "[[2],[],[],[],[],[],[],[],[],[],[],[],[],[],[],[]]}";
    char json[2048];
    EXPECT_OK(ninefold_solver_set_marks(solver, "notes"));
    EXPECT_FAILURE(ninefold_solver_set_marks(solver, "some"), INVALID_INPUT, "candidates, notes");
    EXPECT_OK(ninefold_solver_set_style(solver, "player"));
    EXPECT_FAILURE(ninefold_solver_set_style(solver, "some"), INVALID_INPUT, "rating, player");
    EXPECT_OK(ninefold_hint_json(solver, noted, json, sizeof json, NULL));
    EXPECT(strstr(json, "full-house") != NULL);
    EXPECT_OK(ninefold_solver_set_style(solver, NULL));
    EXPECT_OK(ninefold_solver_set_marks(solver, NULL));
    EXPECT_OK(ninefold_hint_json(solver, noted, json, sizeof json, NULL));
    EXPECT(strstr(json, "mistakes") != NULL);
}

static void test_generating(ninefold_solver *solver) {
    struct collection first = {.limit = 3}, again = first, other = first, small = first;
    EXPECT_OK(ninefold_generate(NULL, NULL, 7, collect, &first));
    EXPECT_OK(ninefold_generate(NULL, "{}", 8, collect, &other));
    EXPECT_OK(ninefold_solver_set_threads(solver, 2));
    EXPECT_OK(ninefold_generate(solver, NULL, 7, collect, &again));
    EXPECT(first.count == 3 && same(first.last, again.last) && !same(first.last, other.last));
    ninefold_verdict verdict;
    EXPECT_OK(ninefold_check(NULL, first.last, &verdict));
    EXPECT(verdict == NINEFOLD_VERDICT_UNIQUE && strlen(first.last) == 81);

    EXPECT_FAILURE(ninefold_generate(NULL, "{", 7, collect, &small), INVALID_INPUT, "wishes");
    const char *nice = "{\"difficulty\": \"nice\"}";
    EXPECT_FAILURE(ninefold_generate(NULL, nice, 7, collect, &small), INVALID_INPUT, "easy");
    const char *sparse = "{\"givens\": [5, 10]}";
    EXPECT_FAILURE(ninefold_generate(NULL, sparse, 7, collect, &small), INVALID_INPUT, "17");

    EXPECT_OK(ninefold_solver_set_symbols(solver, "WORD"));
    EXPECT(ninefold_generate(solver, NULL, 7, collect, &small) == NINEFOLD_INVALID_INPUT);
    EXPECT_OK(ninefold_solver_set_box(solver, 2, 2));
    EXPECT_OK(ninefold_generate(solver, NULL, 7, collect, &small));
    EXPECT(strlen(small.last) == 16 && strspn(small.last, "WORD.") == 16);
}

void test_options(void) {
    ninefold_solver *solver = ninefold_solver_new();
    test_reading(solver);
    test_marks(solver);
    test_generating(solver);
    ninefold_solver_free(solver);
}
