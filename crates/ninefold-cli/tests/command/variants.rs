//! Puzzles with rules, and the questions `candidates` and `spare`.

use serde_json::{Value, json};

use super::*;

const BLANK: &str = "................";
/// It has one solution with `diagonal`, and several without.
const CROSS: &str = "123.............";
const CROSS_SOLUTIONS: [&str; 2] = ["1234341243212143", "1234432121433412"];
/// One solution, by `diagonal`.
const PROPER: &str = "123.3...........";

fn object(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap()
}

fn with_rules(puzzle: &str, rules: &[&str]) -> String {
    json!({"puzzle": puzzle, "rules": rules}).to_string()
}

#[test]
fn every_question_keeps_a_rule_from_the_option_or_the_file() {
    let typed = with_rules(PROPER, &["diagonal"]);
    assert_eq!(run(&["check", PROPER], &[]).out, "multiple\n");
    let solution = CROSS_SOLUTIONS[0];
    for input in [&["--rule", "diagonal", PROPER][..], &[&typed], &["--rule", "Sudoku-X", &typed]] {
        for (question, line) in [
            (&["solve"][..], solution),
            (&["solve", "--parallel", "--threads", "2"], solution),
            (&["solve", "--all"], solution),
            (&["solve", "--to", "line"], solution),
            (&["check"], "unique"),
            (&["check", "--why"], "unique"),
            (&["count", "--parallel", "--threads", "2"], "1"),
            (&["candidates"], "1 2 3 4 3 4 1 2 4 3 2 1 2 1 4 3"),
        ] {
            let ran = run(&[question, input].concat(), &[]);
            assert_eq!((ran.out.trim_end(), &*ran.err, ran.status), (line, "", 0), "{question:?}");
        }
    }
    let all = run(&["solve", "--all", "--rule", "diagonal", CROSS], &[]);
    let mut listed = all.lines();
    listed.sort_unstable();
    assert_eq!(listed[1..], CROSS_SOLUTIONS);
}

#[test]
fn variants_and_classic_puzzles_keep_their_order_in_a_file() {
    let rules: [&[&str]; 3] = [&[], &["diagonal"], &["diagonal", "thermo r1c1-r1c4"]];
    let lines = rules.map(|rules| with_rules(BLANK, rules));
    let ran = run(&["count", "--threads", "3"], &lines.each_ref().map(String::as_str).repeat(100));
    assert_eq!(ran.out, "288\n48\n2\n".repeat(100));
}

#[test]
fn a_data_set_keeps_its_columns_and_gets_the_rule() {
    let records = ["id,puzzle".to_owned(), format!("a,{PROPER}"), format!("b,{SMALL}")];
    let ran =
        feed(&mut ninefold(&["solve", "--to", "csv", "--rule", "diagonal"]), &records.join("\n"));
    let solved = format!("a,{PROPER},{}", CROSS_SOLUTIONS[0]);
    assert_eq!(ran.lines(), ["id,puzzle,solution", &solved, &format!("b,{SMALL},unsolvable")]);
}

#[test]
fn json_keeps_the_rules_so_that_it_reads_back() {
    let ran = run(&["check", "--json", "--rule", "anti-king", EMPTY], &[]);
    assert_eq!(
        object(&ran),
        json!({"puzzle": EMPTY, "rules": ["anti-king"], "status": "multiple"})
    );
    let converted = run(&["convert", "--json", "--rule", "diagonal", BLANK], &[]);
    assert_eq!(run(&["count"], &converted.lines()).out, "48\n");
}

#[test]
fn each_answer_in_json_reads_back_as_its_puzzle() {
    let killer = ["killer 3 r1c1 r1c2", "odd r1c1", "diagonal"];
    let puzzles =
        [SMALL, SMALL_SOLUTION, SOLUTION, TWO, NONE, BLANK].map(|line| with_rules(line, &[]));
    let variants = [PROPER, CROSS, SMALL, CROSS_SOLUTIONS[0]].map(|line| with_rules(line, &killer));
    for typed in puzzles.iter().chain(&variants) {
        let puzzle = run(&["convert", "--json", typed], &[]).out;
        for question in [&["candidates"][..], &["spare"], &["check", "--why"]] {
            let answer = run(&[question, &["--json", typed]].concat(), &[]);
            let again = run(&["convert", "--json"], &answer.lines());
            assert_eq!((&again.out, &*again.err), (&puzzle, ""), "{}", answer.out);
        }
    }
}

#[test]
fn a_variant_runs_out_of_time() {
    let ran =
        run(&["count", "--limit", ENDLESS, "--timeout", "0.05", "--rule", "anti-king", EMPTY], &[]);
    assert_eq!((&*ran.out, ran.status), ("timeout\n", 3));
}

#[test]
fn a_conflict_names_only_the_givens_and_rules_at_fault() {
    let rules = ["odd r4c4", "killer 3 r1c1 r1c2"];
    let ran = run(&["check", "--why", "--json", &with_rules("...1.........3..", &rules)], &[]);
    let why = &object(&ran)["why"];
    assert_eq!((&why["conflict"], &why["conflict_rules"]), (&json!(["r1c4"]), &json!([rules[1]])));
    assert_eq!(ran.status, 1);
    let ran = run(&["check", "--why", "--json", "--rule", "diagonal", "1..............1"], &[]);
    assert_eq!(object(&ran)["why"]["broken_rules"], json!(["diagonal"]));
}

