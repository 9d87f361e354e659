// Solves the puzzles given as arguments, of any size, and says what is wrong with the others.

#include <stdio.h>
#include <stdlib.h>

#include <ninefold.h>

// The largest grid, written as numbers, needs three bytes for a cell.
enum { CAPACITY = 64 * 64 * 3 + 1 };

static bool solve(const ninefold_solver *solver, const char *puzzle) {
    char solution[CAPACITY];
    if (ninefold_solve(solver, puzzle, solution, sizeof solution, NULL) != NINEFOLD_OK) {
        fprintf(stderr, "%s\n", ninefold_last_error());
        return false;
    }
    puts(solution);
    return true;
}

int main(int argc, char **argv) {
    ninefold_solver *solver = ninefold_solver_new();
    if (ninefold_solver_set_time_limit(solver, 60.0) != NINEFOLD_OK) {
        fprintf(stderr, "%s\n", ninefold_last_error());
        ninefold_solver_free(solver);
        return EXIT_FAILURE;
    }
    bool all_solved = true;
    for (int index = 1; index < argc; index++) {
        all_solved = solve(solver, argv[index]) && all_solved;
    }
    ninefold_solver_free(solver);
    return all_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
