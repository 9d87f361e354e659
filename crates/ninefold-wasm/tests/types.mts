// A user's program, which has to type-check against the installed package.

import {
  generate,
  hint,
  type Level,
  rate,
  solve,
  solveMany,
  type Technique,
  toPdf,
} from "ninefold";
import { spare } from "ninefold/full";
import { check } from "ninefold/full/manual";
import * as solver from "ninefold/solver";

export const line: string | null = solve("...3..4114..3...");
export const rows: number[][] | null = solve([[0, null]]);
export const board: string[][] | null = solve([[".", "1"]]);
export const book: Blob = new Blob([toPdf([])]);
export const flat: (number[] | null)[] = solveMany([new Uint8Array(81), { givens: [] }]);
export const level: Level | null = rate("", { timeoutMs: 5 }).level;
export const rules: string[] = spare({ box: [2, 2], rules: ["diagonal"] }).spareRules;
export const verdict: string = check("", { rules });
export const killer: string = generate({ rules: ["killer"], difficulty: "hard" });
export const isDiagonal: boolean = hint(killer).step?.focus?.variant === "diagonal";
export const technique: Technique | undefined = hint("").step?.technique;
export const named: Extract<Technique, "x-wing"> = "x-wing";
export const alone: number[][] | null = solver.solve([[0, null]], { timeoutMs: 5 });
// @ts-expect-error The solver alone knows no rules.
solver.check("", { rules });
// @ts-expect-error A number is no puzzle.
solve(5);
