// Variants, and the package's two engines. It runs beside package.test.mjs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as ninefold from "ninefold";
import * as small from "ninefold/manual";
import * as variants from "ninefold/full";
import * as full from "ninefold/full/manual";

const { check, checkMany, count, diagnose, parse, solve, solveMany } = ninefold;
const engine = (name) => readFileSync(new URL(import.meta.resolve(name)));
const EMPTY = ".".repeat(16);
const [DIAGONAL, SOLVED] = ["12......4.......", "1234341243212143"];
const JIGSAW = "jigsaw 11122 11322 43332 44355 44555";
const [FIVE, FIVE_SOLVED] = ["4....1.2..........3......", "4235115243534122153434125"];
const rules = ["diagonal"];
const digits = (line) => [...line].map((symbol) => Number(symbol) || 0);

test("every form takes rules", () => {
  for (const [line, rules, solved] of [
    [DIAGONAL, ["diagonal"], SOLVED],
    [FIVE, [JIGSAW], FIVE_SOLVED],
  ]) {
    const puzzle = parse(line, { rules });
    assert.deepEqual(puzzle.rules, rules);
    assert.equal(solve(line, { rules }), solved);
    assert.equal(solve(JSON.stringify(puzzle)), solved);
    assert.deepEqual(solve(digits(line), { rules }), digits(solved));
    assert.deepEqual(solve({ givens: digits(line), rules }), digits(solved));
    assert.deepEqual(parse(puzzle, { rules }), puzzle);
    assert.deepEqual([...ninefold.read(line, { rules })][0].puzzle, puzzle);
  }
});

test("every question takes rules", () => {
  assert.deepEqual([check(DIAGONAL), check(DIAGONAL, { rules })], ["multiple", "unique"]);
  assert.equal(ninefold.isSolvable(DIAGONAL, { rules: ["even r1c1"] }), false);
  assert.equal(count({ box: [2, 2], rules }), 48);
  assert.equal(new Set(ninefold.solutions(EMPTY, { rules })).size, 48);
  assert.deepEqual(checkMany([DIAGONAL, parse(DIAGONAL, { rules })]), ["multiple", "unique"]);
  assert.throws(() => count(".".repeat(81), { rules, timeoutMs: 20 }), { name: "TimeoutError" });
});

test("no short way for 9×9 loses the rules", () => {
  const [line, options] = ["2".padEnd(81, "."), { rules: ["odd r1c1"] }];
  assert.equal(solve(line, options), null);
  assert.deepEqual(solveMany(Array(200).fill(line), options), Array(200).fill(null));
  assert.deepEqual(checkMany([line], options), ["unsolvable"]);
});

test("a variant reads back from the formats that hold it", () => {
  for (const to of ["json", "fpuzzles", "iss"]) {
    assert.equal(solve(ninefold.write(DIAGONAL, { rules, to }).text), SOLVED);
  }
});

test("what a setter asks", () => {
  const cells = ninefold.trueCandidates(EMPTY, { rules: [...rules, "thermo r1c1-r1c4"] });
  assert.deepEqual(cells.slice(3, 5), [[4], [3, 4]]);
  const puzzle = parse(DIAGONAL, { rules: [...rules, "candidates 1 r1c1"] });
  const spare = ninefold.spare(puzzle);
  assert.deepEqual(spare.spareGivens, [{ row: 1, column: 1 }]);
  assert.deepEqual(spare.spareRules, ["candidates 1 r1c1"]);
  assert.equal(check({ ...puzzle, ...spare, ...diagnose(puzzle) }), "unique");
});

test("a diagnosis names rules and regions", () => {
  const { conflictRules } = diagnose(EMPTY, { rules: ["odd r1c1", "odd r4c4", "even r1c1"] });
  assert.deepEqual(conflictRules, ["odd r1c1", "even r1c1"]);
  assert.deepEqual(diagnose(DIAGONAL, { rules: ["even r1c1"] }).brokenRules, ["even r1c1"]);
  const [{ unit }] = diagnose("4.....4".padEnd(25, "."), { rules: [JIGSAW] }).clashes;
  assert.deepEqual(unit, { kind: "box", number: 1, variant: "region", region: true });
});

