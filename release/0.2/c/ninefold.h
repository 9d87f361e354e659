// Ninefold, a very fast Sudoku solver for grids from 4x4 to 64x64. MIT OR Apache-2.0.
//
// Text is UTF-8 and ends with a zero. A puzzle may be in any layout that Ninefold reads.
//
// Pointers point to as much as the call says, and the library keeps none after it returns. A NULL
// `solver` means the defaults, except to the ninefold_solver_ calls. Answers are written only
// with NINEFOLD_OK, except in a batch.
//
// A call with a `buffer` writes at most `capacity` bytes, and never a part of an answer. With
// NINEFOLD_OK and NINEFOLD_SHORT_BUFFER, `*needed` is the answer's size, its zero included.
// `needed` may be NULL, and so may `buffer` if `capacity` is 0.
//
// Any calls may run at once, even on one solver, except that it must be idle to be freed. A call
// keeps the options that it started with. No thread may touch the outputs of a running call, or
// change its inputs.

#ifndef NINEFOLD_H
#define NINEFOLD_H

// Generated from the Rust source: NINEFOLD_WRITE_HEADER=1 cargo test -p ninefold-c --test header

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Options, and a switch that cancels searches. Threads may share one.
typedef struct ninefold_solver ninefold_solver;

// How a call went. Later releases may add codes, all of them failures.
typedef int32_t ninefold_status;

// How many solutions a puzzle has.
typedef int32_t ninefold_verdict;

// Takes one grid as text, which lasts until it returns, and says whether to go on. It may call
// the library, but must not leave by `longjmp` or an exception.
typedef bool (*ninefold_callback)(const char *text, void *context);

// The call has its answer.
#define NINEFOLD_OK 0

// The answer to solving: the puzzle has no solution.
#define NINEFOLD_NO_SOLUTION 1

// The time limit ran out. This says nothing about the puzzle.
#define NINEFOLD_TIMED_OUT 2

// The solver was cancelled. This says nothing about the puzzle.
#define NINEFOLD_CANCELLED 3

// A puzzle, rule, shape, alphabet or wish is malformed or impossible, text is not UTF-8, or the
// call knows only classic rules and the puzzle has others.
#define NINEFOLD_INVALID_INPUT 4

// A pointer is NULL or misaligned, or a number is out of range.
#define NINEFOLD_BAD_ARGUMENT 5

// The answer does not fit the buffer.
#define NINEFOLD_SHORT_BUFFER 6

// A bug in Ninefold. The solver is still fit for use.
#define NINEFOLD_INTERNAL_ERROR 7

// In a batch: the puzzle got no answer, and its status says why.
#define NINEFOLD_VERDICT_UNKNOWN 0

// It has none.
#define NINEFOLD_VERDICT_UNSOLVABLE 1

// It has exactly one.
#define NINEFOLD_VERDICT_UNIQUE 2

// It has several.
#define NINEFOLD_VERDICT_MULTIPLE 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The release of the library, such as "0.1.0".
const char *ninefold_version(void);

// A few words on any status. They last for ever.
const char *ninefold_status_message(ninefold_status status);

// "unsolvable", "unique" or "multiple", and "unknown" for any other value. It lasts for ever.
const char *ninefold_verdict_name(ninefold_verdict verdict);

// The place and the cause for this thread's last status other than NINEFOLD_OK, or "" if there
// was none. It lasts until the next such status, or the end of the thread.
const char *ninefold_last_error(void);

// A solver with the defaults: no time limit, one thread, and shapes and symbols taken from each
// puzzle. NULL after an internal error.
ninefold_solver *ninefold_solver_new(void);

// Frees a solver that no call is using. NULL is ignored.
void ninefold_solver_free(ninefold_solver *solver);

// Gives up on a puzzle after this much search. In a batch, each puzzle has its own limit.
// INFINITY lifts the limit.
ninefold_status ninefold_solver_set_time_limit(ninefold_solver *solver, double seconds);

// Spreads batches and generating over up to this many threads, from 1 to 1024, the calling one
// included. The answers are the same for any number.
ninefold_status ninefold_solver_set_threads(ninefold_solver *solver, uint32_t threads);

// Sets the shape of a box, and so the size of the grid. 0 and 0 restore the default.
ninefold_status ninefold_solver_set_box(ninefold_solver *solver, uint32_t rows, uint32_t columns);

// Sets the symbols of text: an alphabet such as "0123456789ABCDEF", or "numbers". NULL restores
// the default.
ninefold_status ninefold_solver_set_symbols(ninefold_solver *solver, const char *symbols);

// Sets rules that are added to every puzzle's own, in batches too. Semicolons or line breaks
// separate them, as in "diagonal; killer 15 r1c1 r1c2". NULL removes them.
ninefold_status ninefold_solver_set_rules(ninefold_solver *solver, const char *rules);

// Sets what a player's pencil marks mean to hints and explanations: "candidates" or "notes". NULL
// restores the default, "candidates".
ninefold_status ninefold_solver_set_marks(ninefold_solver *solver, const char *marks);

// Sets which techniques hints and explanations use: "rating" or "player". NULL restores the
// default, "rating".
ninefold_status ninefold_solver_set_style(ninefold_solver *solver, const char *style);

// Stops every search of this solver, now and until ninefold_solver_reset. It takes a lock, so it
// is not for signal handlers.
ninefold_status ninefold_solver_cancel(ninefold_solver *solver);

