// Uses every function that release 0.2 added. Its argument is puzzles/written.jsonl.

#include <stdio.h>

#include <ninefold.h>

#define DIAGONAL "123.3..........."
#define NOTED                                                                                      \
    "{\"puzzle\":\"...3..4114..3...\",\"pencil_marks\":[[2],[],[],[],[],[],[],[],[],[],[],[],[]," \
    "[],[],[]]}"

#define NUMBER(expression) printf("[\"%s\",%lld]\n", #expression, (long long)(expression))

typedef ninefold_status (*question)(const ninefold_solver *, const char *, char *, size_t, size_t *);

static char answer[1 << 20];

static void json(const char *name, question ask, const ninefold_solver *solver, const char *puzzle) {
    const ninefold_status status = ask(solver, puzzle, answer, sizeof answer, NULL);
    printf("[\"%s\",[%d,%s]]\n", name, status, status == NINEFOLD_OK ? answer : "null");
}

static void written_puzzle(int number, const char *puzzle) {
    uint64_t count = 0;
    bool unread = false;
    const ninefold_status counted = ninefold_count(NULL, puzzle, 1000, &count);
    const ninefold_status asked = ninefold_has_unread_rules(NULL, puzzle, &unread);
    printf("[\"written puzzle %d\",[%d,%d,%d,%d]]\n", number, counted, (int)count, asked, unread);
}

static void options(ninefold_solver *solver) {
    const char *rules = "diagonal; odd r1c1", *notes = "notes", *player = "player", *other = "other";
    NUMBER(ninefold_solver_set_rules(solver, other));
    NUMBER(ninefold_solver_set_rules(solver, rules));
    json("candidates", ninefold_candidates_json, solver, "12..............");
    json("spare", ninefold_spare_json, solver, DIAGONAL);
    json("shape of figures", ninefold_figures_json, solver, DIAGONAL);
    json("shape of explain", ninefold_explain_json, solver, DIAGONAL);
    json("diagnose", ninefold_diagnose_json, solver, "2...............");
    NUMBER(ninefold_solver_set_rules(solver, NULL));
    NUMBER(ninefold_solver_set_marks(solver, notes));
    NUMBER(ninefold_solver_set_style(solver, player));
    json("shape of hint", ninefold_hint_json, solver, NOTED);
    NUMBER(ninefold_solver_set_marks(solver, other));
    NUMBER(ninefold_solver_set_style(solver, other));
}

int main(int argc, char **argv) {
    FILE *written = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!written)
        return 2;
    char line[4096];
    for (int number = 1; fgets(line, sizeof line, written); number++)
        written_puzzle(number, line);
    fclose(written);
    ninefold_solver *solver = ninefold_solver_new();
    options(solver);
    ninefold_solver_free(solver);
    return 0;
}
