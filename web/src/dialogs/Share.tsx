// The puzzle as a link, and as a line.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { fitsALine, fragmentOf } from "../game/link.js";
import { withoutLink } from "../state/address.js";
import { game } from "../state/play.js";
import { perform } from "../state/task.js";
import { Dialog, type DialogProps } from "./Dialog.js";

export function Share({ onClose }: DialogProps): JSX.Element {
  const [line, setLine] = useState<{ text: string; isPlain: boolean }>();
  useEffect(() => {
    void perform("Writing", "The line could not be written", async (engine) =>
      setLine(await engine.run("asText", game.value)),
    );
  }, []);
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <Copyable name="link" text={withoutLink() + fragmentOf(game.value)} />
      <Copyable name="line" text={line?.text ?? ""} />
      <p class="faint">
        {fitsALine(game.value)
          ? "Both hold the puzzle, without your answers and pencil marks."
          : "The link holds the givens alone, and lacks the candidates that belong to this puzzle."}
        {line?.isPlain === false &&
          " The line is JSON, as a plain one could not hold all of the puzzle."}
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
