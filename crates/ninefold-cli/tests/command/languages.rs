//! `solve --lang`, `race` and `languages`, with the real tools.

use std::fs;

use serde_json::Value;

use super::*;

const LANGUAGES: [&str; 6] = ["c", "java", "python", "javascript", "prolog", "rust"];

fn objects(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn without_python(args: &[&str]) -> Ran {
    feed(ninefold(args).env("NINEFOLD_PYTHON", "no-such-python"), "")
}

#[test]
fn every_language_follows_the_contract() {
    let large = vec!["0"; 36 * 36].join(" ");
    for language in LANGUAGES {
        let ran = run(&["solve", "--lang", language], &[SMALL, "", NONE, "hello", &large, TWO]);
        let lines = ran.lines();
        assert_eq!(lines[..4], [SMALL_SOLUTION, "unsolvable", "invalid", "invalid"], "{language}");
        assert!(solves(TWO, lines[4]) && ran.err.contains("up to 25×25"));
        assert_eq!((lines.len(), ran.status), (5, 2));
    }
}

#[test]
fn an_algorithm_alone_means_rust_and_json_adds_steps() {
    let ran = feed(ninefold(&["solve", "--json", "--algorithm", "fewest"]).env("PATH", ""), SMALL);
    let answer = &objects(&ran)[0];
    assert_eq!((&answer["solution"], &answer["steps"]), (&SMALL_SOLUTION.into(), &10.into()));
    assert_eq!(run(&["solve", "--lang", "c", "--all", SMALL], &[]).status, 2);
}

#[test]
fn a_missing_tool_is_named_and_is_no_verdict() {
    let ran = without_python(&["solve", "--lang", "python", SMALL]);
    assert_eq!((ran.out.as_str(), ran.status), ("", 2));
    assert!(ran.err.contains("no-such-python"), "{}", ran.err);
    let listed = objects(&without_python(&["languages", "--json"]));
    let found: Vec<_> = listed.iter().map(|language| language["found"] == true).collect();
    assert_eq!(found, LANGUAGES.map(|language| language != "python"));
    assert!(listed[2]["install"].is_string() && listed[2]["variables"][0] == "NINEFOLD_PYTHON");
}

#[test]
fn every_listed_variable_overrides_a_tool() {
    for language in objects(&run(&["languages", "--json"], &[])) {
        let args = ["solve", "--lang", language["language"].as_str().unwrap(), SMALL];
        for variable in language["variables"].as_array().unwrap() {
            let ran = feed(ninefold(&args).env(variable.as_str().unwrap(), "no-such-tool"), "");
            assert!(ran.err.contains("no-such-tool"), "{variable}");
        }
    }
}

#[test]
fn a_race_compares_all_that_are_installed() {
    let ran = without_python(&["race", "--json", SMALL]);
    let lanes = objects(&ran);
    assert_eq!((lanes.len(), ran.status), (7, 0));
    for lane in lanes {
        match lane["solver"].as_str().unwrap() {
            "python" => assert_eq!(lane["status"], "missing"),
            "ninefold" => assert_eq!(lane["solution"], SMALL_SOLUTION),
            _ => assert!(lane["steps"] == 10 && lane["agrees"] == true, "{lane}"),
        }
    }
    let table = without_python(&["race", NONE]);
    assert!(table.out.contains("Python      missing") && table.out.contains("no solution"));
    assert_eq!(table.status, 1);
}

#[test]
fn writing_the_sources_keeps_an_edited_file() {
    let folder = tempfile::tempdir().unwrap();
    let write = || run(&["languages", "--write-sources", folder.path().to_str().unwrap()], &[]);
    assert_eq!(write().out.matches(": written").count(), 5);
    let edited = folder.path().join("sudoku.py");
    fs::write(&edited, "mine").unwrap();
    assert!(write().out.contains("sudoku.py: kept"));
    assert_eq!(fs::read_to_string(edited).unwrap(), "mine");
}

#[test]
fn no_arguments_and_no_terminal_is_a_usage_error() {
    let ran = run(&[], &[]);
    assert!(ran.status == 2 && ran.err.contains("Usage:"));
}

#[test]
fn a_trace_leads_from_the_puzzle_to_its_solution_in_the_same_steps() {
    let ran = run(&["solve", "--algorithm", "backtrack", "--trace", UNIQUE], &[]);
    let lines = ran.lines();
    let [changes @ .., solution, ""] = &lines[..] else { panic!("{}", ran.err) };
    let (mut board, mut steps) = (UNIQUE.as_bytes().to_vec(), 0);
    for change in changes {
        let (verb, rest) = change.split_once(" r").unwrap();
        let at = usize::from((rest.as_bytes()[0] - b'1') * 9 + rest.as_bytes()[2] - b'1');
        assert_eq!(verb, if board[at] == b'.' { "place" } else { "undo" });
        board[at] = rest.as_bytes().get(4).copied().unwrap_or(b'.');
        steps += usize::from(verb == "place");
    }
    assert_eq!((&board[..], *solution, steps), (SOLUTION.as_bytes(), SOLUTION, 49_558));
    let clash = run(&["solve", "--trace", "33.............."], &[]);
    assert_eq!((&*clash.out, clash.status), ("unsolvable\n\n", 1));
    assert_eq!(run(&["solve", "--trace", "examples/killer.json"], &[]).status, 2);
}
