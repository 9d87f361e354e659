//! What a person sees, through a pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use super::*;

fn terminal(args: &[&str], colour: bool) -> PtySession {
    let mut command = program();
    command.args(args).env_clear().env("TERM", "xterm");
    if !colour {
        command.env("NO_COLOR", "1");
    }
    spawn_command(command, Some(60_000)).unwrap()
}

/// The screen without its frame, whose characters the terminal library takes byte by byte.
fn screen(args: &[&str], colour: bool) -> String {
    terminal(args, colour).exp_eof().unwrap().chars().filter(char::is_ascii).collect()
}

#[test]
fn givens_are_set_apart_with_and_without_colour() {
    assert!(screen(&["solve", UNIQUE], true).contains("\x1b[1m8\x1b[0m \x1b[36m1\x1b[0m"));
    let plain = screen(&["solve", UNIQUE], false);
    assert!(plain.contains("[8] 1  2 ") && !plain.contains('\x1b'));
    assert!(plain.contains("This is the only solution."));
}

#[test]
fn a_person_gets_the_same_solution_and_is_told_of_others() {
    let drawn = screen(&["solve", EMPTY], false);
    let digits: String =
        drawn.lines().skip(1).flat_map(str::chars).filter(char::is_ascii_digit).collect();
    assert_eq!(digits + "\n", run(&["solve", EMPTY], &[]).out);
    assert!(drawn.contains("not the only one"));
    assert!(
        screen(&["count", "--limit", "1234", EMPTY], false).contains("At least 1,234 solutions")
    );
}

#[test]
fn typed_puzzles_are_answered_as_they_come() {
    let mut session = terminal(&["check"], false);
    session.exp_string("Type or paste").unwrap();
    session.send_line(NONE).unwrap();
    session.exp_string("has no solution").unwrap();
    session.send_control('d').unwrap();
    session.exp_eof().unwrap();
}

#[test]
fn long_work_shows_progress_and_an_interrupt_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out");
    let mut session =
        terminal(&["count", "--limit", ENDLESS, TWO, EMPTY, "-o", output.to_str().unwrap()], false);
    session.exp_string(" s, 1 puzzle done").unwrap();
    assert!(!output.exists());
    session.send_control('c').unwrap();
    session.exp_eof().unwrap();
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn foreign_text_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a\u{202e}\u{9b}.csv");
    std::fs::write(&path, format!("note,puzzle\n\u{202e}\u{9b}\x1b[2J,{SMALL}\n")).unwrap();
    let (path, symbols) = (path.to_str().unwrap(), "AB\u{202e}D");
    for args in [
        &["solve", path][..],
        &["solve", "--to", "csv", path],
        &["solve", "missing\u{202e}\u{9b}"],
        &["solve", "--symbols", symbols, SMALL],
        &["solve", "--json", "--symbols", symbols, SMALL],
        &["hint", "--full", "--symbols", symbols, SMALL],
        &["explain", "--symbols", symbols, SMALL],
        &["generate", "--size", "4", "--givens", "14", "--symbols", symbols],
        &["solve", "--box", "\u{202e}\u{9b}", SMALL],
        &["print", "--title", "a", "-o", "missing\u{202e}/book.pdf", SMALL],
    ] {
        // Each character of this stands for a byte.
        let bytes = terminal(args, true).exp_eof().unwrap().chars().map(|c| c as u8).collect();
        let shown = String::from_utf8(bytes).unwrap();
        let is_raw = shown.contains(['\u{202e}', '\u{9b}']) || shown.contains("\x1b[2J");
        assert!(shown.contains("202e") && !is_raw, "{args:?}: {shown:?}");
    }
}

#[test]
fn blamed_marks_point_to_notes_and_a_drawing_has_the_candidates_that_were_used() {
    let hint = |args: &[&str], progress: &str| {
        screen(&[&["hint", "--progress", progress], args].concat(), false)
    };
    assert!(hint(&[SMALL], &small_with_a_note()).contains("--marks notes"));
    assert!(!hint(&[SMALL], "2..3..4114..3...").contains("--marks notes"));

    // Its first step needs candidates, and the player has noted only one of those of r1c2.
    let stuck = "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";
    let noted =
        format!(r#"{{"puzzle": "{stuck}", "pencil_marks": [[], [3]{}]}}"#, ", []".repeat(79));
    let drawn = hint(&["--full", "--marks", "notes", stuck], &noted);
    assert!(drawn.contains("the rest are candidates"), "{drawn}");
    assert_eq!(drawn, screen(&["hint", "--full", stuck], false));
}

#[test]
fn a_hidden_single_that_rests_on_marks_is_drawn_with_them() {
    let marked = format!(
        r#"{{"puzzle": "{}", "pencil_marks": [[], [2, 3], [2, 4], [3, 4]{}]}}"#,
        ".".repeat(16),
        ", []".repeat(12)
    );
    let drawn = screen(&["hint", "--full", &marked], false);
    assert!(
        drawn.contains("Hidden single") && drawn.contains("the rest are candidates"),
        "{drawn}"
    );
}

#[test]
fn a_drawn_variant_is_never_read_back_as_a_classic_puzzle_in_silence() {
    for rule in
        ["odd r1c1", "no-boxes", "anti-king", "killer 3 r1c1 r1c2", "jigsaw 1122112233443344"]
    {
        let drawn =
            terminal(&["count", "--rule", rule, "12......4......."], false).exp_eof().unwrap();
        let drawn = String::from_utf8(drawn.chars().map(|byte| byte as u8).collect()).unwrap();
        assert!(drawn.contains(&format!("Rules: {}", rule.split(' ').next().unwrap())), "{drawn}");
        let read = feed(&mut ninefold(&["count"]), &drawn);
        assert!(read.err.contains("may state a rule"), "{drawn}{}", read.err);
    }
}

#[test]
fn rules_that_are_not_drawn_are_spelt_out_or_else_counted() {
    let few = ["count", "--rule", "killer 3 r1c1 r1c2", "--rule", "odd r1c1", "12......4......."];
    assert!(screen(&few, false).contains("Rules: killer, as drawn; odd r1c1."));
    let many = [&few[..], &["--rule", "thermo r1c1 r1c2"].repeat(120)].concat();
    assert!(screen(&many, false).contains("Rules: killer, as drawn; odd; 120  thermo."));
}

#[test]
fn a_search_is_played_in_place_unless_colour_is_off() {
    let trace = ["solve", "--algorithm", "backtrack", "--trace", SMALL];
    let played = screen(&trace, true);
    assert_eq!(played.matches("F\x1b[J").count(), 14);
    assert!(played.contains("is emptied") && played.contains("backtrack: 12 steps."));
    let listed = screen(&trace, false);
    assert!(listed.matches("undo r").count() == 2 && !listed.contains('\x1b'));
}
