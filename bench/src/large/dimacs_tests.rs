//! CaDiCaL reads what `convert --to dimacs` writes.

use ninefold::{Puzzle, Shape};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::board::Board;
use super::generate;

fn model(puzzle: &Puzzle) -> Option<Board> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let mut text = Vec::new();
    ninefold::format::write_dimacs(puzzle, &mut text).unwrap();
    std::io::Write::write_all(&mut file, &text).unwrap();
    let mut solver: cadical::Solver = cadical::Solver::new();
    solver.read_dimacs(file.path()).unwrap();
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    solver.solve().unwrap().then(|| {
        let holds = |cell, bit| solver.value((cell * side + bit + 1) as i32) == Some(true);
        let mask = |cell| (0..side).filter(|&bit| holds(cell, bit)).map(|bit| 1 << bit).sum();
        Board { shape, cells: (0..side * side).map(mask).collect() }
    })
}

#[test]
fn the_model_is_the_solution_and_a_wrong_mark_or_entry_leaves_none() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for (rows, columns) in [(2, 2), (3, 2), (3, 3), (3, 4)] {
        let grid = generate::grid(Shape::new(rows, columns).unwrap(), random);
        let mut board = generate::proper(&grid, 40, random).unwrap();
        let puzzle = board.to_puzzle().unwrap();
        assert_eq!(model(&puzzle).as_ref(), Some(&grid));

        let blank = board.cells.iter().position(|mask| !mask.is_power_of_two()).unwrap();
        board.cells[blank] &= !grid.cells[blank];
        assert_eq!(model(&board.to_puzzle().unwrap()), None);
        let mut entries = vec![0; grid.cells.len()];
        entries[blank] = board.cells[blank].trailing_zeros() as u8 + 1;
        assert_eq!(model(&puzzle.with_entries(&entries).unwrap()), None);
    }
}