test("a new variant keeps its rules, and hints finish it", () => {
  for (const [size, rule] of [
    [6, "killer"],
    [7, "jigsaw"],
  ]) {
    const puzzle = ninefold.generate({ size, rules: [rule], difficulty: "easy", seed: 1 });
    assert.ok(parse(puzzle).rules[0].startsWith(rule));
    const { verdict, steps } = ninefold.explain(puzzle);
    assert.equal(verdict, "unique");
    assert.ok(steps.every((step) => step.rating === null && step.technique !== "trial"));
    assert.deepEqual(ninefold.hint(puzzle).step, steps[0]);
  }
  assert.throws(() => ninefold.generate({ rules: ["odd"] }), /^RangeError: .*killer, diagonal/);
});

test("a step names a variant's unit, and lists its cells", () => {
  const { units, area } = ninefold.hint("1....2....3.....", { rules: ["diagonal-down"] }).step;
  assert.deepEqual(units, [{ kind: "box", number: 1, variant: "diagonal" }]);
  assert.deepEqual(
    area,
    [1, 2, 3, 4].map((line) => ({ row: line, column: line })),
  );
});

test("what knows only classic rules refuses by name", () => {
  const { rate, walk, write } = ninefold;
  const [puzzle, refusal] = [parse(DIAGONAL, { rules }), /^RangeError: .*`diagonal`/];
  for (const call of [rate, walk, write]) assert.throws(() => call(puzzle), refusal);
  assert.throws(() => solve(DIAGONAL, { rules: ["anti-queen"] }), /^RangeError: .*anti-queen/);
});

test("a variant has figures, and is printed with them", () => {
  const puzzle = parse(DIAGONAL, { rules });
  const { figures, statements } = ninefold.figures(puzzle);
  assert.equal(figures.filter((figure) => figure.rule === 0).length, 2);
  assert.deepEqual(statements, ["No digit repeats on either long diagonal."]);
  assert.ok(ninefold.toSvg([puzzle]).includes(statements[0]));
});

test("unread rules give a warning beside an answer", (context) => {
  const { mock } = context.mock.method(console, "warn", () => {});
  const drawn = parse({ givens: digits(SOLVED), unreadRules: true });
  assert.deepEqual([drawn.unreadRules, mock.callCount()], [true, 0]);
  assert.ok(diagnose(drawn).unreadRules);
  solve(drawn);
  checkMany([SOLVED, drawn]);
  assert.equal(mock.callCount(), 3);
  assert.match(mock.calls[2].arguments[0], /puzzles\[1\]: .*drawings or scripts/);
});

test("the small engine refuses what it leaves out, and names the entry that takes it", () => {
  small.load(engine("ninefold/engine.wasm"));
  full.load(engine("ninefold/full/engine.wasm"));
  const puzzle = parse(DIAGONAL, { rules });
  const texts = ["json", "fpuzzles", "iss"].map((to) => ninefold.write(puzzle, { to }).text);
  for (const call of [[DIAGONAL, { rules }], [puzzle], ...texts.map((text) => [text])]) {
    assert.throws(() => small.check(...call), /^RangeError: .*`ninefold\/full`/);
    assert.deepEqual([full.check(...call), variants.check(...call)], ["unique", "unique"]);
  }
  assert.throws(() => small.generate({ rules }), /^RangeError: .*engine for variants/);
  for (const call of [
    () => small.hint(DIAGONAL, { style: "player" }),
    () => small.generate({ technique: "skyscraper" }),
    () => small.trueCandidates(DIAGONAL),
    () => small.spare(DIAGONAL),
    () => small.scan({ width: 1, height: 1, data: new Uint8Array(4) }),
  ]) {
    assert.throws(call, /^RangeError: .*leaves out.*`ninefold\/full`/);
  }
  assert.throws(() => small.check(FIVE, { box: [1, 5] }), RangeError);
  assert.deepEqual(small.explain(DIAGONAL), full.explain(DIAGONAL));
});
