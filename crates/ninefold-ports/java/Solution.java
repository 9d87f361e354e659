import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A Sudoku solver for grids from 4x4 to 25x25: one recursive search, three ways to choose.
 *
 * <pre>
 * javac Solution.java
 * java Solution PUZZLE [backtrack|fewest|singles]
 * java Solution --serve
 * </pre>
 */
public final class Solution {
    private static final int MIN_SIDE = 4;
    private static final int MAX_SIDE = 25;

    public enum Algorithm { BACKTRACK, FEWEST, SINGLES }

    /** The cells are in reading order. Digits count from 1, and 0 is a blank. */
    public record Grid(int boxRows, int boxColumns, int[] cells) {}

    /** A cell, and the set of digits to try in it: bit 0 stands for digit 1. */
    private record Move(int cell, int digits) {}

    /** The solution if there is one, and the number of digits tried. */
    public record Outcome(Optional<Grid> solution, long steps) {}

    // ---- The search ----

    private static int bit(int digit) {
        return 1 << (digit - 1);
    }

    private static int count(int digits) {
        return Integer.bitCount(digits);
    }

    /** A grid being filled. It starts empty. */
    private static final class Board {
        final int side;
        final int allDigits;
        final int[] cells;
        /** The cells of all rows, then all columns, then all boxes. */
        final int[][] units;
        /** For each cell, its row, column and box. */
        final int[][] unitsOf;
        /** For each unit, the digits that it holds. */
        final int[] used;
        long steps;

        Board(int boxRows, int boxColumns) {
            side = boxRows * boxColumns;
            allDigits = bit(side + 1) - 1;
            cells = new int[side * side];
            units = new int[3 * side][side];
            unitsOf = new int[side * side][];
            used = new int[3 * side];
            int[] filled = new int[3 * side];
            for (int cell = 0; cell < cells.length; cell++) {
                int row = cell / side;
                int column = cell % side;
                int box = row / boxRows * boxRows + column / boxColumns;
                unitsOf[cell] = new int[] {row, side + column, 2 * side + box};
                for (int unit : unitsOf[cell]) {
                    units[unit][filled[unit]++] = cell;
                }
            }
        }

        int candidates(int cell) {
            int[] own = unitsOf[cell];
            return allDigits & ~(used[own[0]] | used[own[1]] | used[own[2]]);
        }

        void place(int cell, int digit) {
            cells[cell] = digit;
            for (int unit : unitsOf[cell]) {
                used[unit] |= bit(digit);
            }
        }

        void unplace(int cell, int digit) {
            cells[cell] = 0;
            for (int unit : unitsOf[cell]) {
                used[unit] &= ~bit(digit);
            }
        }

        /** Returns false if two givens clash. */
        boolean placeGivens(int[] givens) {
            for (int cell = 0; cell < cells.length; cell++) {
                if (givens[cell] != 0) {
                    if ((candidates(cell) & bit(givens[cell])) == 0) {
                        return false;
                    }
                    place(cell, givens[cell]);
                }
            }
            return true;
        }

        Move firstEmpty() {
            for (int cell = 0; cell < cells.length; cell++) {
                if (cells[cell] == 0) {
                    return new Move(cell, candidates(cell));
                }
            }
            return null;
        }

        Move fewestCandidates() {
            Move best = null;
            for (int cell = 0; cell < cells.length; cell++) {
                if (cells[cell] == 0) {
                    int digits = candidates(cell);
                    if (best == null || count(digits) < count(best.digits())) {
                        best = new Move(cell, digits);
                    }
                }
            }
            return best;
        }

        /** A digit with one place left in a unit. One with none gives a move without digits. */
        Move hiddenSingle() {
            for (int unit = 0; unit < units.length; unit++) {
                int once = 0;
                int twice = 0;
                for (int cell : units[unit]) {
                    if (cells[cell] == 0) {
                        int digits = candidates(cell);
                        twice |= once & digits;
                        once |= digits;
                    }
                }
                if ((used[unit] | once) != allDigits) {
                    return new Move(units[unit][0], 0);
                }
                int lowest = Integer.lowestOneBit(once & ~twice);
                if (lowest != 0) {
                    for (int cell : units[unit]) {
                        if (cells[cell] == 0 && (candidates(cell) & lowest) != 0) {
                            return new Move(cell, lowest);
                        }
                    }
                }
            }
            return null;
        }

