//! The command, run as its users run it.

#[cfg(unix)]
mod children;
mod collections;
mod contract;
mod documents;
mod files;
mod formats;
mod generating;
mod languages;
#[cfg(unix)]
mod menu;
mod parallel;
mod pictures;
mod printing;
mod public_sets;
mod reasoning;
mod streams;
#[cfg(unix)]
mod terminal;
mod variants;
mod workbooks;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SMALL: &str = "...3..4114..3...";
const SMALL_SOLUTION: &str = "4123234114323214";
const UNIQUE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const TWO: &str =
    "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
const NONE: &str =
    "12345678.........9...............................................................";
const EMPTY: &str =
    ".................................................................................";
/// No count of the empty grid gets this far.
const ENDLESS: &str = "18446744073709551615";

/// `SMALL` with a 2 pencilled into r1c1, where 4 belongs.
fn small_with_a_note() -> String {
    format!(r#"{{"puzzle": "{SMALL}", "pencil_marks": [[2]{}]}}"#, ", []".repeat(15))
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn program() -> Command {
    // A test run in the background ignores Ctrl-C, and its children would too. A handler that does
    // the usual thing is not inherited.
    #[cfg(unix)]
    {
        static HEEDED: std::sync::Once = std::sync::Once::new();
        HEEDED.call_once(|| {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always)
                .unwrap();
        });
    }
    Command::new(env!("CARGO_BIN_EXE_ninefold"))
}

fn ninefold(args: &[&str]) -> Command {
    let mut command = program();
    command.args(args).current_dir(root());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

struct Ran {
    out: String,
    err: String,
    status: i32,
}

impl Ran {
    fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }
}

fn feed(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let (stdin, input) = (child.stdin.take(), input.to_owned());
    std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        out: text(output.stdout),
        err: text(output.stderr),
        status: output.status.code().unwrap(),
    }
}

fn run(args: &[&str], lines: &[&str]) -> Ran {
    feed(&mut ninefold(args), &lines.join("\n"))
}

/// Checks a solution as text, with no help from the library.
fn solves(puzzle: &str, solution: &str) -> bool {
    let (givens, cells) = (puzzle.as_bytes(), solution.as_bytes());
    let side = givens.len().isqrt();
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap();
    let mut seen = vec![0_u128; 3 * side];
    for (cell, &symbol) in cells.iter().enumerate().take(givens.len()) {
        let (row, column) = (cell / side, cell % side);
        for unit in
            [row, side + column, 2 * side + row / height * height + column / (side / height)]
        {
            seen[unit] |= 1 << symbol;
        }
    }
    cells.len() == givens.len()
        && !solution.contains('.')
        && seen.iter().all(|&unit| unit == seen[0] && unit.count_ones() as usize == side)
        && givens.iter().zip(cells).all(|(&given, &cell)| given == b'.' || given == cell)
}
