use std::io;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::{CLASSIC, SMALL, Trickle, read, read_from, rows};
use crate::format::{Batch, Block, Reader};
use crate::testing::{full_grid, seeded};
use crate::{Puzzle, Shape};

fn padded(start: &str, blank: &str, cells: usize) -> String {
    start.to_owned() + &blank.repeat(cells - start.len())
}

#[test]
fn fields_and_comments_may_follow_a_puzzle() {
    for blank in [".", "0", "_", "-", "*", "x"] {
        for tail in ["", "\r", " 83", "\tpage 2", ",a", ";b", ":1:", "#c", "  "] {
            let line = CLASSIC.replace('.', blank) + tail;
            assert_eq!(read(&format!("\u{feff}# é\n\n{line}\n{line}")), [CLASSIC; 2], "{line:?}");
        }
    }
}

#[test]
fn sixteen_short_lines_are_one_grid_unless_only_small_digits_occur() {
    assert_eq!(read(&format!("{SMALL}\n").repeat(35)), [SMALL; 35]);
    let large = SMALL.repeat(15) + "0F..............";
    assert_eq!(read(&rows(&large, 16)), [large]);
    let mistyped = read(&format!("{SMALL}\n5{}\n{}\n{SMALL}", &SMALL[1..], &SMALL[1..]));
    assert_eq!([&mistyped[0], &mistyped[3]], [SMALL; 2]);
    assert!(mistyped[1].starts_with("line 2, column 1: r1c1 holds '5'"));
    assert!(mistyped[2].starts_with("line 3, column 16: found 15 cells"));
}

#[test]
fn the_symbols_of_a_16x16_follow_from_those_that_occur() {
    let start = |text, blank| {
        let puzzle: Puzzle = padded(text, blank, 256).parse().unwrap();
        assert!(puzzle.to_string().starts_with(text));
        puzzle.givens().digits()[..3].to_vec()
    };
    assert_eq!(start("0A", "."), [1, 11, 0]);
    assert_eq!(start("1a", "."), [2, 11, 0]);
    assert_eq!(start("1G", "."), [1, 16, 0]);
    assert_eq!(start("1A", "0"), [1, 10, 0]);
    assert_eq!(start("AP", "-"), [1, 16, 0]);
    assert!(padded("0G", ".", 256).parse::<Puzzle>().unwrap_err().is_about_symbols());
}

#[test]
fn a_header_of_many_different_letters_is_no_puzzle() {
    for header in ["id,puzzle,solution,clues,difficulty", "source,question,answer,rating,by"] {
        assert_eq!(read(&format!("{header}\n1,{CLASSIC},,21,2.5")), [CLASSIC], "{header}");
    }
}

#[test]
fn a_repeated_zero_in_a_full_16x16_is_a_clash() {
    let shape = Shape::new(4, 4).unwrap();
    let mut digits = full_grid(shape, &mut ChaCha8Rng::seed_from_u64(1));
    digits[..2].fill(1);
    let puzzle = Puzzle::new(shape, &digits).unwrap();
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
}

#[test]
fn uneven_bands_are_refused() {
    let grid = rows(CLASSIC, 9);
    let found = read(&format!("{}---\n{}---\n{}", &grid[..20], &grid[20..50], &grid[50..]));
    assert!(found[0].ends_with("differ in height; is a row missing?"), "{found:?}");
}

#[test]
fn a_broken_grid_is_one_error_and_spares_its_neighbours() {
    let grid = rows(CLASSIC, 9);
    for cut in [0, 45] {
        let ragged = format!("{}{}{grid}", &grid[..cut], &grid[cut + 1..]);
        let found = read(&ragged);
        assert!(found[0].ends_with("has 8 cells where the other rows have 9"), "{found:?}");
        assert_eq!(found[1..], [CLASSIC]);
    }
    for height in 2..9 {
        let error =
            format!("line 1, column 1: the grid that starts here ends after {height} of 9 rows");
        assert_eq!(read(&format!("{}\n{grid}", &grid[..height * 10])), [&error, CLASSIC]);
    }
    assert_eq!(read(&format!("{}\n{}\n{}", &grid[..30], &grid[30..60], &grid[60..])), [CLASSIC]);
}

