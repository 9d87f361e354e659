// One cell of the board.

import type { JSX } from "preact";

import { placeOf } from "../game/geometry.js";
import { labelOf } from "../game/symbols.js";
import { markCentre } from "./layout.js";
import { FLAGS, type Flag, type Picture, ROLES } from "./picture.js";

interface Props {
  picture: Picture;
  cell: number;
  /** How it stands to the selected cell. */
  relation?: "selected" | "twin" | "peer";
  /** The digit of the selected cell, whose marks stand out. */
  sought?: number;
  /** The rules that it is part of, in words. */
  clues?: string[];
  isCornered: boolean;
}

export function Square({
  picture,
  cell,
  relation,
  sought,
  clues = [],
  isCornered,
}: Props): JSX.Element {
  const { box, symbols, givens, entries, pencilMarks } = picture.game;
  const [given = 0, entry = 0, marks = []] = [givens[cell], entries[cell], pencilMarks[cell]];
  const [roles, struck = []] = [picture.roles?.get(cell), picture.struck?.[cell]];
  const flags = (Object.keys(FLAGS) as Flag[]).filter((flag) => picture.flags[flag]?.has(cell));
  const label = (digit: number): string => labelOf(symbols, digit);
  const placed = [...(roles ?? [])].find(([, role]) => role === "place")?.[0];

  const { row, column } = placeOf(box, cell);
  const words = [
    `Row ${row}, column ${column}`,
    given ? `${label(given)}, given` : entry ? label(entry) : "empty",
    ...(marks.length > 0
      ? [`${picture.showsPossible ? "can be" : "pencil marks"} ${marks.map(label).join(" ")}`]
      : []),
    ...(struck.length > 0 ? [`ruled out ${struck.map(label).join(" ")}`] : []),
    ...clues,
    ...flags.map((flag) => FLAGS[flag]),
    ...[...(roles ?? [])].map(([digit, role]) => `${label(digit)} ${ROLES[role]}`),
  ];

  const mark = (digit: number): JSX.Element => {
    const { x, y } = markCentre(box, digit, isCornered);
    return (
      <span
        class={`mark ${roles?.get(digit) ?? (struck.includes(digit) ? "struck" : digit === sought ? "sought" : picture.showsPossible ? "possible" : "")}`}
        style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
      >
        {`${label(digit)} `}
      </span>
    );
  };
  const content = (): JSX.Element | JSX.Element[] => {
    if (given || entry) return <span class="digit">{label(given || entry)}</span>;
    if (placed && !picture.showsCandidates) return <span class="digit place">{label(placed)}</span>;
    return [...marks, ...struck].map(mark);
  };

  return (
    <div
      role="gridcell"
      class={["cell", given ? "given" : "", relation ?? "", ...flags].join(" ")}
      data-cell={cell}
      tabIndex={relation === "selected" ? 0 : -1}
      aria-selected={relation === "selected"}
      aria-label={words.join(", ")}
      aria-invalid={flags.some((flag) => ["clash", "fault", "wrong"].includes(flag)) || undefined}
    >
      {content()}
    </div>
  );
}
