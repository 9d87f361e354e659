// What is drawn over the cells: the arrows of a chain.

import type { Inference } from "ninefold/manual";
import type { JSX } from "preact";

import { type Box, sideOf } from "../game/geometry.js";
import { markCentre, marksAcross } from "./layout.js";
import type { Arrow } from "./picture.js";

interface Props {
  box: Box;
  arrows?: Arrow[];
  isCornered: boolean;
}

export function Overlay({ box, arrows = [], isCornered }: Props): JSX.Element {
  const side = sideOf(box);
  return (
    <svg class="overlay" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <marker
        id="tip"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0 6 3 0 6z" />
      </marker>
      {arrows.map(({ cause, effect }) => (
        <path
          class={`link ${effect.holds ? "on" : "off"}`}
          d={curve(box, cause, effect, isCornered)}
          marker-end="url(#tip)"
        />
      ))}
    </svg>
  );
}

interface Point {
  x: number;
  y: number;
}

/** A slight curve, so that it misses the marks between its ends and other arrows in its line. */
function curve(box: Box, cause: Inference, effect: Inference, isCornered: boolean): string {
  const centre = ({ cell, digit }: Inference): Point => {
    const { x, y } = markCentre(box, digit, isCornered);
    return { x: cell.column - 1 + x, y: cell.row - 1 + y };
  };
  const [from, to] = [centre(cause), centre(effect)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bend = Math.min(0.2 + length * 0.07, 0.55) / length;
  const onBoard = (place: number): number => Math.min(Math.max(place, 0), sideOf(box));
  const control = {
    x: onBoard((from.x + to.x) / 2 + dy * bend),
    y: onBoard((from.y + to.y) / 2 - dx * bend),
  };
  const clearOf = ({ x, y }: Point): string => {
    const share = 0.47 / marksAcross(box) / Math.hypot(control.x - x, control.y - y);
    return `${x + (control.x - x) * share} ${y + (control.y - y) * share}`;
  };
  return `M${clearOf(from)}Q${control.x} ${control.y} ${clearOf(to)}`;
}
