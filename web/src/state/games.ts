// Changing from one game to another. The one that leaves the board stays on the shelf.

import { type Game, emptyGame, isBlank, isSameGame, isSamePuzzle } from "../game/game.js";
import { hasWork, restarted } from "../game/moves.js";
import { type Saved, unsaved } from "../game/saved.js";
import { allGames, find, isUnused, migrate, remove, setAsideDamaged, tidy } from "../game/shelf.js";
import { dropLink, gameInAddress, markAddress, pushAddress } from "./address.js";
import { tell, warn } from "./notice.js";
import { catchUp, change, current, game, keep, show } from "./play.js";

/**
 * Goes on with the stored game of this puzzle, or else starts one. `isLinked` says that the address
 * has changed already. Returns whether there is earlier work.
 */
export function begin(next: Game, isLinked = false): boolean {
  // A file may bring work of its own, which must not replace the player's.
  const fits = hasWork(next) ? isSameGame : isSamePuzzle;
  const twins = isBlank(next) ? [] : allGames().filter(({ game }) => fits(game, next));
  const earlier = twins.find(({ game }) => hasWork(game));
  resume(earlier ?? twins[0] ?? unsaved(next), isLinked);
  tidy(current.value.id);
  return earlier !== undefined;
}

export function resume(saved: Saved, isLinked = false): void {
  const needsEntry = !isLinked && saved.id !== current.value.id && !isUnused(current.value);
  if (needsEntry) pushAddress(saved.id);
  else markAddress(saved.id);
  show(find(saved.id) ?? saved);
  keep();
}

export function restart(saved: Saved): void {
  resume(saved);
  change(restarted(game.value));
  tell("The game starts again. Undo brings your work back.");
}

export function discard({ id }: Saved): void {
  remove(id);
  if (id !== current.value.id) return;
  dropLink();
  settleOn();
}

/** Shows the game that the address names, and tells whether its link still has to be opened. */
export function followAddress(): boolean {
  const id = gameInAddress();
  const named = id === undefined ? undefined : find(id);
  if (named === undefined && location.hash.length > 1) return true;
  settleOn(id === undefined ? current.value : named);
  return false;
}

/** After a link that could not be opened, so that a reload does not bring its error back. */
export function leaveLink(): void {
  dropLink();
  markAddress(current.value.id);
}

/**
 * Brings back the tab's game, or else the last one, and from then on follows what other tabs do to
 * it. Tells whether there is a link to open.
 */
export function restoreGames(): boolean {
  const hasSetAside = setAsideDamaged();
  const migrated = migrate();
  const last = migrated ?? allGames()[0];
  if (last) show(last);
  if (migrated && !find(gameInAddress() ?? "")) markAddress(undefined);
  const hasLink = followAddress();
  if (hasSetAside) warn("A saved game is damaged. It has been set aside.");
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, followOtherTabs);
  return hasLink;
}

function followOtherTabs(): void {
  const saved = find(current.value.id);
  if (saved && saved.savedAt !== current.value.savedAt) catchUp(saved);
}

function settleOn(saved: Saved = unsaved(emptyGame([3, 3]))): void {
  show(saved);
  markAddress(saved.id);
}
