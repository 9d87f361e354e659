// Runs the C tests. The argument is the path of the shared cases.

#include "testing.h"

void expect(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
        fprintf(stderr, "the last error: %s\n", ninefold_last_error());
        exit(EXIT_FAILURE);
    }
}

bool same(const char *left, const char *right) {
    return strcmp(left, right) == 0;
}

bool collect(const char *text, void *context) {
    struct collection *collection = context;
    EXPECT(!same(text, collection->last));
    snprintf(collection->last, sizeof collection->last, "%s", text);
    return ++collection->count < collection->limit;
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    EXPECT(same(ninefold_last_error(), ""));
    test_cases(argv[1]);
    test_arguments();
    test_options();
    test_batches();
    test_variants();
    test_limits();
    return EXIT_SUCCESS;
}
