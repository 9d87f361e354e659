//! Puzzles as mail, forums, web pages and source code leave them, and texts that only look so.

use std::io::{self, Read};

use ninefold::Puzzle;
use ninefold::format::{Format, Reader};

const NINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const OTHER: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const FOUR: &str = "...3..4114..3...";
const SIXTEEN: &str = include_str!("formats/read/size16_1G_line.txt").trim_ascii_end();
const MARKS: &str = include_str!("formats/read/pencil_729.txt").trim_ascii_end();

/// Gives one line to a read, so that each is a block.
struct ByLine<'a>(&'a [u8]);

impl Read for ByLine<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = self.0.iter().position(|&byte| byte == b'\n').map_or(self.0.len(), |at| at + 1);
        let length = buffer.len().min(end);
        self.0.read(&mut buffer[..length])
    }
}

/// The results, which depend neither on the blocks nor on the line ends.
fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    let all = |source: &mut dyn Read| -> Vec<_> {
        Reader::new(source).puzzles().map(|read| read.map_err(|e| e.to_string())).collect()
    };
    let found = all(&mut text.as_bytes());
    assert_eq!(all(&mut ByLine(text.replace('\n', "\r\n").as_bytes())), found, "{text}");
    found
}

/// Each of `expected` is a puzzle on one line, or else a part of an error.
#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    let found = read(text);
    let agrees = |(found, expected): (&Result<Puzzle, String>, &&str)| match found {
        Ok(puzzle) => expected.parse().as_ref() == Ok(puzzle),
        Err(error) => error.contains(expected),
    };
    let shown: Vec<_> = found.iter().map(|read| read.as_ref().map(Puzzle::to_string)).collect();
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agrees),
        "{text}\n{shown:#?}"
    );
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let errors: Vec<_> = read(text).into_iter().map(|read| read.expect_err(text)).collect();
    assert!(errors.iter().any(|error| error.contains(cause)), "{text}\n{errors:#?}");
}

/// Wraps `line`, and writes each piece in the place of the `&` of `pattern`.
fn pieces(line: &str, width: usize, pattern: &str) -> String {
    let piece = |piece| pattern.replace('&', str::from_utf8(piece).unwrap());
    line.as_bytes().chunks(width).map(piece).collect()
}

fn fold(line: &str, width: usize) -> String {
    pieces(line, width, "&\n")
}

#[test]
fn a_grid_may_be_double_spaced() {
    for (line, side) in [(NINE, 9), (FOUR, 4), (SIXTEEN, 16)] {
        let bare = fold(line, side);
        let framed = format!("{:#}\n", line.parse::<Puzzle>().unwrap());
        let joined = |delimiter| {
            pieces(line, side, "&\n")
                .lines()
                .map(|row| Vec::from_iter(row.chars().map(String::from)).join(delimiter) + "\n")
                .collect::<String>()
        };
        let banded = pieces(&bare, (side + 1) * side.isqrt(), "&\n");
        let sheets = [",", "\t"].map(|delimiter| joined(delimiter).replace('.', ""));
        for grid in [&bare, &framed, &joined(" "), &banded, &sheets[0], &sheets[1]] {
            let doubled = grid.replace('\n', "\n\n");
            assert_reads(doubled.trim_end_matches('\n'), &[line]);
            assert_reads(&format!("Hello\n\n{doubled}{doubled}{grid}Bye now\n"), &[line; 3]);
        }
    }
}

#[test]
fn double_spacing_takes_no_row_from_a_neighbour() {
    let (single, double) = (fold(OTHER, 9), pieces(OTHER, 9, "&\n\n"));
    for height in 1..9 {
        let (short, error) = (pieces(&NINE[..height * 9], 9, "&\n\n"), format!("{height} of 9"));
        assert_reads(&format!("{short}{single}"), &[&error, OTHER]);
        assert_reads(&format!("{short}\n\n{double}"), &[&error, OTHER]);
    }
    let letters = "...c..daad..c...";
    assert_reads(&format!("{letters}\n\n").repeat(16), &[letters; 16]);
    assert_reads(&format!("5{}\n\n{FOUR}\n\n{FOUR}\n", &FOUR[1..]), &["holds '5'", FOUR, FOUR]);
}

#[test]
fn rows_may_be_strings_cut_out_of_code() {
    for pattern in ["\"&\",\n", "  '&',\n", "\"&\"\n", "\t\"&\\n\" +\n", "\"&\", // row\n"] {
        for (line, side) in [(NINE, 9), (FOUR, 4), (SIXTEEN, 16)] {
            assert_reads(&pieces(line, side, pattern), &[line]);
        }
    }
    let quoted = pieces(NINE, 9, "\"&\",\n");
    assert_reads(&quoted.replace('.', " "), &[NINE]);
    assert_reads(&quoted.replace("79\",", "79\"};"), &[NINE]);
    assert_refused(&quoted.replace("195", "19"), "line 2, column 10: row 2 has 8 cells");
    assert_refused(&quoted.replace("79\",", "79,"), "row 9 has 10 cells");
    assert_reads("\"4\",,,\n,,,\"1\"\n,,\"1\",\n,\"2\",,\n", &["4......1..1..2.."]);
}

#[test]
fn tags_may_touch_the_rows() {
    for (open, close) in [
        ("[code]", "[/code]"),
        ("[quote=\"A B\"][CODE]", "[/CODE][/quote]"),
        ("<pre>", "</pre>"),
        ("```", "```"),
    ] {
        let framed = format!("{:#}", NINE.parse::<Puzzle>().unwrap());
        for text in [fold(NINE, 9), framed, fold(NINE, 76), fold(NINE, 9).replace('.', " ")] {
            assert_reads(&format!("{open}{}{close}\n", text.trim_end_matches('\n')), &[NINE]);
        }
    }
    let grid = fold(NINE, 9);
    assert_refused(&format!("[code]5%{}", &grid[2..]), "line 1, column 8: r1c2");
    assert_refused(&format!("[12]{grid}"), "'[' is neither");
}

