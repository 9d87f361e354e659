// The puzzle as a link and as a line, and a variant as links to other programs.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Export } from "../engine/jobs.js";
import { isVariant } from "../game/game.js";
import { fitsALine, fragmentOf } from "../game/link.js";
import { withoutLink } from "../state/address.js";
import { game } from "../state/play.js";
import { perform } from "../state/task.js";
import { sentence } from "../words.js";
import { Dialog, type DialogProps } from "./Dialog.js";

const PROGRAMS = { "f-puzzles": "fpuzzles", SudokuPad: "sudokupad" } as const;

export function Share({ onClose }: DialogProps): JSX.Element {
  const [line, setLine] = useState<{ text: string; isPlain: boolean }>();
  const [exports, setExports] = useState<[string, Export][]>([]);
  useEffect(() => {
    void perform("Writing", "The line could not be written", async (engine) => {
      setLine(await engine.run("asText", game.value));
      if (!isVariant(game.value)) return;
      const written = Object.entries(PROGRAMS).map(
        async ([name, format]): Promise<[string, Export]> => [
          name,
          await engine.run("exported", game.value, format),
        ],
      );
      setExports(await Promise.all(written));
    });
  }, []);
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <Copyable name="link" label="As a link" text={withoutLink() + fragmentOf(game.value)} />
      <Copyable name="line" label="As a line" text={line?.text ?? ""} />
      <p class="faint">
        {fitsALine(game.value)
          ? "Both hold the puzzle, without your answers and pencil marks."
          : `The link holds the givens${game.value.rules ? " and rules" : ""} alone, and lacks the candidates that belong to this puzzle.`}
        {line?.isPlain === false &&
          " The line is JSON, as a plain one could not hold all of the puzzle."}
      </p>
      {exports.map(([name, { link, remarks }]) => (
        <div>
          {link ? (
            <Copyable name={`${name} link`} label={`For ${name}`} text={link} />
          ) : (
            <p>There is no link for {name}.</p>
          )}
          <p class="faint">{remarks.map(sentence).join(" ")}</p>
        </div>
      ))}
    </Dialog>
  );
}

function Copyable({ name, label, text }: Record<"name" | "label" | "text", string>): JSX.Element {
  const id = name.replace(" ", "-");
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
      <label for={id}>{label}</label>{" "}
      <span class="faint" aria-live="polite">
        {outcome}
      </span>
      <div class="row">
        <input id={id} ref={field} type="text" readOnly value={text} />
        <button onClick={() => void copy()}>Copy {name}</button>
      </div>
    </div>
  );
}
