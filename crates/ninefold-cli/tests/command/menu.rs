//! The menu, through a pseudo-terminal.

use std::ffi::OsStr;
use std::fs;

use rexpect::session::{PtySession, spawn_command};

use super::children::{HANG, StandIn};
use super::*;

fn menu(python: impl AsRef<OsStr>) -> PtySession {
    let mut command = program();
    command.current_dir(root()).env("NO_COLOR", "1").env("TERM", "xterm");
    command.env("NINEFOLD_PYTHON", python);
    spawn_command(command, Some(60_000)).unwrap()
}

/// Waits for each text, and types its answer.
fn talk(session: &mut PtySession, turns: &[(&str, &str)]) {
    for (text, answer) in turns {
        session.exp_string(text).unwrap();
        session.send_line(answer).unwrap();
    }
}

#[test]
fn an_example_a_paste_and_a_file_are_solved() {
    let grid = fs::read_to_string(root().join("examples/classic.txt")).unwrap();
    let mut session = menu("python3");
    for (puzzle, language, row, summary) in [
        ("", "c", "[5][4][3][C]", "Solved. C, singles: "),
        (grid.trim_end(), "rust", "[8] 1  2 ", "Solved. Rust, singles: "),
        ("examples/six.txt", "3", "[2][3]", "Solved. Python, singles: "),
        (NONE, "rust", "1 2 3", "no solution. Rust"),
    ] {
        talk(
            &mut session,
            &[("Puzzle [1]", puzzle), ("Language [", language), ("Algorithm [", "")],
        );
        assert!(session.exp_string(summary).unwrap().contains(row));
        talk(&mut session, &[("Again", "")]);
    }
    talk(&mut session, &[("Puzzle [1]", "q")]);
    session.exp_eof().unwrap();
}

#[test]
fn bad_input_asks_again() {
    let turns = [
        ("Puzzle [1]", "no-such.txt"),
        ("did not work: no-such.txt", &UNIQUE[1..]),
        ("did not work: line 1", SMALL),
        ("An empty line ends", ""),
        ("python      (missing)", "python"),
        ("no-such-python", "9"),
        ("from 1 to 6", "rust"),
        ("Algorithm [", "fewest"),
        ("fewest: 10 steps", "q"),
    ];
    let mut session = menu("no-such-python");
    talk(&mut session, &turns);
    session.exp_eof().unwrap();
}

#[test]
fn ctrl_c_ends_the_child() {
    let stand_in = StandIn::new(HANG);
    let mut session = menu(stand_in.path());
    talk(&mut session, &[("Puzzle [1]", ""), ("Language [", "python"), ("Algorithm [", "")]);
    session.exp_string("Running Python").unwrap();
    stand_in.pid();
    session.send_control('c').unwrap();
    session.exp_eof().unwrap();
    stand_in.assert_gone();
}