#[test]
fn candidates_and_spare_give_each_puzzle_one_line() {
    let ran = run(&["candidates", "..1..4.....2.2..", NONE, "12"], &[]);
    assert_eq!(ran.lines()[..2], ["2 3 1 4 1 4 2 3 34 1 34 2 34 2 34 1", "unsolvable"]);
    let ran = run(&["candidates", "--json", "..1..4.....2.2.."], &[]);
    assert_eq!(object(&ran)["solution_digits"][8], json!([3, 4]));

    let ran = run(&["spare", UNIQUE, TWO, NONE], &[]);
    assert_eq!((ran.lines(), ran.status), (vec!["minimal", "multiple", "unsolvable"], 1));
    let input = ["--rule", "diagonal", "--rule", "odd r1c1", PROPER];
    assert_eq!(run(&[&["spare"], &input[..]].concat(), &[]).out, "spare - r1c1; odd r1c1\n");
    let found = object(&run(&[&["spare", "--json"], &input[..]].concat(), &[]));
    assert_eq!(
        [&found["spare_givens"], &found["spare_rules"], &found["complete"]],
        [&json!(["r1c1"]), &json!(["odd r1c1"]), &json!(true)]
    );
}

#[test]
fn hints_and_explanations_use_the_rules_and_give_no_rating() {
    for style in ["rating", "player"] {
        let ask = |question: &[&str]| {
            let ran = run(&[question, &["--style", style, "examples/killer.json"]].concat(), &[]);
            assert_eq!((&*ran.err, ran.status), ("", 0), "{question:?}");
            ran
        };
        let words = ask(&["explain"]).out;
        assert!(words.contains("Summary:") && words.contains("× Cage"), "{words}");
        assert!(!words.contains("Rating") && !words.contains("(0.0)"), "{words}");
        let path = object(&ask(&["explain", "--json"]));
        assert!(path["status"] == "unique" && path.get("rating").is_none());
        let steps = path["steps"].as_array().unwrap();
        assert!(steps.iter().all(|step| step["rating"].is_null()));
        assert_eq!(object(&ask(&["hint", "--json"]))["hint"], steps[0]["technique"]);
        let full = object(&ask(&["hint", "--full", "--json"]));
        assert_ne!(full["steps"].as_array().unwrap().last().unwrap()["placements"], json!([]));
    }
    let wrong = ["hint", "--rule", "diagonal", PROPER, "--progress", "123.3..........1"];
    assert_eq!(run(&wrong, &[]).out, "mistake - Wrong entries: r4c4.\n");
}

#[test]
fn what_knows_only_classic_rules_refuses_by_name() {
    for command in [
        &["rate"][..],
        &["race"],
        &["solve", "--lang", "python"],
        &["solve", "--algorithm", "fewest"],
        &["solve", "--to", "csv"],
        &["convert"],
        &["convert", "--to", "grid"],
        &["convert", "--to", "dimacs"],
    ] {
        let ran = run(&[command, &["--rule", "diagonal", PROPER]].concat(), &[]);
        assert!(ran.err.contains("the rule `diagonal`"), "{command:?}: {}", ran.err);
        assert!(ran.status == 2 && !ran.out.contains("123"), "{command:?}: {}", ran.out);
    }
}

#[test]
fn a_rule_that_is_unknown_or_does_not_fit_is_named() {
    let ran = run(&["solve", "--rule", "fog", SMALL], &[]);
    assert!(ran.err.contains("no rule named `fog`") && ran.err.contains("anti-knight"));
    assert_eq!((&*ran.out, ran.status), ("", 2));
    let ran = run(&["solve", "--rule", "diagonal,anti-king", SMALL], &[]);
    assert!(ran.err.contains("give each its own --rule"), "{}", ran.err);
    let ran = run(&["check", "--rule", "even r9c9", SMALL, UNIQUE], &[]);
    assert_eq!((ran.lines(), ran.status), (vec!["invalid", "unique"], 2));
    assert!(ran.err.contains("r9c9 lies outside the 4×4 grid"), "{}", ran.err);
}

#[test]
fn a_jigsaw_may_have_a_prime_side() {
    let rule = "jigsaw 11111 22222 33333 44444 55555";
    let ran = run(&["count", "--rule", rule, &format!("12345{}", ".".repeat(20))], &[]);
    // There are 161,280 Latin squares of this side, and 120 first rows.
    assert_eq!(ran.out, "1344\n");
}

#[test]
fn each_answer_that_may_leave_out_rules_gets_one_note() {
    let typed = json!({"puzzle": SMALL, "unread_rules": true}).to_string();
    for question in ["solve", "check", "count", "candidates", "spare", "rate"] {
        let ran = run(&[question], &[&typed, &with_rules(SMALL, &[]), &typed]);
        assert_eq!(ran.err.matches("drawings or scripts").count(), 2, "{}", ran.err);
        assert_eq!((ran.lines().len(), ran.status), (3, 0));
    }
    assert_eq!(object(&run(&["check", "--json", &typed], &[]))["unread_rules"], true);
}
