// What the C tests share. They see only the installed header and library.

#ifndef TESTING_H
#define TESTING_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ninefold.h>

#define SMALL "...3..4114..3..."
#define SMALL_SOLVED "4123234114323214"
#define SMALL_EMPTY "................"
#define EMPTY "................................................................................."

#define EXPECT(condition) expect((condition), #condition, __FILE__, __LINE__)
#define EXPECT_OK(call) EXPECT((call) == NINEFOLD_OK)
// The call returns NINEFOLD_`status`, and its message holds `words`.
#define EXPECT_FAILURE(call, status, words) \
    EXPECT((call) == NINEFOLD_##status && strstr(ninefold_last_error(), words) != NULL)

void expect(bool holds, const char *condition, const char *file, int line);
bool same(const char *left, const char *right);

// The context of `collect`, a callback that stops at `limit`.
struct collection {
    uint64_t limit;
    uint64_t count;
    char last[2048];
};

bool collect(const char *text, void *context);

void test_cases(const char *path);
void test_arguments(void);
void test_options(void);
void test_batches(void);
void test_variants(void);
void test_limits(void);

#endif
