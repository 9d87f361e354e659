//! Further files of the kinds in `tests/formats/awkward`, and the notes that they get.

use super::{CLASSIC, SMALL, SOLVED, read, rows};
use crate::Puzzle;
use crate::format::{Batch, Block, Format, Reader, Writer};

const OTHER: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn batches(bytes: &[u8], mut take: impl FnMut(&Batch)) {
    let (mut reader, mut block, mut batch) =
        (Reader::new(bytes).keep(crate::format::Keep::Tables), Block::new(), Batch::new());
    while reader.read_block(&mut block).unwrap() {
        block.parse(&mut batch).unwrap();
        take(&batch);
    }
}

/// Every note and every guess, as one text.
pub fn notes(text: &str) -> String {
    let mut all = String::new();
    batches(text.as_bytes(), |batch| {
        all.extend(batch.notes().iter().map(ToString::to_string));
        all.extend(
            batch
                .entries()
                .flatten()
                .flat_map(|entry| entry.guesses())
                .map(|guess| guess.to_string()),
        );
    });
    all
}

#[test]
fn a_stated_rule_is_refused_and_a_mentioned_one_is_noted() {
    let object = |members: &str| format!("{{\"puzzle\":\"{SMALL}\",{members}}}");
    for (text, name) in [
        (object("\"killerCages\":[{\"sum\":3}]"), "killerCages"),
        (object("\"diagonal+\":true"), "diagonal+"),
        (object("\"meta\":{\"type\":\"Jigsaw Sudoku\"}"), "jigsaw"),
        (format!("{{\"variant\":\"thermo\",\"puzzles\":[\"{SMALL}\"]}}"), "thermo"),
        (format!("game = {{'grid': '{SMALL}', 'antiknight': True}}"), "antiknight"),
        (format!("<game><cells>{SMALL}</cells><cage sum='3'>r1c1</cage></game>"), "cage"),
    ] {
        assert!(
            matches!(&read(&text)[..], [error] if error.contains(name)),
            "{text}: {:?}",
            read(&text)
        );
    }
    let found =
        read(&format!("puzzle,type\n{CLASSIC},classic\n{CLASSIC},easy\n{CLASSIC},killer\n"));
    assert!(found[..2] == [CLASSIC; 2] && found[2].contains("killer"), "{found:?}");
    for text in [
        object("\"rules\":\"No two odd digits touch\""),
        format!("Windoku 12\n{SMALL}"),
        format!("# diagonal\nid,puzzle\n1,{SMALL}"),
    ] {
        assert_eq!(read(&text), [SMALL]);
        assert!(notes(&text).contains("only the classic rules"), "{text}");
    }
    assert!(notes(&format!("{CLASSIC}\n{CLASSIC} diagonal\n")).contains("diagonal"));
    for members in [
        "\"rules\":\"Normal sudoku rules apply.\"",
        "\"cages\":[]",
        "\"diagonal\":false",
        "\"symmetry\":\"diagonal\"",
    ] {
        assert_eq!(
            (read(&object(members)), notes(&object(members))),
            (vec![SMALL.to_owned()], String::new())
        );
    }
}

#[test]
fn a_grid_that_is_passed_over_is_noted() {
    let progress = CLASSIC.replacen("8..", "812", 1);
    for (text, note) in [
        (format!("{CLASSIC} {OTHER}"), "a second grid"),
        (format!("puzzle,spare\n{CLASSIC},{OTHER}\n"), "\"spare\" holds another grid"),
        (format!("{}\n{}", rows(CLASSIC, 9), rows(&progress, 9)), "as progress"),
        (format!("Dear Ann,\n________________\n{CLASSIC}\n"), "looks like other text"),
    ] {
        assert_eq!(read(&text), [CLASSIC]);
        assert!(notes(&text).contains(note), "{text}: {}", notes(&text));
    }
    for text in [
        format!("{CLASSIC}:1:{SOLVED}"),
        format!("Puzzle:\n{CLASSIC}\nSolution:\n{SOLVED}\n"),
        format!("{{\"y\":[\"{SOLVED}\"],\"x\":[\"{CLASSIC}\"]}}"),
    ] {
        assert_eq!(
            (read(&text), notes(&text)),
            (vec![CLASSIC.to_owned()], String::new()),
            "{text}"
        );
    }
}

