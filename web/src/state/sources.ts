// Where puzzles come from: text, files, links and the generator.

import type { Level, Variant } from "ninefold/manual";

import type { Game } from "../game/game.js";
import { type Box, sideOf } from "../game/geometry.js";
import { readFragment, spellingsOf } from "../game/link.js";
import { hasWork } from "../game/moves.js";
import { isUnused } from "../game/shelf.js";
import { counted, sentence } from "../words.js";
import { Cancelled, type Engine } from "../engine/engine.js";
import type { Opened } from "../engine/jobs.js";
import { gameInAddress } from "./address.js";
import { begin, followAddress, leaveLink, restoreGames } from "./games.js";
import { announce, notice, tell } from "./notice.js";
import { isPicture, readPicture } from "./photo.js";
import { current } from "./play.js";
import { cancel, perform } from "./task.js";

/** As much as the command takes in one document. */
const LARGEST_MIB = 64;

const NEW_GAME = { outlastsEdits: true };

/** Each returns whether a puzzle was opened. If not, the board is as it was. */
export function openText(text: string): Promise<boolean> {
  const fragment = /^[\s<(["']*(?:https?|file):\/\/[^\s#]*(#\S+)\s*$/.exec(text)?.[1];
  const readText = (engine: Engine): Promise<Opened> => {
    checkSize(text.length);
    return engine.run("open", text, {});
  };
  if (fragment === undefined) return open("That text", readText);
  return open("The link", (engine) =>
    readLink(engine, fragment).catch(async (error: unknown) => {
      if (error instanceof Cancelled) throw error;
      // Another program's link has its puzzle before the `#`.
      const other = engine.run("open", text.replace(fragment, ""), {});
      return other.catch(() => Promise.reject(error));
    }),
  );
}

/** A picture opens only once its reading has been looked over. */
export function openFile(file: File, others = 0): Promise<boolean> {
  const rest = `${counted(others, "other file")} came with “${file.name}”, and one opens at a time`;
  if (isPicture(file)) return readPicture(file, others > 0 ? [rest] : []).then(() => false);
  const name = others > 0 ? `“${file.name}”, the first of ${others + 1} files,` : `“${file.name}”`;
  return open(name, async (engine) => {
    checkSize(file.size);
    const { game, notes } = await engine.run("open", await file.arrayBuffer(), {});
    return { game, notes: others > 0 ? [...notes, rest] : notes };
  });
}

export function openGame(game: Game): Promise<boolean> {
  return open("The puzzle", () => Promise.resolve({ game, notes: [] }));
}

async function openAddress(): Promise<void> {
  const fragment = location.hash;
  // What is typed or tapped meanwhile is meant for the link's puzzle, not for the one on the board.
  document.body.inert = true;
  const isOpened = await open("The link", (engine) => readLink(engine, fragment), true);
  document.body.inert = false;
  if (!isOpened && location.hash === fragment && gameInAddress() === undefined) leaveLink();
}

/** The first spelling that holds a puzzle, or else the error of the link as it stands. */
async function readLink(engine: Engine, fragment: string): Promise<Opened> {
  const errors: unknown[] = [];
  for (const spelling of spellingsOf(fragment)) {
    try {
      return await engine.run("openLink", readFragment(spelling));
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      errors.push(error);
    }
  }
  throw errors[0];
}

function checkSize(bytes: number): void {
  if (bytes > LARGEST_MIB * 2 ** 20) throw new RangeError(`it is larger than ${LARGEST_MIB} MiB`);
}

function open(
  name: string,
  read: (engine: Engine) => Promise<Opened>,
  isLinked = false,
): Promise<boolean> {
  const work = async (engine: Engine): Promise<void> => {
    const { game, notes } = await read(engine);
    const left = current.value;
    const isResumed = begin(game, isLinked) && !hasWork(game);
    const side = sideOf(game.box);
    const hasLeft = left.id !== current.value.id && !isUnused(left);
    const sentences = [
      `Opened a ${side}×${side} puzzle${isResumed ? ", with your earlier work" : ""}.`,
      ...notes.map(sentence),
      ...(hasLeft ? ["Your last game is under Games."] : []),
    ];
    // A failed save matters more.
    if (notice.value === null) tell(sentences.join(" "));
  };
  return perform("Reading", `${name} could not be opened`, work, NEW_GAME);
}

export function generate(box: Box, level: Level, symbols: string, rules: Variant[] = []): void {
  const work = async (engine: Engine): Promise<void> => {
    const made =
      rules.length > 0
        ? engine.run("generateVariant", sideOf(box), level, symbols, rules)
        : engine.run("generate", box, level, symbols);
    begin(await made);
    announce("A new puzzle is on the board.");
  };
  void perform("Making a puzzle", "No puzzle could be made", work, NEW_GAME);
}

/** Opens the last game or the page's own link, and from then on whatever is pasted, dropped or linked. */
export function listenForPuzzles(): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [[file, ...others], text] = [data?.files ?? [], data?.getData("text/plain")];
    // A spreadsheet offers its cells as text, and as a picture too.
    const isText = text && (event.type === "paste" || !file);
    if (isText && event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (isText) void openText(text);
    else if (file) void openFile(file, others.length);
  };
  addEventListener("popstate", () => {
    cancel();
    if (followAddress()) void openAddress();
  });
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  const hasLink = restoreGames();
  const warning = notice.value;
  if (hasLink) void openAddress().then(() => warning && (notice.value = warning));
}