#[test]
fn a_line_of_dashes_is_a_row_only_where_dashes_are_blanks() {
    assert_eq!(read("----\n1---\n----\n--2-"), ["....1.........2."]);
    assert_eq!(read("----\n1...\n....\n----\n..2.\n....\n----"), ["1.........2....."]);
}

#[test]
fn what_cannot_be_read_is_named() {
    for (text, error) in [
        (format!("{CLASSIC}1"), "line 1, column 83: found 82 cells; a 9×9 needs 81 (1 too many)"),
        (CLASSIC.replacen('.', "\x1b", 1), r"line 1, column 2: r1c2 holds '\u{1b}'"),
        (CLASSIC.replace('.', " ").trim().into(), "line 1, column 2: the cells come in groups"),
        (padded("1", ".", 729), "line 1, column 10: r1c2 has no candidate"),
        (".".repeat(49), "line 1, column 1: a 7×7 grid cannot be divided"),
        ("# only\n\n".into(), "no puzzle found: all 2 lines"),
        ("\0".repeat(99), "this is binary data"),
    ] {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].starts_with(error), "{found:?}");
    }
    let two = format!("{CLASSIC}\n{CLASSIC}").parse::<Puzzle>();
    assert_eq!(two.unwrap_err().line(), 2);
}

#[test]
fn the_puzzle_is_found_among_other_fields() {
    let full = "123456789".repeat(9);
    for (header, record) in [
        ("", format!("Puzzle #12: {CLASSIC}")),
        ("", format!("0f8fad5b-d9cb-469f-a165-70867728950e {CLASSIC} 1.2")),
        ("", format!("{full},{CLASSIC}")),
        ("id,source,puzzle\n", format!("7,\"a, b\",\"{CLASSIC}\"")),
    ] {
        let cut = record.replace(CLASSIC, &CLASSIC[..64]);
        let found = read(&format!("{header}{record}\n{record}\n{cut}\n{record}\n"));
        assert_eq!([&found[0], &found[1], &found[3]], [CLASSIC; 3], "{record}");
        assert!(found[2].contains("a 9×9 cut short"), "{found:?}");
    }
}

#[test]
fn a_line_that_waited_for_the_next_block_keeps_its_record() {
    let text = format!("puzzle\n{}\n{CLASSIC}\n", &CLASSIC[5..]);
    let (mut reader, mut records) =
        (Reader::new(Trickle(text.as_bytes(), 1)).keep(crate::format::Keep::Tables), Vec::new());
    let (mut block, mut batch) = (Block::new(), Batch::new());
    while reader.read_block(&mut block).unwrap() {
        block.parse(&mut batch).unwrap();
        for index in 0..batch.entries().count() {
            records.push(batch.record(index).unwrap().fields.to_vec());
        }
    }
    assert_eq!(records, [&CLASSIC[5..], CLASSIC].map(str::as_bytes));
}

#[test]
fn labels_and_padding_are_not_cells() {
    let spaced = |row: &str| row.chars().map(|c| format!(" {c}")).collect::<String>();
    let grid = rows(CLASSIC, 9);
    let plain: String = grid.lines().map(|row| spaced(row) + "\n").collect();
    let labelled: String =
        plain.lines().zip('A'..).map(|(row, label)| format!("{label}{row}\n")).collect();
    let sheet = plain.replace(' ', ",").replace('.', "");
    for text in [
        format!("  1 2 3 4 5 6 7 8 9\n{labelled}"),
        format!(" 1 2 3 4 5 6 7 8 9\n{plain}"),
        format!("sep=,\nMy Sudoku,,,,,,,,,\n,,,,,,,,,\n{sheet}"),
    ] {
        assert_eq!(read(&text), [CLASSIC], "{text}");
    }
}

