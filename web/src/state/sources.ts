// Where puzzles come from: text, files, links and the generator.

import type { Level, ReadOptions } from "ninefold/manual";

import { hasWork, isSamePuzzle } from "../game/game.js";
import { type Box, sideOf } from "../game/geometry.js";
import { readFragment } from "../game/link.js";
import { usualSymbols } from "../game/symbols.js";
import { sentence } from "../words.js";
import { announce, tell } from "./notice.js";
import { begin, game, workOn } from "./play.js";
import { perform } from "./task.js";

/** As much as the command takes in one document. */
const LARGEST_MIB = 64;

interface Source {
  content: string | ArrayBuffer;
  options?: ReadOptions;
  /** The fragment that it came from. */
  link?: string;
}

/** Each returns whether a puzzle was opened. If not, the board is as it was. */
export function openText(text: string): Promise<boolean> {
  const fragment = /^\s*(?:https?|file):\/\/[^\s#]*(#\S+)\s*$/.exec(text)?.[1];
  if (fragment !== undefined) return openLink(fragment);
  return open("That text", () => {
    checkSize(text.length);
    return { content: text };
  });
}

export function openFile(file: File): Promise<boolean> {
  return open(`“${file.name}”`, async () => {
    checkSize(file.size);
    return { content: await file.arrayBuffer() };
  });
}

export function openLink(fragment: string): Promise<boolean> {
  return open("The link", () => {
    const { text, options } = readFragment(fragment);
    return { content: text, options, link: fragment };
  });
}

function checkSize(bytes: number): void {
  if (bytes > LARGEST_MIB * 2 ** 20) throw new RangeError(`it is larger than ${LARGEST_MIB} MiB`);
}

function open(name: string, fetchSource: () => Source | Promise<Source>): Promise<boolean> {
  return perform("Reading", `${name} could not be opened`, async (engine) => {
    const { content, options = {}, link } = await fetchSource();
    const { game: opened, notes } = await engine.run("open", content, options);
    // Coming back to a link keeps the work on its puzzle.
    if (link !== undefined && isSamePuzzle(opened, game.value)) return;
    const [address, left] = [location.href, game.value];
    begin((link !== undefined && workOn(opened)) || opened);
    const wayBack =
      hasWork(left) && left !== game.value ? ["Undo brings back your last game."] : [];
    // Beginning a puzzle clears the address, which may be this very link.
    if (link === new URL(address).hash) history.replaceState(null, "", address);
    const side = sideOf(opened.box);
    tell([`Opened a ${side}×${side} puzzle.`, ...notes.map(sentence), ...wayBack].join(" "));
  });
}

export function generate(box: Box, level: Level): void {
  void perform("Making a puzzle", "No puzzle could be made", async (engine) => {
    begin(await engine.run("generate", box, level, usualSymbols(sideOf(box))));
    announce("A new puzzle is on the board.");
  });
}

/** Opens the page's own link, and from then on whatever is pasted, dropped or linked. */
export function listenForPuzzles(): void {
  const followLink = (): void => void (location.hash.length > 1 && openLink(location.hash));
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // A spreadsheet offers its cells as text, and as a picture too.
    const isText = text && (event.type === "paste" || !file);
    if (isText && event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (isText) void openText(text);
    else if (file) void openFile(file);
  };
  addEventListener("hashchange", followLink);
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  followLink();
}
