//! Books, read back with Poppler's tools.

use std::fs;

use ninefold::{Puzzle, Shape};

use super::*;

fn poppler(tool: &str, args: &[&str]) -> String {
    let output = Command::new(tool).args(["-enc", "UTF-8"]).args(args).output();
    let output = output.expect("these tests need Poppler's pdftotext and pdfinfo");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The run, the text of each page, and the metadata with the list of fonts.
fn book(args: &[&str], puzzles: &[&str]) -> (Ran, Vec<String>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let path = path.to_str().unwrap();
    let ran = run(&[&["print", "-o", path], args].concat(), puzzles);
    let text = poppler("pdftotext", &["-layout", path, "-"]);
    let pages = text.split_terminator('\x0c').map(str::to_owned).collect();
    let fonts = Command::new("pdffonts").arg(path).output().unwrap().stdout;
    (ran, pages, poppler("pdfinfo", &[path]) + &String::from_utf8(fonts).unwrap())
}

fn assert_has_rows(page: &str, rows: impl Iterator<Item = String>) {
    let rows: Vec<String> = rows.collect();
    let lines = page.lines().map(|line| line.split_whitespace().collect::<String>());
    let lines: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
    assert!(lines.windows(rows.len()).any(|window| window == rows), "{rows:?}\n{page}");
}

fn rows(grid: &str) -> impl Iterator<Item = String> {
    let rows = grid.as_bytes().chunks(grid.len().isqrt());
    rows.map(|row| String::from_utf8_lossy(row).replace('.', ""))
}

#[test]
fn the_pages_have_the_right_digits_in_the_right_rows() {
    let (ran, pages, info) = book(&["--per-page", "1"], &[SMALL, UNIQUE]);
    assert_eq!((ran.status, &*ran.err, pages.len()), (0, "", 3));
    assert!(info.contains("(A4)") && pages[0].contains("Easy") && pages[1].contains("Puzzle 2"));
    assert!(pages[2].contains("Solutions") && pages[2].trim_end().ends_with(" 3"));
    assert_has_rows(&pages[0], rows(SMALL));
    assert_has_rows(&pages[1], rows(UNIQUE));
    assert_has_rows(&book(&[], &[UNIQUE]).1[1], rows(SOLUTION));
}

#[test]
fn large_grids_are_printed_whole() {
    for (height, width) in [(3, 4), (6, 6), (8, 8)] {
        let side = height * width;
        let digit = |row: usize, column| (row * width + row / height + column) % side + 1;
        let digits: Vec<u8> = (0..side * side).map(|i| digit(i / side, i % side) as u8).collect();
        let shape = Shape::new(height as _, width as _).unwrap();
        let puzzle = Puzzle::new(shape, &digits).unwrap().to_string();
        let (ran, pages, _) = book(&["--symbols", "numbers"], &[&puzzle]);
        assert_eq!((ran.status, pages.len()), (0, 2), "{}", ran.err);
        for page in pages {
            let rows = digits.chunks(side).map(|row| row.iter().map(u8::to_string).collect());
            assert_has_rows(&page, rows);
        }
    }
}

#[test]
fn pages_hold_as_many_as_asked() {
    for count in [1, 2, 4, 6] {
        let args = ["--no-solutions", "--paper", "letter", "--per-page", &count.to_string()];
        let (_, pages, info) = book(&args, &[SMALL; 12]);
        assert!(info.contains("(letter)") && pages.len() == 12 / count);
        assert!(pages.iter().all(|page| page.matches("Puzzle").count() == count));
    }
}

#[test]
fn only_a_unique_puzzle_gets_a_level_and_a_solution() {
    for (puzzle, status, why) in [(TWO, 0, "several solutions"), (NONE, 1, "unsolvable")] {
        let (ran, pages, _) = book(&[], &[puzzle]);
        assert_eq!((ran.status, pages.len()), (status, 1));
        assert!(ran.err.contains(why), "{}", ran.err);
        assert_eq!(pages[0].replace(|c: char| !c.is_alphabetic(), ""), "Puzzle");
    }
}

#[test]
fn levels_are_those_of_rate_on_any_number_of_threads() {
    let levels = ["Easy", "Medium", "Hard", "Expert", "Extreme"];
    let made = levels.map(|level| run(&["generate", "--seed=1", "--difficulty", level], &[]).out);
    // Both are beyond the techniques for their size.
    let beyond = [UNIQUE, "..31..5......3..5..2..6......3..65.."];
    let puzzles: Vec<&str> = made.iter().map(|line| line.trim()).chain(beyond).collect();
    let print = |threads| run(&["print", "--to=svg", "--no-solutions", threads], &puzzles).out;
    let svg = print("--threads=3");
    let named: Vec<&str> = svg.split(['<', '>']).filter(|text| levels.contains(text)).collect();
    assert_eq!(named, [&levels[..], &["Extreme", "Expert"]].concat());
    assert_eq!(svg, print("--threads=1"));
}

#[test]
fn a_puzzle_that_runs_out_of_time_is_still_printed() {
    let (ran, pages, _) = book(&["--timeout", "0.000000001"], &[UNIQUE]);
    assert!(ran.status == 3 && ran.err.contains("puzzle 1 ran out of time"), "{}", ran.err);
    assert!(!pages[0].contains("Extreme"));
    assert_has_rows(&pages[0], rows(UNIQUE));
}

#[test]
fn entries_and_pencil_marks_are_grey_and_marks_are_small() {
    // The grey digits, each with its size.
    let grey = |key: &str| -> Vec<(char, f32)> {
        let ran = run(&["print", "--to=svg"], &[&format!(r#"{{"puzzle":"{SMALL}",{key}}}"#)]);
        assert_eq!((ran.status, &*ran.err), (0, ""));
        let read = |line: &str| {
            let digit = line.split_once("fill='#595959'>")?.1.chars().next()?;
            let size: f32 = line.split_once("font-size='")?.1.split('\'').next()?.parse().ok()?;
            // Smaller still is the number of a page.
            (digit.is_ascii_digit() && size > 10.0).then_some((digit, size))
        };
        ran.out.lines().filter_map(read).collect()
    };
    let entries = grey(r#""entries":"41..............""#);
    assert_eq!(entries.iter().map(|entry| entry.0).collect::<String>(), "41");
    let marks = SMALL.bytes().zip(SMALL_SOLUTION.chars()).map(|cell| match cell {
        (b'.', '2') => "[2,3]".into(),
        (b'.', digit) => format!("[2,{digit}]"),
        (_, digit) => format!("[{digit}]"),
    });
    let marks = grey(&format!(r#""pencil_marks":[{}]"#, marks.collect::<Vec<_>>().join(",")));
    assert_eq!(marks.iter().map(|mark| mark.0).collect::<String>(), "24122323232323231224");
    assert!(marks.iter().all(|mark| mark.1 < entries[0].1 * 0.6));
}

#[test]
fn latin_greek_and_cyrillic_are_drawn_in_embedded_subsets() {
    let title = "Łamigłówki, șaradă, Tiếng Việt, Σουντόκου, Судоку їґ ★";
    let (ran, pages, info) = book(&["--title", title], &[SMALL]);
    assert!(ran.err.is_empty() && pages[0].contains(title), "{} {pages:?}", ran.err);
    assert_eq!(fonts(&info), ["Inter-Regular", "Inter-Bold"]);
}

/// Their names, if all are embedded as subsets and say which character each glyph is.
fn fonts(info: &str) -> Vec<&str> {
    let rows = info.lines().skip_while(|line| !line.starts_with("---")).skip(1);
    let embedded = rows.inspect(|row| assert!(row.contains(" yes yes yes "), "{row}"));
    embedded.map(|row| row.split(['+', ' ']).nth(1).unwrap()).collect()
}

#[test]
fn a_font_file_draws_what_the_built_in_font_lacks() {
    let font = std::env::var("NINEFOLD_DEJAVU")
        .unwrap_or("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf".into());
    if !Path::new(&font).exists() {
        // A test's own output is hidden when it passes.
        return writeln!(std::io::stderr(), "Skipped: a font file, as there is no {font}").unwrap();
    }
    let args = ["--title", "סודוקו سلام", "--symbols", "♠♣☺♞"];
    assert!(book(&args, &[SMALL]).0.err.contains("--font FILE"));
    let (ran, pages, info) = book(&[&args[..], &["--font", &font]].concat(), &[SMALL]);
    assert!(ran.err.is_empty() && fonts(&info).contains(&"DejaVuSans"), "{} {info}", ran.err);
    assert!(pages[0].contains("סודוקו"), "{}", pages[0]);
    assert_has_rows(&pages[0], ["☺", "♞♠", "♠♞", "☺"].map(String::from).into_iter());
}

#[test]
fn a_book_for_sale_has_its_size_its_front_and_a_section_for_each_file() {
    let folder = tempfile::tempdir().unwrap();
    let [small, large] = ["for_children.txt", "éclair.txt"].map(|name| folder.path().join(name));
    fs::write(&small, SMALL).and(fs::write(&large, UNIQUE)).unwrap();
    let options = "--paper 6x9in --gutter 6mm --title Mine --subtitle Two --author Me \
                   --copyright 2027 --sections file --first-number 121";
    let args = options.split(' ').chain([&small, &large].map(|path| path.to_str().unwrap()));
    let (ran, pages, info) = book(&Vec::from_iter(args), &[]);
    assert!(ran.err.is_empty() && info.contains("432 x 648 pts"), "{} {info}", ran.err);
    let words =
        |page: usize| Vec::from_iter(pages[page].replace('.', "").split_whitespace()).join(" ");
    assert_eq!([words(0), words(1)], ["Mine Two Me", "2027"]);
    assert_eq!(words(2), "Contents For children 5 Éclair 7 Solutions 9 3");
    assert!(words(6).starts_with("Éclair Puzzle 122 Fill the grid"), "{}", words(6));
    assert_has_rows(&pages[7], rows(UNIQUE));

    let path = folder.path().join("book.pdf");
    let path = path.to_str().unwrap();
    run(&["print", "--sections=level", "-o", path], &[UNIQUE, SMALL]);
    let outline = poppler("pdftohtml", &["-xml", "-stdout", path]);
    for item in [r#""1">Easy<"#, r#""2">Extreme<"#, r#""3">Solutions<"#] {
        assert!(outline.contains(&format!("<item page={item}")), "{outline}");
    }
}

#[test]
fn files_of_the_same_name_get_the_names_of_their_folders() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["first", "second"].map(|name| folder.path().join(name).join("puzzles.txt"));
    for path in &paths {
        fs::create_dir(path.parent().unwrap()).and(fs::write(path, SMALL)).unwrap();
    }
    let [first, second] = paths.each_ref().map(|path| path.to_str().unwrap());
    let (_, pages, _) = book(&["--sections=file", first, second], &[]);
    assert!(pages[0].contains("First") && pages[1].contains("Second"), "{pages:?}");
}

#[test]
fn a_repeated_puzzle_gets_a_warning_with_the_numbers_that_are_printed() {
    let twin = run(&["shuffle", "--seed=1"], &[UNIQUE]).out;
    let (ran, ..) = book(&["--sections=level", UNIQUE, SMALL, twin.trim(), SMALL], &[]);
    assert_eq!((ran.status, ran.err.lines().count()), (0, 2), "{}", ran.err);
    assert!(ran.err.contains("3, line 1: puzzle 4 is equivalent to puzzle 3"), "{}", ran.err);
    assert!(ran.err.contains("4, line 1: puzzle 2 is the same as puzzle 1"), "{}", ran.err);
    let (ran, ..) = book(&[], &[SMALL; 30]);
    assert!(ran.err.lines().count() == 11 && ran.err.contains("29 puzzles repeat"), "{}", ran.err);
}

#[test]
fn one_puzzle_is_drawn_alone() {
    let svg = run(&["print", "--crop", "--to=svg"], &[SMALL]).out;
    assert!(svg.contains("viewBox='0 0 148 148'") && svg.matches("<text").count() == 6, "{svg}");
    assert_has_rows(&book(&["--solution"], &[UNIQUE]).1[0], rows(SOLUTION));
    let ran = run(&["print", "--crop", "--to=svg", "--rule=anti-king"], &[EMPTY]);
    assert!(ran.err.contains("several solutions") && ran.err.contains("rules"), "{}", ran.err);

    let ran = run(&["print", "--solution"], &[NONE]);
    assert_eq!((ran.status, &*ran.out), (1, ""));

    // The picture reader sees in the PNG what was printed.
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.PNG");
    let path = path.to_str().unwrap();
    assert_eq!(run(&["print", "--pixels=450", "-o", path], &[UNIQUE]).err, "");
    assert_eq!(fs::read(path).unwrap()[16..24], [0, 0, 1, 194, 0, 0, 1, 194]);
    assert_eq!(run(&["convert", "--to=line", path], &[]).lines(), [UNIQUE]);
}

#[test]
fn a_file_is_not_named_for_what_it_does_not_hold() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, advice) in [("print", "a.JPG", ".pdf"), ("generate", "a.pdf", "print -o")] {
        let path = folder.path().join(name);
        let ran = run(&[command, "-o", path.to_str().unwrap()], &[SMALL]);
        assert!(ran.status == 2 && ran.err.contains(advice) && !path.exists(), "{}", ran.err);
    }
    let ran = run(&["solve", "-o", folder.path().join("a.parquet").to_str().unwrap()], &[SMALL]);
    assert!(ran.status == 0 && ran.err.contains("not be a real .parquet"), "{}", ran.err);
}

#[test]
fn a_title_stays_text() {
    let title = r"Zoë’s (book\ <b>&) 数独 🙂";
    let (ran, pages, info) = book(&["--title", title], &[SMALL]);
    assert!(pages[0].contains(title) && info.contains(title), "{pages:?} {info}");
    assert!(ran.status == 0 && ran.err.contains("can draw 数独🙂"), "{}", ran.err);
    let svg = run(&["print", "--to", "svg", "--title", title], &[SMALL]);
    assert!(
        svg.err.is_empty() && svg.out.contains(r">Zoë’s (book\ &lt;b&gt;&amp;) 数独 🙂</text>")
    );
    // pdftotext drops what lies off the page.
    let (_, pages, _) = book(&["--title", &"W".repeat(500)], &[SMALL]);
    assert_eq!(pages[0].matches('W').count(), 500);
}

#[test]
fn a_refused_run_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.svg");
    let path = path.to_str().unwrap();
    assert_eq!(run(&["print", "-o", path], &[SMALL]).status, 0);
    let before = fs::read_to_string(path).unwrap();
    assert!(before.starts_with("<svg"));
    for (args, puzzles, why) in [
        (&[][..], &[SMALL; 10_001][..], "at most 10000 puzzles"),
        (&[], &[], "no puzzle"),
        (&["--per-page", "3"], &[SMALL], "1, 2, 4 or 6"),
        (&["--paper", "6x9"], &[SMALL], "with its unit"),
        (&["--gutter", "-3mm"], &[SMALL], "0 to 1 inch"),
        (&["--to=pdf", "--font", "README.md"], &[SMALL], "README.md: it is not a TrueType"),
        (&["--crop"], &[SMALL, SMALL], "line 2: a PNG or a cropped picture holds one"),
        (&["--crop", "--title", "Mine"], &[SMALL], "takes no title"),
        (&["--solution"], &[TWO], "several solutions"),
        (&["--to=png", "--pixels", "99999"], &[SMALL], "16 to 8192"),
        (&[SMALL, "missing.txt"], &[], "missing.txt"),
        (&[path], &[], "both an input and the output"),
    ] {
        let ran = run(&[&["print", "-o", path], args].concat(), puzzles);
        assert!(ran.status == 2 && ran.err.contains(why), "{}", ran.err);
        assert_eq!(fs::read_to_string(path).unwrap(), before);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_no_pdf() {
    let mut command = program();
    command.args(["print", SMALL]);
    let screen = rexpect::session::spawn_command(command, Some(60_000)).unwrap().exp_eof().unwrap();
    assert!(screen.contains("-o book.pdf") && !screen.contains("%PDF"), "{screen}");
}

#[test]
fn a_variant_has_its_clues_and_its_rules_and_its_level() {
    let rules = ["--rule", "diagonal", "--rule", "little-killer 10 r1c1-r4c4"];
    let (ran, pages, _) = book(&rules, &["123.3..........."]);
    assert_eq!((ran.status, &*ran.err, pages.len()), (0, "", 2));
    assert!(pages[0].contains("No digit repeats on either long diagonal."), "{}", pages[0]);
    assert!(pages.iter().all(|page| page.contains("10") && page.contains("Easy")));
    assert_has_rows(&pages[1], rows("1234341243212143"));
    let svg = run(&[&["print", "--to", "svg"], &rules[..]].concat(), &["123.3..........."]).out;
    assert!(svg.contains("<polyline") && svg.contains(">10</text>") && svg.contains("No digit"));
}

#[test]
fn many_rules_stay_on_the_page_under_their_grid() {
    let rules = Vec::from_iter((1..60).map(|gap| format!("lockout {gap} r1c1 r1c2")));
    let puzzle = serde_json::json!({"puzzle": SMALL, "rules": rules}).to_string();
    let (_, pages, _) = book(&["--per-page", "6"], &[&*puzzle; 6]);
    assert_eq!(pages[0].matches("marked").count(), 6 * rules.len());
}
