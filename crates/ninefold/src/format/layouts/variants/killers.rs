//! The strings in which killers and jigsaws of 9×9 are posted.

use super::draft::{Draft, groups};
use super::fault::Fault;
use super::link::parameter;
use crate::grid::rules::{Kind, Layout};
use crate::grid::{Cell, Shape};

const SHAPE: Shape = Shape::CLASSIC;
const SIDE: usize = SHAPE.side();
const CELLS: usize = SHAPE.cell_count();

/// A character for each cell: the total of its cage, or a pointer to a neighbour in that cage.
pub fn short(text: &str) -> Result<Draft, Fault> {
    let word = text.split(|c: char| !c.is_ascii_graphic() || c == '"').next().unwrap_or_default();
    // These quotes are pointers too, so only the length tells them apart.
    let word = word
        .get(..CELLS)
        .filter(|_| word[CELLS..].chars().all(|c| "'`,.".contains(c)))
        .unwrap_or(word);
    Fault::count(word.len(), CELLS)?;
    let (mut totals, mut next) = ([0; CELLS], [None; CELLS]);
    for (index, byte) in word.bytes().enumerate() {
        let cell = Cell::at(index, SHAPE);
        match (byte, b"`^'< >,v.".iter().position(|&pointer| pointer == byte)) {
            (_, Some(way)) => {
                let (row, column) = (cell.row() + way / 3, cell.column() + way % 3);
                if ![row, column].iter().all(|number| (2..SIDE + 2).contains(number)) {
                    return Err(Fault::Cell(cell, "points out of the grid"));
                }
                next[index] = Some((row - 2) * SIDE + column - 2);
            }
            (b'0'..=b'9', _) => totals[index] = i32::from(byte - b'0'),
            (b'A'..=b'Z', _) => totals[index] = i32::from(byte - b'A') + 10,
            (b'a'..=b'j', _) => totals[index] = i32::from(byte - b'a') + 36,
            _ => return Err(Fault::Cell(cell, "holds neither a total nor a pointer")),
        }
    }
    let mut heads = [None; CELLS];
    for (index, head) in heads.iter_mut().enumerate() {
        let path = std::iter::successors(Some(index), |&cell| next[cell]);
        let end = path.take(CELLS).find(|&cell| next[cell].is_none());
        let Some(end) = end else {
            return Err(Fault::Cell(Cell::at(index, SHAPE), "points into a loop"));
        };
        *head = Some(end as i32);
    }
    let mut draft = Draft::new(SHAPE);
    draft.add_cages(groups(&heads, SHAPE), &totals)?;
    Ok(draft)
}

/// `3x3::k:`, and for each cell 256 times the total of its cage plus the cage's own number.
pub fn perfect_sudoku(text: &str) -> Result<Draft, Fault> {
    let (flags, rest) = text.split_once("k:").ok_or(Fault::CutShort)?;
    let length =
        rest.find(|c: char| !c.is_ascii_digit() && !": ".contains(c)).unwrap_or(rest.len());
    let mut fields = Vec::from_iter(rest[..length].split(':').map(str::trim));
    // Without its colon, the last field is whole only if it names a cage that is known.
    let last = fields.pop().filter(|last| fields.len() < CELLS && fields.contains(last));
    fields.extend(last);
    Fault::count(fields.len(), CELLS)?;
    let cage = |field: &&str| match field.parse::<i32>() {
        Ok(cage) => Ok((cage >= 256).then_some(cage)),
        Err(_) => Err(Fault::expected("a number", field)),
    };
    let cages: Result<Vec<_>, _> = fields.iter().map(cage).collect();
    let mut draft = Draft::new(SHAPE);
    if flags.contains('d') {
        draft.add_global(Kind::Diagonal);
    }
    groups(&cages?, SHAPE).into_iter().for_each(|(cage, cells)| draft.add_cage(cage / 256, cells));
    Ok(draft)
}

