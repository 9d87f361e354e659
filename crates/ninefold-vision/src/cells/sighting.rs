//! Turns a grid upright, and looks at each of its cells.

use super::network::{BLANK, CLASSES, Guess, Network, OTHER};
use super::patch::Patch;
use crate::grid::Mesh;
use crate::pixels::{Picture, Pyramid};
use crate::quantile::quantile;

/// How many cells are looked at to find the digits' size, and which way is up.
const SAMPLES: usize = 12;
/// Digits below this share of a cell's height are enlarged to that one.
const SMALL_HEIGHT: f32 = 0.34;
const ZOOMED_HEIGHT: f32 = 0.5;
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
    /// From 0 to 1: how deep its ink is, whatever the ground.
    pub depth: f32,
    /// The grey of the cell itself.
    pub ground: f32,
    /// The width of its strokes, in cells.
    pub weight: f32,
    height: f32,
}

/// The mesh upright, and what its cells show in reading order.
pub fn look(picture: &Picture, pyramid: &Pyramid, mesh: &Mesh) -> (Mesh, Vec<Sighting>) {
    let cells = mesh.cells();
    let strengths = Vec::from_iter(cells.iter().map(|it| Patch::cut(pyramid, it, 1.0).strength));
    // Every puzzle has digits in more than an eighth of its cells.
    let usual = quantile(strengths.clone(), 0.875);
    let mut eye = Eye { picture, pyramid, network: Network::new(), usual, zoom: 1.0 };

    let inked = cells.iter().zip(strengths).filter(|it| it.1 >= 0.7 * usual).map(|it| it.0);
    let inked = Vec::from_iter(inked);
    let samples = Vec::from_iter(inked.iter().step_by(inked.len().div_ceil(SAMPLES)).copied());
    let mut guesses = Vec::from_iter(samples.iter().map(|cell| eye.guess(cell, 1.0).1));
    let symbols = guesses.iter().filter(|it| it.chances[BLANK] < 0.5);
    let height = quantile(symbols.map(|it| it.height).collect(), 0.75);
    if (0.1..SMALL_HEIGHT).contains(&height) {
        eye.zoom = ZOOMED_HEIGHT / height;
        guesses = samples.iter().map(|cell| eye.guess(cell, eye.zoom).1).collect();
    }

    let mesh = mesh.turned(eye.turns(&samples, &guesses));
    let mut sightings = Vec::from_iter(mesh.cells().iter().map(|cell| eye.sight(cell)));
    blank_pencil_marks(&mut sightings);
    (mesh, sightings)
}

struct Eye<'a> {
    picture: &'a Picture,
    pyramid: &'a Pyramid,
    network: Network,
    /// The strength of the grid's ink.
    usual: f32,
    /// How much nearer its digits are looked at.
    zoom: f32,
}

impl Eye<'_> {
    fn guess(&self, cell: &Mesh, zoom: f32) -> (Patch, Guess) {
        let patch = Patch::cut(self.pyramid, cell, zoom);
        let guess = self.network.guess(&patch.levelled(self.usual));
        (patch, guess)
    }

    /// The quarter turns after which the fewest samples look odd. In doubt that is none.
    fn turns(&self, samples: &[&Mesh], unturned: &[Guess]) -> usize {
        let mut best = (unturned.iter().map(|it| it.chances[OTHER]).sum::<f32>() - 0.2, 0);
        for turns in 1..4 {
            let mut oddness = 0.0;
            for cell in samples {
                if oddness < best.0 {
                    oddness += self.guess(&cell.turned(turns), self.zoom).1.chances[OTHER];
                }
            }
            if oddness < best.0 {
                best = (oddness, turns);
            }
        }
        best.1
    }

    fn sight(&self, cell: &Mesh) -> Sighting {
        if !self.pyramid.planes()[0].contains(cell.centre()) {
            let chances = std::array::from_fn(|class| f32::from(class == OTHER));
            return Sighting { chances: with_blank(chances, 0.5), ..Sighting::blank() };
        }
        let mut patch = Patch::cut(self.pyramid, cell, 1.0);
        if patch.strength < NO_INK * self.usual {
            return Sighting { ground: patch.ground, ..Sighting::blank() };
        }
        let mut guess = self.network.guess(&patch.levelled(self.usual));
        // The whole cell shows whether there is a symbol, and its middle which.
        let blank = guess.chances[BLANK];
        if self.zoom > 1.0 && blank < 0.999 {
            (patch, guess) = self.guess(cell, self.zoom);
            guess.chances = with_blank(guess.chances, blank);
        }
        let Guess { chances, height, is_by_hand } = guess;
        let (colour, strength, weight) =
            (patch.colour(self.picture), patch.strength, patch.weight());
        Sighting {
            chances,
            is_by_hand,
            colour,
            strength,
            depth: patch.depth,
            ground: patch.ground,
            weight,
            height,
        }
    }
}

impl Sighting {
    pub fn blank() -> Self {
        let chances = std::array::from_fn(|class| f32::from(class == BLANK));
        Self {
            chances,
            is_by_hand: false,
            colour: [0.0; 3],
            strength: 0.0,
            depth: 0.0,
            ground: 0.0,
            weight: 0.0,
            height: 0.0,
        }
    }
}

/// A lone mark in the middle of a cell differs from a digit only in its size.
fn blank_pencil_marks(sightings: &mut [Sighting]) {
    let printed = sightings.iter().filter(|it| it.chances[BLANK] < 0.5 && !it.is_by_hand);
    let usual = quantile(printed.map(|it| it.height).collect(), 0.75);
    for sighting in sightings.iter_mut().filter(|it| usual > 0.0 && it.chances[BLANK] < 0.99) {
        let share = (sighting.height / usual - MARK_HEIGHT) / (DIGIT_HEIGHT - MARK_HEIGHT);
        // Some people write small.
        let least = if sighting.is_by_hand { 0.2 } else { 0.0 };
        sighting.chances = with_blank(sighting.chances, 1.0 - share.clamp(least, 1.0));
    }
}

/// The chances if, with the chance `blank`, the cell is blank after all.
fn with_blank(chances: [f32; CLASSES], blank: f32) -> [f32; CLASSES] {
    let mut chances = chances.map(|chance| chance * (1.0 - blank));
    chances[BLANK] += blank;
    chances
}
