//! The JSON of a Sudoku Maker link, in which kinds of rule and places are numbers.

use serde_json_borrow::Value;

use super::draft::{Draft, cell_at, groups, pair_table, ray};
use super::fault::Fault;
use super::json::{each, is_blank, is_set, list, number, optional_number, unexpected};
use crate::grid::rules::{Kind, Layout};
use crate::grid::{Cell, Shape};

const GIVENS: i32 = 0;
const REGIONS: i32 = 1;
const DIFFERENCE: i32 = 200;
const RATIO: i32 = 201;
const ROWS_AND_COLUMNS: i32 = 2003;

/// Where a constraint of a plain kind keeps its cells.
#[derive(Clone, Copy)]
enum Form {
    Global,
    Cells,
    Lines,
    Outside,
}

const PLAIN: [(i32, Kind, Form); 22] = [
    (10, Kind::DiagonalDown, Form::Global),
    (11, Kind::DiagonalUp, Form::Global),
    (12, Kind::AntiKing, Form::Global),
    (13, Kind::AntiKnight, Form::Global),
    (14, Kind::Disjoint, Form::Global),
    (15, Kind::Nonconsecutive, Form::Global),
    (100, Kind::Even, Form::Cells),
    (101, Kind::Odd, Form::Cells),
    (102, Kind::Maximum, Form::Cells),
    (103, Kind::Minimum, Form::Cells),
    (305, Kind::ExtraRegion, Form::Cells),
    (400, Kind::Renban, Form::Lines),
    (402, Kind::Palindrome, Form::Lines),
    (403, Kind::Between, Form::Lines),
    (407, Kind::Lockout, Form::Lines),
    (409, Kind::DoubleArrow, Form::Lines),
    (501, Kind::Sandwich, Form::Outside),
    (502, Kind::XSum, Form::Outside),
    (503, Kind::Skyscraper, Form::Outside),
    (504, Kind::NumberedRoom, Form::Outside),
    (600, Kind::RowIndexer, Form::Cells),
    (601, Kind::ColumnIndexer, Form::Cells),
];

pub fn read(puzzle: &Value) -> Result<Draft, Fault> {
    let mut constraints = Vec::new();
    for constraint in list(puzzle.get("constraints"))? {
        if !is_set(constraint.get("disabled")) && !is_set(constraint.get("solverIgnored")) {
            constraints.push((number(constraint.get("type"))?, constraint));
        }
    }
    let of_type = |wanted: i32| constraints.iter().filter(move |c| c.0 == wanted).map(|c| c.1);
    let mut draft = Draft::of_side(side(puzzle)?)?;
    let has_lines = of_type(ROWS_AND_COLUMNS).any(|rule| !is_set(rule.get("areas")));
    if puzzle.get("type").as_str() == Some("custom") && !has_lines {
        return Err(Fault::Unsupported("a custom grid whose rows and columns may repeat digits"));
    }
    let mut maps = of_type(REGIONS).map(|regions| labels(regions.get("regions"), draft.shape));
    let (first, others) = (maps.next().transpose()?, maps.collect::<Result<Vec<_>, _>>()?);
    draft.set_regions(first.unwrap_or_default());
    others.iter().for_each(|map| draft.add_extra_regions(map));
    if of_type(GIVENS).next().is_some() {
        add_givens(&mut draft, list(puzzle.get("cells"))?)?;
    }
    for &(code, constraint) in &constraints {
        add(&mut draft, code, constraint)?;
    }
    // In a puzzle of ours any dot exempts its cells. Here one of the other colour may not.
    for (own, other, overrides) in [
        (DIFFERENCE, RATIO, "overrideNegativeDifferences"),
        (RATIO, DIFFERENCE, "overrideNegativeRatios"),
    ] {
        let negatives = Vec::from_iter(of_type(own).filter(|dots| is_set(dots.get("negative"))));
        if !negatives.is_empty() {
            let mut bound =
                edges(of_type(other).filter(|dots| !is_set(dots.get(overrides))), draft.shape)?;
            let exempt = edges(of_type(own), draft.shape)?;
            bound.retain(|edge| !exempt.contains(edge));
            negatives.iter().try_for_each(|dots| forbid(&mut draft, own, dots, &bound))?;
        }
    }
    Ok(draft)
}

