//! The benchmark as a whole, with standard Unix tools as right and wrong contenders.
#![cfg(unix)]

use std::process::Command;

/// Whether the run succeeded, and its report followed by its messages.
fn bench(arguments: &[&str]) -> (bool, String) {
    let run = Command::new(env!("CARGO_BIN_EXE_ninefold-bench")).args(arguments).output().unwrap();
    (run.status.success(), String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
}

fn race(set: &str, peer: &str, timeout: &str) -> (bool, String) {
    let fixed = ["batch", "--count", "6", "--runs", "2", "--contenders", "peer"];
    bench(&[&fixed[..], &["--sets", set, "--peer", peer, "--timeout", timeout]].concat())
}

#[test]
fn a_right_peer_gets_a_time_however_it_takes_its_files() {
    for command in ["sed s/.*/1/", "sed s/.*/1/ {input}", "sh -c 'sed s/.*/1/ >\"$0\"' {output}"] {
        let (succeeded, text) = race("minimal", &format!("peer:check={command}"), "600");
        assert!(succeeded, "{text}");
        let row = text.lines().find(|line| line.starts_with("| minimal | check")).unwrap();
        assert!(row.rsplit('|').nth(1).unwrap().trim().parse::<f64>().unwrap() > 0.0, "{row}");
    }
}

#[test]
fn a_bad_peer_gets_no_time_and_fails_the_run() {
    for (set, peer, timeout, reason) in [
        ("mixed", "peer:check=sed s/.*/unique/", "600", "the verdict is Multiple"),
        ("minimal", "peer:solve=cat", "600", "not a solution"),
        ("minimal", "peer:check=sed -e 6d -e s/.*/1/", "600", "line 6 of the output is missing"),
        ("minimal", "peer:check=true {output}", "600", "no output file"),
        ("minimal", "peer:check=sh -c 'sed s/.*/1/; exit 1'", "600", "exit status: 1"),
        ("minimal", "peer:check=./no-such-solver", "600", "cannot start"),
        ("minimal", "peer:check=sleep 60", "1", "still running"),
    ] {
        let (succeeded, text) = race(set, peer, timeout);
        assert!(!succeeded && text.contains(reason) && text.contains("failed |"), "{peer}: {text}");
    }
}

#[test]
fn the_memory_part_checks_answers_too() {
    let (succeeded, text) = bench(&["memory", "--lines", "3", "--ninefold", "echo"]);
    assert!(!succeeded && text.contains("not a solution"), "{text}");
}
