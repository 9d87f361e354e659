//! The units that a variant has beyond rows, columns and regions, with their names.

use super::{Kind, Layout};
use crate::grid::{Puzzle, Unit};

impl Layout<'_> {
    /// Each comes once, however often the rules state it.
    pub fn further_units(self) -> Vec<(Unit, Vec<usize>)> {
        let (mut units, mut extras) = (Vec::<(Unit, Vec<usize>)>::new(), 0);
        for rule in self.rules.iter().filter(|rule| !rule.is_lifted()) {
            let name: fn(usize) -> Unit = match rule.kind() {
                Kind::Diagonal | Kind::DiagonalDown => Unit::Diagonal,
                Kind::DiagonalUp => |_| Unit::Diagonal(2),
                Kind::Windoku => Unit::Window,
                Kind::Disjoint => Unit::Group,
                Kind::ExtraRegion => {
                    let mut cells = self.cells(rule);
                    cells.sort_unstable();
                    cells.dedup();
                    extras += 1;
                    if cells.len() == self.shape.side() {
                        units.push((Unit::Extra(extras), cells));
                    }
                    continue;
                }
                _ => continue,
            };
            for (unit, cells) in (1..).map(name).zip(self.units_added_by(rule.kind())) {
                if units.iter().all(|known| known.0 != unit) {
                    units.push((unit, cells));
                }
            }
        }
        units
    }
}

impl Puzzle {
    /// The places in reading order of the cells of `unit`. It is empty if the puzzle lacks it.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn cells_of(&self, unit: Unit) -> Vec<usize> {
        let (layout, side) = (self.layout(), self.shape().side());
        let those =
            |is_in: &dyn Fn(usize) -> bool| (0..side * side).filter(|&at| is_in(at)).collect();
        match unit {
            Unit::Row(number) => those(&|cell| cell / side + 1 == number),
            Unit::Column(number) => those(&|cell| cell % side + 1 == number),
            Unit::Box(number) | Unit::Region(number) => {
                those(&|cell| layout.region_of(cell).is_some_and(|region| region + 1 == number))
            }
            _ if !self.is_variant() => Vec::new(),
            _ => {
                let found = layout.further_units().into_iter().find(|known| known.0 == unit);
                found.map(|known| known.1).unwrap_or_default()
            }
        }
    }
}
