// The engine's figures as SVG. The style sheet says what each of their colours looks like.

import type { Colour, Figure } from "ninefold/manual";
import type { JSX } from "preact";

import { namesOf } from "../setting/kinds.js";

interface Props {
  figures: Figure[];
  layer: Figure["layer"];
  /** The rules that the figures point to, and those of them that are at fault. */
  rules: string[];
  faulty: string[];
}

export function Figures({ figures, layer, rules, faulty }: Props): JSX.Element {
  const classOf = (figure: Figure): string => {
    const rule = rules[figure.rule ?? -1] ?? "";
    return [...namesOf([rule]), faulty.includes(rule) ? "faulty" : ""].join(" ");
  };
  return (
    <g class={layer}>
      {figures
        .filter((figure) => figure.layer === layer)
        .map((figure) => drawn(figure, classOf(figure)))}
    </g>
  );
}

function drawn(figure: Figure, classes: string): JSX.Element {
  const { shape, points, radius, text, size, stroke, fill, width, dashes } = figure;
  const paint = (colour: Colour | null): string => (colour ? `var(--figure-${colour})` : "none");
  const look = {
    class: classes,
    style: { stroke: paint(stroke), fill: paint(fill) },
    "stroke-width": width,
    "stroke-dasharray": dashes.join(" ") || undefined,
  };
  const [x, y] = points[0] ?? [0, 0];
  switch (shape) {
    case "line":
      return <polyline {...look} points={points.join(" ")} />;
    case "polygon":
      return <polygon {...look} points={points.join(" ")} />;
    case "circle":
      return <circle {...look} cx={x} cy={y} r={radius} />;
    case "text":
      // Browsers round or enlarge a font that is a fraction of a pixel high, so a large one is shrunk.
      return (
        <text {...look} transform={`translate(${x} ${y}) scale(${size / 100})`} y={35}>
          {text}
        </text>
      );
  }
}
