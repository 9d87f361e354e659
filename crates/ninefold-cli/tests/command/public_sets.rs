//! The public sets in `../shared`, at every instruction set. Without that folder these tests say
//! that they were skipped.

use std::fs;

use super::*;

fn shared(folder: &str) -> Option<PathBuf> {
    let path = root().join("../shared").join(folder);
    if !path.is_dir() {
        eprintln!("skipped: there is no ../shared/{folder}");
    }
    path.is_dir().then_some(path)
}

/// The first two words of each line that is no comment.
fn records(path: &Path) -> Vec<(String, String)> {
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut words = lines.map(|line| line.split_whitespace().map(str::to_owned)).peekable();
    assert!(words.peek().is_some());
    words.map(|mut words| (words.next().unwrap(), words.next().unwrap_or_default())).collect()
}

/// Runs `command` on the file at each level, and asks `is_right` about each line by its index.
fn expect(command: &str, path: &Path, lines: usize, is_right: impl Fn(usize, &str) -> bool) {
    for level in ["avx512", "avx2", "portable"] {
        let ran = feed(ninefold(&[command]).arg(path).env("NINEFOLD_SIMD", level), "");
        assert_eq!(ran.lines().len(), lines, "{command} {path:?} at {level}: {}", ran.err);
        for (index, line) in ran.out.lines().enumerate() {
            assert!(is_right(index, line), "{command} {path:?} at {level}, index {index}: {line}");
        }
    }
}

#[test]
fn classic_sets() {
    let Some(folder) = shared("puzzles/9x9") else { return };
    for name in ["typical", "17-clue", "top1465", "hardest", "many-solutions"] {
        let path = folder.join(name).with_extension("txt");
        let set = records(&path);
        let count = |i: usize| if name == "many-solutions" { &*set[i].1 } else { "1" };
        let verdict = |i| if count(i) == "1" { "unique" } else { "multiple" };
        expect("solve", &path, set.len(), |i, line| solves(&set[i].0, line));
        expect("check", &path, set.len(), |i, line| line == verdict(i));
        expect("count", &path, set.len(), |i, line| line == count(i));
    }
}

#[test]
fn everyday_sets_of_other_sizes() {
    let Some(folder) = shared("puzzles/other-sizes") else { return };
    let varieties = [6, 8, 10, 12, 15, 20].map(|side| format!("{side}-variety"));
    let others = ["4-sat-course", "16-hexadoku", "16-janko", "16-sat-course"];
    for name in varieties.iter().map(String::as_str).chain(others) {
        let path = folder.join(name).with_extension("txt");
        let (set, answers) = (records(&path), records(&path.with_extension("answers")));
        expect("check", &path, set.len(), |i, line| line == answers[i].0);
        expect("solve", &path, set.len(), |i, line| {
            solves(&set[i].0, line) && (answers[i].0 != "unique" || line == answers[i].1)
        });
    }
}

#[test]
fn awkward_boards() {
    let Some(path) = shared("puzzles").map(|folder| folder.join("awkward.txt")) else { return };
    let set = records(&path);
    expect("check", &path, set.len(), |i, line| line == set[i].1);
    expect("solve", &path, set.len(), |i, line| match &*set[i].1 {
        "unsolvable" => line == "unsolvable",
        _ => solves(&set[i].0, line),
    });
}
