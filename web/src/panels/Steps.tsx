// Hints, mistakes and the whole explanation.

import type { Hint, Step } from "ninefold/manual";
import type { JSX } from "preact";

import { closeHelp, focusBoard } from "../board/focus.js";
import { type Game, isMarkedAllOver } from "../game/game.js";
import { indexOf } from "../game/geometry.js";
import { withEntry } from "../game/moves.js";
import { type Help, goToStep } from "../state/help.js";
import { change, game } from "../state/play.js";
import { applyStep, askForHint, explain, playOnAfter } from "../state/requests.js";
import { findings } from "../state/verdict.js";
import { HelpCard } from "./HelpCard.js";
import { StepText, titleOf } from "./StepText.js";
import { Zoom } from "./Zoom.js";
import { Stepper } from "./controls.js";

export function Mistakes({ hint }: { hint: Hint }): JSX.Element {
  const erase = (): void => {
    const cells = hint.wrongEntries.map((cell) => indexOf(game.value.box, cell));
    change(cells.reduce((before: Game, cell) => withEntry(before, cell, 0), game.value));
    focusBoard();
  };
  return (
    <HelpCard title="Something is wrong" isBrief action={{ label: "Erase those", run: erase }}>
      <p id="help-text">{hint.text}</p>
    </HelpCard>
  );
}

export function Nudge({ hint }: { hint: Hint }): JSX.Element {
  return (
    <HelpCard title="A nudge" isBrief action={{ label: "Show the step", run: askForHint }}>
      <p id="help-text">
        {hint.text}
        {!hint.usesMarks && isMarkedAllOver(game.value) && " This uses the digits, not your marks."}
        {findings.value.verdict === "multiple" &&
          " This puzzle has several solutions, so reasoning cannot finish it."}
      </p>
    </HelpCard>
  );
}

export function HintedStep({ step }: { step: Step }): JSX.Element {
  const apply = (): void => {
    applyStep(step);
    focusBoard();
  };
  return (
    <HelpCard title={titleOf(step)} action={{ label: "Apply", run: apply }} extra={<Zoom />}>
      <StepText step={step} />
    </HelpCard>
  );
}

export function Explanation({ shown }: { shown: Help & { kind: "explanation" } }): JSX.Element {
  const { steps, index, isFromGivens } = shown;
  const step = steps[index];
  const scores = steps.map(({ rank }) => rank);
  const place = step ? `Step ${index + 1} of ${steps.length}` : "The end";
  const isOneOfSeveral = findings.value.verdict === "multiple";
  const ending = isOneOfSeveral ? "That is one of several solutions." : "Every cell is filled.";
  const playOn = (): void => {
    playOnAfter(steps.slice(0, index));
    closeHelp();
  };
  return (
    <HelpCard title={step ? titleOf(step) : "Solved"} subtitle={place} extra={<Zoom />}>
      <Stepper noun="step" value={index} last={steps.length} label={place} onChange={goToStep} />
      {step ? <StepText step={step} /> : <p id="help-text">{ending}</p>}
      <div class="row even">
        <button onClick={() => goToStep(scores.indexOf(Math.max(...scores)))}>Hardest step</button>
        <button onClick={playOn}>Play from here</button>
        {!isFromGivens && <button onClick={() => explain(true)}>From the givens</button>}
      </div>
    </HelpCard>
  );
}
