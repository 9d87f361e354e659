//! The small convolutional network that reads one cell. `training/network.py` is its twin.

use wide::f32x8;

use super::patch::{Greys, SIDE};

/// The classes, in order: blank, 0 to 9, A to G, 10 to 16, and anything else, such as a turned digit.
pub const BLANK: usize = 0;
pub const ZERO: usize = 1;
pub const FIRST_LETTER: usize = 11;
pub const FIRST_NUMBER: usize = 18;
pub const OTHER: usize = 25;
pub const CLASSES: usize = 26;

/// For each layer: a scale for each channel and then a bias for each, as little-endian `f32`, and
/// the kernel as `i8`, ordered by row, column, channel in and channel out.
const WEIGHTS: &[u8] = include_bytes!("../weights.bin");

/// The kernel's side, its stride, its padding, the channels that come out, and whether they are pooled.
const LAYERS: [(usize, usize, usize, usize, bool); 6] = [
    (4, 2, 1, 16, false),
    (3, 1, 1, 32, true),
    (3, 1, 1, 48, true),
    (3, 1, 1, 64, true),
    (2, 1, 0, 96, false),
    (1, 1, 0, CLASSES + 2, false),
];

/// Sixteen channels, which are summed side by side.
type Block = [f32x8; 2];
const BLOCK: usize = 16;

pub struct Network(Vec<Layer>);

/// What the network says of a cell.
#[derive(Clone, Debug)]
pub struct Guess {
    /// The chance of each class.
    pub chances: [f32; CLASSES],
    /// The symbol's height as a share of the cell's.
    pub height: f32,
    pub is_by_hand: bool,
}

impl Network {
    pub fn new() -> Self {
        let (mut rest, mut inputs) = (WEIGHTS, 1);
        let layers = LAYERS.map(|(side, stride, padding, outputs, pools)| {
            let mut take = |count| rest.split_off(..count).expect("the weights fit the layers");
            let (scales, biases) = (take(4 * outputs), take(4 * outputs));
            let kernel = take(side * side * inputs * outputs);
            let number = |all: &[u8], at: usize| f32::from_le_bytes(all.as_chunks().0[at]);
            let mut blocks = Vec::new();
            for first in (0..outputs).step_by(BLOCK) {
                let taps = kernel.chunks(outputs).map(|tap| {
                    block(first, outputs, &|out| f32::from(tap[out] as i8) * number(scales, out))
                });
                blocks.push((block(first, outputs, &|out| number(biases, out)), taps.collect()));
            }
            inputs = outputs;
            Layer { side, stride, padding, pools, blocks }
        });
        debug_assert!(rest.is_empty());
        Self(layers.into())
    }

    pub fn guess(&self, cell: &Greys) -> Guess {
        let mut map = Map { side: SIDE, channels: 1, values: cell.to_vec() };
        for (index, layer) in self.0.iter().enumerate() {
            let floor = if index + 1 == self.0.len() { f32::MIN } else { 0.0 };
            map = layer.applied_to(&map.padded(layer.padding), floor);
        }
        let scores = &map.values[..CLASSES];
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES] = std::array::from_fn(|class| (scores[class] - best).exp());
        let total: f32 = odds.iter().sum();
        Guess {
            chances: odds.map(|it| it / total),
            height: map.values[CLASSES],
            is_by_hand: map.values[CLASSES + 1] > 0.0,
        }
    }
}

/// The channels from `first` on. Those past the last are 0.
fn block(first: usize, channels: usize, value: &dyn Fn(usize) -> f32) -> Block {
    let half = |first: usize| {
        std::array::from_fn(|at| if first + at < channels { value(first + at) } else { 0.0 })
    };
    [f32x8::from_array(half(first)), f32x8::from_array(half(first + 8))]
}

/// Values by row, column and channel.
struct Map {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Map {
    fn padded(&self, padding: usize) -> Self {
        let (side, channels) = (self.side + 2 * padding, self.channels);
        let mut values = vec![0.0; side * side * channels];
        for (row, old) in self.values.chunks(self.side * channels).enumerate() {
            values[((row + padding) * side + padding) * channels..][..old.len()]
                .copy_from_slice(old);
        }
        Self { side, channels, values }
    }
}

struct Layer {
    side: usize,
    stride: usize,
    padding: usize,
    pools: bool,
    /// For each block of channels: its bias, and its weight for each value under the kernel.
    blocks: Vec<(Block, Vec<Block>)>,
}

impl Layer {
    /// No value that comes out is below `floor`.
    fn applied_to(&self, map: &Map, floor: f32) -> Map {
        let pool = if self.pools { 2 } else { 1 };
        let side = ((map.side - self.side) / self.stride + 1) / pool;
        let mut values = Vec::with_capacity(side * side * self.blocks.len() * BLOCK);
        for place in 0..side * side {
            let (top, left) = (place / side * pool, place % side * pool);
            for (bias, taps) in &self.blocks {
                let mut most = [f32x8::splat(floor); 2];
                for row in top..top + pool {
                    for sum in self.sums(map, taps, row, [left, left + pool - 1]) {
                        most = [most[0].max(sum[0] + bias[0]), most[1].max(sum[1] + bias[1])];
                    }
                }
                values.extend_from_slice(most[0].as_array());
                values.extend_from_slice(most[1].as_array());
            }
        }
        Map { side, channels: self.blocks.len() * BLOCK, values }
    }

    /// The kernel at two places of a row at once, so that each weight is loaded once for both.
    #[inline(always)]
    fn sums(&self, map: &Map, taps: &[Block], row: usize, columns: [usize; 2]) -> [Block; 2] {
        let width = self.side * map.channels;
        let [mut left, mut right] = [[f32x8::ZERO; 2]; 2];
        for (line, taps) in taps.chunks_exact(width).enumerate() {
            let under = |column: usize| {
                let start = (row * self.stride + line) * map.side + column * self.stride;
                &map.values[start * map.channels..][..width]
            };
            let (ones, others) = (under(columns[0]), under(columns[1]));
            for at in 0..width {
                let (tap, one, other) =
                    (&taps[at], f32x8::splat(ones[at]), f32x8::splat(others[at]));
                left = [left[0] + tap[0] * one, left[1] + tap[1] * one];
                right = [right[0] + tap[0] * other, right[1] + tap[1] * other];
            }
        }
        [left, right]
    }
}
