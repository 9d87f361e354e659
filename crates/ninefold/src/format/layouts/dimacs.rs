//! A puzzle as a formula for SAT solvers.

use std::io::{self, BufWriter, Write};

use crate::Puzzle;

/// Writes `puzzle` as DIMACS CNF, whose models are its solutions. Entries and pencil marks count.
///
/// In an n×n grid, variable ((r − 1) × n + c − 1) × n + d says that row r, column c holds digit d.
/// Nothing is deduced beforehand. The text is written in pieces: a 64×64 takes over 500 MB.
///
/// ```
/// let mut text = Vec::new();
/// ninefold::format::write_dimacs(&"...3..4114..3...".parse()?, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("p cnf 64 466\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the puzzle is a variant, or `out` fails.
pub fn write_dimacs(puzzle: &Puzzle, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let puzzle = puzzle
        .variant_free()
        .map_err(|why| io::Error::new(io::ErrorKind::InvalidInput, why.by("the format dimacs")))?;
    let shape = puzzle.shape();
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let variable = |cell: usize, digit: usize| cell * side + digit + 1;
    let mut excluded = Vec::new();
    for (cell, candidates) in puzzle.candidates().enumerate() {
        let digits = (0..side).filter(|digit| candidates >> digit & 1 == 0);
        excluded.extend(digits.map(|digit| variable(cell, digit)));
    }
    let clauses = excluded.len() + 4 * side * side * (1 + side * (side - 1) / 2);
    writeln!(
        out,
        "c Sudoku, {side}x{side}, with boxes of {height} rows and {width} columns.\n\
         c Variable ((r - 1) * {side} + c - 1) * {side} + d: row r, column c holds digit d, all from 1.\n\
         c Unit clauses rule out what givens, entries and pencil marks forbid in their own cells.\n\
         c Then each cell has exactly one digit, and each row, column and box each digit once.\n\
         p cnf {} {clauses}",
        side.pow(3)
    )?;
    excluded.iter().try_for_each(|variable| writeln!(out, "-{variable} 0"))?;
    for cell in 0..side * side {
        exactly_one((0..side).map(|digit| variable(cell, digit)), &mut out)?;
    }
    for cells in shape.units() {
        for digit in 0..side {
            exactly_one(cells.clone().map(|cell| variable(cell, digit)), &mut out)?;
        }
    }
    out.flush()
}

fn exactly_one(variables: impl Iterator<Item = usize>, out: &mut impl Write) -> io::Result<()> {
    let names: Vec<String> = variables.map(|variable| variable.to_string()).collect();
    writeln!(out, "{} 0", names.join(" "))?;
    for (index, first) in names.iter().enumerate() {
        names[index + 1..].iter().try_for_each(|second| writeln!(out, "-{first} -{second} 0"))?;
    }
    Ok(())
}
