//! Counting solutions, against the crate `sudoku`.

use std::fs::{self, File};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::board::{BLANK, Board};
use crate::options::Options;
use crate::sets::Source;
use crate::{race, reference, report};

const LIMIT: usize = 100_000_000;
/// A sparse board from norvig.com/sudoku.html with two more givens, and its number of solutions.
const OPEN_BOARD: (&str, usize) = (
    "41...6....59.....82....8....45........3........6..3.54...325..6..................",
    11_568_132,
);

pub fn run(options: &Options) -> Result<()> {
    let open = ("one board with 11,568,132 solutions", vec![(OPEN_BOARD.0.into(), OPEN_BOARD.1)]);
    let mut rows = vec![["counting", "ninefold", "sudoku", "ratio"].map(String::from).to_vec()];
    for (name, cases) in [many_solutions(options)?, open] {
        eprintln!("counting: {name}");
        let [ours, theirs] = race_on(&cases, options)?;
        rows.push(vec![
            name.into(),
            format!("{ours:.1?}"),
            format!("{theirs:.1?}"),
            format!("{:.2}×", theirs.div_duration_f64(ours)),
        ]);
    }
    println!("{}", report::table(&rows, 1));
    Ok(())
}

/// A puzzle and its number of solutions.
type Counted = (String, usize);

fn many_solutions(options: &Options) -> Result<(&'static str, Vec<Counted>)> {
    let files = options.classic_files();
    let Some(path) = files.iter().find(|path| path.ends_with("many-solutions.txt")) else {
        let loosen = |mut board: Board| {
            board
                .0
                .iter_mut()
                .filter(|cell| **cell != BLANK)
                .take(1)
                .for_each(|cell| *cell = BLANK);
            (board.to_string(), reference::solutions(&board, LIMIT).len())
        };
        let set = Source::minimal().load(options.count.get().min(1000), options.seed)?;
        return Ok((
            "minimal, less a given",
            set.cases().map(|case| loosen(case.puzzle)).collect(),
        ));
    };
    let parse = |line: &str| {
        let counted = line
            .split_once(' ')
            .and_then(|(puzzle, count)| Some((puzzle.into(), count.trim().parse().ok()?)));
        counted.with_context(|| format!("{}: {line:?} is not a puzzle and a count", path.display()))
    };
    let text = fs::read_to_string(path)?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(("many-solutions", lines.map(parse).collect::<Result<_>>()?))
}

fn race_on(cases: &[Counted], options: &Options) -> Result<[Duration; 2]> {
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("in"), folder.path().join("out"));
    fs::write(&input, cases.iter().flat_map(|(puzzle, _)| [puzzle, "\n"]).collect::<String>())?;
    let mut commands = [Command::new(&options.ninefold), Command::new(&options.rival)];
    commands[0].args(["count", "--threads", "1", "--limit"]);
    commands[1].arg("count");
    for command in &mut commands {
        command.arg(LIMIT.to_string()).arg(&input);
    }
    let mut best = [Duration::MAX; 2];
    for _ in 0..options.runs.get() {
        for (command, best) in commands.iter_mut().zip(&mut best) {
            let (time, status) = race::time(
                command.stdout(File::create(&output)?),
                Duration::from_secs(options.timeout.get()),
            )?;
            ensure!(status.success(), "{:?} ended with {status}", command.get_program());
            let text = fs::read_to_string(&output)?;
            let counts = text.lines().map(|line| line.trim_end_matches('+').parse().ok());
            ensure!(
                counts.eq(cases.iter().map(|&(_, count)| Some(count))),
                "{:?} counted wrongly",
                command.get_program()
            );
            *best = time.min(*best);
        }
    }
    Ok(best)
}