/// For each cell `=TOTAL` or `+FIRST_CELL`, and in a jigsaw `JREGION`.
pub fn sumo_cue(text: &str) -> Result<Draft, Fault> {
    let rest = text.strip_prefix("SumoCueV1").ok_or_else(|| Fault::expected("SumoCueV1", text))?;
    let (mut draft, mut rest) = (Draft::new(SHAPE), rest);
    if let Some(after) = rest.strip_prefix('D') {
        draft.add_global(Kind::Diagonal);
        rest = after;
    }
    let (mut totals, mut heads, mut regions) = ([0; CELLS], [None; CELLS], Vec::new());
    for index in 0..CELLS {
        if rest.starts_with('=') {
            (totals[index], heads[index]) = (marked_number(&mut rest)?, Some(index as i32));
        } else if rest.is_empty() || rest.starts_with(['+', ' ']) {
            heads[index] = Some(marked_number(&mut rest)?);
        } else {
            return Err(Fault::expected("`=` or `+`", rest));
        }
        if rest.starts_with('J') {
            regions.push(Some(marked_number(&mut rest)?));
        }
    }
    if rest.starts_with(['=', '+']) {
        return Err(Fault::TooManyCells(CELLS));
    }
    let is_head = |head: i32| heads.get(head as usize) == Some(&Some(head));
    if let Some(index) = heads.iter().position(|head| !head.is_some_and(is_head)) {
        return Err(Fault::Cell(Cell::at(index, SHAPE), "joins a cell that starts no cage"));
    }
    if !regions.is_empty() {
        Fault::count(regions.len(), CELLS)?;
        draft.set_regions(regions);
    }
    for (head, cells) in groups(&heads, SHAPE) {
        match (totals[head as usize], &cells[..]) {
            (0, [_]) => {}
            (digit @ 1..=9, &[cell]) => draft.give(cell, digit)?,
            (total, _) => draft.add_cage(total, cells),
        }
    }
    Ok(draft)
}

/// Takes a mark of one byte and the number after it.
fn marked_number(text: &mut &str) -> Result<i32, Fault> {
    let number = text.get(1..).filter(|number| !number.is_empty()).ok_or(Fault::CutShort)?;
    *text = number.trim_start_matches(|c: char| c.is_ascii_digit());
    number[..number.len() - text.len()].parse().map_err(|_| Fault::expected("a number", number))
}

/// The path and the parameters of a link to SudokuWiki's killer, jigsaw, Sudoku X or Windoku solver.
pub fn sudoku_wiki(link: &str) -> Result<Draft, Fault> {
    let value = |key| parameter(link, key)?.split(['&', '#', '.']).next();
    let (board, mut draft) = (value("bd").unwrap_or_default(), Draft::new(SHAPE));
    if board.contains(char::is_alphabetic) {
        return Err(Fault::Unsupported("SudokuWiki's packed form of a board"));
    }
    if link.starts_with(['k', 'K']) {
        let (colours, totals) = board.split_once(',').ok_or(Fault::CutShort)?;
        let (colours, totals) = (numbers(colours, 1)?, numbers(totals, 2)?);
        let mut joins = Layout::of(SHAPE, &[]).neighbours();
        joins.retain(|&[one, other]| colours[one] == colours[other]);
        draft.add_cages(groups(&pieces(CELLS, joins), SHAPE), &totals)?;
        return Ok(draft);
    }
    for (index, digit) in numbers(board, 1)?.into_iter().enumerate().filter(|given| given.1 != 0) {
        draft.give(Cell::at(index, SHAPE), digit)?;
    }
    if !link.starts_with(['j', 'J']) {
        draft.add_global(if link.starts_with(['w', 'W']) { Kind::Windoku } else { Kind::Diagonal });
        return Ok(draft);
    }
    let regions = match (value("jigmap"), value("shape")) {
        (Some(regions), _) => regions,
        (None, Some("33")) => return Err(Fault::CutShort),
        (None, _) => return Err(Fault::Lacks("`jigmap`: its regions are kept on the site")),
    };
    draft.set_regions(numbers(regions, 1)?.into_iter().map(Some));
    Ok(draft)
}

/// A number of `width` digits for each cell.
fn numbers(text: &str, width: usize) -> Result<Vec<i32>, Fault> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::expected("digits", text));
    }
    Fault::count(text.len(), CELLS * width).map_err(|fault| match fault {
        Fault::TooManyCells(_) => Fault::TooManyCells(CELLS),
        fault => fault,
    })?;
    let number = |digits: &[u8]| digits.iter().fold(0, |n, digit| 10 * n + i32::from(digit - b'0'));
    Ok(text.as_bytes().chunks(width).map(number).collect())
}

/// A label for each of `count` cells, which is the same for those that `joins` connect.
pub fn pieces(count: usize, joins: impl IntoIterator<Item = [usize; 2]>) -> Vec<Option<i32>> {
    let mut parents = Vec::from_iter(0..count);
    let root = |parents: &[usize], mut cell: usize| {
        while parents[cell] != cell {
            cell = parents[cell];
        }
        cell
    };
    for join in joins {
        let [one, other] = join.map(|cell| root(&parents, cell));
        parents[one.max(other)] = one.min(other);
    }
    (0..count).map(|cell| Some(root(&parents, cell) as i32)).collect()
}
