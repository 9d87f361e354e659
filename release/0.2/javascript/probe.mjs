// Uses what release 0.2 added to the npm package. It runs beside a copy of the folder `puzzles`.

import { readFileSync } from "node:fs";

import * as ninefold from "ninefold/full";
import * as manual from "ninefold/full/manual";
import * as solver from "ninefold/solver";

const SMALL = "...3..4114..3...";
const FULL = "4123234114323214";
const DIGITS = [...SMALL].map((symbol) => Number(symbol) || 0);
const DIAGONAL = "123.3...........";
const rules = ["diagonal", "odd r1c1"];

/**
 * @param {string} name
 * @param {() => unknown} call
 */
function observe(name, call) {
  let value;
  try {
    value = call();
    if (Object(value).next) value = { yields: [...Object(value)] };
  } catch (error) {
    value = { throws: Object(error).name, found: Object(error).found };
  }
  console.log(JSON.stringify([name, value]));
}

/** @param {object} module */
const kinds = (module) => Object.fromEntries(Object.entries(module).map(([k, v]) => [k, typeof v]));
observe("ninefold/full", () => kinds(ninefold));
observe("ninefold/solver", () => kinds(solver));
observe("load", () => {
  manual.load(readFileSync(new URL(import.meta.resolve("ninefold/full/engine.wasm"))));
  return manual.solve(DIAGONAL, { rules });
});

const starts = [0, 4, 8, 12];
const forms = {
  text: SMALL,
  characters: starts.map((start) => [...SMALL.slice(start, start + 4)]),
  rows: starts.map((start) => DIGITS.slice(start, start + 4)),
  bytes: Uint8Array.from(DIGITS),
  bad: "123",
};
for (const name of Object.keys(solver)) {
  const ask = Object(solver)[name];
  const given = (/** @type {unknown} */ puzzle) => (name.endsWith("Many") ? [puzzle] : puzzle);
  const options = { box: [2, 2], symbols: "WORD", timeoutMs: 60_000 };
  observe(`solver's ${name}, options`, () => ask(given("...R..DWWD..R..."), options));
  for (const [form, puzzle] of Object.entries(forms)) {
    observe(`solver's ${name}, ${form}`, () => ask(given(puzzle)));
  }
}
observe("solve characters", () => ninefold.solve(forms.characters));

for (const name of "solve check count trueCandidates spare parse".split(" ")) {
  observe(`${name}, variant`, () => Object(ninefold)[name](DIAGONAL, { rules }));
}
for (const name of ["figures", "hint", "explain"]) {
  observe(`shape of ${name}, variant`, () => Object(ninefold)[name](DIAGONAL, { rules }));
}
observe("diagnose, variant", () => ninefold.diagnose("2".padEnd(16, "."), { rules }));
observe("shape of hint, player", () => ninefold.hint(SMALL, { style: "player", marks: "notes" }));
observe("rate, upTo", () => ninefold.rate(SMALL, { upTo: 2 }));
observe("shape of canonical", () => ninefold.canonical(SMALL));
observe("shuffle", () => ninefold.canonical(ninefold.shuffle(SMALL, { seed: 1 })).form);
observe("dedupe", () => ninefold.dedupe([SMALL, FULL, SMALL], { against: [FULL] }));
observe("minimize", () => ninefold.check(ninefold.minimize(FULL, { keepSymmetry: true, seed: 1 })));
observe("grade", () => ninefold.grade(SMALL, "41232341143232.."));
observe("generate", () => ninefold.check(ninefold.generate({ rules: ["killer"], seed: 1 })));
observe("pattern", () => ninefold.check(ninefold.generate({ pattern: "x..x.xx..xx.x..." })));
observe("scan", () => ninefold.scan({ width: 9, height: 9, data: new Uint8ClampedArray(324) }));

const objects = readFileSync("puzzles/objects.jsonl", "utf8").trim().split("\n");
for (const [index, puzzle] of objects.map((line) => JSON.parse(line)).entries()) {
  observe(`parse object ${index}`, () => ninefold.parse(puzzle));
}

const front = { titlePage: true, subtitle: "Two", author: "Me", copyright: "2027" };
const book = { ...front, paper: "6x9in", gutter: "6mm", firstNumber: 8, largePrint: true };
observe("toPdf", () => ninefold.toPdf([SMALL], { ...book, sections: "level" })[0]);
observe("toSvg", () => ninefold.toSvg([SMALL], { sections: ["Mine"] }).includes("Mine"));
observe("picture", () => ninefold.picture(SMALL, { solution: true }).slice(0, 4));
