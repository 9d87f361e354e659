// What lies between the cells' colours and their digits: the lines of the grid, and the rules.

import type { JSX } from "preact";

import { type Borders, boxBorders, cellBorders, placeOf, sideOf } from "../game/geometry.js";
import { isVariant } from "../game/game.js";
import { draft, drawing, picked, preview } from "../state/setter.js";
import { faultyRules } from "../state/verdict.js";
import { Figures } from "./Figures.js";

export function Lines(): JSX.Element {
  const { box, rules = [] } = preview.value;
  const [side, figures = []] = [sideOf(box), drawing.value?.figures];
  const path = ({ level, upright }: Borders): string =>
    [...level.map((y) => `M0 ${y}H${side}`), ...upright.map((x) => `M${x} 0V${side}`)].join("");
  const trail = picked.value
    .map((cell) => placeOf(box, cell))
    .map(({ row, column }) => [column - 0.5, row - 0.5]);
  return (
    <svg class="overlay lines" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <Figures figures={figures} layer="under" rules={rules} faulty={faultyRules.value} />
      <path class="thin" d={path(cellBorders(box))} />
      {!isVariant(preview.value) && <path class="thick" d={path(boxBorders(box))} />}
      <Figures figures={figures} layer="over" rules={rules} faulty={faultyRules.value} />
      {draft.value.kind.picks === "list" && <polyline class="trail" points={trail.join(" ")} />}
    </svg>
  );
}
