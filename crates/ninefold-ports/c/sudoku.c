/*
 * A Sudoku solver for grids from 4x4 to 25x25: one recursive search, three ways to choose.
 *
 *     cc -O2 -o sudoku sudoku.c
 *     ./sudoku PUZZLE [backtrack|fewest|singles]
 *     ./sudoku --serve
 *
 * To call it from another program, define SUDOKU_NO_MAIN and include this file.
 */

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MIN_SIDE = 4, MAX_SIDE = 25, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_ERROR = 80 };

typedef enum { BACKTRACK, FEWEST, SINGLES } Algorithm;

/* A set of digits: bit 0 stands for digit 1. */
typedef uint32_t Digits;

/* The cells are in reading order. Digits count from 1, and 0 is a blank. */
typedef struct {
    int box_rows, box_columns;
    int cells[MAX_CELLS];
} Grid;

/* A cell, and the digits to try in it. */
typedef struct {
    int cell;
    Digits digits;
} Move;

static const Move NO_MOVE = {-1, 0};

typedef struct {
    int side;
    Digits all_digits;
    int cells[MAX_CELLS];
    int units[3 * MAX_SIDE][MAX_SIDE]; /* the cells of all rows, then columns, then boxes */
    int units_of[MAX_CELLS][3];        /* for each cell, its row, column and box */
    Digits used[3 * MAX_SIDE];         /* for each unit, the digits that it holds */
    uint64_t steps;
} Board;

/* ---- The search ---- */

static Digits bit(int digit) {
    return (Digits)1 << (digit - 1);
}

static int count(Digits digits) {
    int total = 0;
    for (; digits != 0; digits &= digits - 1) {
        total++;
    }
    return total;
}

static Board empty_board(int box_rows, int box_columns) {
    const int side = box_rows * box_columns;
    Board board = {.side = side, .all_digits = bit(side + 1) - 1};
    int filled[3 * MAX_SIDE] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        const int row = cell / side, column = cell % side;
        const int box = row / box_rows * box_rows + column / box_columns;
        const int own[3] = {row, side + column, 2 * side + box};
        for (int kind = 0; kind < 3; kind++) {
            board.units[own[kind]][filled[own[kind]]++] = cell;
            board.units_of[cell][kind] = own[kind];
        }
    }
    return board;
}

static Digits candidates(const Board *board, int cell) {
    const int *own = board->units_of[cell];
    return board->all_digits & ~(board->used[own[0]] | board->used[own[1]] | board->used[own[2]]);
}

static void place(Board *board, int cell, int digit) {
    board->cells[cell] = digit;
    for (int kind = 0; kind < 3; kind++) {
        board->used[board->units_of[cell][kind]] |= bit(digit);
    }
}

static void unplace(Board *board, int cell, int digit) {
    board->cells[cell] = 0;
    for (int kind = 0; kind < 3; kind++) {
        board->used[board->units_of[cell][kind]] &= ~bit(digit);
    }
}

/* Returns false if two givens clash. */
static bool place_givens(Board *board, const int givens[]) {
    for (int cell = 0; cell < board->side * board->side; cell++) {
        if (givens[cell] != 0) {
            if ((candidates(board, cell) & bit(givens[cell])) == 0) {
                return false;
            }
            place(board, cell, givens[cell]);
        }
    }
    return true;
}

static Move first_empty(const Board *board) {
    for (int cell = 0; cell < board->side * board->side; cell++) {
        if (board->cells[cell] == 0) {
            return (Move){cell, candidates(board, cell)};
        }
    }
    return NO_MOVE;
}

static Move fewest_candidates(const Board *board) {
    Move best = NO_MOVE;
    int fewest = board->side + 1;
    for (int cell = 0; cell < board->side * board->side; cell++) {
        if (board->cells[cell] == 0) {
            const Digits digits = candidates(board, cell);
            if (count(digits) < fewest) {
                best = (Move){cell, digits};
                fewest = count(digits);
            }
        }
    }
    return best;
}

/* A digit with one place left in a unit. One with none gives a move without digits. */
static Move hidden_single(const Board *board) {
    for (int unit = 0; unit < 3 * board->side; unit++) {
        const int *cells = board->units[unit];
        Digits once = 0, twice = 0;
        for (int i = 0; i < board->side; i++) {
            if (board->cells[cells[i]] == 0) {
                const Digits digits = candidates(board, cells[i]);
                twice |= once & digits;
                once |= digits;
            }
        }
        if ((board->used[unit] | once) != board->all_digits) {
            return (Move){cells[0], 0};
        }
        const Digits lone = once & ~twice;
        const Digits lowest = lone & -lone;
        for (int i = 0; lowest != 0 && i < board->side; i++) {
            if (board->cells[cells[i]] == 0 && (candidates(board, cells[i]) & lowest) != 0) {
                return (Move){cells[i], lowest};
            }
        }
    }
    return NO_MOVE;
}