#[test]
fn a_line_may_be_wrapped() {
    for (line, widths) in [
        (NINE, [78, 76, 72, 64, 40, 27]),
        (SIXTEEN, [80, 76, 72, 64, 48, 32]),
        (MARKS, [81, 80, 76, 72, 64, 27]),
    ] {
        for width in widths {
            let (wrapped, quoted) = (fold(line, width), pieces(line, width, "> &\n"));
            assert_eq!(wrapped.parse::<Puzzle>(), line.parse());
            assert_reads(&format!("Hi Ann,\n\n{wrapped}{wrapped}\n{quoted}Thanks\n"), &[line; 3]);
        }
    }
    let (good, short) = (fold(NINE, 76), fold(&NINE[..80], 76));
    assert_reads(&format!("{good}{short}{good}"), &[NINE, "76 cells", "1 of 4 rows", NINE]);
}

#[test]
fn wrapped_pencil_marks_may_follow_other_puzzles() {
    let wrapped = fold(MARKS, 81);
    assert_reads(&format!("{NINE}\n{wrapped}{OTHER}\n{wrapped}"), &[NINE, MARKS, OTHER, MARKS]);
    assert_reads(&format!("{}{wrapped}", fold(NINE, 9)), &[NINE, MARKS]);
    assert_reads(&format!("{NINE}\n{}\n{OTHER}\n", &MARKS[..81]), &[NINE, &MARKS[..81], OTHER]);
}

#[test]
fn a_short_line_is_not_filled_up_from_its_neighbours() {
    let (short, cause) = (&OTHER[..80], "found 80 cells; a 9×9 needs 81 (1 missing)");
    // With a 2 at its end, it would be a puzzle without a clash.
    assert_reads(&format!("{short}\n2\n"), &[cause, "expected a puzzle"]);
    assert_reads(&format!("1\n{short}\n2\n\n{NINE}\n"), &[cause, NINE]);
    assert_reads(&format!("{short}\n2\n{NINE}\n"), &[cause, "expected a puzzle", NINE]);
    assert_reads(&format!("{NINE}\n{short}\n2\n"), &[NINE, cause, "expected a puzzle"]);
    assert_reads(&format!("{short}\n{NINE}\n"), &[cause, NINE]);
    assert_reads(&format!("{}\n{}", &NINE[..72], fold(OTHER, 9)), &["72 cells", OTHER]);
    assert_refused(&format!("{}\n444\n", &OTHER[..78]), "(3 missing); if a line was wrapped here");
    assert_refused(&format!("{}\n{}\n", &NINE[..30], &NINE[30..]), "found 30 cells");
    assert_refused(&format!("{}\n{}", &NINE[..40], fold(&NINE[40..], 30)), "found 40 cells");

    let eight = format!("1{}", ".".repeat(63));
    let four_lines = format!("{}A\n{eight}\n{eight}\n{eight}\n", &eight[..63]);
    assert_reads(&four_lines, &["holds 'A'", &eight, &eight, &eight]);
    let wrapped = fold(NINE, 76);
    assert!(
        Reader::new(wrapped.as_bytes()).format(Format::Line).puzzles().all(|read| read.is_err())
    );
}

#[test]
fn spaces_are_blanks_in_nine_rows_of_nine() {
    let top_empty = format!(".........{}", &NINE[9..]);
    let like_five = format!("5.3.7.1.2{}", &NINE[9..]);
    for line in [NINE, OTHER, &top_empty, &like_five] {
        let grid = fold(line, 9).replace('.', " ");
        assert_reads(
            &format!("{NINE}\n{grid}\n{}", grid.replace(' ', "\u{a0}")),
            &[NINE, line, line],
        );
    }
    let grid = fold(NINE, 9).replace('.', " ");
    let trimmed: String = grid.lines().map(|row| format!("{}\n", row.trim_end())).collect();
    for text in [&trimmed, &grid[..80], &format!("         \n{grid}")] {
        assert_refused(text, "write a blank as '.'");
    }
    let full = "4123234114323214";
    assert_reads(&pieces(full, 4, "     &\n").repeat(3), &[full; 3]);
}

#[test]
fn each_cell_may_have_its_own_line() {
    let column = fold(NINE, 1);
    for line in [NINE, FOUR, SIXTEEN] {
        assert_reads(&format!("Today\n{}New game\n", fold(line, 1)), &[line]);
    }
    assert_reads(&format!("{column}\n{}", fold(OTHER, 1).replace('.', "0")), &[NINE, OTHER]);
    assert_reads(&column.replace('\n', "\n\n"), &[NINE]);
    assert_reads(&format!("{}Next one\n{column}", &column[2..]), &["80 lines of one cell", NINE]);
    assert_refused(&format!("1\n{column}"), "82 lines of one cell");
    assert_refused(&column.replace('.', ""), "30 lines of one cell each; a 9×9 needs 81, with '.'");
    assert_refused(&column.replacen('3', "Q", 1), "line 2, column 1: r1c2 holds 'Q'");
    assert_refused(&"1\n".repeat(81), "81 lines");
    assert_reads(&format!("{}{}", fold("123456789ABCDEFGHI", 1), fold(NINE, 9)), &[NINE]);
}
