// The game on the board, its history, and where and how the player is typing.

import { type ReadonlySignal, batch, computed, signal } from "@preact/signals";

import { type Edit, cellOf, editBetween, withEdit } from "../game/edit.js";
import { type Game, emptyGame, filled, isSameGame, isSamePuzzle } from "../game/game.js";
import { type Mode, type Saved, unsaved } from "../game/saved.js";
import { isKept, save } from "../game/shelf.js";
import { clashesIn, damageOf, figuresOf, isSolved, loadStructure } from "../game/structure.js";
import { dropLink, markAddress } from "./address.js";
import { announce, notice, warn } from "./notice.js";

const MOST_UNDONE = 1000;
export const NOT_SAVED =
  "This game could not be saved, as the browser's storage is full or blocked. " +
  "Closing the page will lose it. Deleting old games may make room.";

const played = signal(unsaved(emptyGame([3, 3])));
const cursor = signal(0);
const hasFailed = signal(false);
const hasEngine = signal(false);

export const current = computed(() => played.value);
export const game = computed(() => played.value.game);
export const mode = computed(() => played.value.mode);
/** Whether typing changes the puzzle itself. */
export const isSettingUp = computed(() => mode.value === "givens" || mode.value === "rules");
export const selected = computed(() => cursor.value);
export const isUnsaved = computed(() => hasFailed.value);
export const canUndo = computed(() => played.value.past.length > 0);
export const canRedo = computed(() => played.value.future.length > 0);
export const clashes = aboutGame((own) => clashesIn(own, filled(own)));
export const isFinished = aboutGame(isSolved);
export const damage = aboutGame(damageOf);
export const figures = aboutGame(figuresOf);

/** It is worked out again once the engine is there, which alone knows a variant's structure. */
function aboutGame<T>(find: (own: Game) => T): ReadonlySignal<T> {
  return computed(() => {
    void hasEngine.value;
    return find(game.value);
  });
}

export function takeEngine(module: WebAssembly.Module): void {
  loadStructure(module);
  hasEngine.value = true;
}

export function select(cell: number): void {
  cursor.value = cell;
}

export function setMode(next: Mode): void {
  keep({ ...played.value, mode: next });
}

/** Puts another game on the board. */
export function show(saved: Saved): void {
  batch(() => {
    notice.value = null;
    played.value = saved;
    hasFailed.value = saved.savedAt > 0 && !isKept(saved.id);
    select(Math.max(filled(saved.game).indexOf(0), 0));
  });
}

/** Takes over what another tab has done to this game. */
export function catchUp(saved: Saved): void {
  if (!isSamePuzzle(saved.game, game.value)) dropLink();
  const same = isSameGame(saved.game, game.value);
  played.value = { ...saved, mode: mode.value, game: same ? game.value : saved.game };
}

/** An edit that can be undone. */
export function change(next: Game): void {
  if (isSameGame(next, game.value)) return;
  const past = [...played.value.past, editBetween(next, game.value)].slice(-MOST_UNDONE);
  travel(next, past, []);
}

export function undo(): void {
  const { past, future } = played.value;
  retrace(past.at(-1), (next, back) => travel(next, past.slice(0, -1), [...future, back]));
  announce(past.length > 0 ? "Undone." : "Nothing to undo.");
}

export function redo(): void {
  const { past, future } = played.value;
  retrace(future.at(-1), (next, back) => travel(next, [...past, back], future.slice(0, -1)));
  announce(future.length > 0 ? "Redone." : "Nothing to redo.");
}

function retrace(edit: Edit | undefined, go: (next: Game, back: Edit) => void): void {
  if (edit === undefined) return;
  const next = withEdit(game.value, edit);
  go(next, editBetween(next, game.value));
  select(cellOf(edit) ?? cursor.value);
}

function travel(next: Game, past: Edit[], future: Edit[]): void {
  if (!isSamePuzzle(next, game.value)) dropLink();
  if (notice.value?.text !== NOT_SAVED) notice.value = null;
  keep({ ...played.value, game: next, past, future });
}

export function keep(next: Saved = played.value): void {
  const { saved, area } = save(next);
  if (saved.id !== next.id) markAddress(saved.id);
  const isFailure = area !== "localStorage";
  batch(() => {
    if (isFailure && !hasFailed.value) warn(NOT_SAVED);
    hasFailed.value = isFailure;
    played.value = saved;
  });
}
