// Puzzles for the tests, and plain arithmetic on a 9×9 that shares nothing with the page.

export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/** Both have singles that rest on earlier eliminations. */
export const PAIRS =
  "001009002900017030400320000010000300746080129003000040000031006070290003100700900";
export const WINGS =
  "080060003005000700023900106000480301000109000401052000306008240009000800800090010";
/** Arto Inkala's, which has chains of hundreds of links. */
export const INKALA =
  "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const KEYS = {
  row: (cell) => Math.floor(cell / 9),
  column: (cell) => cell % 9,
  box: (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
};

export const unit = (kind, number) => CELLS.filter((cell) => KEYS[kind](cell) === number - 1);
export const boxOf = (cell) => unit("box", KEYS.box(cell) + 1);
export const digitsOf = (line) => [...line].map((symbol) => Number(symbol) || 0);
const areLinked = (one, other) => Object.values(KEYS).some((key) => key(one) === key(other));

export function candidatesOf(digits) {
  const isOpen = (cell, digit) =>
    !CELLS.some((peer) => digits[peer] === digit && areLinked(cell, peer));
  return CELLS.map((cell) => (digits[cell] ? [] : DIGITS.filter((digit) => isOpen(cell, digit))));
}

export function solutionOf(digits) {
  const candidates = candidatesOf(digits);
  const [cell] = CELLS.filter((cell) => !digits[cell]).sort(
    (a, b) => candidates[a].length - candidates[b].length,
  );
  if (cell === undefined) return digits;
  return candidates[cell].reduce(
    (found, digit) => found ?? solutionOf(digits.with(cell, digit)),
    undefined,
  );
}

/** The marks of a player who notes only digits with two places in a box. */
export function twoPlaces(candidates) {
  const places = (cell, digit) => boxOf(cell).filter((other) => candidates[other].includes(digit));
  return candidates.map((digits, cell) =>
    digits.filter((digit) => places(cell, digit).length === 2),
  );
}

/** Where the singles run out, marks matter most. */
export function afterSingles(digits, solution) {
  const candidates = candidatesOf(digits);
  const isAlone = (cell, key) =>
    !CELLS.some(
      (other) =>
        other !== cell && key(other) === key(cell) && candidates[other].includes(solution[cell]),
    );
  const isSingle = (cell) =>
    candidates[cell].length === 1 || Object.values(KEYS).some((key) => isAlone(cell, key));
  const cell = CELLS.find((cell) => !digits[cell] && isSingle(cell));
  return cell === undefined ? digits : afterSingles(digits.with(cell, solution[cell]), solution);
}
