//! `--parallel`

use super::*;

#[test]
fn answers_are_the_same_as_without_it() {
    let many = format!("123456{}", ".".repeat(30));
    for subcommand in ["check", "count"] {
        let puzzles = [UNIQUE, &many, NONE, TWO, SMALL];
        let alone = run(&[subcommand], &puzzles);
        let together = run(&[subcommand, "--parallel", "--threads", "3"], &puzzles);
        assert_eq!(together.lines().len(), puzzles.len());
        assert_eq!((together.out, together.status), (alone.out, alone.status));
    }
    assert_eq!(run(&["solve", "--parallel"], &[UNIQUE]).lines(), [SOLUTION]);
}

#[test]
fn the_timeout_holds() {
    let args = ["count", "--parallel", "--threads", "3", "--timeout", "0.1", "--limit", ENDLESS];
    let ran = run(&args, &[EMPTY]);
    assert_eq!((ran.lines(), ran.status), (vec!["timeout"], 3));
}

#[test]
fn it_is_refused_where_it_would_do_nothing() {
    for option in ["--all", "--lang=rust", "--algorithm=fewest"] {
        let ran = run(&["solve", "--parallel", option, SMALL], &[]);
        assert!(ran.status == 2 && ran.err.contains("--parallel"), "{}", ran.err);
    }
}
