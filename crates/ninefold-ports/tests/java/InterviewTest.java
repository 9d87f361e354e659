import java.util.Arrays;

/** The interview call, from another class. */
final class InterviewTest {
    private static char[][] board(String rows) {
        return Arrays.stream(rows.split(" ")).map(String::toCharArray).toArray(char[][]::new);
    }

    private static void expect(String givens, boolean solvable, String after) {
        char[][] board = board(givens);
        if (Solution.sudokuSolve(board) != solvable || !Arrays.deepEquals(board, board(after))) {
            throw new AssertionError(givens + " became " + Arrays.deepToString(board));
        }
    }

    @SuppressWarnings("static") // Interview sites call it on an instance.
    public static void main(String[] args) {
        expect("2... .... .... ...0", true, "2134 3412 1243 4321");
        expect("12.. .... ...3 ...4", false, "12.. .... ...3 ...4");
        try {
            new Solution().sudokuSolve(board(".... ... ..... ...."));
            throw new AssertionError("a ragged board was accepted");
        } catch (IllegalArgumentException error) {
            if (!error.getMessage().startsWith("row 2 ")) {
                throw error;
            }
        }
    }
}
