//! The crate `sudoku` as a command: `rival-sudoku solve|check FILE` prints a line per puzzle.
//! So does `rival-sudoku count LIMIT FILE`. `rival-sudoku generate COUNT` prints new puzzles.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use sudoku::{Sudoku, Symmetry};

const BUFFER_BYTES: usize = 1 << 16;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [question, file] if question == "solve" => answer_each(file, solve),
        [question, file] if question == "check" => answer_each(file, check),
        [question, limit, file] if question == "count" => {
            let limit = limit.parse()?;
            answer_each(file, |puzzle, output| {
                write!(output, "{}", puzzle.solutions_count_up_to(limit))
            })
        }
        [task, count] if task == "generate" => generate(count.parse()?),
        _ => Err("expected solve FILE, check FILE, count LIMIT FILE or generate COUNT".into()),
    }
}

type Output = BufWriter<io::StdoutLock<'static>>;

fn answer_each(
    file: &str,
    answer: impl Fn(Sudoku, &mut Output) -> io::Result<()>,
) -> Result<(), Box<dyn Error>> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, File::open(file)?);
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        answer(Sudoku::from_str_line(line.trim_end())?, &mut output)?;
        output.write_all(b"\n")?;
        line.clear();
    }
    Ok(output.flush()?)
}

fn generate(count: usize) -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    for _ in 0..count {
        // Its default is a half turn, which leaves spare givens.
        let puzzle = Sudoku::generate_with_symmetry(Symmetry::None);
        output.write_all(&puzzle.to_bytes().map(|digit| b'0' + digit))?;
        output.write_all(b"\n")?;
    }
    Ok(output.flush()?)
}

fn solve(puzzle: Sudoku, output: &mut Output) -> io::Result<()> {
    match puzzle.some_solution() {
        Some(solution) => output.write_all(&solution.to_bytes().map(|digit| b'0' + digit)),
        None => output.write_all(b"unsolvable"),
    }
}

fn check(puzzle: Sudoku, output: &mut Output) -> io::Result<()> {
    output.write_all(match puzzle.solutions_count_up_to(2) {
        0 => b"unsolvable",
        1 => b"unique",
        _ => b"multiple",
    })
}
