use proptest::prelude::*;

use super::font::Typesetter;
use super::layout;
use super::page::{Ink, Page};
use super::{Book, Font, Gutter, Item, Trim};
use crate::generate::{Recipe, Variant};
use crate::logic::Level;
use crate::{Puzzle, Shape, Solver, testing};

const SMALL: &str = "...3..4114..3...";
const CLASSIC: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn solved(text: &str, rules: &[&str]) -> Item {
    let puzzle: Puzzle = text.parse().unwrap();
    let puzzle = puzzle.with_rules(rules.iter().map(|rule| rule.parse().unwrap())).unwrap();
    let solution = puzzle.solve().unwrap();
    Item::new(puzzle).level(Level::Extreme).solution(solution).unwrap()
}

fn pages(book: &Book) -> Vec<Page> {
    layout::book(&book.edition, &Typesetter::new(&[])).pages.collect()
}

fn has(page: &Page, text: &str) -> bool {
    page.texts.iter().any(|it| it.text == text)
}

#[test]
fn sizes_are_read_as_people_write_them() {
    let size = |text: &str| text.parse::<Trim>().map(|it| (it.width.round(), it.height.round()));
    for text in ["6x9in", "6 X 9 in", "6in×9in", "6\"x9\"", "152.4x228.6mm", "15,24x22,86 CM"] {
        assert_eq!(size(text), Ok((432.0, 648.0)), "{text}");
    }
    assert_eq!(size("A5"), Ok((420.0, 595.0)));
    assert_eq!(size("76.2x1219mm"), Ok((216.0, 3455.0)));
    for text in ["6x9", "6in", "x", "", "6x9x2in", "2x9in", "6x49in", "nanx9in", "-6x9in"] {
        assert!(size(text).is_err(), "{text}");
    }
    assert_eq!(
        ["0.25in", "18 pt", "0"].map(|it| it.parse::<Gutter>().unwrap().0),
        [18.0, 18.0, 0.0]
    );
    for text in ["5", "-1mm", "2in", "infmm", ""] {
        assert!(text.parse::<Gutter>().is_err(), "{text}");
    }
}

#[test]
fn a_bound_book_opens_its_sections_on_the_right() {
    let book = Book::new().title_page().gutter("0".parse().unwrap()).first_number(7);
    let mut book = book.per_page(1).unwrap();
    for (name, count) in [("Empty", 0), ("First", 2), ("Second", 1)] {
        book.section(name).unwrap();
        (0..count).for_each(|_| book.add(solved(SMALL, &[])).unwrap());
    }
    let bookmarks = layout::book(&book.edition, &Typesetter::new(&[])).bookmarks;
    let bookmarks = Vec::from_iter(bookmarks.iter().map(|it| (&*it.name, it.page)));
    assert_eq!(bookmarks, [("First", 4), ("Second", 8), ("Solutions", 10)]);
    let pages = pages(&book);
    assert_eq!(pages.len(), 12);
    assert!(["Contents", "5", "9", "11"].iter().all(|text| has(&pages[2], text)));
    assert!(has(&pages[4], "Puzzles 7 to 8") && has(&pages[9], "Puzzle 9"));
    assert!([1, 3, 7].iter().all(|&blank| pages[blank].texts.is_empty()));
}

#[test]
fn sections_by_level_keep_the_order_within_each() {
    let mut book = Book::new().sections_by_level();
    for level in [Some(Level::Hard), None, Some(Level::Easy), Some(Level::Hard)] {
        book.add(Item { level, ..solved(SMALL, &[]) }).unwrap();
    }
    assert_eq!(book.numbers(), [2, 4, 1, 3]);
    assert!(has(&pages(&book)[2], "More puzzles"));
}

#[test]
fn large_print_has_no_small_digit_or_word() {
    let [plain, with_front] = [Book::new().title("Mine").unwrap(), Book::new().title_page()];
    for (book, trim) in [(&plain, "6x9in"), (&with_front, "6x9in"), (&with_front, "letter")] {
        let mut book = book.clone().trim(trim.parse().unwrap()).large_print();
        (0..7).for_each(|_| book.add(solved(CLASSIC, &[])).unwrap());
        let pages = pages(&book);
        assert!(pages.iter().flat_map(|page| &page.texts).all(|text| text.size >= 18.0), "{trim}");
        assert!(has(pages.last().unwrap(), "Solutions"));
    }
}

fn counts(book: &Book) -> Vec<usize> {
    let captions =
        |page: &Page| page.texts.iter().filter(|it| it.text.starts_with("Puzzle ")).count();
    pages(book).iter().map(captions).collect()
}

#[test]
fn only_the_puzzles_that_need_more_room_get_it() {
    let large = ".".repeat(256);
    let mut book = Book::new();
    for text in [[CLASSIC; 5].as_slice(), &[&*large; 3], &[CLASSIC, &large]].concat() {
        book.add(Item::new(text.parse().unwrap())).unwrap();
    }
    assert_eq!(counts(&book), [4, 1, 2, 2, 1]);

    let many = ["diagonal", "sandwich 8 r1c1-r1c9", "thermo r1c2 r1c3", "odd r2c1", "even r2c2"];
    let mut book = Book::new().trim("6x9in".parse().unwrap());
    for rules in [&[][..], &[], &many, &many] {
        let puzzle: Puzzle = CLASSIC.parse().unwrap();
        let puzzle = puzzle.with_rules(rules.iter().map(|rule| rule.parse().unwrap())).unwrap();
        book.add(Item::new(puzzle)).unwrap();
    }
    assert_eq!(counts(&book), [2, 1, 1]);
}

