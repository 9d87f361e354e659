//! `ninefold generate`

use std::io::{BufRead, BufReader};

use super::*;

fn command(options: &str) -> Command {
    ninefold(&["generate"].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>())
}

fn generate(options: &str) -> Ran {
    feed(&mut command(options), "")
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_threads_and_cpu() {
    for options in ["--minimal --count 300", "--difficulty hard --count 5", "--size 6 --count 9"] {
        let first = generate(&format!("{options} --seed 5 --threads 1"));
        assert_eq!((first.status, first.err.as_str()), (0, ""));
        for (threads, level) in [(2, "avx512"), (3, "avx2"), (1, "portable")] {
            let mut again = command(&format!("{options} --seed 5 --threads {threads}"));
            assert_eq!(feed(again.env("NINEFOLD_SIMD", level), "").out, first.out, "{options}");
        }
    }
    assert_ne!(generate("").out, generate("").out);
}

#[test]
fn check_and_rate_agree_with_the_wish() {
    let levels = [("easy", 0.0, 1.5), ("medium", 1.6, 2.8), ("hard", 2.9, 4.4)];
    let others = [("expert", 4.5, 6.9), ("extreme", 7.0, 12.0), ("7.2", 7.2, 7.2), ("2-3", 2., 3.)];
    for (wish, low, high) in levels.into_iter().chain(others) {
        let made = generate(&format!("--difficulty {wish} --count 3 --seed 1"));
        assert_eq!(run(&["check"], &made.lines()).lines(), ["unique"; 3]);
        for line in run(&["rate"], &made.lines()).lines() {
            let rating: f64 = line.split([' ', '+']).next().unwrap().parse().unwrap();
            assert!((low..=high).contains(&rating), "{wish}: {line}");
        }
    }
}

#[test]
fn givens_symmetry_and_technique_are_as_asked() {
    let made = generate("--givens 30-31 --symmetry mirror --seed 2").out;
    let given: Vec<bool> = made.trim().chars().map(|cell| cell != '.').collect();
    assert!((30..=31).contains(&given.iter().filter(|&&given| given).count()));
    assert!(given.chunks(9).all(|row| row.iter().eq(row.iter().rev())));
    let made = generate("--technique xy-wing --seed 2");
    assert!(run(&["explain"], &made.lines()).out.to_lowercase().contains("xy-wing"));
}

#[test]
fn impossible_wishes_are_refused() {
    for options in [
        "--givens 16",
        "--givens 30-20",
        "--size 7",
        "--size 9 --box 2x3",
        "--difficulty 7.25",
        "--difficulty easy --technique x-wing",
        "--size 16 --to sdm",
        "--symbols ABC",
        "--count 0",
    ] {
        let ran = generate(&format!("{options} --timeout 20"));
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{options}");
        assert!(!ran.err.is_empty());
    }
}

#[test]
fn tall_boxes_are_mentioned_once_unless_the_format_keeps_them() {
    assert_eq!(generate("--box 3x2 --count 3").err.matches("--box").count(), 1);
    let json = generate("--box 3x2 --json");
    assert_eq!((json.err.as_str(), run(&["check"], &json.lines()).out.as_str()), ("", "unique\n"));
}

#[test]
fn a_timeout_keeps_what_was_found() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("found.txt");
    let mut endless = command(&format!("--size 4 --count {ENDLESS} --timeout 1 --seed 3 --output"));
    let ran = feed(endless.arg(&file), "");
    assert_eq!(ran.status, 3);
    assert!(ran.err.contains("the time ran out"));
    let kept = std::fs::read_to_string(file).unwrap();
    assert!(kept.starts_with(&generate("--size 4 --seed 3").out));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&format!("--count {ENDLESS}")).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((line.len(), ended.status.code(), ended.stderr.len()), (81, Some(0), 0));
}
