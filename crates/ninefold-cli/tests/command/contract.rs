//! Lines, options and exit statuses.

use serde_json::{Value, json};

use super::*;

#[test]
fn each_puzzle_gets_one_line_and_the_highest_status_wins() {
    let input = [UNIQUE, "# comment", NONE, &UNIQUE[1..], SOLUTION];
    for (command, expected) in [
        ("solve", [SOLUTION, "unsolvable", "invalid", SOLUTION]),
        ("check", ["unique", "unsolvable", "invalid", "unique"]),
        ("count", ["1", "0", "invalid", "1"]),
    ] {
        let ran = run(&[command], &input);
        assert_eq!((ran.lines(), ran.status), (expected.to_vec(), 2));
        let cause = "found 80 cells; a 9×9 needs 81 (1 missing)";
        assert_eq!(ran.err, format!("ninefold: standard input, line 4, column 81: {cause}\n"));
        assert_eq!(run(&[command], &input[..3]).status, 1);
        assert_eq!(run(&[command], &[UNIQUE, TWO]).status, 0);
    }
    let ran = run(&["count", "--limit", ENDLESS, "--timeout", "0.5"], &[EMPTY, "oops", TWO]);
    assert_eq!((ran.lines(), ran.status), (vec!["timeout", "invalid", "2"], 3));
}

#[test]
fn a_plus_marks_a_count_that_the_limit_stopped() {
    for (limit, expected) in [
        ("2", ["2+", "2+"]),
        ("3", ["3+", "2"]),
        ("4096", ["4096+", "2"]),
        ("5000", ["5000+", "2"]),
    ] {
        assert_eq!(run(&["count", "--limit", limit], &[EMPTY, TWO]).lines(), expected);
    }
}

#[test]
fn all_solutions_end_with_an_empty_line() {
    let ran = run(&["solve", "--all"], &[UNIQUE, NONE, "oops", TWO]);
    let lines = ran.lines();
    assert_eq!(lines[..5], [SOLUTION, "", "", "invalid", ""]);
    assert!(solves(TWO, lines[5]) && solves(TWO, lines[6]) && lines[5] != lines[6]);
    assert_eq!(lines[7..], [""]);
    assert_eq!(run(&["solve", "--all", NONE], &[]).status, 1);
    assert_eq!(run(&["solve", "--all", "................"], &[]).lines().len(), 288 + 1);
    assert_eq!(run(&["solve", "--all", "--limit", "7", EMPTY], &[]).lines().len(), 7 + 1);
}

#[test]
fn json_has_an_object_on_each_line() {
    let objects = |args: &[&str], input: &[&str]| -> Vec<Value> {
        run(args, input).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    assert_eq!(
        objects(&["check", "--json"], &[UNIQUE, TWO, NONE]),
        [
            json!({"puzzle": UNIQUE, "status": "unique", "solution": SOLUTION}),
            json!({"puzzle": TWO, "status": "multiple"}),
            json!({"puzzle": NONE, "status": "unsolvable"}),
        ]
    );
    assert_eq!(
        objects(&["solve", "--all", "--json"], &[UNIQUE]),
        [
            json!({"puzzle": UNIQUE, "status": "solved", "solution": SOLUTION}),
            json!({"puzzle": UNIQUE, "status": "unique", "count": 1, "limited": false}),
        ]
    );
    let odd = objects(&["solve", "--json", "--symbols", "\"\\é4"], &["...3..4114..3...", UNIQUE]);
    assert!(odd[0]["solution"].as_str().unwrap().starts_with("4\"\\é"));
    assert!(odd[1]["error"].as_str().unwrap().ends_with("needs 9 symbols, but --symbols has 4"));
}

#[test]
fn answers_come_in_the_symbols_of_the_input_unless_others_are_named() {
    let named = ["solve", "--input-symbols", "WORD", "...R..DWWD..R..."];
    assert_eq!(run(&named, &[]).out, "DWORORDWWDROROWD\n");
    let numbers = run(&[&named[..], &["--symbols", "numbers"]].concat(), &[]).out;
    assert_eq!(numbers, "4 1 2 3 2 3 4 1 1 4 3 2 3 2 1 4\n");
    assert_eq!(run(&["solve"], &[&numbers]).out, "4123234114323214\n");
}

#[test]
fn a_guess_that_matters_gets_a_note() {
    let sixteen = run(&["solve"], &[&format!("1F{}", ".".repeat(254))]);
    assert!(sixteen.err.contains("read as 0-F") && sixteen.out.contains('0'));
    let tall = run(&["check"], &[&format!("1.......1...{}", ".".repeat(24))]);
    assert!(tall.out == "unsolvable\n" && tall.err.contains("one with 3x2 boxes"));
}

#[test]
fn arguments_are_taken_in_order_and_a_missing_file_stops_nothing() {
    let ran = run(&["check", TWO, "no\x1bsuch.txt", "-", &TWO[1..], "examples/six.txt"], &[NONE]);
    assert_eq!((ran.lines(), ran.status), (vec!["multiple", "unsolvable", "invalid", "unique"], 2));
    assert!(
        ran.err.starts_with(r"ninefold: no\u{1b}such.txt: ")
            && ran.err.contains("argument 4, line 1")
    );
}

#[test]
fn bad_usage_is_refused() {
    for args in [
        "",
        "solve --limit 3",
        "count --limit 0",
        "solve --threads 0",
        "solve --timeout nan",
        "solve --symbols AAAA",
    ] {
        let ran = run(&args.split_whitespace().collect::<Vec<_>>(), &[UNIQUE]);
        assert_eq!((&*ran.out, ran.status), ("", 2), "{args}");
    }
    let ran = feed(ninefold(&["solve"]).env("NINEFOLD_SIMD", "avx3"), UNIQUE);
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("avx3"));
    assert_eq!(run(&["solve"], &[]).status, 2);
}

#[test]
fn it_describes_itself() {
    assert!(run(&["solve", "--help"], &[]).out.contains("Examples:"));
    assert!(run(&["completions", "bash"], &[]).out.contains("--input-symbols"));
    assert!(run(&["man"], &[]).out.contains(".TH ninefold 1"));
    let version = feed(ninefold(&["--version"]).env("NINEFOLD_SIMD", "portable"), "");
    assert!(version.out.ends_with("instruction set: portable\n"));
}