fn side(puzzle: &Value) -> Result<usize, Fault> {
    let stated = |key: &str| optional_number(puzzle.get(key));
    let side = stated("width")?.or(stated("size")?).unwrap_or(9);
    if stated("height")?.unwrap_or(side) != side {
        return Err(Fault::Unsupported("a grid that is not square"));
    }
    if stated("minDigit")?.unwrap_or(1) != 1 || stated("maxDigit")?.unwrap_or(side) != side {
        return Err(Fault::Unsupported("digits other than 1 up to the size of its grid"));
    }
    Ok(side as usize)
}

fn labels(regions: &Value, shape: Shape) -> Result<Vec<Option<i32>>, Fault> {
    let labels =
        each(regions, |region| Ok(optional_number(region)?.filter(|&region| region >= 0)))?;
    if labels.len() != shape.cell_count() {
        return Err(Fault::Lacks("one region for each cell"));
    }
    Ok(labels)
}

fn add_givens(draft: &mut Draft, cells: &[Value]) -> Result<(), Fault> {
    if cells.len() > draft.shape.cell_count() {
        return Err(Fault::TooManyCells(draft.shape.cell_count()));
    }
    for (index, contents) in cells.iter().enumerate() {
        if is_set(contents.get("given")) && !is_blank(contents.get("value")) {
            draft.give(Cell::at(index, draft.shape), number(contents.get("value"))?)?;
        }
    }
    Ok(())
}

