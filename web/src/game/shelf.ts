// All saved games. Each has a key of its own, so that saving one cannot harm another.

import { isBlank } from "./game.js";
import { type Saved, newId, parse, textOf } from "./saved.js";
import { AREAS, type Area, forget, keysIn, store, stored } from "./storage.js";
import { isSolved } from "./structure.js";

const PREFIX = "ninefold.games.";
/** The one game of format version 1. */
const OLD_KEY = "ninefold.game";
const SET_ASIDE = "ninefold.game.unreadable";
/** Older ones make room. An unfinished game goes only when the player deletes it. */
export const MOST_SOLVED = 50;

export function find(id: string): Saved | undefined {
  return AREAS.map((area) => read(id, area)).findLast((saved) => saved !== undefined);
}

/** The last played first. */
export function allGames(): Saved[] {
  const ids = new Set(AREAS.flatMap(idsIn));
  return [...ids].flatMap((id) => find(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Saves a game in the longest-lived area that takes it. It gets a new id rather than replace or
 * hide a copy that this tab has not seen, or that other tabs go on using.
 */
export function save(saved: Saved): { saved: Saved; area: Area } {
  const isShared = stored(PREFIX + saved.id) !== null;
  const isOvertaken = isShared && read(saved.id, "localStorage")?.savedAt !== saved.savedAt;
  const savedAt = Math.max(Date.now(), saved.savedAt + 1);
  const [text, spareId] = [textOf({ ...saved, savedAt }), newId()];
  const idIn = (area: Area): string =>
    (area === "localStorage" ? isOvertaken : isShared) ? spareId : saved.id;
  const area = AREAS.find((area) => store(PREFIX + idIn(area), text, area)) ?? "memory";
  for (const shorter of AREAS.slice(AREAS.indexOf(area) + 1)) forget(PREFIX + saved.id, shorter);
  return { saved: { ...saved, id: idIn(area), savedAt }, area };
}

/** Whether a new visit will find the game. */
export function isKept(id: string): boolean {
  return stored(PREFIX + id) !== null;
}

export function remove(id: string): void {
  for (const area of AREAS) {
    forget(PREFIX + id, area);
    if (idOfOld(stored(OLD_KEY, area) ?? "") === id) forget(OLD_KEY, area);
  }
}

/** Removes the oldest solved games, and boards on which nothing was ever typed. */
export function tidy(currentId: string): void {
  const others = allGames().filter(({ id }) => id !== currentId);
  const solved = others.filter(({ game }) => isSolved(game));
  for (const { id } of [...solved.slice(MOST_SOLVED), ...others.filter(isUnused)]) remove(id);
}

export function isUnused({ game, past, future }: Saved): boolean {
  return isBlank(game) && past.length + future.length === 0;
}

/** Moves games of version 1 to the shelf, and returns the tab's own, or else the shared one. */
export function migrate(): Saved | undefined {
  const moved = AREAS.flatMap((area) => {
    const text = stored(OLD_KEY, area) ?? "";
    const old = parse(idOfOld(text), text);
    if (typeof old === "string") return [];
    const saved = find(old.id) ?? save(old).saved;
    if (isKept(saved.id)) forget(OLD_KEY, area);
    return [saved];
  });
  return moved.at(-1);
}

/** While the store is full the old key has to stay. The same id then keeps it from opening twice. */
function idOfOld(text: string): string {
  const hash = [...text].reduce((sum, sign) => (Math.imul(sum, 31) + sign.charCodeAt(0)) >>> 0, 0);
  return `old-${hash}`;
}

/** Moves what is damaged out of the way, and tells whether it has moved any. */
export function setAsideDamaged(): boolean {
  let hasMoved = false;
  for (const area of AREAS) {
    for (const key of [OLD_KEY, ...idsIn(area).map((id) => PREFIX + id)]) {
      const text = stored(key, area);
      if (text === null || parse(key, text) !== "damaged") continue;
      const isFree = [null, text].includes(stored(SET_ASIDE));
      // This makes the room for it in a full store.
      forget(key, area);
      if (store(isFree ? SET_ASIDE : `${SET_ASIDE}.${newId()}`, text)) hasMoved = true;
      else store(key, text, area);
    }
  }
  return hasMoved;
}

function idsIn(area: Area): string[] {
  return keysIn(area).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
}

function read(id: string, area: Area): Saved | undefined {
  const text = stored(PREFIX + id, area);
  const saved = text === null ? undefined : parse(id, text);
  return typeof saved === "object" ? saved : undefined;
}