// Lets later calls search again after ninefold_solver_cancel. The options stay.
ninefold_status ninefold_solver_reset(ninefold_solver *solver);

// Writes a solution as one line in the puzzle's symbols, or returns NINEFOLD_NO_SOLUTION.
ninefold_status ninefold_solve(const ninefold_solver *solver,
                               const char *puzzle,
                               char *buffer,
                               size_t capacity,
                               size_t *needed);

// Finds whether the puzzle has a solution.
ninefold_status ninefold_is_solvable(const ninefold_solver *solver,
                                     const char *puzzle,
                                     bool *solvable);

// Finds whether the puzzle has no solution, one or several.
ninefold_status ninefold_check(const ninefold_solver *solver,
                               const char *puzzle,
                               ninefold_verdict *verdict);

// Finds whether the puzzle came with drawings or scripts that may be rules, as a link can. Every
// answer leaves those out, so say so beside it. No search is involved.
ninefold_status ninefold_has_unread_rules(const ninefold_solver *solver,
                                          const char *puzzle,
                                          bool *unread);

// Counts the solutions, and stops at `limit`.
ninefold_status ninefold_count(const ninefold_solver *solver,
                               const char *puzzle,
                               uint64_t limit,
                               uint64_t *count);

// Calls back on this thread with each solution, until there is no more or the callback returns
// false. Both are NINEFOLD_OK. The time limit holds for the whole call.
ninefold_status ninefold_solutions(const ninefold_solver *solver,
                                   const char *puzzle,
                                   ninefold_callback callback,
                                   void *context);

// Calls back on this thread with new puzzles, each with one solution, until the callback returns
// false. The time limit holds for the whole call, and a rare wish needs one.
//
// `wishes` is NULL or a JSON object with any of "size", "box", "difficulty", "symmetry",
// "givens", "minimal", "technique" and "rules", such as ["killer"]. A variant comes as one line of
// JSON with its rules. Within a release, a seed always gives the same puzzles.
ninefold_status ninefold_generate(const ninefold_solver *solver,
                                  const char *wishes,
                                  uint64_t seed,
                                  ninefold_callback callback,
                                  void *context);

// Solves `length` puzzles with `side` rows each. For 9x9 this is several times faster than a loop.
//
// A puzzle or solution is side * side digits in reading order, from 1, with 0 for a blank.
// `solutions` may be `puzzles` itself, but the arrays must not overlap otherwise.
//
// Each puzzle gets a status, and zeros for an answer unless that is NINEFOLD_OK. The call returns
// the first status that is neither NINEFOLD_OK nor NINEFOLD_NO_SOLUTION, or else NINEFOLD_OK.
// With a bad argument or an impossible side, it writes nothing.
ninefold_status ninefold_solve_batch(const ninefold_solver *solver,
                                     uint32_t side,
                                     const uint8_t *puzzles,
                                     size_t length,
                                     uint8_t *solutions,
                                     ninefold_status *statuses);

// Gives each puzzle a verdict, under the rules of ninefold_solve_batch.
ninefold_status ninefold_check_batch(const ninefold_solver *solver,
                                     uint32_t side,
                                     const uint8_t *puzzles,
                                     size_t length,
                                     ninefold_verdict *verdicts,
                                     ninefold_status *statuses);

// Counts each puzzle's solutions up to `limit`, under the rules of ninefold_solve_batch.
ninefold_status ninefold_count_batch(const ninefold_solver *solver,
                                     uint32_t side,
                                     const uint8_t *puzzles,
                                     size_t length,
                                     uint64_t limit,
                                     uint64_t *counts,
                                     ninefold_status *statuses);

// Rates the hardest step, which is NaN unless the verdict is unique. If the techniques run out,
// the rating is only a lower bound, as ninefold_rate_json tells.
ninefold_status ninefold_rate(const ninefold_solver *solver,
                              const char *puzzle,
                              ninefold_verdict *verdict,
                              double *rating);

// Writes the whole rating, with its level and technique.
ninefold_status ninefold_rate_json(const ninefold_solver *solver,
                                   const char *puzzle,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *needed);

// Writes the next step, or the player's mistakes.
ninefold_status ninefold_hint_json(const ninefold_solver *solver,
                                   const char *puzzle,
                                   char *buffer,
                                   size_t capacity,
                                   size_t *needed);

// Writes every step to the solution. If the solver gives up on the way, the status is NINEFOLD_OK
// and "complete" is false.
ninefold_status ninefold_explain_json(const ninefold_solver *solver,
                                      const char *puzzle,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *needed);

// Writes why the puzzle has no solution, or several. If the solver gives up after the verdict,
// the status is NINEFOLD_OK and "complete" is false.
ninefold_status ninefold_diagnose_json(const ninefold_solver *solver,
                                       const char *puzzle,
                                       char *buffer,
                                       size_t capacity,
                                       size_t *needed);

// Writes a list for each cell, with the digits that it holds in some solution.
ninefold_status ninefold_candidates_json(const ninefold_solver *solver,
                                         const char *puzzle,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *needed);

// Writes the givens and the rules of which each could go alone, with the solution still unique.
// If the solver gives up after the verdict, the status is NINEFOLD_OK and "complete" is false.
ninefold_status ninefold_spare_json(const ninefold_solver *solver,
                                    const char *puzzle,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *needed);

// Writes what to draw and say of the puzzle's rules. There is no search.
ninefold_status ninefold_figures_json(const ninefold_solver *solver,
                                      const char *puzzle,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *needed);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NINEFOLD_H */