fn add(draft: &mut Draft, code: i32, constraint: &Value) -> Result<(), Fault> {
    let (shape, side) = (draft.shape, draft.side() as i32);
    let cells = |value: &Value| each(value, |index| cell(index, shape));
    let lines = |key: &str| {
        let lines = each(constraint.get(key), cells)?;
        Ok::<_, Fault>(lines.into_iter().filter(|line| line.len() > 1))
    };
    let clues = || list(constraint.get("clues"));
    if let Some(&(_, kind, form)) = PLAIN.iter().find(|row| row.0 == code) {
        match form {
            Form::Global => draft.add_global(kind),
            Form::Cells if !is_set(constraint.get("cells")) => {}
            Form::Cells => draft.add(kind, &[], cells(constraint.get("cells"))?),
            Form::Lines => lines("lines")?.for_each(|line| draft.add(kind, &[], line)),
            Form::Outside => {
                for clue in clues()?.iter().filter(|clue| !is_blank(clue.get("value"))) {
                    draft.add_outside(kind, number(clue.get("value"))?, outside(clue, side)?)?;
                }
            }
        }
        return Ok(());
    }
    match code {
        GIVENS | REGIONS | ROWS_AND_COLUMNS | 4000 | 4001 => {}
        16 => match classes(constraint, side)? {
            Some(Kind::Entropic) => draft.add_global(Kind::GlobalEntropy),
            Some(_) => draft.add_global(Kind::GlobalMod),
            None => return Err(Fault::unknown("global entropy with other groups")),
        },
        DIFFERENCE => add_marks(draft, [Kind::WhiteDot, Kind::NegativeWhiteDot], constraint)?,
        RATIO => add_marks(draft, [Kind::BlackDot, Kind::NegativeBlackDot], constraint)?,
        202 => add_marks(draft, [Kind::Xv, Kind::NegativeXv], constraint)?,
        300 => {
            let kind = if is_set(constraint.get("slow")) { Kind::SlowThermo } else { Kind::Thermo };
            lines("thermometers")?.for_each(|line| draft.add(kind, &[], line));
        }
        301 => {
            for cage in list(constraint.get("cages"))? {
                draft.add_cage(
                    optional_number(cage.get("value"))?.unwrap_or(0),
                    cells(cage.get("cells"))?,
                );
            }
        }
        302 => {
            for equal in lines("groups")? {
                equal.windows(2).for_each(|pair| draft.add(Kind::Clone, &[], pair));
            }
        }
        303 => {
            for clue in clues()?.iter().filter(|clue| is_set(clue.get("digits"))) {
                let corner = number(clue.get("corner"))?;
                let place = |at: i32| [corner / (side + 1) + at / 2, corner % (side + 1) + at % 2];
                let square = Vec::from_iter((0..4).map(place).filter_map(cell_at));
                draft.add(Kind::Quadruple, &each(clue.get("digits"), number)?, square);
            }
        }
        401 => {
            let gap = optional_number(constraint.get("minDifference"))?.unwrap_or((side + 1) / 2);
            lines("lines")?.for_each(|line| draft.add_with_number(Kind::Whisper, gap, line));
        }
        404 if is_set(constraint.get("singleRegionTotals")) => {
            for line in lines("lines")? {
                draft.add(Kind::RegionSum, &[], by_region(&line, Layout::of(shape, &draft.rules)));
            }
        }
        404 => lines("lines")?.for_each(|line| draft.add(Kind::RegionSum, &[], line)),
        406 => {
            let (kind, masks) =
                (classes(constraint, side)?, each(constraint.get("groups"), number)?);
            for line in lines("lines")? {
                match kind {
                    Some(kind) => draft.add(kind, &[], line),
                    None => add_class_line(draft, &masks, &line)?,
                }
            }
        }
        408 => {
            for arrow in list(constraint.get("bulbsWithArrows"))? {
                let (bulb, lines) =
                    (cells(arrow.get("bulbCells"))?, each(arrow.get("arrows"), cells)?);
                for line in lines.iter().filter(|line| line.len() > 1) {
                    draft.add_arrow(&bulb, &line[1..]);
                }
            }
        }
        500 => {
            for clue in clues()?.iter().filter(|clue| !is_blank(clue.get("value"))) {
                let (place, slope) = (outside(clue, side)?, number(clue.get("diagonal"))?.signum());
                let ways = [[1, -slope], [-1, slope]].map(|step| ray(place, step, side as usize));
                draft.add(Kind::LittleKiller, &[number(clue.get("value"))?], ways.concat());
            }
        }
        1000 => draft.has_unread_rules = true,
        2000..=2002 => {
            draft.has_unread_rules |=
                ["lines", "cages", "symbols"].iter().any(|&key| is_set(constraint.get(key)));
        }
        304 if !is_set(constraint.get("cages")) => {}
        405 if !is_set(constraint.get("lines")) => {}
        304 => return Err(Fault::unknown("look-and-say cage")),
        405 => return Err(Fault::unknown("sequence line")),
        _ => {
            let name = constraint.get("name").as_str().map(|name| format!(" ({name})"));
            return Err(Fault::unknown(&format!("type {code}{}", name.unwrap_or_default())));
        }
    }
    Ok(())
}

fn add_marks(draft: &mut Draft, [mark, negative]: [Kind; 2], marks: &Value) -> Result<(), Fault> {
    for clue in list(marks.get("clues"))? {
        let cells = edge(clue, draft.shape)?;
        match optional_number(clue.get("value"))? {
            Some(number) => draft.add_with_number(mark, number, cells),
            None => draft.add(mark, &[], cells),
        }
    }
    // A bare `negative-xv` has another meaning, so 0, which no two digits total, is left out.
    for forbidden in each(marks.get("negative"), number)?.into_iter().filter(|&number| number != 0)
    {
        draft.add_with_number(negative, forbidden, []);
    }
    Ok(())
}

/// Applies the negative rule of `dots` to `edges`, which their own dots would exempt.
fn forbid(draft: &mut Draft, code: i32, dots: &Value, edges: &[[Cell; 2]]) -> Result<(), Fault> {
    let forbidden = each(dots.get("negative"), number)?;
    let table = pair_table(draft.side(), |a, b| match code {
        DIFFERENCE => !forbidden.contains(&(a - b).abs()),
        _ => a.max(b) % a.min(b) != 0 || !forbidden.contains(&(a.max(b) / a.min(b))),
    });
    edges.iter().try_for_each(|&edge| draft.add_pair_table(&table, &edge))
}

