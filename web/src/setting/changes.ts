// What adding or removing a clue does to a game's rules.

import type { Game } from "../game/game.js";
import { sideOf } from "../game/geometry.js";
import { spelled } from "../game/structure.js";
import { type Clue, type Placed, cluesOf, textsOf, withRegions } from "./clues.js";

/** The cages, or the regions. */
export function cluesLike(game: Game, { kind }: Pick<Clue, "kind">): Placed[] {
  return cluesOf(game.box, game.rules).filter((clue) => clue.kind === kind);
}

export function rulesWithout(game: Game, gone: Placed): string[] {
  const { box, rules = [] } = game;
  if (gone.kind.picks !== "region") return rules.filter((rule) => rule !== gone.rule);
  return spelled(game, withRegions(box, rules, regionsApartFrom(game, gone, gone.cells)));
}

/**
 * The rules with `clue` in place of `old`. Drawing a rule a second time removes it, and a region
 * takes the place of those that it overlaps. Throws a `RangeError` if the clue makes no sense.
 */
export function rulesWith(game: Game, clue: Clue, old?: Placed): string[] {
  const { box, rules = [] } = game;
  if (clue.kind.picks === "region") {
    const side = sideOf(box);
    if (clue.cells.length !== side) {
      throw new RangeError(`a region has ${side} cells, not ${clue.cells.length}`);
    }
    const others = regionsApartFrom(game, clue, [...clue.cells, ...(old?.cells ?? [])]);
    return spelled(game, withRegions(box, rules, [...others, clue.cells]));
  }
  const typed = textsOf(box, clue);
  const checked = spelled(game, typed);
  // The engine opens such a loop at a border, and the borders may still change.
  const isLoop = clue.kind.name === "region-sum" && clue.cells.indexOf(clue.cells[0] ?? -1, 1) > 0;
  const texts = isLoop ? typed : checked;
  const fresh = texts.filter((text) => text === old?.rule || !rules.includes(text));
  if (old) return rules.flatMap((rule) => (rule === old.rule ? fresh : rule));
  return fresh.length > 0 ? [...rules, ...fresh] : rules.filter((rule) => !texts.includes(rule));
}

function regionsApartFrom(game: Game, like: Clue, taken: number[]): number[][] {
  const regions = cluesLike(game, like).map(({ cells }) => cells);
  return regions.filter((cells) => !cells.some((cell) => taken.includes(cell)));
}
