// The cases that every package runs.

#include <math.h>

#include "testing.h"

enum { NAME, PUZZLE, VERDICT, COUNT, ANSWER, RATING, HINT, FIELDS };
enum { COUNT_LIMIT = 1000, SOLUTIONS_TAKEN = 300 };

static char text[1 << 16];

static bool has_pair(const char *key, const char *value) {
    char pair[100];
    snprintf(pair, sizeof pair, "\"%s\":\"%s\"", key, value);
    return strstr(text, pair) != NULL;
}

static void test_solving(char *const *field) {
    const char *puzzle = field[PUZZLE];
    const uint64_t expected = strtoull(field[COUNT], NULL, 10);

    ninefold_verdict verdict;
    EXPECT_OK(ninefold_check(NULL, puzzle, &verdict));
    EXPECT(same(ninefold_verdict_name(verdict), field[VERDICT]));
    uint64_t count;
    EXPECT_OK(ninefold_count(NULL, puzzle, COUNT_LIMIT, &count));
    EXPECT(count == expected);
    bool solvable;
    EXPECT_OK(ninefold_is_solvable(NULL, puzzle, &solvable));
    EXPECT(solvable == (expected > 0));

    const ninefold_status status = ninefold_solve(NULL, puzzle, text, sizeof text, NULL);
    EXPECT(status == (expected > 0 ? NINEFOLD_OK : NINEFOLD_NO_SOLUTION));
    struct collection all = {.limit = SOLUTIONS_TAKEN};
    EXPECT_OK(ninefold_solutions(NULL, puzzle, collect, &all));
    EXPECT(all.count == (expected < all.limit ? expected : all.limit));
    EXPECT(expected != 1 || (same(text, field[ANSWER]) && same(all.last, field[ANSWER])));
}

static void test_reasoning(char *const *field) {
    ninefold_verdict verdict;
    double rating;
    EXPECT_OK(ninefold_rate(NULL, field[PUZZLE], &verdict, &rating));
    EXPECT(same(ninefold_verdict_name(verdict), field[VERDICT]));
    EXPECT(same(field[RATING], "-") ? isnan(rating) : rating == strtod(field[RATING], NULL));

    EXPECT_OK(ninefold_hint_json(NULL, field[PUZZLE], text, sizeof text, NULL));
    EXPECT(same(field[HINT], "-") ? !has_pair("kind", "step") : has_pair("technique", field[HINT]));
}

static void test_json(void) {
    EXPECT_OK(ninefold_rate_json(NULL, SMALL, text, sizeof text, NULL));
    EXPECT(has_pair("level", "easy"));
    EXPECT_OK(ninefold_explain_json(NULL, SMALL, text, sizeof text, NULL));
    EXPECT(has_pair("technique", "full-house") && strstr(text, "\"complete\":true") != NULL);
    EXPECT_OK(ninefold_diagnose_json(NULL, "3..3..4114..3...", text, sizeof text, NULL));
    EXPECT(has_pair("verdict", "unsolvable") && has_pair("kind", "remove"));
}

void test_cases(const char *path) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    static char line[1 << 15];
    int cases = 0;
    while (fgets(line, sizeof line, file) != NULL) {
        if (line[0] == '#') {
            continue;
        }
        char *field[FIELDS];
        for (int index = 0; index < FIELDS; index++) {
            field[index] = strtok(index == 0 ? line : NULL, "\t\r\n");
            EXPECT(field[index] != NULL);
        }
        puts(field[NAME]);
        if (same(field[VERDICT], "invalid")) {
            const ninefold_status status = ninefold_solve(NULL, field[PUZZLE], NULL, 0, NULL);
            EXPECT(status == NINEFOLD_INVALID_INPUT && same(ninefold_last_error(), field[ANSWER]));
        } else {
            test_solving(field);
            test_reasoning(field);
        }
        cases++;
    }
    fclose(file);
    EXPECT(cases > 10);
    test_json();
}
