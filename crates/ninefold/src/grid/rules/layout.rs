//! Where the rules of a puzzle lie on its grid. Cells are places in reading order, from 0.

use super::HAS_VARIANTS;
use super::{Kind, Rule};
use crate::grid::Shape;
use crate::grid::units::{BOX, COLUMN, ROW};

#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    pub shape: Shape,
    pub rules: &'a [Rule],
    /// The regions that replace the boxes, if any do. It is empty if nothing replaces them.
    map: Option<&'a [i32]>,
}

impl<'a> Layout<'a> {
    pub fn of(shape: Shape, rules: &'a [Rule]) -> Self {
        let maps =
            rules.iter().filter(|rule| HAS_VARIANTS && rule.replaces_boxes()).map(Rule::numbers);
        let map = maps.max_by_key(|map| map.len()).or((!shape.has_boxes()).then_some(&[]));
        Self { shape, rules, map }
    }

    pub fn has_boxes(self) -> bool {
        self.map.is_none()
    }

    /// The box or the jigsaw region of a cell, counted from 0.
    pub fn region_of(self, cell: usize) -> Option<usize> {
        let side = self.shape.side();
        match self.map {
            None => Some(self.shape.box_at(cell / side, cell % side)),
            Some(map) => (*map.get(cell)? as usize).checked_sub(1),
        }
    }

    /// The cells of each box or jigsaw region.
    pub fn regions(self) -> Vec<Vec<usize>> {
        let mut regions = vec![Vec::new(); self.shape.side()];
        for cell in 0..self.shape.cell_count() {
            if let Some(region) = self.region_of(cell) {
                regions[region].push(cell);
            }
        }
        regions.retain(|cells| !cells.is_empty());
        regions
    }

    /// The cells of each row, then of each column, then of each region.
    pub fn units(self) -> Vec<Vec<usize>> {
        let lines = [ROW, COLUMN].into_iter().flat_map(|kind| {
            (0..self.shape.side()).map(move |number| self.shape.cells_of(kind, number).collect())
        });
        lines.chain(self.regions()).collect()
    }

    /// The units that a rule for the whole grid adds.
    pub fn units_added_by(self, kind: Kind) -> Vec<Vec<usize>> {
        let (shape, side) = (self.shape, self.shape.side());
        let down = || Vec::from_iter((0..side).map(|row| row * side + row));
        let up = || Vec::from_iter((0..side).map(|row| row * side + side - 1 - row));
        match kind {
            Kind::Diagonal => vec![down(), up()],
            Kind::DiagonalDown => vec![down()],
            Kind::DiagonalUp => vec![up()],
            Kind::Windoku => {
                let starts = |length: usize| (1..side - length).step_by(length + 1);
                let corners = starts(shape.box_rows()).flat_map(|row| {
                    starts(shape.box_columns()).map(move |column| row * side + column)
                });
                let window = |corner: usize| shape.cells_of(BOX, 0).map(move |cell| corner + cell);
                corners.map(|corner| window(corner).collect()).collect()
            }
            Kind::Disjoint => {
                let corners = (0..side).filter_map(|number| shape.cells_of(BOX, number).next());
                let group = |offset: usize| corners.clone().map(|corner| corner + offset).collect();
                shape.cells_of(BOX, 0).map(group).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The sets of cells in which `rule` lets no digit repeat: its units, its cage or its extra
    /// region, or each pair of cells that its chess move joins.
    pub fn groups_that_differ(self, rule: &Rule) -> Vec<Vec<usize>> {
        let joined = |moves| self.pairs(moves).into_iter().map(Vec::from).collect();
        match rule.kind() {
            _ if rule.is_lifted() => Vec::new(),
            Kind::Killer | Kind::ExtraRegion => vec![self.cells(rule)],
            Kind::AntiKnight => joined(&[[1, 2], [1, -2], [2, 1], [2, -1]]),
            Kind::AntiKing => joined(&[[1, 1], [1, -1]]),
            kind => self.units_added_by(kind),
        }
    }

    /// For each cell, the others that share a unit or one of [`Self::groups_that_differ`] with it,
    /// in reading order.
    pub fn peers(self) -> Vec<Vec<usize>> {
        let count = self.shape.cell_count();
        let mut sees = vec![false; count * count];
        let added = self.rules.iter().flat_map(|rule| self.groups_that_differ(rule));
        for group in self.units().into_iter().chain(added) {
            for &cell in &group {
                group.iter().for_each(|&other| sees[cell * count + other] = other != cell);
            }
        }
        sees.chunks(count).map(|sees| (0..count).filter(|&other| sees[other]).collect()).collect()
    }

    pub fn cells(self, rule: &Rule) -> Vec<usize> {
        rule.cells().iter().map(|cell| cell.index(self.shape)).collect()
    }

    /// Every pair of cells that one of `moves`, each so many rows down and columns across, joins.
    pub fn pairs(self, moves: &[[isize; 2]]) -> Vec<[usize; 2]> {
        let side = self.shape.side() as isize;
        let mut pairs = Vec::with_capacity(moves.len() * self.shape.cell_count());
        for &[down, across] in moves {
            for row in 0..side - down {
                for column in (-across).max(0)..side - across.max(0) {
                    let cell = row * side + column;
                    pairs.push([cell as usize, (cell + down * side + across) as usize]);
                }
            }
        }
        pairs
    }

    /// Every pair of cells that share an edge, in reading order within the pair.
    pub fn neighbours(self) -> Vec<[usize; 2]> {
        self.pairs(&[[0, 1], [1, 0]])
    }
}
