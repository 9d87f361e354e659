// Today's types can stand in for the released ones, which lie beside this file. It is never run.

import * as today from "ninefold/full";
import { load } from "ninefold/full/manual";
import * as solver from "ninefold/solver";

import type * as released from "./api.js";
import type * as releasedSolver from "./solver.js";

/** Compiles if every `A` is a `B`. */
type Fits<A extends B, B> = A;

// What a program passes in is still accepted, and no option is gone.
export type Inputs = [
  Fits<released.Puzzle, today.Puzzle>,
  Fits<keyof released.Puzzle, keyof today.Puzzle>,
  Fits<released.Digits, today.Digits>,
  Fits<released.Input, today.Input>,
  Fits<released.Format, today.Format>,
  Fits<released.ReadOptions, today.ReadOptions>,
  Fits<keyof released.ReadOptions, keyof today.ReadOptions>,
  Fits<released.Options, today.Options>,
  Fits<keyof released.Options, keyof today.Options>,
  Fits<released.Verdict, today.Verdict>,
  Fits<released.Level, today.Level>,
  Fits<released.Algorithm, today.Algorithm>,
  Fits<released.GenerateOptions, today.GenerateOptions>,
  Fits<keyof released.GenerateOptions, keyof today.GenerateOptions>,
  Fits<released.HintOptions, today.HintOptions>,
  Fits<keyof released.HintOptions, keyof today.HintOptions>,
  Fits<released.ScanOptions, today.ScanOptions>,
  Fits<keyof released.ScanOptions, keyof today.ScanOptions>,
  Fits<releasedSolver.Input, solver.Input>,
  Fits<keyof releasedSolver.Options, keyof solver.Options>,
  Fits<released.BookOptions, today.BookOptions>,
  Fits<keyof released.BookOptions, keyof today.BookOptions>,
];

// What it gets back still has all that it had.
export type Results = [
  Fits<today.Puzzle, released.Puzzle>,
  Fits<today.Verdict, released.Verdict>,
  Fits<today.Level, released.Level>,
  Fits<today.Cell, released.Cell>,
  Fits<today.Unit, released.Unit>,
  Fits<today.Candidate, released.Candidate>,
  Fits<today.Inference, released.Inference>,
  Fits<today.Step, released.Step>,
  Fits<today.Hint, released.Hint>,
  Fits<today.Explanation, released.Explanation>,
  Fits<today.Rating, released.Rating>,
  Fits<today.Clash, released.Clash>,
  Fits<today.Repair, released.Repair>,
  Fits<today.Ambiguity, released.Ambiguity>,
  Fits<today.Diagnosis, released.Diagnosis>,
  Fits<today.Technique, released.Technique>,
  Fits<today.Spare, released.Spare>,
  Fits<today.Drawing, released.Drawing>,
  Fits<today.Canonical, released.Canonical>,
  Fits<today.Grade, released.Grade>,
  Fits<today.Scan, released.Scan>,
  Fits<today.Entry, released.Entry>,
  Fits<today.Change, released.Change>,
  Fits<today.Outcome<string>, released.Outcome<string>>,
  Fits<today.Solution<string>, released.Solution<string>>,
  Fits<today.Solution<number[][]>, released.Solution<number[][]>>,
  Fits<today.Solution<Uint8Array>, released.Solution<Uint8Array>>,
  Fits<today.Solution<released.Puzzle>, released.Solution<released.Puzzle>>,
];

type Generic = "solve" | "solutions" | "solveMany" | "walk" | "dedupe";
export const calls: Omit<typeof released, Generic> = today;
export const solverCalls: Omit<typeof releasedSolver, Generic> = solver;

// Generic calls can be compared only for a given form of puzzle.
export type Calls = [
  Fits<typeof today.dedupe<string>, typeof released.dedupe<string>>,
  Fits<typeof solver.solve<string>, typeof releasedSolver.solve<string>>,
  Fits<typeof solver.solveMany<number[][]>, typeof releasedSolver.solveMany<number[][]>>,
  Fits<typeof today.solve<string>, typeof released.solve<string>>,
  Fits<typeof today.solve<number[][]>, typeof released.solve<number[][]>>,
  Fits<typeof today.solve<Uint8Array>, typeof released.solve<Uint8Array>>,
  Fits<typeof today.solve<released.Puzzle>, typeof released.solve<released.Puzzle>>,
  Fits<typeof today.solutions<string>, typeof released.solutions<string>>,
  Fits<typeof today.solutions<number[][]>, typeof released.solutions<number[][]>>,
  Fits<typeof today.solutions<Uint8Array>, typeof released.solutions<Uint8Array>>,
  Fits<typeof today.solutions<released.Puzzle>, typeof released.solutions<released.Puzzle>>,
  Fits<typeof today.solveMany<string>, typeof released.solveMany<string>>,
  Fits<typeof today.solveMany<number[][]>, typeof released.solveMany<number[][]>>,
  Fits<typeof today.solveMany<Uint8Array>, typeof released.solveMany<Uint8Array>>,
  Fits<typeof today.solveMany<released.Puzzle>, typeof released.solveMany<released.Puzzle>>,
  Fits<typeof today.walk<string>, typeof released.walk<string>>,
  Fits<typeof today.walk<number[][]>, typeof released.walk<number[][]>>,
  Fits<typeof today.walk<Uint8Array>, typeof released.walk<Uint8Array>>,
  Fits<typeof today.walk<released.Puzzle>, typeof released.walk<released.Puzzle>>,
];

export const loading: (engine: BufferSource | WebAssembly.Module) => void = load;

// An option that is gone from one call alone shows only in a literal.
today.count("", { limit: 1 });
today.write("", { to: "line" });
today.walk("", { algorithm: "fewest" });
today.rate("", { upTo: 1 });
today.picture("", { solution: true });
