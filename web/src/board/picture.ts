// What the board shows: a game, and what is to be pointed out on it.

import { computed } from "@preact/signals";
import type { Candidate, Cell, Inference, Step } from "ninefold/manual";

import { type Game, filled, isMarkedAllOver, noMarks } from "../game/game.js";
import { indexOf } from "../game/geometry.js";
import { restarted, stillOpen, withSolution, without } from "../game/moves.js";
import { cellsOfUnit, peersOf } from "../game/structure.js";
import { help, isLong, link, locateLink } from "../state/help.js";
import { clashes, game } from "../state/play.js";
import { possible } from "../state/possible.js";
import { progress } from "../state/search.js";
import { picked, uncovered } from "../state/setter.js";
import { diagnosis } from "../state/verdict.js";

/** The ways to point at a cell, with their words for a screen reader. */
export const FLAGS = {
  clash: "clashes",
  fault: "at fault",
  suspect: "may be the typo",
  wrong: "wrong",
  open: "differs between solutions",
  area: "in the hinted unit",
  pattern: "part of the step",
  latest: "just changed",
  blocker: "keeps its digit out of other cells",
  uncovered: "still to do",
  picked: "picked",
};

/** The ways to point at a candidate. */
export const ROLES = {
  key: "in the pattern",
  first: "in the first set",
  second: "in the second set",
  third: "in the third set",
  off: "false in the chain",
  on: "true in the chain",
  remove: "to be removed",
  place: "to be placed",
};

export type Flag = keyof typeof FLAGS;
export type Role = keyof typeof ROLES;

export interface Picture {
  game: Game;
  flags: Partial<Record<Flag, Set<number>>>;
  /** By cell, and then by digit. */
  roles?: Map<number, Map<number, Role>>;
  /** Whether the marks are a step's candidates, and not the player's notes. */
  showsCandidates?: boolean;
  /** Whether they are the digits that occur in some solution. */
  showsPossible?: boolean;
  arrows?: Arrow[];
  /** For each cell, the digits to show crossed out. */
  struck?: number[][];
}

export interface Arrow {
  cause: Inference;
  effect: Inference;
}

/** The links of a long chain that keep their arrows. */
const TRAIL = 3;
/** More cells than this would mark most of the board. */
const MOST_OPEN_CELLS = 20;

/** The cell that matters most, if the picture is about any. */
export function subjectOf({ flags, roles }: Picture): number | undefined {
  if (flags.latest && roles) return [...flags.latest][0];
  const isResult = (role: Role): boolean => role === "place" || role === "remove";
  const result = [...(roles ?? [])].find(([, digits]) => [...digits.values()].some(isResult));
  const area = [...(flags.area ?? [])];
  return result?.[0] ?? [...(flags.wrong ?? [])][0] ?? area[Math.floor(area.length / 2)];
}

export const picture = computed((): Picture => {
  const [own, shown] = [game.value, help.value];
  const indices = (cells: Cell[]): Set<number> => new Set(cells.map((c) => indexOf(own.box, c)));
  switch (shown?.kind) {
    case "mistakes":
      return pictureOfPlay(own, { clash: clashes.value, wrong: indices(shown.hint.wrongEntries) });
    case "nudge": {
      const { focus } = shown.step;
      const area = new Set(focus ? cellsOfUnit(own, focus) : []);
      return pictureOfPlay(own, { area }, !shown.hint.usesMarks || !isMarkedAllOver(own));
    }
    case "step":
      return pictureOfStep(shown.step.needsCandidates ? shown.position : own, shown.step);
    case "explanation": {
      const [step, position = own] = [shown.steps[shown.index], shown.positions[shown.index]];
      if (step === undefined) return { game: position, flags: {} };
      const pencilMarks = step.needsCandidates ? position.pencilMarks : noMarks(position);
      return pictureOfStep({ ...position, pencilMarks }, step);
    }
    case "watch": {
      const { digits = own.givens, cell, end } = progress.value ?? {};
      const latest = new Set(cell === undefined || end ? [] : [cell]);
      return { game: withSolution(own, digits), flags: { latest } };
    }
    case "reasons":
    case undefined: {
      const { conflict = [], repairs = [], ambiguity } = diagnosis.value ?? {};
      const open = ambiguity && ambiguity.cells.length <= MOST_OPEN_CELLS ? ambiguity.cells : [];
      // Before the first cage, every cell would be marked.
      const hasBegun = uncovered.value?.size !== own.givens.length;
      const flags = {
        clash: clashes.value,
        fault: indices(conflict),
        suspect: indices(repairs.map(({ cell }) => cell)),
        open: indices(open),
        uncovered: hasBegun ? uncovered.value : undefined,
        picked: new Set(picked.value),
      };
      if (possible.value === undefined) return pictureOfPlay(own, flags);
      const pencilMarks = possible.value.map((digits, cell) => (own.givens[cell] ? [] : digits));
      return { game: { ...restarted(own), pencilMarks }, flags, showsPossible: true };
    }
  }
});

