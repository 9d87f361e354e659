// The controls of a textbook search.

import type { Algorithm } from "ninefold/manual";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Progress } from "../engine/jobs.js";
import {
  SPEEDS,
  advance,
  algorithm,
  isRunning,
  pause,
  play,
  progress,
  restart,
  speed,
  tally,
} from "../state/search.js";
import { counted } from "../words.js";
import { HelpCard } from "./HelpCard.js";
import { Choice } from "./controls.js";
import { Zoom } from "./Zoom.js";

const ALGORITHMS: Record<Algorithm, string> = {
  backtrack: "Tries digits in the first empty cell, and goes back when none fits.",
  fewest: "Tries the cell with the fewest candidates first.",
  singles: "As fewest, but a digit with one place left in a unit goes first.",
};
const NAMES = Object.keys(ALGORITHMS) as Algorithm[];

export function Watch(): JSX.Element {
  useLayoutEffect(() => {
    tally.value = {};
    restart();
    return pause;
  }, []);
  const pace =
    speed.value === Infinity ? "full speed" : `${speed.value.toLocaleString("en")} a second`;
  const stepOnce = (): void => {
    pause();
    void advance(1);
  };
  return (
    <HelpCard title="Watch a search" extra={<Zoom />}>
      <Choice
        legend="Search"
        hidesLegend
        options={NAMES.map((name) => ({ value: name, label: name }))}
        value={algorithm.value}
        onChange={restart}
      />
      <p id="help-text" class="faint">
        {ALGORITHMS[algorithm.value]}
      </p>
      <div class="row even">
        <button class="primary" onClick={isRunning.value ? pause : play}>
          {isRunning.value ? "Pause" : "Play"}
        </button>
        <button data-repeats onClick={stepOnce}>
          Step
        </button>
        <button onClick={() => restart()}>Reset</button>
      </div>
      <div class="row">
        <label for="speed">Speed</label>
        <input
          id="speed"
          type="range"
          aria-valuetext={pace}
          min={0}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed.value)}
          onInput={({ currentTarget }) => (speed.value = SPEEDS[currentTarget.valueAsNumber] ?? 1)}
        />
        <span class="pace faint">{pace}</span>
      </div>
      <table class="tally">
        <caption class="unseen">Digits placed by each search</caption>
        <tbody>
          {NAMES.map((name) => (
            <tr>
              <th scope="row">{name}</th>
              <td>{describe((name === algorithm.value && progress.value) || tally.value[name])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="unseen" aria-live="polite">
        {!isRunning.value && progress.value && describe(progress.value)}
      </p>
    </HelpCard>
  );
}

function describe(reached: Progress | undefined): string {
  if (reached === undefined) return "not run";
  const steps = counted(reached.steps, "step");
  if (reached.end === undefined) return `${steps} so far`;
  return reached.end === "solved" ? `solved in ${steps}` : `no solution, after ${steps}`;
}