#[test]
fn rules_that_a_whole_section_has_are_stated_once() {
    let stating = |rules: [&[&str]; 2]| {
        let mut book = Book::new().title_page().sections_by_level();
        rules.iter().for_each(|rules| book.add(solved("123.3...........", rules)).unwrap());
        let words = |page: &Page| String::from_iter(page.texts.iter().map(|it| &*it.text));
        pages(&book).iter().map(|page| words(page).matches("diagonal").count()).collect::<Vec<_>>()
    };
    assert_eq!(stating([&["diagonal"], &["diagonal"]])[2..4], [1, 0]);
    assert_eq!(stating([&["diagonal"], &[]])[2..4], [0, 1]);
}

#[test]
fn a_variant_gets_the_level_that_it_was_made_for() {
    let mut solver = Solver::new();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let recipe = Recipe::new(Shape::CLASSIC).variant(Variant::Killer).level(level);
        let puzzle = solver.generate(&recipe, 1).unwrap().next().unwrap().unwrap();
        assert_eq!(Item::new(puzzle).rated(&mut solver).unwrap().level, Some(level));
    }
}

#[test]
fn an_accent_joins_its_letter_and_a_soft_hyphen_is_not_drawn() {
    let setter = Typesetter::new(&[]);
    let ids = |text| Vec::from_iter(setter.set(text, Ink::Bold).glyphs.iter().map(|it| it.id));
    assert_eq!(ids("E\u{301}TE\u{301}"), ids("ÉTÉ"));
    assert_eq!(ids("Su\u{ad}do"), ids("Sudo"));
}

#[test]
fn a_notice_keeps_its_empty_lines() {
    let pages = pages(&Book::new().copyright("One\n\nThree").unwrap());
    assert_eq!(Vec::from_iter(pages[1].texts.iter().map(|it| &it.text)), ["One", "", "Three"]);
}

const FONT: &[u8] = include_bytes!("../../fonts/Inter-Regular.otf");

#[test]
fn a_font_that_forbids_embedding_is_refused() {
    let entry = FONT.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(FONT[entry + 8..entry + 12].try_into().unwrap()) as usize;
    let mut bytes = FONT.to_vec();
    assert!(Font::read(FONT).is_ok());
    bytes[table + 9] = 2;
    assert!(Font::read(&bytes[..]).unwrap_err().to_string().contains("forbid"));
}

proptest! {
    #![proptest_config(testing::seeded(48))]

    #[test]
    fn a_damaged_font_is_refused_or_works(
        changes in prop::collection::vec((prop_oneof![0..2000usize, 0..FONT.len()], any::<u8>()), 1..20),
    ) {
        let mut bytes = FONT.to_vec();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(font) = Font::read(&bytes[..]) {
            let book = Book::new().title("Судоку ★ é").unwrap().font(font);
            prop_assert!(book.to_pdf().starts_with(b"%PDF"));
        }
    }

    /// That is what a printer checks.
    #[test]
    fn all_stays_clear_of_the_edges_and_the_gutter(
        (width, height, gutter) in (3.0..13.0f32, 3.0..13.0f32, 0.0..1.0f32),
        per_page in prop::sample::select(&[0, 1, 2, 4, 6][..]),
        (is_large, has_title_page) in any::<(bool, bool)>(),
        words in 0..40usize,
    ) {
        let text = "Widow ЖЩЮ ".repeat(words);
        let mut book = Book::new().trim(format!("{width}x{height}in").parse()?).title(&text)?;
        book = book.gutter(format!("{gutter}in").parse()?).first_number(9995);
        book = if per_page > 0 { book.per_page(per_page)? } else { book };
        book = if is_large { book.large_print() } else { book };
        book = if has_title_page { book.subtitle(&text)?.author(&text)?.copyright(&text)? } else { book };
        book.section(&text)?;
        book.add(solved("123.3...........", &["diagonal", "little-killer 10 r1c1-r4c4"]))?;
        (0..5).try_for_each(|_| book.add(solved(SMALL, &[])))?;

        const SAFE: f32 = 18.0;
        let (setter, pages) = (Typesetter::new(&[]), pages(&book));
        prop_assert_eq!(pages.len() % 2, 0);
        for (index, page) in pages.iter().enumerate() {
            let [left, right] = if index % 2 == 0 { [gutter, 0.0] } else { [0.0, gutter] };
            let across = SAFE + left * 72.0..=(width - right) * 72.0 - SAFE;
            let down = SAFE..=height * 72.0 - SAFE;
            let mut points = Vec::from_iter(page.rules.iter().flat_map(|rule| [rule.from, rule.to]));
            for text in &page.texts {
                prop_assert!(text.size > 0.0, "{}", text.text);
                let width = setter.width(&text.text, text.ink);
                let left = text.left(width);
                points.push((left, text.baseline - 0.8 * text.size));
                points.push((left + width * text.size, text.baseline + 0.2 * text.size));
            }
            for (x, y) in points {
                prop_assert!(across.contains(&x) && down.contains(&y), "page {index}: {x} {y}");
            }
        }
    }
}
