//! `rate`, `hint` and `explain`.

use serde_json::Value;

use super::*;

const FULL_BUT_ONE: &str = "412323411432321.";
/// No single is left here.
const STUCK: &str =
    "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

fn json(args: &[&str]) -> Value {
    serde_json::from_str(&run(args, &[]).out).unwrap()
}

/// The digit of `SOLUTION` in a cell such as `r3c4`.
fn solution_at(cell: &Value) -> &'static str {
    let cell = cell.as_str().unwrap().as_bytes();
    &SOLUTION[usize::from((cell[1] - b'1') * 9 + cell[3] - b'1')..][..1]
}

/// `SOLUTION` without its 1s and its first row, which singles fill in.
fn easy() -> String {
    ".".repeat(9) + &SOLUTION[9..].replace('1', ".")
}

#[test]
fn only_a_unique_puzzle_is_rated() {
    let ran = run(&["rate", FULL_BUT_ONE, TWO, NONE], &[]);
    assert_eq!(ran.lines(), ["1.0 1.0 1.0 easy full-house", "multiple", "unsolvable"]);
    assert_eq!(ran.status, 1);
    let rated = json(&["rate", "--json", FULL_BUT_ONE]);
    assert_eq!((&rated["rating"], &rated["lower_bound"]), (&1.0.into(), &false.into()));
    assert_eq!(json(&["rate", "--json", TWO]).get("rating"), None);
}

#[test]
fn a_file_is_rated_in_order_on_any_number_of_threads() {
    let easy = easy();
    let each = run(&["rate", &easy, TWO], &[]).out;
    for threads in ["1", "3"] {
        let ran = run(&["rate", "--threads", threads], &[&*easy, TWO].repeat(500));
        assert_eq!(ran.out, each.repeat(500));
    }
}

#[test]
fn a_nudge_keeps_the_cell_back_and_the_full_hint_gives_it() {
    let nudge = run(&["hint", FULL_BUT_ONE], &[]).out;
    assert!(nudge.starts_with("full-house - Look in ") && !nudge.contains("r4c4"), "{nudge}");
    assert!(!run(&["hint", "--json", FULL_BUT_ONE], &[]).out.contains("r4c4"));
    let full = run(&["hint", "--full", "--symbols", "WORD", FULL_BUT_ONE], &[]).out;
    assert!(full.ends_with("Put D in r4c4.\n"), "{full}");
}

#[test]
fn a_hint_starts_from_the_players_position() {
    let hint = |progress| run(&["hint", "--full", SMALL, "--progress", progress], &[]);
    assert!(hint(FULL_BUT_ONE).out.ends_with("Put 4 in r4c4.\n"));
    assert_eq!(hint("2..3..4114..3...").out, "mistake - Wrong entries: r1c1.\n");
    assert!(hint(SMALL_SOLUTION).out.starts_with("finished"));
    let misfit = hint(SOLUTION);
    assert_eq!((misfit.lines(), misfit.status), (vec!["invalid"], 2));
    assert!(misfit.err.contains("--progress does not fit"));
}

#[test]
fn a_full_hint_goes_on_to_a_placement() {
    let hint = json(&["hint", "--full", "--json", STUCK]);
    let (last, earlier) = hint["steps"].as_array().unwrap().split_last().unwrap();
    assert!(!earlier.is_empty() && earlier.iter().all(|step| step["placements"][0].is_null()));
    assert!(last["placements"][0].is_object());
}

#[test]
fn an_explanation_fills_every_cell_rightly() {
    let easy = easy();
    let explained = json(&["explain", "--json", &easy]);
    let steps = explained["steps"].as_array().unwrap();
    assert_eq!(steps.len(), easy.matches('.').count());
    for placed in steps.iter().map(|step| &step["placements"][0]) {
        assert_eq!(placed["digit"], solution_at(&placed["cell"]));
    }
    assert_eq!(explained["rating"], json(&["rate", "--json", &easy])["rating"]);
}

#[test]
fn a_trial_is_labelled() {
    let ran = run(&["explain", TWO, NONE], &[]);
    assert!(
        ran.out.contains("The techniques end here") && ran.out.contains("Trial: This is a trial")
    );
    assert!(ran.out.ends_with("more than one solution.\n\nunsolvable\n\n"), "{}", ran.out);
}

#[test]
fn a_hint_says_when_there_are_several_solutions() {
    for hint in [&["hint"][..], &["hint", "--full"]] {
        let ran = run(hint, &[TWO, FULL_BUT_ONE]);
        let said: Vec<_> = ran.out.lines().map(|line| line.contains("more than one")).collect();
        assert_eq!(said, [true, false]);
    }
}

