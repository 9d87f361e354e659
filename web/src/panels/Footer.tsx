// The keys, and the choice between light and dark.

import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";

import { store, stored } from "../game/storage.js";
import { NOT_SAVED, isUnsaved, mode } from "../state/play.js";
import { capitalised } from "../words.js";
import { Choice } from "./controls.js";

const KEY = "ninefold.theme";
const THEMES = ["auto", "light", "dark"];

const theme = signal(THEMES.find((name) => name === stored(KEY)) ?? "auto");
effect(() => void (document.documentElement.dataset.theme = theme.value));

const KEYS = [
  ["Arrows, Home, End", "move about the board"],
  ["Space", "goes on to the next cell"],
  ["A digit", "fills the cell; with Shift it makes a pencil mark"],
  ["Delete", "erases"],
  ["Enter", "switches between answers and pencil marks; among givens it goes to the next row"],
  ["Left, Right", "turn the steps of Explain; with Shift, the links of a long chain"],
  ["Escape", "closes a hint"],
  ["Ctrl+Z, Ctrl+Y", "undo and redo"],
  ["Ctrl+V", "opens a puzzle that you have copied"],
];

const RULE_KEYS = [
  ["Arrows, Home, End", "move about the board"],
  ["Shift and an arrow", "draws on to the next cell"],
  ["Space", "picks the cell, or lets it go"],
  ["Figures", "type the number of the rule"],
  ["Enter", "adds the rule"],
  ["Backspace", "takes back the last figure or cell"],
  ["Delete", "removes the rule in the cell"],
  ["Escape", "drops what you have picked"],
  ["Ctrl+Z, Ctrl+Y", "undo and redo"],
];

export function Footer(): JSX.Element {
  const choose = (name: string): void => void store(KEY, (theme.value = name));
  return (
    <footer>
      <details>
        <summary>Keyboard</summary>
        <dl>
          {(mode.value === "rules" ? RULE_KEYS : KEYS).map(([key, effect]) => (
            <div>
              <dt>{key}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
      {isUnsaved.value ? (
        <p class="failure">{NOT_SAVED}</p>
      ) : (
        <p>Your games stay in this browser.</p>
      )}
      <Choice
        legend="Theme"
        hidesLegend
        options={THEMES.map((name) => ({ value: name, label: capitalised(name) }))}
        value={theme.value}
        onChange={choose}
      />
    </footer>
  );
}
