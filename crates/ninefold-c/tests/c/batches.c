// Arrays of digits: each puzzle gets its own status, in its own place.

#include "testing.h"

// Enough 4x4 puzzles that the library takes them in several parts.
enum { KINDS = 4, CELLS = 16, LENGTH = 800 };

static const struct {
    const char *puzzle;
    ninefold_status solved;
    ninefold_verdict verdict;
    uint64_t count;
} kinds[KINDS] = {
    {SMALL, NINEFOLD_OK, NINEFOLD_VERDICT_UNIQUE, 1},
    {"11..............", NINEFOLD_NO_SOLUTION, NINEFOLD_VERDICT_UNSOLVABLE, 0},
    {SMALL_EMPTY, NINEFOLD_OK, NINEFOLD_VERDICT_MULTIPLE, 3},
    {"5...............", NINEFOLD_INVALID_INPUT, NINEFOLD_VERDICT_UNKNOWN, 0},
};

static uint8_t grids[LENGTH * CELLS];
static ninefold_status statuses[LENGTH];
static ninefold_verdict verdicts[LENGTH];
static uint64_t counts[LENGTH];

static void to_digits(const char *text, uint8_t *digits) {
    for (; *text != '\0'; text++) {
        *digits++ = (uint8_t)(*text == '.' ? 0 : *text - '0');
    }
}

static void test_mixed(const ninefold_solver *solver) {
    for (size_t index = 0; index < LENGTH; index++) {
        to_digits(kinds[index % KINDS].puzzle, grids + index * CELLS);
    }
    EXPECT_FAILURE(ninefold_check_batch(solver, 4, grids, LENGTH, verdicts, statuses),
                   INVALID_INPUT, "puzzles[3]: ");
    EXPECT(statuses[1] == NINEFOLD_OK);
    EXPECT_FAILURE(ninefold_count_batch(solver, 4, grids, LENGTH, 3, counts, statuses),
                   INVALID_INPUT, "r1c1");
    EXPECT_FAILURE(ninefold_solve_batch(solver, 4, grids, LENGTH, grids, statuses),
                   INVALID_INPUT, "puzzles[3]: ");
    uint8_t solved[CELLS];
    to_digits(SMALL_SOLVED, solved);
    for (size_t index = 0; index < LENGTH; index++) {
        const size_t kind = index % KINDS;
        const uint8_t *grid = grids + index * CELLS;
        EXPECT(statuses[index] == kinds[kind].solved);
        EXPECT(verdicts[index] == kinds[kind].verdict && counts[index] == kinds[kind].count);
        EXPECT((grid[0] != 0) == (statuses[index] == NINEFOLD_OK));
        EXPECT(kind != 0 || memcmp(grid, solved, CELLS) == 0);
    }
}

// One puzzle with its digits turned round, so that an answer in the wrong place shows.
static void test_lanes(void) {
    enum { MANY = 67 };
    uint8_t puzzle[81], solution[81], puzzles[MANY][81], solutions[MANY][81];
    to_digits(".8.3.5..4..34.7...71..9.635.57.....8.98...16.3.....54.172.8..56...6.47..9..7.1.2.",
              puzzle);
    to_digits("689315274523467981714298635257146398498532167361879542172983456835624719946751823",
              solution);
    for (int index = 0; index < MANY; index++) {
        for (int cell = 0; cell < 81; cell++) {
            puzzles[index][cell] = (uint8_t)(puzzle[cell] ? (puzzle[cell] + index) % 9 + 1 : 0);
        }
    }
    EXPECT_OK(
        ninefold_solve_batch(NULL, 9, (uint8_t *)puzzles, MANY, (uint8_t *)solutions, statuses));
    for (int index = 0; index < MANY; index++) {
        for (int cell = 0; cell < 81; cell++) {
            EXPECT(solutions[index][cell] == (solution[cell] + index) % 9 + 1);
        }
    }
}

static void test_refused(ninefold_solver *solver) {
    EXPECT_OK(ninefold_solve_batch(NULL, 9, NULL, 0, NULL, NULL));
    EXPECT_FAILURE(ninefold_solve_batch(NULL, 4, NULL, 1, grids, statuses),
                   BAD_ARGUMENT, "`puzzles`");
    EXPECT_FAILURE(ninefold_solve_batch(NULL, 4, grids, 1, NULL, statuses),
                   BAD_ARGUMENT, "`solutions`");
    EXPECT_FAILURE(ninefold_check_batch(NULL, 4, grids, 1, verdicts, NULL),
                   BAD_ARGUMENT, "`statuses`");
    EXPECT_FAILURE(ninefold_count_batch(NULL, 4, grids, 1, 1, NULL, statuses),
                   BAD_ARGUMENT, "`counts`");
    // Times 16, this wraps round to 16.
    const size_t huge = SIZE_MAX / CELLS + 2;
    EXPECT_FAILURE(ninefold_solve_batch(NULL, 4, grids, huge, grids, statuses),
                   BAD_ARGUMENT, "hold");
    EXPECT_FAILURE(ninefold_solve_batch(NULL, 7, grids, 1, grids, statuses), INVALID_INPUT, "7");
    EXPECT_OK(ninefold_solver_set_box(solver, 3, 2));
    EXPECT_FAILURE(ninefold_solve_batch(solver, 4, grids, 1, grids, statuses),
                   INVALID_INPUT, "boxes");
    const uint8_t only_fits_tall_boxes[36] = {[0] = 1, [8] = 1};
    EXPECT_OK(ninefold_check_batch(solver, 6, only_fits_tall_boxes, 1, verdicts, statuses));
    EXPECT(verdicts[0] == NINEFOLD_VERDICT_MULTIPLE);
}

void test_batches(void) {
    ninefold_solver *solver = ninefold_solver_new();
    test_mixed(solver);
    EXPECT_OK(ninefold_solver_set_threads(solver, 2));
    test_mixed(solver);
    test_lanes();
    test_refused(solver);
    ninefold_solver_free(solver);
}