        /** Returns null if the board is full. */
        Move choose(Algorithm algorithm) {
            if (algorithm == Algorithm.BACKTRACK) {
                return firstEmpty();
            }
            Move move = fewestCandidates();
            if (algorithm == Algorithm.SINGLES && move != null && count(move.digits()) > 1) {
                Move single = hiddenSingle();
                return single == null ? move : single;
            }
            return move;
        }

        /** Fills the board and returns true, or leaves its cells as they were and returns false. */
        boolean search(Algorithm algorithm) {
            Move move = choose(algorithm);
            if (move == null) {
                return true;
            }
            for (int digit = 1; digit <= side; digit++) {
                if ((move.digits() & bit(digit)) != 0) {
                    place(move.cell(), digit);
                    steps++;
                    if (search(algorithm)) {
                        return true;
                    }
                    unplace(move.cell(), digit);
                }
            }
            return false;
        }
    }

    public static Outcome solve(Grid puzzle, Algorithm algorithm) {
        var board = new Board(puzzle.boxRows(), puzzle.boxColumns());
        if (board.placeGivens(puzzle.cells()) && board.search(algorithm)) {
            var solution = new Grid(puzzle.boxRows(), puzzle.boxColumns(), board.cells);
            return new Outcome(Optional.of(solution), board.steps);
        }
        return new Outcome(Optional.empty(), board.steps);
    }

    // ---- Puzzles as text ----

    private static String symbolsFor(int side) {
        return switch (side) {
            case 16 -> "0123456789ABCDEF";
            case 25 -> "ABCDEFGHIJKLMNOPQRSTUVWXY";
            default -> "123456789ABCDEFGHIJKLMNO".substring(0, side);
        };
    }

    /** The height of the usual boxes, as square as possible and else wide, or 0 for none. */
    private static int boxRowsFor(int side) {
        int best = 0;
        for (int rows = 2; rows * rows <= side; rows++) {
            if (side % rows == 0) {
                best = rows;
            }
        }
        return best;
    }

