// The game, its history, and where and how the player is typing.

import { batch, computed, signal } from "@preact/signals";

import { type Game, emptyGame, filled, isBlank, isSamePuzzle } from "../game/game.js";
import { clashesIn } from "../game/geometry.js";
import { type Mode, restore, save } from "../game/storage.js";
import { announce, notice, warn } from "./notice.js";

const MOST_UNDONE = 1000;

/** A game to go back or forward to. Another puzzle comes with the mode that it was left in. */
interface Stop {
  game: Game;
  mode?: Mode;
}

const { saved: start, hasSetAside } = restore();
if (hasSetAside) {
  warn("A saved game is damaged or from a later version. It has been set aside.");
}

const history = signal({
  past: [] as Stop[],
  present: start?.game ?? emptyGame([3, 3]),
  future: [] as Stop[],
});
const cursor = signal(0);
const currentMode = signal<Mode>(start?.mode ?? "givens");
const isSaved = signal(true);

export const game = computed(() => history.value.present);
export const mode = computed(() => currentMode.value);
export const selected = computed(() =>
  cursor.value < game.value.givens.length ? cursor.value : 0,
);
export const isUnsaved = computed(() => !isSaved.value);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);
export const clashes = computed(() => clashesIn(game.value.box, filled(game.value)));
export const isFinished = computed(
  () => !filled(game.value).includes(0) && clashes.value.size === 0,
);

export function select(cell: number): void {
  cursor.value = cell;
}

export function setMode(next: Mode): void {
  currentMode.value = next;
  keep();
}

/** An edit that can be undone. */
export function change(next: Game): void {
  record({ game: next });
}

/** Another puzzle. This can be undone too. */
export function begin(next: Game): void {
  batch(() => {
    record({ game: next, mode: isBlank(next) ? "givens" : "entries" });
    select(Math.max(filled(next).indexOf(0), 0));
  });
}

/** The last state of play on a puzzle, as far as the history goes back. */
export function workOn(puzzle: Game): Game | undefined {
  const games = [...history.value.past.map((stop) => stop.game), game.value];
  return games.findLast((earlier) => isSamePuzzle(earlier, puzzle));
}

export function undo(): void {
  const { past, future } = history.value;
  const to = past.at(-1);
  if (to) travel(to, past.slice(0, -1), [leftFor(to), ...future]);
  announce(to ? "Undone." : "Nothing to undo.");
}

export function redo(): void {
  const { past, future } = history.value;
  const [to, ...rest] = future;
  if (to) travel(to, [...past, leftFor(to)], rest);
  announce(to ? "Redone." : "Nothing to redo.");
}

function record(to: Stop): void {
  if (JSON.stringify(to.game) === JSON.stringify(game.value)) setMode(to.mode ?? mode.value);
  else travel(to, [...history.value.past, leftFor(to)].slice(-MOST_UNDONE), []);
}

/** The way back from `to`. */
function leftFor(to: Stop): Stop {
  return { game: game.value, mode: to.mode && mode.value };
}

function travel(to: Stop, past: Stop[], future: Stop[]): void {
  // Else a reload would bring back the puzzle of the link.
  if (location.hash !== "" && !isSamePuzzle(to.game, game.value)) {
    window.history.replaceState(null, "", location.href.replace(/#.*/, ""));
  }
  notice.value = null;
  history.value = { past, present: to.game, future };
  setMode(to.mode ?? mode.value);
}

function keep(): void {
  isSaved.value = save({ game: game.value, mode: mode.value });
}
