// The rule that a setter is drawing. It joins the game, and its history, only when it is added.

import { computed, signal } from "@preact/signals";

import { type Game, isVariant } from "../game/game.js";
import { nameOf, placeOf, sideOf } from "../game/geometry.js";
import { withRules } from "../game/moves.js";
import type { Mode } from "../game/saved.js";
import { figuresOf } from "../game/structure.js";
import { cluesLike, rulesWith, rulesWithout } from "../setting/changes.js";
import { type Clue, type Placed, cluesOf, describe, wholeOf } from "../setting/clues.js";
import { KINDS, type Kind, awaitsNumber, isExclusive, kindOf } from "../setting/kinds.js";
import { counted } from "../words.js";
import { isPlayable, showHelp } from "./help.js";
import { announce, tell, warn } from "./notice.js";
import { change, current, figures, game, mode, select, selected, setMode, undo } from "./play.js";

interface Draft extends Clue {
  /** The clue that it will replace. */
  old?: Placed;
  /** Whether its number came after its cells, so that another cell begins another rule. */
  isNumbered?: boolean;
}

/** Names in New that are no rule's own. */
const KIND_FOR: Record<string, string> = { kropki: "white-dot" };
const MOST_FIGURES = 200;

const drawn = signal<Draft>({ kind: KINDS[0], cells: [], numbers: "" });
/** The game in which rules were last set, which goes on offering that while it has none. */
const lastSet = signal<string | undefined>(undefined);

export const draft = computed(() => drawn.value);
export const isSetting = computed(() => mode.value === "rules" && isPlayable.value);
export const isDrawing = computed(() => drawn.value.cells.length + drawn.value.numbers.length > 0);
export const offersRules = computed(
  () => isVariant(game.value) || mode.value === "rules" || lastSet.value === current.value.id,
);
export const picked = computed(() => (isSetting.value ? wholeOf(game.value.box, drawn.value) : []));
export const cluesAtCursor = computed(() =>
  cluesOf(game.value.box, game.value.rules).filter(({ cells }) => cells.includes(selected.value)),
);

/** The cells that are in no cage yet, or in no region, while those are being drawn. */
export const uncovered = computed((): Set<number> | undefined => {
  const { kind } = drawn.value;
  if (!isSetting.value || !isExclusive(kind)) return undefined;
  const taken = new Set(cluesLike(game.value, { kind }).flatMap(({ cells }) => cells));
  return new Set([...game.value.givens.keys()].filter((cell) => !taken.has(cell)));
});

export const drawing = computed(() =>
  preview.value === game.value ? figures.value : figuresOf(preview.value),
);

/** The game with the rule that is being drawn, if that makes sense so far. */
export const preview = computed((): Game => {
  const [own, clue] = [game.value, drawn.value];
  if (!isSetting.value || clue.cells.length === 0) return own;
  try {
    const rules = rulesWith(own, clue, clue.old);
    return rules.length < (own.rules?.length ?? 0) ? own : { ...own, rules };
  } catch {
    return own;
  }
});

// Its cells and its old clue belong to the game as it was.
game.subscribe(drop);
addEventListener("beforeunload", finish);

export function drop(): void {
  drawn.value = { kind: drawn.peek().kind, cells: [], numbers: "" };
}

/** Adds those of the named rules that are for the whole grid, and takes up the tool of another. */
export function startSetting(names: string[] = []): void {
  const kinds = names.flatMap((name) => kindOf(KIND_FOR[name] ?? name) ?? []);
  const isMissing = ({ name }: Kind): boolean => !game.value.rules?.includes(name);
  chooseMode("rules");
  kinds.filter((kind) => kind.picks === "grid" && isMissing(kind)).forEach(toggle);
  chooseKind(kinds.find((kind) => kind.picks !== "grid") ?? kinds[0] ?? KINDS[0]);
}

export function chooseMode(next: Mode): void {
  finish();
  if ([mode.value, next].includes("rules")) lastSet.value = current.value.id;
  if (next === "rules") showHelp(null);
  setMode(next);
}

export function chooseKind(kind: Kind): void {
  finish();
  drawn.value = { kind, cells: [], numbers: "" };
}

/** A rule that has got its number is not lost when the setter turns to something else. */
export function finish(): void {
  if (drawn.value.isNumbered) add();
  drop();
}

/** Undo, which takes an unfinished rule first. */
export function takeBack(): void {
  if (!isSetting.value || !isDrawing.value) return undo();
  drop();
  announce("Dropped.");
}

/** Picks a cell, or lets it go. */
export function tap(cell: number): void {
  const { cells } = drawn.value;
  if (cells.includes(cell)) pick(cells.filter((other) => other !== cell));
  else if (!startAt(cell)) return;
  settle(false);
}