#[test]
fn a_name_alone_discards_no_grid_with_blanks() {
    for text in [
        format!("Find the solution: {CLASSIC}"),
        format!("many_solutions = [\"{CLASSIC}\"]"),
        format!("id,current_puzzle\n1,{CLASSIC}\n"),
        format!("{{\"puzzle_id\": \"{CLASSIC}\"}}"),
        format!("id,text\n1,\"{}\"\n", rows(CLASSIC, 9)),
        format!("id|puzzle\n1|{CLASSIC}\n"),
        rows(&CLASSIC.replace('.', "0"), 9)
            .chars()
            .map(|c| if c == '\n' { c.into() } else { format!("{c}.000e+00 ") })
            .collect(),
    ] {
        assert_eq!(read(&text), [CLASSIC], "{text}");
    }
    assert_eq!(read(&format!("id,solution\n1,{SOLVED}\n")), [SOLVED]);
}

#[test]
fn the_puzzles_of_a_document_keep_their_order() {
    for text in [
        format!("<div>{OTHER}<puzzle>{CLASSIC}</puzzle>{SMALL}</div>"),
        format!("{{\"a\":\"{OTHER}\",\"puzzle\":\"{CLASSIC}\",\"b\":\"{SMALL}\"}}"),
    ] {
        assert_eq!(read(&text), [OTHER, CLASSIC, SMALL], "{text}");
    }
}

#[test]
fn text_of_a_puzzles_length_is_none() {
    for text in
        ["________________", "4242 4242 4242 4242", "Card\n4000000000000002", &"-".repeat(81)]
    {
        assert!(matches!(&read(text)[..], [error] if error.starts_with("line ")), "{text}");
    }
    let mut named = Reader::new(&b"________________"[..]).format(Format::Line).puzzles();
    assert_eq!(named.next().unwrap().unwrap().to_string(), ".".repeat(16));
}

#[test]
fn other_lines_settle_the_symbols_of_a_16x16() {
    let line = |start: &str| format!("{start:.<256}\n");
    for (other, last) in [("0", "F"), ("G", "G")] {
        let text = line("1A") + &line(other) + &line("2B");
        assert_eq!(notes(&text), "");
        let first = Reader::new(text.as_bytes()).puzzles().next().unwrap().unwrap();
        assert_eq!(first.givens().symbols().label(16).to_string(), last);
    }
    let late = line("1A").repeat(400) + &line("G");
    let symbols = |threads| {
        Vec::from_iter(
            Reader::new(late.as_bytes())
                .for_threads(threads)
                .puzzles()
                .map(|puzzle| puzzle.unwrap().givens().symbols().label(16).to_string()),
        )
    };
    assert_eq!(symbols(1), symbols(64));
    assert!(notes(&line("1A")).contains("neither 0 nor G"));
}

#[test]
fn a_16x16_of_small_digits_is_read_as_one_or_noted() {
    let with_zero = format!("{:.<256}", "01..2.......34..");
    assert_eq!(read(&rows(&with_zero, 16)), [&*with_zero]);
    assert!(notes(&rows(&with_zero.replace('0', "."), 16)).contains("rows of one grid"));
    assert_eq!(notes(&format!("{SMALL}\n").repeat(16)), "");
}

#[test]
fn a_plus_is_a_blank_where_nothing_else_is() {
    let plus = CLASSIC.replace('.', "+");
    assert_eq!(read(&format!("{plus}\n\n{}", rows(&plus, 9))), [CLASSIC; 2]);
    assert!(read(&CLASSIC.replacen('.', "+", 1))[0].contains("r1c2 holds '+'"));
}

