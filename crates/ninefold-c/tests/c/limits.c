// Time limits, cancelling, and threads that share a solver. The searches here would never end.

#include <math.h>
#include <pthread.h>

#include "testing.h"

enum { THREADS = 3 };

static void expect_giving_up(const ninefold_solver *solver, ninefold_status reason) {
    uint64_t count = 7;
    EXPECT(ninefold_count(solver, EMPTY, UINT64_MAX, &count) == reason && count == 7);
    struct collection endless = {.limit = UINT64_MAX};
    EXPECT(ninefold_solutions(solver, EMPTY, collect, &endless) == reason);
    EXPECT(ninefold_generate(solver, NULL, 1, collect, &endless) == reason);
    const uint8_t empty[81] = {0};
    ninefold_status status;
    EXPECT(ninefold_count_batch(solver, 9, empty, 1, UINT64_MAX, &count, &status) == reason);
    EXPECT(status == reason && strstr(ninefold_last_error(), "puzzles[0]") != NULL);
}

static void expect_counting(const ninefold_solver *solver) {
    uint64_t count;
    EXPECT_OK(ninefold_count(solver, EMPTY, 5000, &count));
    EXPECT(count == 5000);
}

static void *count_for_ever(void *solver) {
    EXPECT(same(ninefold_last_error(), ""));
    uint64_t count;
    EXPECT_FAILURE(ninefold_count(solver, EMPTY, UINT64_MAX, &count), CANCELLED, "cancelled");
    return NULL;
}

static bool cancel_and_reset(const char *text, void *solver) {
    EXPECT(strlen(text) == 81);
    EXPECT_OK(ninefold_solver_cancel(solver));
    EXPECT_OK(ninefold_solver_reset(solver));
    return true;
}

static void test_cancelling(ninefold_solver *solver) {
    EXPECT(ninefold_solver_cancel(NULL) == NINEFOLD_BAD_ARGUMENT);
    pthread_t threads[THREADS];
    for (int index = 0; index < THREADS; index++) {
        EXPECT(pthread_create(&threads[index], NULL, count_for_ever, solver) == 0);
    }
    expect_counting(solver);
    EXPECT_OK(ninefold_solver_cancel(solver));
    for (int index = 0; index < THREADS; index++) {
        EXPECT(pthread_join(threads[index], NULL) == 0);
    }
    EXPECT(same(ninefold_last_error(), "`solver` is NULL"));
    expect_giving_up(solver, NINEFOLD_CANCELLED);
    EXPECT_OK(ninefold_solver_reset(solver));
    expect_counting(solver);
    // A reset does not revive a search that was under way.
    EXPECT(ninefold_solutions(solver, EMPTY, cancel_and_reset, solver) == NINEFOLD_CANCELLED);
}

void test_limits(void) {
    ninefold_solver *solver = ninefold_solver_new();
    EXPECT_OK(ninefold_solver_set_time_limit(solver, 0.01));
    expect_giving_up(solver, NINEFOLD_TIMED_OUT);
    EXPECT_OK(ninefold_solver_set_time_limit(solver, INFINITY));
    test_cancelling(solver);
    ninefold_solver_free(solver);
}