/* Returns NO_MOVE if the board is full. */
static Move choose(const Board *board, Algorithm algorithm) {
    if (algorithm == BACKTRACK) {
        return first_empty(board);
    }
    const Move move = fewest_candidates(board);
    if (algorithm == SINGLES && count(move.digits) > 1) {
        const Move single = hidden_single(board);
        return single.cell == NO_MOVE.cell ? move : single;
    }
    return move;
}

/* Fills the board and returns true, or leaves its cells as they were and returns false. */
static bool search(Board *board, Algorithm algorithm) {
    const Move move = choose(board, algorithm);
    if (move.cell == NO_MOVE.cell) {
        return true;
    }
    for (int digit = 1; digit <= board->side; digit++) {
        if ((move.digits & bit(digit)) != 0) {
            place(board, move.cell, digit);
            board->steps++;
            if (search(board, algorithm)) {
                return true;
            }
            unplace(board, move.cell, digit);
        }
    }
    return false;
}

/* Fills the grid if it has a solution. Either way, `steps` is the number of digits tried. */
static bool solve(Grid *grid, Algorithm algorithm, uint64_t *steps) {
    Board board = empty_board(grid->box_rows, grid->box_columns);
    const bool solved = place_givens(&board, grid->cells) && search(&board, algorithm);
    if (solved) {
        memcpy(grid->cells, board.cells, sizeof grid->cells);
    }
    *steps = board.steps;
    return solved;
}

/* ---- Puzzles as text ---- */

static const char *symbols_for(int side) {
    switch (side) {
    case 16:
        return "0123456789ABCDEF";
    case 25:
        return "ABCDEFGHIJKLMNOPQRSTUVWXY";
    default:
        return "123456789ABCDEFGHIJKLMNO";
    }
}

/* The height of the usual boxes, as square as possible and else wide, or 0 if there are none. */
static int box_rows_for(int side) {
    int best = 0;
    for (int rows = 2; rows * rows <= side; rows++) {
        if (side % rows == 0) {
            best = rows;
        }
    }
    return best;
}

/* Reads a character for each cell. Returns false, with a message in `error`, if it cannot. */
static bool parse_puzzle(const char *text, size_t length, Grid *grid, char error[MAX_ERROR]) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] < ' ' || text[i] > '~') {
            snprintf(error, MAX_ERROR, "character %zu is not printable ASCII", i + 1);
            return false;
        }
    }
    int side = MAX_SIDE;
    while (side > 0 && (size_t)(side * side) != length) {
        side--;
    }
    const int box_rows = box_rows_for(side);
    if (box_rows == 0) {
        snprintf(error, MAX_ERROR, "%zu cells make no grid with boxes from 4x4 to 25x25", length);
        return false;
    }
    *grid = (Grid){.box_rows = box_rows, .box_columns = side / box_rows};
    const char *symbols = symbols_for(side);
    for (int cell = 0; cell < side * side; cell++) {
        const char *found = memchr(symbols, toupper(text[cell]), (size_t)side);
        if (found != NULL) {
            grid->cells[cell] = (int)(found - symbols) + 1;
        } else if (text[cell] != '.' && text[cell] != '0') {
            snprintf(error, MAX_ERROR, "r%dc%d: '%c' is not one of %.*s or '.'", cell / side + 1,
                     cell % side + 1, text[cell], side, symbols);
            return false;
        }
    }
    return true;
}

static void format_solution(const Grid *grid, char text[MAX_CELLS + 1]) {
    const int side = grid->box_rows * grid->box_columns;
    for (int cell = 0; cell < side * side; cell++) {
        text[cell] = symbols_for(side)[grid->cells[cell] - 1];
    }
    text[side * side] = '\0';
}

/*
 * The interview call: fills `side` rows of `side` characters and returns true, or leaves them
 * unchanged and returns false. Then errno is EINVAL if the board is malformed, and otherwise 0.
 */
bool sudoku_solve(char *const board[], int side) {
    char text[MAX_CELLS + 1], error[MAX_ERROR];
    Grid grid;
    uint64_t steps;
    if (side < MIN_SIDE || side > MAX_SIDE) {
        errno = EINVAL;
        return false;
    }
    for (int cell = 0; cell < side * side; cell++) {
        text[cell] = board[cell / side][cell % side];
    }
    if (!parse_puzzle(text, (size_t)(side * side), &grid, error)) {
        errno = EINVAL;
        return false;
    }
    if (!solve(&grid, SINGLES, &steps)) {
        errno = 0;
        return false;
    }
    format_solution(&grid, text);
    for (int cell = 0; cell < side * side; cell++) {
        board[cell / side][cell % side] = text[cell];
    }
    return true;
}

