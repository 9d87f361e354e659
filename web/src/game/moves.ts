// What a player can do to a game. Each move gives a new game.

import type { Candidate, Repair, Step } from "ninefold/manual";

import { type Game, filled, isSameGame, listed, noMarks } from "./game.js";
import { indexOf } from "./geometry.js";
import { peersOf } from "./structure.js";

export function restarted(game: Game): Game {
  return withoutMarks({ ...game, entries: game.givens.map(() => 0) });
}

export function hasWork(game: Game): boolean {
  return !isSameGame(game, restarted(game));
}

/** Only the puzzle's own candidates stay. */
export function withoutMarks(game: Game): Game {
  return withAllMarks({ ...game, struck: noMarks(game) }, game.allowed ?? noMarks(game));
}

/** `candidates` are those of the givens alone. The answers then cover theirs. */
export function withAllMarks(game: Game, candidates: number[][]): Game {
  const pencilMarks = candidates.map((digits, cell) =>
    game.givens[cell] === 0 ? without(digits, game.struck[cell]) : [],
  );
  return game.entries.reduce<Game>(
    (before, digit, cell) => (digit === 0 ? before : withMarksCovered(before, cell, digit)),
    { ...game, pencilMarks, covered: noMarks(game) },
  );
}

/** What hints have struck may not hold in another puzzle. */
export function withGiven(game: Game, cell: number, digit: number): Game {
  const struck = game.givens[cell] === digit ? game.struck : noMarks(game);
  const changed = { ...game, givens: game.givens.with(cell, digit), struck };
  return withNotesErased(withEntry(changed, cell, 0), cell);
}

/** Other rules give cells other peers, so the answers cover the marks anew. */
export function withRules(game: Game, rules: string[]): Game {
  const marks = game.pencilMarks.map((digits, cell) => joined(digits, game.covered[cell] ?? []));
  return withAllMarks({ ...game, rules: listed(rules), struck: noMarks(game) }, marks);
}

export function withAnswersAsGivens(game: Game): Game {
  return {
    ...game,
    givens: filled(game),
    entries: game.entries.map(() => 0),
    covered: noMarks(game),
  };
}

/** The digit 0 takes the answer back. */
export function withEntry(game: Game, cell: number, digit: number): Game {
  const entered = { ...game, entries: game.entries.with(cell, digit) };
  const freed = game.entries[cell] === 0 ? entered : withMarksUncovered(entered, cell);
  return digit === 0 ? freed : withMarksCovered(freed, cell, digit);
}

export function withNotesErased(game: Game, cell: number): Game {
  const own = game.givens[cell] === 0 ? (game.allowed?.[cell] ?? []) : [];
  const [pencilMarks, covered] = [game.pencilMarks.with(cell, own), game.covered.with(cell, [])];
  return { ...game, pencilMarks, covered };
}

export function withMarkToggled(game: Game, cell: number, digit: number): Game {
  const marks = game.pencilMarks[cell] ?? [];
  const toggled = marks.includes(digit) ? without(marks, [digit]) : joined(marks, [digit]);
  return {
    ...game,
    pencilMarks: game.pencilMarks.with(cell, toggled),
    covered: game.covered.with(cell, without(game.covered[cell], [digit])),
    struck: game.struck.with(cell, without(game.struck[cell], [digit])),
  };
}

export function withSolution(game: Game, solution: number[]): Game {
  const entries = solution.map((digit, cell) => (game.givens[cell] ? 0 : digit));
  return withoutMarks({ ...game, entries });
}

export function withStep(game: Game, { eliminations, placements }: Step): Game {
  const eliminate = (before: Game, { cell: place, digit }: Candidate): Game => {
    const cell = indexOf(game.box, place);
    return {
      ...before,
      pencilMarks: before.pencilMarks.with(cell, without(before.pencilMarks[cell], [digit])),
      struck: before.struck.with(cell, joined(before.struck[cell], [digit])),
    };
  };
  const place = (before: Game, { cell, digit }: Candidate): Game =>
    withEntry(before, indexOf(game.box, cell), digit);
  return placements.reduce(place, eliminations.reduce(eliminate, game));
}

export function withRepair(game: Game, repair: Repair): Game {
  const cell = indexOf(game.box, repair.cell);
  const repaired = withGiven(game, cell, repair.digit ?? 0);
  if (repair.to === null) return repaired;
  return withGiven(repaired, indexOf(game.box, repair.to), game.givens[cell] ?? 0);
}

/** Those of `candidates` that the `digits` on the board leave open for a cell. */
export function stillOpen(
  game: Game,
  digits: number[],
  cell: number,
  candidates: number[],
): number[] {
  if (digits[cell] !== 0 || candidates.length === 0) return [];
  return without(
    candidates,
    [...peersOf(game, cell)].map((peer) => digits[peer] ?? 0),
  );
}

/** An answer covers the marks of its own cell, and its digit among those of its peers. */
function withMarksCovered(game: Game, cell: number, digit: number): Game {
  const [pencilMarks, covered] = [[...game.pencilMarks], [...game.covered]];
  for (const peer of peersOf(game, cell)) {
    const taken = pencilMarks[peer]?.filter((mark) => peer === cell || mark === digit) ?? [];
    if (taken.length === 0) continue;
    pencilMarks[peer] = without(pencilMarks[peer], taken);
    covered[peer] = joined(covered[peer], taken);
  }
  return { ...game, pencilMarks, covered };
}

function withMarksUncovered(game: Game, cell: number): Game {
  const [pencilMarks, covered] = [[...game.pencilMarks], [...game.covered]];
  for (const peer of peersOf(game, cell)) {
    const freed = stillOpen(game, game.entries, peer, covered[peer] ?? []);
    pencilMarks[peer] = joined(pencilMarks[peer], freed);
    covered[peer] = without(covered[peer], freed);
  }
  return { ...game, pencilMarks, covered };
}

export function without(digits: number[] = [], others: number[] = []): number[] {
  return digits.filter((digit) => !others.includes(digit));
}

function joined(digits: number[] = [], others: number[]): number[] {
  return [...new Set([...digits, ...others])].sort((a, b) => a - b);
}