#[test]
fn the_bytes_of_windows_are_blanks_or_letters() {
    for (blank, title) in [(0xb7, &b"R\xe4tsel 1"[..]), (0x96, b"\xd1\xf3\xe4\xee\xea\xf3")] {
        let grid = rows(CLASSIC, 9)
            .into_bytes()
            .into_iter()
            .map(|byte| if byte == b'.' { blank } else { byte });
        let bytes: Vec<u8> = title.iter().copied().chain(*b"\r\n").chain(grid).collect();
        assert_eq!(super::read_from(&bytes[..]), [CLASSIC]);
    }
    let json: Vec<u8> = format!("{{\"puzzle\":\"{SMALL}\"}}\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(super::read_from(&json[..]), [SMALL]);
}

#[test]
fn a_solution_stands_under_its_header() {
    let mut records = Vec::new();
    batches(
        format!("id,note,puzzle\n1,\"5 inch,{SMALL}\n2,x,{SMALL},more\n3,y\n").as_bytes(),
        |batch| {
            let all = (0..).map_while(|index| batch.record(index));
            records.extend(all.map(|record| {
                String::from_utf8([record.fields, b",S", record.surplus].concat()).unwrap()
            }));
        },
    );
    assert_eq!(
        records,
        [format!("1,\"\"\"5 inch\",{SMALL},S"), format!("2,x,{SMALL},S,more"), "3,y,,S".into()]
    );
}

#[test]
fn a_played_game_of_opensudoku_keeps_the_players_digits_apart() {
    let cell = |(index, c): (usize, char)| match c {
        '.' if index == 1 => "1|0|0|1|".to_owned(),
        '.' => "0|6|0|1|".to_owned(),
        _ => format!("{c}|0|0|0|"),
    };
    let text = format!(
        "<opensudoku><game data=\"version: 4&#10;{}\"/></opensudoku>",
        String::from_iter(CLASSIC.chars().enumerate().map(cell))
    );
    let game: Puzzle = text.parse().unwrap();
    assert_eq!((game.to_string(), game.entries().unwrap().digits()[1]), (CLASSIC.to_owned(), 1));
    assert!(notes(&text).contains("notes were not read"));
}

#[test]
fn a_table_in_html_or_latex_is_a_grid() {
    let table = |[start, gap, end]: [&str; 3]| -> String {
        let row = |row: &str| {
            Vec::from_iter(row.chars().map(|c| c.to_string().replace('.', ""))).join(gap)
        };
        rows(CLASSIC, 9).lines().map(|line| format!("{start}{}{end}\n", row(line))).collect()
    };
    let html = format!(
        "<html><body><h1>Today</h1><br><table class=\"s\">{}</table></body></html>",
        table(["<tr><td>", "</td><td class=\"c\">", "</td></tr>"])
    );
    let latex = format!(
        "\\begin{{tabular}}{{|ccc|ccc|ccc|}}\n\\hline\n{}\\end{{tabular}}\n",
        table(["", " & ", " \\\\ \\hline"])
    );
    assert_eq!([read(&html), read(&latex)], [[CLASSIC]; 2]);
}

#[test]
fn a_long_list_is_read_an_item_at_a_time() {
    let grid = format!(
        "[{}]",
        Vec::from_iter(
            SMALL
                .replace('.', "0")
                .as_bytes()
                .chunks(4)
                .map(|row| format!("{:?}", Vec::from_iter(row.iter().map(|digit| digit - b'0'))))
        )
        .join(",")
    );
    let list = format!("[{}]", vec![grid; 5000].join(",\n"));
    for text in [
        list.clone(),
        format!("{{\"box\": \"2x2\",\n\"all\": {list}}}"),
        format!("all = {list}\nprint(all)"),
    ] {
        assert!(read(&text) == vec![SMALL; 5000], "{}", &text[..20]);
    }
}

#[test]
fn what_is_written_suits_the_program_that_reads_it() {
    assert!(Writer::new(Format::OpenSudoku).header().contains("<name>"));
    let fits =
        |side| Writer::new(Format::Solo).check(crate::Shape::from_side(side).unwrap()).is_ok();
    assert_eq!([fits(30), fits(32)], [true, false]);
}
