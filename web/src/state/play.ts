// The game, its history, and where and how the player is typing.

import { batch, computed, signal } from "@preact/signals";

import { type Game, emptyGame, filled, isBlank, isSamePuzzle } from "../game/game.js";
import { clashesIn } from "../game/geometry.js";
import { type Mode, restore, save } from "../game/storage.js";
import { notice, warn } from "./notice.js";

const MOST_UNDONE = 1000;

const saved = restore();
const start = typeof saved === "string" ? undefined : saved;
if (saved === "unreadable") {
  warn("The saved game is damaged or from a later version. It has been set aside.");
}

const history = signal({
  past: [] as Game[],
  present: start?.game ?? emptyGame([3, 3]),
  future: [] as Game[],
});
const cursor = signal(0);
const currentMode = signal<Mode>(start?.mode ?? "givens");
let isStorageBlocked = false;

export const game = computed(() => history.value.present);
export const mode = computed(() => currentMode.value);
export const selected = computed(() =>
  cursor.value < game.value.givens.length ? cursor.value : 0,
);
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
  const { past, present } = history.value;
  if (JSON.stringify(next) === JSON.stringify(present)) return;
  travel({ past: [...past, present].slice(-MOST_UNDONE), present: next, future: [] });
}

/** Another puzzle. This can be undone too. */
export function begin(next: Game): void {
  batch(() => {
    change(next);
    select(Math.max(filled(next).indexOf(0), 0));
    setMode(isBlank(next) ? "givens" : "entries");
  });
}

export function undo(): void {
  const { past, present, future } = history.value;
  const previous = past.at(-1);
  if (previous)
    travel({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function redo(): void {
  const { past, present, future } = history.value;
  const [next, ...rest] = future;
  if (next) travel({ past: [...past, present], present: next, future: rest });
}

function travel(next: typeof history.value): void {
  // Else a reload would bring back the puzzle of the link.
  if (location.hash !== "" && !isSamePuzzle(next.present, game.value)) {
    window.history.replaceState(null, "", location.href.replace(/#.*/, ""));
  }
  notice.value = null;
  history.value = next;
  keep();
}

function keep(): void {
  if (!save({ game: game.value, mode: mode.value }) && !isStorageBlocked) {
    isStorageBlocked = true;
    warn("This browser does not let the page save your game, so a reload will lose it.");
  }
}