/// The rule whose classes are the `groups` of `constraint`, in which bit d stands for digit d.
fn classes(constraint: &Value, side: i32) -> Result<Option<Kind>, Fault> {
    let masks = each(constraint.get("groups"), number)?;
    let third =
        |digit: i32| i32::from(digit > (side + 1) / 3) + i32::from(digit > side - (side + 1) / 3);
    let are_groups = |class: &dyn Fn(i32) -> i32| {
        let mask = |wanted| (1..=side).filter(|&d| class(d) == wanted).map(|d| 1 << d).sum();
        masks.len() == 3 && (0..3).all(|wanted| masks.contains(&mask(wanted)))
    };
    let modular = || are_groups(&|digit| digit % 3).then_some(Kind::Modular);
    Ok(are_groups(&third).then_some(Kind::Entropic).or_else(modular))
}

/// Any run of as many cells as there are classes has a digit of each.
fn add_class_line(draft: &mut Draft, masks: &[i32], line: &[Cell]) -> Result<(), Fault> {
    let class = |digit: i32| masks.iter().position(|mask| mask >> digit & 1 == 1);
    let is_in_one = |digit: i32| masks.iter().filter(|&mask| mask >> digit & 1 == 1).count() == 1;
    if !(1..=draft.side() as i32).all(is_in_one) {
        return Err(Fault::unknown("entropy line with other groups"));
    }
    let table = pair_table(draft.side(), |a, b| class(a) != class(b));
    for (at, &cell) in line.iter().enumerate() {
        for &earlier in &line[(at + 1).saturating_sub(masks.len())..at] {
            draft.add_pair_table(&table, &[earlier, cell])?;
        }
    }
    Ok(())
}

/// The cells of `line`, with those of each region together.
fn by_region(line: &[Cell], layout: Layout) -> Vec<Cell> {
    let mut labels = vec![None; layout.shape.cell_count()];
    for index in line.iter().map(|cell| cell.index(layout.shape)) {
        labels[index] = Some(layout.region_of(index).map_or(-1, |region| region as i32));
    }
    groups(&labels, layout.shape).into_iter().flat_map(|(_, cells)| cells).collect()
}

fn cell(index: &Value, shape: Shape) -> Result<Cell, Fault> {
    let inside = usize::try_from(number(index)?).ok().filter(|&index| index < shape.cell_count());
    inside
        .map(|index| Cell::at(index, shape))
        .ok_or_else(|| unexpected("a cell of the grid", index))
}

/// Each row has a number for the edge left of each cell, and then for that below each.
fn edge(clue: &Value, shape: Shape) -> Result<[Cell; 2], Fault> {
    let (edge, side) = (number(clue.get("edge"))?, shape.side() as i32);
    let (row, place) = (edge / (2 * side) + 1, edge % (2 * side));
    let places = if place < side {
        [[row, place], [row, place + 1]]
    } else {
        [[row, place - side + 1], [row + 1, place - side + 1]]
    };
    let cells = cell_at(places[0]).zip(cell_at(places[1]));
    cells.map(<[Cell; 2]>::from).ok_or_else(|| unexpected("an edge of the grid", clue.get("edge")))
}

/// The edges that have one of these dots, each once.
fn edges<'a>(
    all: impl Iterator<Item = &'a Value<'a>>,
    shape: Shape,
) -> Result<Vec<[Cell; 2]>, Fault> {
    let mut edges = Vec::new();
    for dots in all {
        edges.extend(each(dots.get("clues"), |clue| edge(clue, shape))?);
    }
    edges.sort_unstable();
    edges.dedup();
    Ok(edges)
}

/// The place of a clue on a board that has one more line on each side.
fn outside(clue: &Value, side: i32) -> Result<[i32; 2], Fault> {
    let index = number(clue.get("outerCell"))?;
    Ok([index / (side + 2), index % (side + 2)])
}