#[test]
fn scores_that_the_techniques_do_not_reach_are_bounds() {
    let no_early_digit =
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
    let ran = run(&["rate", "--up-to", "9.4", no_early_digit, SMALL], &[]);
    assert_eq!(
        ran.out,
        format!("9.5+ 9.5+ 9.5+ extreme trial\n{}", run(&["rate", SMALL], &[]).out)
    );
    assert_eq!(run(&["rate", "--up-to", "hard", SMALL], &[]).status, 2);

    // Its whole rating takes many times as long.
    let cut_short = run(&["rate", "--threads", "1", "--timeout", "0.1", no_early_digit], &[]);
    assert!(
        cut_short.out.ends_with(" trial\n") && cut_short.out.contains('+'),
        "{}",
        cut_short.out
    );
    assert!(cut_short.err.contains("the rating is a lower bound"), "{}", cut_short.err);
}

#[test]
fn a_hard_puzzle_that_needs_its_pencil_marks_is_rated_in_full() {
    let marked = "...45.78....4..789....5.7.9..3.56.8...3.56..91..4.......3..67....3....89.2..5....\
        1.....78..2....789..34......2...6.8....4..........6.891....67......5.........6789\
        1...5..8......6...12..5...9......7...23.5...9..3.5..89...4.....1.3....89..3....89\
        1.3..6.8...3....89...4.....123.56...123.56..9..3.56..9.23.56.........7....3.56..9\
        ..3..67......5.........67.9.234.6..........8...34.6..9.23..6....234....91........\
        .2.........3.....91....6..91.3456...1.3.56..9......7.........8...34....9..3456..9\
        ..34567....34..7.........8.1.3456...1.3.56....2...............91.34.......345.7..\
        ..345.7..1.........2..5.7..........9..3.5......345..8..23.5.7.......6.....345.78.\
        ........9.234......2..56...1.3456.8.......7....3456.8.123.5....1234...8...345..8.";
    assert_eq!(run(&["rate", marked], &[]).out, "9.5 1.2 1.2 extreme dynamic-chains\n");
}

#[test]
fn marks_may_be_taken_as_notes() {
    let noted = small_with_a_note();
    assert!(run(&["hint"], &[&noted]).out.starts_with("mistake - Pencil marks"));
    assert_eq!(run(&["explain", "--marks", "candidates"], &[&noted]).out, "unsolvable\n\n");
    for command in [&["hint"][..], &["hint", "--full"], &["explain"]] {
        let as_notes = run(&[command, &["--marks", "notes"]].concat(), &[&noted]);
        assert_eq!((as_notes.out, as_notes.status), (run(command, &[SMALL]).out, 0));
    }
    let apart = run(&["hint", "--marks", "notes", SMALL, "--progress", &noted], &[]);
    assert_eq!(apart.out, run(&["hint", SMALL], &[]).out);
    assert_eq!(run(&["hint", "--marks", "some", SMALL], &[]).status, 2);
}

#[test]
fn notes_that_are_left_out_stay_out_of_a_full_hint() {
    let solution = run(&["solve", STUCK], &[]).out;
    // Right but partial: only the first row has marks.
    let marks = solution.bytes().take(81).enumerate();
    let marks = marks.map(|(cell, digit)| Vec::from_iter((cell < 9).then(|| digit - b'0')));
    let noted = serde_json::json!({"puzzle": STUCK, "pencil_marks": Vec::from_iter(marks)});
    let ran = run(&["hint", "--full", "--marks", "notes"], &[&noted.to_string()]);
    assert_eq!(ran.out, run(&["hint", "--full", STUCK], &[]).out);
}

#[test]
fn the_players_style_names_a_pattern_and_keeps_the_rating() {
    let puzzle =
        "..4..5.....3.8.2..2.....36.31.75.....8..6..3.....13.79.36.....4..5.7.8.....5..7..";
    let (players, rated) = (
        json(&["explain", "--json", "--style", "player", puzzle]),
        json(&["rate", "--json", puzzle]),
    );
    assert_eq!(players["rating"], rated["rating"]);
    let mut steps = players["steps"].as_array().unwrap().iter();
    let step = steps.find(|step| step["technique"] == "skyscraper").unwrap();
    assert!(step["rating"].is_null());
    let eureka = format!(" Eureka: {}\n", step["eureka"].as_str().unwrap());
    assert!(run(&["explain", "--style", "player", puzzle], &[]).out.contains(&eureka));
}