/** Picks the first cell of a drag. Returns false if the last rule has to be mended first. */
export function startAt(cell: number): boolean {
  if (drawn.value.kind.picks === "grid") return false;
  if (drawn.value.cells.includes(cell)) return true;
  if (drawn.value.isNumbered && !add()) return false;
  const { kind, cells, old } = drawn.value;
  const owner = cluesLike(game.value, { kind }).find((clue) => clue.cells.includes(cell));
  const isUntouched = String(cells) === String(old?.cells ?? []);
  if (isExclusive(kind) && owner && isUntouched) open(owner);
  else pick([...cells, cell]);
  return true;
}

/** A line shortens when the drag goes back, and closes when it comes round. */
export function dragTo(cell: number): void {
  const { kind, cells } = drawn.value;
  const isLine = kind.picks === "line";
  if (isLine && cell === cells.at(-2)) pick(cells.slice(0, -1));
  else if (!cells.includes(cell) || (isLine && cell !== cells.at(-1))) pick([...cells, cell]);
}

/** Adds a rule that lacks nothing more. A line is whole when the drag that drew it `hasEnded`. */
export function settle(hasEnded: boolean): void {
  const { kind, cells, old } = drawn.value;
  if (awaitsNumber(kind) || cells.length === 0) return;
  const isWhole: Partial<Record<Kind["picks"], boolean>> = {
    each: !old,
    pair: cells.length === 2,
    "ordered-pair": cells.length === 2,
    region: cells.length === sideOf(game.value.box) && String(picked.value) !== String(old?.cells),
    line: hasEnded && cells.length > 1,
  };
  if (isWhole[kind.picks]) add();
}

function pick(cells: number[]): void {
  const { kind } = drawn.value;
  const isPair = kind.picks === "pair" || kind.picks === "ordered-pair";
  // A finger that cuts a corner on its way to the second cell has not meant the one between.
  const meant = isPair ? cells.toSpliced(1, Math.max(cells.length - 2, 0)) : cells;
  drawn.value = { ...drawn.value, cells: meant, isNumbered: false };
  const names = meant.map((cell) => nameOf(placeOf(game.value.box, cell)));
  announce(`${counted(names.length, "cell")} picked. ${names.join(" ")}`);
}

/** A figure, a comma or a minus. The first one replaces the number of a clue that was opened. */
export function typeSign(sign: string): void {
  const { kind, cells, numbers, old, isNumbered } = drawn.value;
  if (kind.numbers === "none")
    return tell(`This rule takes no number. Choose “Givens” to type digits.`);
  const typed = (!isNumbered && numbers === old?.numbers ? "" : numbers) + sign;
  drawn.value = {
    ...drawn.value,
    numbers: typed.slice(0, MOST_FIGURES),
    isNumbered: cells.length > 0,
  };
  announce(typed);
}

/** The last figure, or else the last cell. */
export function backspace(): void {
  const { cells, numbers } = drawn.value;
  if (numbers === "") return pick(cells.slice(0, -1));
  const left = numbers.slice(0, -1);
  drawn.value = { ...drawn.value, numbers: left, isNumbered: left !== "" && cells.length > 0 };
  announce(left || "No number.");
}

/** Returns whether the rule was taken. */
export function add(): boolean {
  const clue = drawn.value;
  if (clue.cells.length > 0)
    return put({ ...clue, cells: wholeOf(game.value.box, clue) }, clue.old);
  if (clue.old) remove(clue.old);
  else tell("Pick the cells of the rule first.");
  return false;
}

/** A rule for the whole grid, which goes again if it is there. */
export function toggle(kind: Kind): void {
  put({ kind, cells: [], numbers: "" });
}

function put(clue: Clue, old?: Placed): boolean {
  const own = game.value;
  try {
    const rules = rulesWith(own, clue, old);
    const isGone = !old && rules.length < (own.rules?.length ?? 0);
    change(withRules(own, rules));
    drop();
    announce(`${isGone ? "Removed" : old ? "Changed" : "Added"}. ${describe(own.box, clue)}.`);
    return true;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    warn(`The rule was not added: ${error.message}.`);
    return false;
  }
}

export function remove(clue: Placed): void {
  change(withRules(game.value, rulesWithout(game.value, clue)));
  announce(`Removed. ${describe(game.value.box, clue)}.`);
}

/** The clue that is open, or else the last one in the selected cell, of the chosen kind if any. */
export function removeAtCursor(): void {
  const [{ kind, old }, clues] = [drawn.value, cluesAtCursor.value];
  if (isDrawing.value && !old) return takeBack();
  const clue = old ?? clues.findLast((clue) => clue.kind === kind) ?? clues.at(-1);
  if (clue) remove(clue);
  else tell("There is no rule in this cell.");
}

/** Takes up a clue of the puzzle, to change its cells or its number. */
export function open(clue: Placed): void {
  if (mode.value !== "rules") chooseMode("rules");
  showHelp(null);
  drawn.value = { ...clue, old: clue };
  if (!clue.cells.includes(selected.value)) select(clue.cells[0] ?? selected.value);
  announce(`Changing ${describe(game.value.box, clue)}.`);
}
