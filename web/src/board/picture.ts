// What the board shows: a game, and what is to be pointed out on it.

import { computed } from "@preact/signals";
import type { Candidate, Cell, Step } from "ninefold/manual";

import { type Game, withSolution, withoutMarks } from "../game/game.js";
import { cellsOf, indexOf } from "../game/geometry.js";
import { help } from "../state/help.js";
import { clashes, game } from "../state/play.js";
import { progress } from "../state/search.js";
import { diagnosis } from "../state/verdict.js";

/** The ways to point at a cell, with their words for a screen reader. */
export const FLAGS = {
  clash: "clashes",
  fault: "at fault",
  suspect: "likely typo",
  wrong: "wrong",
  open: "differs between solutions",
  area: "in the hinted unit",
  pattern: "part of the step",
  latest: "just changed",
};

/** The ways to point at a candidate. */
export const ROLES = {
  key: "in the pattern",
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
  /** A step whose candidates are shown. */
  chains?: Step["chains"];
}

/** Up to this rating a step is seen without pencil marks. */
const PLAIN_SIGHT = 1.5;
/** More cells than this would mark most of the board. */
const MOST_OPEN_CELLS = 20;

export function needsCandidates(step: Step): boolean {
  return (step.rating ?? 0) > PLAIN_SIGHT;
}

/** The cell that matters most, if the picture is about any. */
export function subjectOf({ flags, roles }: Picture): number | undefined {
  const isResult = (role: Role): boolean => role === "place" || role === "remove";
  const result = [...(roles ?? [])].find(([, digits]) => [...digits.values()].some(isResult));
  const area = [...(flags.area ?? [])];
  return result?.[0] ?? [...(flags.wrong ?? [])][0] ?? area[Math.floor(area.length / 2)];
}

export const picture = computed((): Picture => {
  const [own, shown] = [game.value, help.value];
  const indices = (cells: Cell[]): Set<number> => new Set(cells.map((c) => indexOf(own.box, c)));
  switch (shown?.kind) {
    case "mistakes": {
      const wrong = indices([...shown.hint.wrongEntries, ...shown.hint.wrongPencilMarks]);
      return { game: own, flags: { clash: clashes.value, wrong } };
    }
    case "nudge": {
      const { focus } = shown.step;
      return { game: own, flags: { area: new Set(focus ? cellsOf(own.box, focus) : []) } };
    }
    case "step":
      return pictureOfStep(needsCandidates(shown.step) ? shown.position : own, shown.step);
    case "explanation": {
      const [step, position = own] = [shown.steps[shown.index], shown.positions[shown.index]];
      if (step === undefined) return { game: position, flags: {} };
      return pictureOfStep(needsCandidates(step) ? position : withoutMarks(position), step);
    }
    case "watch": {
      const { digits = own.givens, cell, end } = progress.value ?? {};
      const latest = new Set(cell === undefined || end ? [] : [cell]);
      return { game: withSolution(own, digits), flags: { latest } };
    }
    case undefined: {
      const { conflict = [], repairs = [], ambiguity } = diagnosis.value ?? {};
      const open = ambiguity && ambiguity.cells.length <= MOST_OPEN_CELLS ? ambiguity.cells : [];
      return {
        game: own,
        flags: {
          clash: clashes.value,
          fault: indices(conflict),
          suspect: indices(repairs.slice(0, 1).map(({ cell }) => cell)),
          open: indices(open),
        },
      };
    }
  }
});

function pictureOfStep(position: Game, step: Step): Picture {
  const { box } = position;
  const roles = new Map<number, Map<number, Role>>();
  // A later role takes the place of an earlier one.
  const cast = (role: Role, candidates: Candidate[]): void => {
    for (const { cell, digit } of candidates) {
      const index = indexOf(box, cell);
      roles.set(index, (roles.get(index) ?? new Map<number, Role>()).set(digit, role));
    }
  };
  const isMarked = ({ cell, digit }: Candidate): boolean =>
    position.pencilMarks[indexOf(box, cell)]?.includes(digit) ?? false;
  const links = step.chains.flat();
  cast(
    "key",
    step.cells.flatMap((cell) => step.digits.map((digit) => ({ cell, digit }))).filter(isMarked),
  );
  cast(
    "off",
    links.filter((link) => !link.holds),
  );
  cast(
    "on",
    links.filter((link) => link.holds),
  );
  cast("remove", step.eliminations);
  cast("place", step.placements);
  const flags = {
    area: new Set(step.units.flatMap((unit) => cellsOf(box, unit))),
    pattern: new Set(step.cells.map((cell) => indexOf(box, cell))),
  };
  return { game: position, flags, roles, chains: needsCandidates(step) ? step.chains : undefined };
}