    /** Reads a character for each cell, or throws IllegalArgumentException. */
    public static Grid parsePuzzle(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                throw new IllegalArgumentException(
                        "character " + (i + 1) + " is not printable ASCII");
            }
        }
        int side = (int) Math.sqrt(text.length());
        int boxRows = boxRowsFor(side);
        if (side * side != text.length() || side > MAX_SIDE || boxRows == 0) {
            throw new IllegalArgumentException(
                    text.length() + " cells make no grid with boxes from 4x4 to 25x25");
        }
        String symbols = symbolsFor(side);
        int[] cells = new int[side * side];
        for (int cell = 0; cell < cells.length; cell++) {
            char symbol = text.charAt(cell);
            cells[cell] = symbols.indexOf(Character.toUpperCase(symbol)) + 1;
            if (cells[cell] == 0 && symbol != '.' && symbol != '0') {
                throw new IllegalArgumentException("r%sc%s: '%s' is not one of %s or '.'"
                        .formatted(cell / side + 1, cell % side + 1, symbol, symbols));
            }
        }
        return new Grid(boxRows, side / boxRows, cells);
    }

    public static String formatSolution(Grid grid) {
        String symbols = symbolsFor(grid.boxRows() * grid.boxColumns());
        var text = new StringBuilder();
        for (int digit : grid.cells()) {
            text.append(symbols.charAt(digit - 1));
        }
        return text.toString();
    }

    /**
     * The interview call: fills the board and returns true, or leaves it unchanged and returns
     * false. A malformed board throws IllegalArgumentException.
     */
    public static boolean sudokuSolve(char[][] board) {
        int side = board.length;
        var givens = new StringBuilder();
        for (int row = 0; row < side; row++) {
            if (board[row] == null || board[row].length != side) {
                throw new IllegalArgumentException(
                        "row " + (row + 1) + " must have " + side + " cells");
            }
            givens.append(board[row]);
        }
        var solution = solve(parsePuzzle(givens.toString()), Algorithm.SINGLES).solution();
        if (solution.isEmpty()) {
            return false;
        }
        String text = formatSolution(solution.get());
        for (int row = 0; row < side; row++) {
            text.getChars(row * side, (row + 1) * side, board[row], 0);
        }
        return true;
    }

    // ---- The program ----

    private static final String USAGE =
            "usage: java Solution PUZZLE [backtrack|fewest|singles], or java Solution --serve";
    private static final String BAD_ALGORITHM =
            "the algorithm must be backtrack, fewest or singles";
    private static final String BAD_REQUEST =
            "expected ALGORITHM BOX_ROWS BOX_COLUMNS and a digit for each cell";

    private record Request(Algorithm algorithm, Grid puzzle) {}

    private static Algorithm parseAlgorithm(String name) {
        for (Algorithm algorithm : Algorithm.values()) {
            if (algorithm.name().toLowerCase(Locale.ROOT).equals(name)) {
                return algorithm;
            }
        }
        throw new IllegalArgumentException(BAD_ALGORITHM);
    }

    private static int parseNumber(String word) {
        if (!word.matches("[0-9]{1,2}")) {
            throw new IllegalArgumentException(BAD_REQUEST);
        }
        return Integer.parseInt(word);
    }

    private static Request parseRequest(String line) {
        String[] words = line.strip().split("\\s+");
        Algorithm algorithm = parseAlgorithm(words[0]);
        if (words.length < 3) {
            throw new IllegalArgumentException(BAD_REQUEST);
        }
        int boxRows = parseNumber(words[1]);
        int boxColumns = parseNumber(words[2]);
        int[] cells = Arrays.stream(words).skip(3).mapToInt(Solution::parseNumber).toArray();
        int side = boxRows * boxColumns;
        if (side < MIN_SIDE || side > MAX_SIDE || cells.length != side * side
                || Arrays.stream(cells).anyMatch(digit -> digit > side)) {
            throw new IllegalArgumentException(BAD_REQUEST);
        }
        return new Request(algorithm, new Grid(boxRows, boxColumns, cells));
    }

    /** `solved STEPS MICROSECONDS CELL...`, `unsolvable STEPS MICROSECONDS` or `error MESSAGE`. */
    private static String answer(String line) {
        Request request;
        try {
            request = parseRequest(line);
        } catch (IllegalArgumentException error) {
            return "error " + error.getMessage();
        }
        long start = System.nanoTime();
        Outcome outcome = solve(request.puzzle(), request.algorithm());
        long microseconds = (System.nanoTime() - start) / 1000;
        if (outcome.solution().isEmpty()) {
            return "unsolvable " + outcome.steps() + " " + microseconds;
        }
        String cells = Arrays.stream(outcome.solution().get().cells())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        return "solved " + outcome.steps() + " " + microseconds + " " + cells;
    }

    /** Answers each line `ALGORITHM BOX_ROWS BOX_COLUMNS CELL...` until the input ends. */
    private static void serve() throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        System.out.println("ready");
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            System.out.println(answer(line));
        }
    }

    /** Exits with 0 if the puzzle is solved, 1 if it is unsolvable, and 2 if it is malformed. */
    public static void main(String[] args) throws IOException {
        if (args.length == 1 && args[0].equals("--serve")) {
            serve();
            return;
        }
        if (args.length < 1 || args.length > 2 || args[0].startsWith("-")) {
            System.err.println(USAGE);
            System.exit(2);
        }
        try {
            Algorithm algorithm = args.length == 2 ? parseAlgorithm(args[1]) : Algorithm.SINGLES;
            Optional<Grid> solution = solve(parsePuzzle(args[0]), algorithm).solution();
            System.out.println(solution.map(Solution::formatSolution).orElse("unsolvable"));
            System.exit(solution.isPresent() ? 0 : 1);
        } catch (IllegalArgumentException error) {
            System.err.println("error: " + error.getMessage());
            System.exit(2);
        }
    }
}
