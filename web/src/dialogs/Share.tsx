// The puzzle as a link, and as a line.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { fitsALine, fragmentOf, lineOf } from "../game/link.js";
import { game } from "../state/play.js";
import { Dialog, type DialogProps } from "./Dialog.js";

export function Share({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <Copyable name="link" text={location.href.replace(/#.*/, "") + fragmentOf(game.value)} />
      <Copyable name="line" text={lineOf(game.value)} />
      <p class="faint">
        {fitsALine(game.value)
          ? "Both hold the puzzle, without your answers and pencil marks."
          : "Both hold the givens alone, and lack the candidates that belong to this puzzle."}
      </p>
    </Dialog>
  );
}

function Copyable({ name, text }: { name: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser refused. Please copy it by hand.");
    }
  };
  return (
    <div>
      <label for={name}>As a {name}</label>{" "}
      <span class="faint" aria-live="polite">
        {outcome}
      </span>
      <div class="row">
        <input id={name} ref={field} type="text" readOnly value={text} />
        <button onClick={() => void copy()}>Copy {name}</button>
      </div>
    </div>
  );
}