#[test]
fn an_overlong_line_is_refused_before_it_ends() {
    let first = Reader::new(io::repeat(b'1')).puzzles().next().unwrap();
    assert!(first.unwrap_err().to_string().ends_with("longer than 65536 bytes"));
    let text = format!("#{0}\n{CLASSIC} {0}\n{CLASSIC}\n!", "1".repeat(700_000));
    for step in [1000, 65_537, usize::MAX] {
        let found = read_from(Trickle(text.as_bytes(), step));
        assert!(found[0].starts_with("line 2, column 65537: the line is longer"));
        assert_eq!((&*found[1], &found[2][..6], found.len()), (CLASSIC, "line 4", 3));
    }
}

fn fragments() -> impl Strategy<Value = String> {
    let grid = rows(CLASSIC, 9);
    let marks = rows(&"1.3.....9".repeat(36), 81);
    let known = [
        CLASSIC,
        SMALL,
        &grid,
        &grid[..30],
        "",
        "#",
        "---+---",
        "---------",
        "1 2 | 3 4",
        "Grid 1",
        "[State]",
        "id,puzzle",
        ",,,",
        "1,,2,",
        "*-----*",
        &grid[..9],
        &grid[..10],
        &CLASSIC[..72],
        &CLASSIC[72..],
        &CLASSIC[..80],
        ".",
        "53  7    \n6  195   \n 98    6 ",
        "         ",
        &marks[..81],
        marks.trim_end(),
    ];
    prop_oneof![
        4 => prop::sample::select(known.map(str::to_owned).to_vec()),
        1 => "[0-9.AGx |,é\r-]{0,20}",
    ]
}

#[test]
fn an_untitled_progress_grid_is_no_second_puzzle() {
    let progress = CLASSIC.replacen("8..", "812", 1);
    let (first, later) = (rows(CLASSIC, 9), rows(&progress, 9));
    assert_eq!(read(&format!("{first}\n{later}")), [CLASSIC]);
    assert_eq!(read(&format!("{first}\n{first}")), [CLASSIC, CLASSIC]);
    assert_eq!(read(&format!("Grid 1\n{first}Grid 2\n{later}")), [CLASSIC, &progress]);
    let sparse = padded("8", ".", 81);
    assert_eq!(read(&format!("{}\n{first}", rows(&sparse, 9))), [&sparse, CLASSIC]);
}

#[test]
fn pencil_marks_may_be_wrapped_after_each_row() {
    let marks = |cell| ('1'..='9').map(move |d| if cell == '.' || cell == d { d } else { '.' });
    let line: String = CLASSIC.chars().flat_map(marks).collect();
    let wrapped = rows(&line, 81);
    assert_eq!(wrapped.parse::<Puzzle>().unwrap(), line.parse().unwrap());
    let two = format!("{wrapped}\n{wrapped}{CLASSIC}\n");
    assert_eq!(read(&two), [read(&line), read(&line), read(CLASSIC)].concat());
    assert_eq!(read_from(Trickle(two.as_bytes(), 50)), read(&two));
    assert_eq!(read(&line[..81]), [&line[..81]]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn where_the_input_is_cut_makes_no_difference(
        lines in prop::collection::vec(fragments(), 0..40),
        step in 1..200_usize,
    ) {
        let text = lines.join("\n");
        prop_assert_eq!(read_from(Trickle(text.as_bytes(), step)), read(&text));
    }

    #[test]
    fn what_is_written_is_read_back(rows in 2..=8_usize, columns in 2..=8_usize, seed: u64) {
        let shape = Shape::new(rows, columns).unwrap();
        let mut digits = full_grid(shape, &mut ChaCha8Rng::seed_from_u64(seed));
        // A full last row shows every symbol.
        for cell in (0..shape.cell_count() - shape.side()).filter(|cell| seed >> (cell % 61) & 1 == 1) {
            digits[cell] = 0;
        }
        let puzzle = Puzzle::new(shape, &digits).unwrap();
        prop_assert_eq!(format!("{puzzle:#}").parse(), Ok(puzzle.clone()));
        let from_line: Puzzle = puzzle.to_string().parse().unwrap();
        prop_assert_eq!(from_line.givens().digits(), digits);
    }
}
