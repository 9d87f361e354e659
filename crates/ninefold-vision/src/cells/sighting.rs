//! Turns a grid upright, and looks at each of its cells.

use std::cmp::Reverse;

use super::network::{BLANK, CLASSES, Network, OTHER};
use super::patch::Patch;
use crate::grid::Mesh;
use crate::pixels::{Picture, Pyramid};

/// How many cells are read in each of the four turns.
const TURNED_CELLS: usize = 10;
/// A cell with less than this share of the usual ink is blank, and the network is spared.
const NO_INK: f32 = 0.08;
/// As shares of the digits' usual height: a lower symbol is a pencil mark, and a higher one a digit.
const MARK_HEIGHT: f32 = 0.6;
const DIGIT_HEIGHT: f32 = 0.72;

/// What one cell shows.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// The chance of each class.
    pub chances: [f32; CLASSES],
    pub is_by_hand: bool,
    /// Of its ink: red, green and blue.
    pub colour: [f32; 3],
    /// From 0 to about 1: how much its ink stands out.
    pub strength: f32,
    /// The width of its strokes, in cells.
    pub weight: f32,
    height: f32,
}

/// The mesh upright, and what its cells show in reading order.
pub fn look(picture: &Picture, pyramid: &Pyramid, mesh: &Mesh) -> (Mesh, Vec<Sighting>) {
    let (network, side) = (Network::new(), mesh.rows());
    let cut = |mesh: &Mesh| Vec::from_iter((0..side * side).map(|it| Patch::cut(pyramid, mesh, it)));
    let mut patches = cut(mesh);
    let mut by_strength = Vec::from_iter(0..patches.len());
    by_strength.sort_by_cached_key(|&cell| Reverse((patches[cell].strength * 1e4) as u32));
    // Every puzzle has digits in more than an eighth of its cells.
    let usual = patches[by_strength[patches.len() / 8]].strength;

    // The cells are taken from all over, since the strongest may all be the same digit.
    let inked = by_strength.iter().take_while(|&&cell| patches[cell].strength >= 0.7 * usual);
    let inked = Vec::from_iter(inked.copied());
    let samples = inked.iter().step_by(inked.len().div_ceil(TURNED_CELLS).max(1));
    let oddness = |turns: usize| -> f32 {
        let guess = |&cell: &usize| {
            let alone = mesh.square(cell / side, cell % side, 1).turned(turns);
            network.guess(&Patch::cut(pyramid, &alone, 0).levelled(usual)).chances[OTHER]
        };
        samples.clone().map(guess).sum()
    };
    let upright = oddness(0);
    let others = (1..4).filter(|_| upright > 0.2).map(|turns| (oddness(turns) + 0.2, turns));
    let (_, turns) = others.fold((upright, 0), |best, next| if next < best { next } else { best });
    let mesh = mesh.turned(turns);
    if turns > 0 {
        patches = cut(&mesh);
    }

    let sight = |patch: &Patch| Sighting::of(patch, picture, &network, usual);
    let mut sightings = Vec::from_iter(patches.iter().map(sight));
    blank_pencil_marks(&mut sightings);
    (mesh, sightings)
}

impl Sighting {
    fn of(patch: &Patch, picture: &Picture, network: &Network, usual: f32) -> Self {
        let mut sighting = Self::blank();
        if patch.strength >= NO_INK * usual {
            let guess = network.guess(&patch.levelled(usual));
            sighting = Self {
                chances: guess.chances,
                is_by_hand: guess.is_by_hand,
                colour: patch.colour(picture),
                strength: patch.strength,
                weight: patch.weight(),
                height: guess.height,
            };
        }
        sighting
    }

    pub fn blank() -> Self {
        let chances = std::array::from_fn(|class| f32::from(class == BLANK));
        Self { chances, is_by_hand: false, colour: [0.0; 3], strength: 0.0, weight: 0.0, height: 0.0 }
    }
}

/// A lone mark in the middle of a cell differs from a digit only in its size.
fn blank_pencil_marks(sightings: &mut [Sighting]) {
    let printed = sightings.iter().filter(|it| it.chances[BLANK] < 0.5 && !it.is_by_hand);
    let mut heights = Vec::from_iter(printed.map(|it| it.height));
    if heights.is_empty() {
        return;
    }
    let rank = heights.len() * 3 / 4;
    let usual = *heights.select_nth_unstable_by(rank, f32::total_cmp).1;
    for sighting in sightings.iter_mut().filter(|it| it.chances[BLANK] < 0.99) {
        let share = (sighting.height / usual - MARK_HEIGHT) / (DIGIT_HEIGHT - MARK_HEIGHT);
        let is_digit = share.clamp(0.0, 1.0);
        sighting.chances.iter_mut().for_each(|chance| *chance *= is_digit);
        sighting.chances[BLANK] += 1.0 - is_digit;
    }
}
