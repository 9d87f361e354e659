//! The plain search, for grids up to 9×9.

use std::collections::HashSet;

use super::labels::Labels;
use crate::Grid;
use crate::collection::Transform;

/// A way to get the smallest rows so far. Lines count from 0.
#[derive(Clone)]
struct Way<'a> {
    is_transposed: bool,
    rows: [u8; 9],
    /// Bit n stands for row n.
    used: u16,
    columns: &'a [u8],
    labels: Labels,
}

pub fn smallest(grid: &Grid) -> Transform {
    let shape = grid.shape();
    let (side, height) = (shape.side(), shape.box_rows());
    let digit = |way: &Way, row: usize, column: usize| {
        grid.digits()[if way.is_transposed { column * side + row } else { row * side + column }]
    };
    let orders = orders(side, shape.box_columns());
    let turns = if height == shape.box_columns() { &[false, true][..] } else { &[false] };
    let mut ways = Vec::new();
    for (&is_transposed, columns) in
        turns.iter().flat_map(|it| orders.iter().map(move |order| (it, order)))
    {
        ways.push(Way { is_transposed, rows: [0; 9], used: 0, columns, labels: Labels::default() });
    }
    for place in 0..side {
        let (mut least, mut next) = (u64::MAX, Vec::new());
        for way in &ways {
            let band = (place % height > 0).then(|| usize::from(way.rows[place - 1]) / height);
            let may_follow =
                |row: &usize| way.used >> row & 1 == 0 && band.is_none_or(|it| row / height == it);
            for row in (0..side).filter(may_follow) {
                let mut labels = way.labels;
                let line =
                    labels.extend(0, way.columns.iter().map(|&at| digit(way, row, at.into())));
                if line < least {
                    least = line;
                    next.clear();
                }
                if line == least {
                    let mut longer = Way { used: way.used | 1 << row, labels, ..*way };
                    longer.rows[place] = row as u8;
                    next.push(longer);
                }
            }
        }
        // Ways that differ only in their past have the same future.
        let mut futures = HashSet::new();
        next.retain(|way| {
            let rest = (0..side * side).filter(|cell| way.used >> (cell / side) & 1 == 0);
            let labels = way.labels.as_they_affect(rest.map(|at| digit(way, at / side, at % side)));
            futures.insert((way.is_transposed, way.used, way.columns, labels))
        });
        ways = next;
    }
    let (way, mut transform) = (&ways[0], Transform::blank(shape, ways[0].is_transposed));
    for place in 0..side {
        (transform.rows[place], transform.columns[place]) =
            (way.rows[place] + 1, way.columns[place] + 1);
    }
    way.labels.complete(&mut transform.digits[..side]);
    transform
}

/// Every order of `side` columns that keeps those of a stack together.
fn orders(side: usize, width: usize) -> Vec<Vec<u8>> {
    let longer = |order: Vec<u8>| {
        let stack = order
            .last()
            .filter(|_| !order.len().is_multiple_of(width))
            .map(|&it| usize::from(it) / width);
        let may_follow = |column: &u8| {
            !order.contains(column) && stack.is_none_or(|it| usize::from(*column) / width == it)
        };
        Vec::from_iter(
            (0..side as u8).filter(may_follow).map(|next| [&order[..], &[next]].concat()),
        )
    };
    (0..side).fold(vec![Vec::new()], |orders, _| orders.into_iter().flat_map(longer).collect())
}