/* ---- The program ---- */

#ifndef SUDOKU_NO_MAIN

enum { MAX_REQUEST = 4096 };

static const char SPACES[] = " \t\r\n";
static const char BAD_ALGORITHM[] = "the algorithm must be backtrack, fewest or singles";
static const char BAD_REQUEST[] = "expected ALGORITHM BOX_ROWS BOX_COLUMNS and a digit for each cell";

static bool parse_algorithm(const char *name, Algorithm *algorithm) {
    static const char *const names[] = {"backtrack", "fewest", "singles"};
    for (Algorithm each = BACKTRACK; each <= SINGLES; each++) {
        if (name != NULL && strcmp(name, names[each]) == 0) {
            *algorithm = each;
            return true;
        }
    }
    return false;
}

/* Reads the next word of the line that strtok is splitting. */
static bool parse_number(int highest, int *number) {
    const char *word = strtok(NULL, SPACES);
    if (word == NULL || strlen(word) > 2 || strspn(word, "0123456789") != strlen(word)) {
        return false;
    }
    *number = atoi(word);
    return *number <= highest;
}

/* Returns what is wrong with the request, or NULL. */
static const char *parse_request(char *line, Algorithm *algorithm, Grid *grid) {
    if (!parse_algorithm(strtok(line, SPACES), algorithm)) {
        return BAD_ALGORITHM;
    }
    if (!parse_number(MAX_SIDE, &grid->box_rows) || !parse_number(MAX_SIDE, &grid->box_columns)) {
        return BAD_REQUEST;
    }
    const int side = grid->box_rows * grid->box_columns;
    if (side < MIN_SIDE || side > MAX_SIDE) {
        return BAD_REQUEST;
    }
    for (int cell = 0; cell < side * side; cell++) {
        if (!parse_number(side, &grid->cells[cell])) {
            return BAD_REQUEST;
        }
    }
    return strtok(NULL, SPACES) == NULL ? NULL : BAD_REQUEST;
}

static int64_t now_in_microseconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* Prints `solved STEPS MICROSECONDS CELL...`, `unsolvable STEPS MICROSECONDS` or `error MESSAGE`. */
static void answer(char *line) {
    Algorithm algorithm;
    Grid grid = {0};
    const char *error = parse_request(line, &algorithm, &grid);
    if (error != NULL) {
        printf("error %s\n", error);
        return;
    }
    uint64_t steps;
    const int64_t start = now_in_microseconds();
    const bool solved = solve(&grid, algorithm, &steps);
    const int64_t elapsed = now_in_microseconds() - start; /* negative if the clock was set back */
    printf("%s %" PRIu64 " %" PRId64, solved ? "solved" : "unsolvable", steps,
           elapsed < 0 ? 0 : elapsed);
    const int side = grid.box_rows * grid.box_columns;
    for (int cell = 0; solved && cell < side * side; cell++) {
        printf(" %d", grid.cells[cell]);
    }
    putchar('\n');
}

/* Answers each line `ALGORITHM BOX_ROWS BOX_COLUMNS CELL...` until the input ends. */
static void serve(void) {
    char line[MAX_REQUEST];
    puts("ready");
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin) != NULL) {
        if (strlen(line) == sizeof line - 1 && strchr(line, '\n') == NULL) {
            for (int skipped = 0; skipped != '\n' && skipped != EOF;) {
                skipped = getchar();
            }
            printf("error %s\n", BAD_REQUEST);
        } else {
            answer(line);
        }
    }
}

/* Exits with 0 if the puzzle is solved, 1 if it is unsolvable, and 2 if it is malformed. */
int main(int argc, char *argv[]) {
    if (argc == 2 && strcmp(argv[1], "--serve") == 0) {
        serve();
        return 0;
    }
    if (argc < 2 || argc > 3 || argv[1][0] == '-') {
        fputs("usage: sudoku PUZZLE [backtrack|fewest|singles], or sudoku --serve\n", stderr);
        return 2;
    }
    Algorithm algorithm = SINGLES;
    if (argc == 3 && !parse_algorithm(argv[2], &algorithm)) {
        fprintf(stderr, "error: %s\n", BAD_ALGORITHM);
        return 2;
    }
    char text[MAX_CELLS + 1], error[MAX_ERROR];
    Grid grid;
    uint64_t steps;
    if (!parse_puzzle(argv[1], strlen(argv[1]), &grid, error)) {
        fprintf(stderr, "error: %s\n", error);
        return 2;
    }
    if (!solve(&grid, algorithm, &steps)) {
        puts("unsolvable");
        return 1;
    }
    format_solution(&grid, text);
    puts(text);
    return 0;
}

#endif
