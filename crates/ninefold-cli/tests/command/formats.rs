//! `convert`, `--to`, and the options for reading.

use std::fs;

use super::*;

const RANKS: &str = "123456789ABCDEFGHIJKLMNOP";
const FORMATS: &str =
    "line grid json csv sheet sdk sdm sdx ss opensudoku hodoku solo pencilmarks sukaku";
/// A 6×6 that has a solution only with tall boxes.
const TALL: &str = "...52.6..2.1....5..6....1.5..3.41...";

/// The files of a folder that hold puzzles, each with the text of its companion.
fn samples(folder: &str, companion: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(root().join("crates/ninefold/tests/formats").join(folder)).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let samples: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension != companion))
        .map(|path| {
            let text = fs::read_to_string(path.with_extension(companion)).unwrap();
            (path.to_str().unwrap().to_owned(), text)
        })
        .collect();
    assert!(samples.len() > 5);
    samples
}

#[test]
fn every_sample_converts_to_its_lines() {
    let is_misread = |(path, expected): &(String, String)| {
        let ran = run(&["convert", "--to", "line", "--symbols", RANKS, path], &[]);
        ran.status != 0 || !ran.out.lines().eq(expected.lines())
    };
    let misread = samples("read", "expected").into_iter().filter(is_misread);
    assert_eq!(misread.map(|(path, _)| path).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_broken_sample_is_refused() {
    for (path, _) in samples("refuse", "why") {
        let ran = run(&["convert", &path], &[]);
        assert_eq!(ran.status, 2, "{path}");
        assert!(ran.err.contains(&path), "{path}: {}", ran.err);
    }
}

#[test]
fn every_awkward_file_gives_what_lies_beside_it() {
    const COMPANIONS: [&str; 5] = ["expected", "verdicts", "solved", "why", "note"];
    let folder = fs::read_dir(root().join("crates/ninefold/tests/formats/awkward")).unwrap();
    let paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    let kind = |path: &std::path::Path| path.extension().unwrap().to_str().unwrap().to_owned();
    let (companions, files): (Vec<_>, Vec<_>) =
        paths.iter().partition(|path| COMPANIONS.contains(&&*kind(path)));
    assert!(companions.len() > 30);
    let is_wrong = |companion: &&std::path::PathBuf| {
        let file = files.iter().find(|file| file.file_stem() == companion.file_stem()).unwrap();
        let output = |arguments: &[&str]| ninefold(arguments).arg(file).output().unwrap();
        let wanted = fs::read(companion).unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match &*kind(companion) {
            "expected" => {
                let ran = output(&["convert", "--to", "line", "--symbols", RANKS]);
                !ran.status.success() || ran.stdout != wanted
            }
            "verdicts" => !text(&output(&["check"]).stdout).lines().eq(text(&wanted).lines()),
            "solved" => output(&["solve", "--to", "csv"]).stdout != wanted,
            kind => {
                let ran = output(&["check"]);
                let cause = text(&ran.stderr).replace(file.to_str().unwrap(), "");
                ran.status.success() != (kind == "note") || !cause.contains(text(&wanted).trim())
            }
        }
    };
    assert_eq!(
        Vec::from_iter(companions.into_iter().filter(is_wrong)),
        [""; 0].map(std::path::Path::new)
    );
}

#[test]
fn a_bad_puzzle_leaves_a_mark_and_spoils_no_other() {
    for format in FORMATS.split(' ') {
        let written = run(&["convert", "--to", format], &[UNIQUE, &UNIQUE[1..], TWO]);
        assert_eq!((written.status, written.out.contains("invalid")), (2, true), "{format}");
        let read = feed(&mut ninefold(&["convert"]), &written.out);
        let puzzles: Vec<_> = read.out.lines().filter(|&line| line != "invalid").collect();
        assert_eq!(puzzles, [UNIQUE, TWO], "{format}");
    }
}

#[test]
fn solutions_come_in_every_format_and_a_missing_one_is_named() {
    for format in FORMATS.split(' ') {
        for command in [&["solve"][..], &["solve", "--all"], &["solve", "--lang", "rust"]] {
            let ran = run(&[command, &["--to", format]].concat(), &[NONE, UNIQUE]);
            assert_eq!((ran.status, ran.out.contains("unsolvable")), (1, true), "{format}");
            // These two keep the puzzle beside its solution.
            let beside = matches!(format, "json" | "csv");
            let lines =
                if beside { ran.out } else { feed(&mut ninefold(&["convert"]), &ran.out).out };
            assert!(lines.contains(SOLUTION), "{format}: {lines}");
        }
    }
}

#[test]
fn a_loss_is_told_once_and_a_size_is_refused() {
    let ran = run(&["convert", "--box", "3x2"], &vec![TALL; 20_000]);
    assert_eq!((ran.status, ran.lines().len(), ran.err.lines().count()), (0, 20_000, 1));
    assert!(ran.err.contains("warning: the shape of the boxes"), "{}", ran.err);

    let ran = run(&["solve", "--to", "sdm"], &[TALL, UNIQUE]);
    assert_eq!((ran.status, ran.lines()), (2, vec!["invalid", SOLUTION]));
    assert!(ran.err.contains("line 1: the format sdm holds only 9×9 grids"), "{}", ran.err);
}

#[test]
fn a_data_set_keeps_its_columns() {
    let (first, bad) = (format!("\"a, \"\"b\"\"\",{UNIQUE},=1+1"), format!("c,{},", &UNIQUE[1..]));
    let short = format!("d,{NONE}");
    let ran = run(&["solve", "--to", "csv"], &["id,puzzle,Solution", &bad, &first, &short]);
    let expected = format!(
        "id,puzzle,Solution,solution_2\n{bad},invalid\n{first},{SOLUTION}\n{short},,unsolvable\n"
    );
    assert_eq!((ran.status, ran.out), (2, expected));

    let ran = run(&["solve", "--to", "csv"], &[UNIQUE]);
    assert_eq!(ran.out, format!("puzzle,solution\n{UNIQUE},{SOLUTION}\n"));
}

#[test]
fn a_wrapped_line_is_joined_unless_each_line_is_a_puzzle() {
    let pieces = [&UNIQUE[..76], &UNIQUE[76..]];
    assert_eq!(run(&["solve"], &pieces).lines(), [SOLUTION]);
    assert_eq!(run(&["solve", "--from", "line"], &pieces).lines(), ["invalid"; 2]);
    let ran = run(&["solve"], &[UNIQUE, pieces[0], pieces[1]]);
    assert_eq!((ran.status, ran.lines()), (2, vec![SOLUTION, "invalid", "invalid"]));
    assert!(ran.err.contains("if a line was wrapped here"), "{}", ran.err);
}

#[test]
fn the_note_about_boxes_names_the_option_that_mends_it() {
    let wide = run(&["solve"], &[TALL]);
    assert_eq!((wide.status, wide.err.contains("--box 3x2")), (1, true));
    let tall = run(&["solve", "--box", "3x2", "--json"], &[TALL]);
    assert_eq!((tall.status, &*tall.err), (0, ""));
    assert_eq!(feed(&mut ninefold(&["check"]), &tall.out).out, "unique\n");
    assert_eq!(run(&["solve", "--from", "json"], &[UNIQUE]).status, 2);
}

#[test]
fn json_shows_entries_and_other_languages_refuse_pencil_marks() {
    let played = format!(":0000:x:8+1{}:::", &UNIQUE[2..]);
    let ran = run(&["solve", "--json"], &[&played]);
    assert!(ran.out.contains(&format!("\"entries\":\".1{}\"", &EMPTY[2..])), "{}", ran.out);
    let marked = format!(":0000:x:{UNIQUE}:912::");
    assert_eq!(run(&["solve", "--lang", "rust"], &[&marked]).lines(), [SOLUTION]);
    let ran = run(&["race", "-"], &[&marked]);
    assert_eq!((ran.status, ran.err.contains("pencil marks")), (2, true));
}

#[test]
fn dimacs_holds_one_puzzle_and_only_convert_writes_it() {
    let one = run(&["convert", "--to", "dimacs"], &[SMALL]);
    assert!(one.status == 0 && one.lines().contains(&"p cnf 64 466"), "{}", one.out);
    let more = run(&["convert", "--to", "dimacs"], &[SMALL, UNIQUE, TWO]);
    assert_eq!((more.status, more.out), (2, one.out));
    assert!(more.err.contains("line 2: the format dimacs holds one puzzle"), "{}", more.err);
    for [command, flag] in [["convert", "--from"], ["solve", "--to"]] {
        let refused = run(&[command, flag, "dimacs", SMALL], &[]);
        assert!(refused.status == 2 && refused.out.is_empty() && refused.err.contains("dimacs"));
    }
}

#[test]
fn writing_the_candidates_keeps_the_verdict() {
    let marks = format!("[[], [1]{}]", ", []".repeat(14));
    let blocked = format!(r#"{{"puzzle": "1...............", "pencil_marks": {marks}}}"#);
    let marked = run(&["convert", "--candidates", "--json"], &[&blocked]).out;
    assert!(marked.contains("[2,3,4]"), "{marked}");
    assert_eq!(feed(&mut ninefold(&["check"]), &marked).lines(), ["unsolvable"]);
}
