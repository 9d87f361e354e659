//! What happens to a link or a string on its way to the reader.

use std::io::Read;

use super::dialects::killer_strings;
use super::*;

const CLASSIC: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// A text in each dialect.
fn samples() -> Vec<String> {
    let killer: Puzzle = killer_strings()[0].parse().unwrap();
    let puzzle = CLASSIC.parse::<Puzzle>().unwrap().with_rules(killer.rules().to_vec()).unwrap();
    let [fpuzzles, sudokupad, iss] = [Format::Fpuzzles, Format::SudokuPad, Format::Iss]
        .map(|format| written(format, &puzzle).unwrap().trim_end().to_owned());
    let payload = fpuzzles.split_once('=').unwrap().1.to_owned();
    let mut samples = Vec::from(killer_strings());
    samples.extend([
        format!(
            "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{payload}&setting-nogrid=1"
        ),
        format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={}", iss.replace('~', "%7E")),
        "2x2k:p,f__________________,10c10c3g".into(),
    ]);
    samples.extend([fpuzzles, sudokupad, iss, payload]);
    samples
}

fn wrapped(text: &str, width: usize) -> String {
    text.as_bytes()
        .chunks(width)
        .map(|line| format!("{}\r\n", str::from_utf8(line).unwrap()))
        .collect()
}

#[test]
fn every_way_of_pasting_gives_the_same_puzzle() {
    for text in samples() {
        let clean = read(&text);
        assert!(clean.len() == 1 && clean[0].contains("killer"), "{text}: {clean:?}");
        let pasted = [
            format!("\u{feff} \t{text} \r\n\r\n"),
            format!("\"{text}\""),
            format!("'{text}'"),
            format!("`{text}`"),
            format!("# A killer\n\nKiller Sudoku 7\n{text} # hard\nHave fun!\n"),
            format!("Try this one: {text} and tell me"),
            format!("[\"{text}\"]"),
            format!("{{\"id\": 7, \"puzzle\": \"{text}\"}}"),
            format!("id,puzzle\n7,\"{text}\"\n"),
            text.replace('+', " "),
            text.replace('+', "%2B"),
            text.replace('+', "%252B"),
        ];
        // A line of 81 digits is a puzzle wherever it stands.
        for pasted in
            pasted.into_iter().chain((60..=80).chain(82..=100).map(|width| wrapped(&text, width)))
        {
            assert_eq!(read(&pasted), clean, "{pasted}");
        }
        if text.starts_with("https") {
            for pasted in [format!("<{text}>"), format!("[play]({text})"), text[8..].into()] {
                assert_eq!(read(&pasted), clean, "{pasted}");
            }
        }
    }
    let square = &killer_strings()[0];
    assert_eq!(read(&wrapped(square, 9)), read(square));
}

#[test]
fn a_file_holds_any_mix_however_it_arrives() {
    let mut texts = samples();
    texts.insert(3, CLASSIC.into());
    for texts in [&texts[..], &texts[3..]] {
        let each = Vec::from_iter(texts.iter().flat_map(|text| read(text)));
        let file = texts.join("\n");
        assert_eq!(read(&file), each);
        let (start, end) = file.as_bytes().split_at(file.len() / 2);
        let halves = Reader::new(start.chain(end)).puzzles().map(|read| described(&read.unwrap()));
        assert_eq!(Vec::from_iter(halves), each);
    }
}

#[test]
fn iss_lines_are_one_puzzle_unless_each_is_whole() {
    let (first, second) = (".AntiKing.Diagonal~1", ".AntiKnight.~R1C1_1");
    let both = ["3x3; r1c1=1; anti-king; diagonal-up; anti-knight"];
    assert_eq!(read(".AntiKing\n.Diagonal~1\n# and\n.AntiKnight\n.~R1C1_1\n"), both);
    assert_eq!(read(&format!("{first}\n  {second}")), both);
    assert_eq!(read(&format!("{first} {second}")), both);
    assert_eq!(read(&format!("{first}\n\n{second}")).len(), 2);
    let apart = read(&format!("{first}\n{second}"));
    assert!(apart.len() == 3 && apart[1].contains("indent it"), "{apart:?}");
}

#[test]
fn a_grid_and_its_rules_add_up_if_they_are_the_whole_input() {
    let (grid, rules) = (". . . 3\n. . . .\n. . . .\n. . . .\n", ".AntiKing\n.Diagonal~1\n");
    let note = "note: the grid and the ISS string were read as one puzzle";
    for text in [format!("{grid}\n{rules}"), format!("{rules}\n{grid}")] {
        assert_eq!(read(&text), ["2x2; r1c4=3; anti-king; diagonal-up", note]);
    }
    assert_eq!(read(&format!("{grid}\n{rules}\n{grid}")).len(), 3);
}

