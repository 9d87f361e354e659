// Which cells see each other, which clash, and what is drawn. For a variant only the engine knows.
// These questions need no search, so the page's own thread asks them, and a move needs no wait.

import { type Drawing, type Unit, figures, load, parse } from "ninefold/manual";

import { type Game, filled, isVariant, keepsToAllowed } from "./game.js";
import { cellsOf, classicClashesIn, classicPeersOf } from "./geometry.js";

/** A game, its givens alone and a rule that is being drawn take turns. */
const MOST_REMEMBERED = 4;

const remembered = new Map<string, Drawing | RangeError>();
/** By the list of rules, which moves leave as it is, so that a peer costs no more than a look-up. */
const peersByRules = new WeakMap<object, number[][] | undefined>();
let isLoaded = false;

export function loadStructure(engine: WebAssembly.Module): void {
  load(engine);
  isLoaded = true;
}

/** A classic game has none. Nor has a variant until the engine is loaded, or if its rules are damaged. */
export function figuresOf(game: Game, digits = filled(game)): Drawing | undefined {
  const answer = ask(game, digits);
  return answer instanceof RangeError ? undefined : answer;
}

/** What is wrong with the rules, which only damage to a stored game brings about. */
export function damageOf(game: Game): string | undefined {
  const answer = ask(game, filled(game));
  return answer instanceof RangeError ? answer.message : undefined;
}

function ask(game: Game, digits: number[]): Drawing | RangeError | undefined {
  if (!isLoaded || !isVariant(game)) return undefined;
  const puzzle = { box: game.box, symbols: game.symbols, givens: digits, rules: game.rules };
  const key = JSON.stringify(puzzle);
  if (!remembered.has(key)) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    try {
      remembered.set(key, figures(puzzle));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      remembered.set(key, error);
    }
  }
  return remembered.get(key);
}

/** The cells whose digits have to differ from that of `cell`, and itself. */
export function peersOf(game: Game, cell: number): Set<number> {
  if (!isVariant(game)) return classicPeersOf(game.box, cell);
  const key = game.rules ?? game.box;
  const peers = peersByRules.get(key) ?? figuresOf(game)?.peers;
  peersByRules.set(key, peers);
  return new Set([cell, ...(peers?.[cell] ?? [])]);
}

export function cellsOfUnit(game: Game, unit: Unit): number[] {
  if (!isVariant(game)) return cellsOf(game.box, unit);
  const named = figuresOf(game)?.units.find(
    ({ kind, number }) => kind === (unit.variant ?? unit.kind) && number === unit.number,
  );
  return named?.cells ?? [];
}

/** The cells whose `digits` break a unit or a rule. */
export function clashesIn(game: Game, digits: number[]): Set<number> {
  return isVariant(game)
    ? new Set(figuresOf(game, digits)?.broken)
    : classicClashesIn(game.box, digits);
}

export function isSolved(game: Game): boolean {
  const digits = filled(game);
  if (digits.includes(0) || (isVariant(game) && !figuresOf(game))) return false;
  return clashesIn(game, digits).size === 0 && keepsToAllowed(game);
}

/** Rules in the engine's one spelling. Throws a `RangeError` if they do not fit the game's grid. */
export function spelled({ box, givens }: Game, rules: string[]): string[] {
  if (!isLoaded) throw new RangeError("the solver is not ready");
  return parse({ box, givens, rules }).rules ?? [];
}
