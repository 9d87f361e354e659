/* The interview call, from a program that includes the solver. */
#define SUDOKU_NO_MAIN
#include "../../c/sudoku.c"

#include <assert.h>

static void expect(const char *givens, bool solvable, int error, const char *after) {
    char cells[17];
    char *const board[] = {cells, cells + 4, cells + 8, cells + 12};
    snprintf(cells, sizeof cells, "%s", givens);
    const bool solved = sudoku_solve(board, 4);
    assert(solved == solvable);
    assert(solved || errno == error);
    assert(strcmp(cells, after) == 0);
}

int main(void) {
    expect("2..............0", true, 0, "2134341212434321");
    expect("12.........3...4", false, 0, "12.........3...4");
    expect("x...............", false, EINVAL, "x...............");
    return 0;
}