/** Where every cell is marked, a struck candidate shows by its absence. */
function pictureOfPlay(
  own: Game,
  flags: Picture["flags"],
  showsStruck = !isMarkedAllOver(own),
): Picture {
  const digits = filled(own);
  const visible = (struck: number[], cell: number): number[] =>
    stillOpen(own, digits, cell, without(struck, own.pencilMarks[cell]));
  return { game: own, flags, struck: showsStruck ? own.struck.map(visible) : undefined };
}

function pictureOfStep(position: Game, step: Step): Picture {
  const place = isLong(step) ? locateLink(step, link.value) : undefined;
  if (place) return pictureOfLink(position, step.chains[place.branch] ?? [], place.index);
  // What is left of a long chain at its end is how its branches began and ended.
  const links = step.chains.flatMap((chain) =>
    isLong(step) ? chain.filter((_, index) => [0, chain.length - 1].includes(index)) : chain,
  );
  const arrows = isLong(step)
    ? []
    : step.chains.flatMap((chain) => chain.flatMap((effect) => arrowsTo(effect, chain)));
  const roles = cast(position, {
    key:
      step.needsCandidates && links.length + step.groups.length === 0 ? keysOf(position, step) : [],
    ...(step.groups.length > 0 ? setsOf(step) : truthOf(links)),
    remove: step.eliminations,
    place: step.placements,
  });
  return {
    game: position,
    flags: { ...flagsOf(position, step), blocker: blockersOf(position, step) },
    roles,
    arrows,
    showsCandidates: step.needsCandidates,
  };
}

/** All that the branch has found so far, with arrows to its last few links alone. */
function pictureOfLink(position: Game, chain: Inference[], index: number): Picture {
  const links = chain.slice(0, index + 1);
  const latest = links.slice(-1);
  const pattern = latest[0]?.pattern;
  return {
    game: position,
    flags: {
      ...(pattern && flagsOf(position, pattern)),
      latest: new Set(latest.map(({ cell }) => indexOf(position.box, cell))),
    },
    roles: cast(position, { key: pattern ? keysOf(position, pattern) : [], ...truthOf(links) }),
    arrows: links.slice(-TRAIL).flatMap((effect) => arrowsTo(effect, chain)),
    showsCandidates: true,
  };
}

/** The placed digits that leave a hidden single its one place. */
function blockersOf(position: Game, step: Step): Set<number> {
  const digits = filled(position);
  const [[unit], [placed]] = [step.units, step.placements];
  if (step.technique !== "hidden-single" || !unit || !placed) return new Set();
  const others = cellsOfUnit(position, unit).filter((cell) => digits[cell] === 0);
  return new Set(
    others
      .flatMap((cell) => [...peersOf(position, cell)])
      .filter((peer) => digits[peer] === placed.digit),
  );
}

function arrowsTo(effect: Inference, chain: Inference[]): Arrow[] {
  return effect.causes.flatMap((index) => chain[index] ?? []).map((cause) => ({ cause, effect }));
}

function flagsOf({ box }: Game, { area, cells }: Step): Picture["flags"] {
  return {
    area: new Set(area.map((cell) => indexOf(box, cell))),
    pattern: new Set(cells.map((cell) => indexOf(box, cell))),
  };
}

function keysOf({ box, pencilMarks }: Game, { cells, digits }: Step): Candidate[] {
  const marked = (cell: Cell): number[] =>
    digits.filter((digit) => pencilMarks[indexOf(box, cell)]?.includes(digit));
  return cells.flatMap((cell) => marked(cell).map((digit) => ({ cell, digit })));
}

function truthOf(links: Inference[]): Record<"off" | "on", Candidate[]> {
  const claimed = (holds: boolean): Candidate[] =>
    links
      .filter((link) => link.holds === holds)
      .flatMap(({ cells, digit }) => cells.map((cell) => ({ cell, digit })));
  return { off: claimed(false), on: claimed(true) };
}

function setsOf({
  groups: [first = [], second = [], ...rest],
}: Step): Partial<Record<Role, Candidate[]>> {
  return { first, second, third: rest.flat() };
}

/** A later role takes the place of an earlier one. */
function cast({ box }: Game, parts: Partial<Record<Role, Candidate[]>>): Picture["roles"] {
  const roles = new Map<number, Map<number, Role>>();
  for (const [role, candidates] of Object.entries(parts) as [Role, Candidate[]][]) {
    for (const { cell, digit } of candidates) {
      const index = indexOf(box, cell);
      roles.set(index, (roles.get(index) ?? new Map<number, Role>()).set(digit, role));
    }
  }
  return roles;
}