#[test]
fn a_short_link_is_explained_unless_it_names_the_source_of_a_grid() {
    let links =
        ["https://sudokupad.app/ab12cd34", "https://f-puzzles.com/?id=y2abc", "tinyurl.com/3abc"];
    let long = fpuzzles(r#""antiking":true"#);
    for link in links {
        assert_refused(link, "links are never opened");
        assert_eq!(read(&format!("{link}\n{long}\n{link}\n{link}")).len(), 4);
        for text in [format!("{link}\n{CLASSIC}"), format!("{CLASSIC} {link}")] {
            assert_eq!(read(&text), read(CLASSIC));
        }
    }
}

#[test]
fn a_broken_link_spoils_no_other_puzzle() {
    let link = fpuzzles(r#""antiking":true"#);
    let cut = &link[..link.len() - 9];
    let read = read(&format!("{cut}\n{link}\n{cut}\n{CLASSIC}\n"));
    assert!(read.len() == 4 && read[0].contains("cut short") && read[2].contains("cut short"));
    assert_eq!(read[1], "2x2; anti-king");
    assert_refused(&format!("{}{}", &link[..50], &link[51..]), "this link is");
}

#[test]
fn a_full_grid_after_a_killer_is_its_solution_only_if_it_solves_it() {
    let count = |total: u8| {
        read(&format!(".Shape~4x4.Cage~{total}~R1C1~R1C2\n\n4 1 2 3\n2 3 4 1\n1 4 3 2\n3 2 1 4\n"))
            .len()
    };
    assert_eq!((count(5), count(3)), (1, 2));
}

#[test]
fn a_wrapped_text_may_be_quoted_in_a_mail() {
    let link = format!(
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q={}",
        samples().iter().find(|text| text.starts_with('.')).unwrap()
    );
    for text in samples()
        .into_iter()
        .chain([link])
        .filter(|text| text.contains("Cage") || text.contains("N4Ig"))
    {
        for (width, mark) in
            (66..=80).flat_map(|width| ["> ", ">> ", "> > "].map(|mark| (width, mark)))
        {
            let quoted = String::from_iter(
                wrapped(&text, width).lines().map(|line| format!("{mark}{line}\n")),
            );
            assert_eq!(read(&quoted), read(&text), "{quoted}");
        }
    }
}

#[test]
fn a_link_may_come_from_a_chat_a_forum_or_a_redirect() {
    let redirect = |start: &str, link: &str| {
        let code =
            |c: char| if c.is_alphanumeric() { c.into() } else { format!("%{:02X}", c as u8) };
        format!("{start}{}&data=05", String::from_iter(link.chars().map(code)))
    };
    let (google, outlook) =
        ("https://www.google.com/url?q=", "https://eur01.safelinks.protection.outlook.com/?url=");
    for link in samples().iter().filter(|text| text.starts_with("https")) {
        for pasted in [
            format!("[01/02/2024, 07:55:12] Me: {link}"),
            format!("[url={link}]this one[/url]"),
            format!("[URL]{link}[/URL]"),
            redirect(google, link),
            redirect(outlook, &redirect(google, link)),
        ] {
            assert_eq!(read(&pasted), read(link), "{pasted}");
        }
    }
    assert_refused(&redirect(outlook, "https://sudokupad.app/ab12cd34"), "links are never opened");
}

#[test]
fn evenly_indented_iss_lines_are_one_puzzle_with_a_note() {
    let read = read("\n    .AntiKing.Diagonal~1\n    .AntiKnight.~R1C1_1\n");
    assert_eq!(read[0], "3x3; r1c1=1; anti-king; diagonal-up; anti-knight");
    assert!(read.len() == 2 && read[1].contains("read as one"), "{read:?}");
}

#[test]
fn an_iss_string_is_refused_by_the_name_of_its_first_item() {
    for name in ["Or", "And", "ChaosConstruction"] {
        for gap in ["", "\n"] {
            assert_refused(&format!(".{name}{gap}.~R1C1_1{gap}.End"), &format!("rule \"{name}\""));
        }
    }
}

#[test]
fn the_page_of_sudoku_wiki_tells_the_rule() {
    for (page, rule) in [("SudokuX.aspx", "diagonal"), ("Windoku.aspx", "windoku")] {
        let link = format!("https://www.sudokuwiki.org/{page}?bd=5{}", "0".repeat(80));
        assert_eq!(read(&link), [format!("3x3; r1c1=5; {rule}")]);
    }
}
