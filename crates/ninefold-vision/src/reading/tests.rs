use super::*;
use crate::cells::{BLANK, ZERO};

const PUZZLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const BLUE: [f32; 3] = [40.0, 90.0, 210.0];

/// A cell with these chances of these digits, where 0 is a blank.
fn cell(chances: &[(usize, f32)]) -> Sighting {
    let mut sighting = Sighting::blank();
    sighting.chances[BLANK] = 0.0;
    for &(digit, chance) in chances {
        sighting.chances[if digit == 0 { BLANK } else { ZERO + digit }] = chance;
    }
    sighting
}

fn read(changes: &[(usize, Sighting)]) -> Reading {
    let sure = |symbol: char| cell(&[(symbol.to_digit(10).unwrap_or(0) as usize, 1.0)]);
    let mut sightings = Vec::from_iter(PUZZLE.chars().map(sure));
    changes.iter().for_each(|(at, sighting)| sightings[*at] = sighting.clone());
    Reading::of(&sightings, &[Shape::CLASSIC]).unwrap()
}

#[test]
fn the_likeliest_reading_with_one_solution_wins() {
    let reading = read(&[(0, cell(&[(3, 0.7), (8, 0.3)])), (11, cell(&[(0, 0.9), (3, 0.1)]))]);
    assert_eq!(reading.puzzle.to_string(), PUZZLE);
    assert_eq!(reading.changed, [(0, 3), (11, 0)]);
    assert!(reading.is_unique() && reading.confidence[0] < SURE);
}

#[test]
fn a_cell_that_is_sure_is_never_changed() {
    let reading = read(&[(0, cell(&[(3, 0.99), (8, 0.01)]))]);
    assert_eq!((reading.changed.len(), reading.solutions), (0, Some(0)));
}

#[test]
fn a_doubtful_cell_stays_if_it_gives_one_solution() {
    let reading = read(&[(1, cell(&[(1, 0.6), (0, 0.4)]))]);
    assert_eq!((reading.changed.len(), reading.puzzle.givens().digits()[1]), (0, 1));
}

#[test]
fn a_players_mistake_is_kept_even_if_it_is_doubtful() {
    // The solution has a 1 there.
    let mut entry = cell(&[(2, 0.6), (1, 0.4)]);
    entry.colour = BLUE;
    let reading = read(&[(1, entry)]);
    assert_eq!(reading.puzzle.givens().to_string(), PUZZLE);
    assert_eq!((reading.changed.len(), reading.puzzle.filled().digits()[1]), (0, 2));
}

#[test]
fn a_lone_handwritten_digit_is_not_mended() {
    let mut entry = cell(&[(2, 0.6), (1, 0.4)]);
    entry.is_by_hand = true;
    let reading = read(&[(1, entry)]);
    assert_eq!((reading.changed.len(), reading.solutions), (0, Some(0)));
}

#[test]
fn a_highlighted_given_stays_a_given_with_a_note() {
    let mut given = cell(&[(8, 1.0)]);
    given.colour = BLUE;
    let reading = read(&[(0, given)]);
    assert_eq!(reading.puzzle.givens().to_string(), PUZZLE);
    assert!(reading.notes()[0].starts_with("counted r1c1 among the givens"));
}

#[test]
fn of_two_digits_that_are_marked_as_a_clash_the_given_is_found() {
    let marked = |digit| {
        let mut sighting = cell(&[(digit, 1.0)]);
        sighting.colour = BLUE;
        sighting
    };
    let reading = read(&[(0, marked(8)), (1, marked(8)), (2, marked(2)), (3, marked(7))]);
    assert_eq!(reading.puzzle.givens().to_string(), PUZZLE);
}
