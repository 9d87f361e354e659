// Runs where the packed package has been installed, with NINEFOLD_ROOT naming the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import * as ninefold from "ninefold";
import * as solver from "ninefold/solver";

const { check, checkMany, count, solve, solveMany } = ninefold;
const text = (path) => readFileSync(join(process.env.NINEFOLD_ROOT, path), "utf8");
const cases = text("crates/ninefold-bindings/cases.tsv")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split("\t").map((field) => (field === "-" ? null : field)))
  .map(([name, puzzle, verdict, count, answer, rating, hint]) => {
    return { name, puzzle, verdict, count: Number(count), answer, rating, hint };
  });
const named = (name) => cases.find((found) => found.name === name);
const SMALL = "...3..4114..3...";
const EMPTY = ".".repeat(81);

for (const { name, puzzle, verdict, answer, ...expected } of cases) {
  test(`the shared case ${name}`, () => {
    if (verdict === "invalid") {
      assert.throws(() => solve(puzzle), new RangeError(answer));
      return;
    }
    assert.equal(check(puzzle), verdict);
    assert.equal(ninefold.diagnose(puzzle).verdict, verdict);
    assert.equal(ninefold.isSolvable(puzzle), verdict !== "unsolvable");
    assert.equal(count(puzzle, { limit: 1000 }), expected.count);
    if (verdict === "multiple") assert.equal(check(solve(puzzle)), "unique");
    else assert.equal(solve(puzzle), answer);
    assert.equal(ninefold.rate(puzzle).rating?.toFixed(1) ?? null, expected.rating);
    assert.equal(ninefold.hint(puzzle).step?.technique ?? null, expected.hint);
  });
}

test("batches over several shares agree with the cases, and name a bad puzzle", () => {
  const known = cases.filter(
    ({ puzzle, verdict }) => puzzle.length === 81 && verdict !== "invalid",
  );
  const batch = Array.from({ length: 5000 }, (_, index) => known[index % known.length]);
  const puzzles = batch.map(({ puzzle }) => puzzle);
  assert.deepEqual(
    checkMany(puzzles),
    batch.map(({ verdict }) => verdict),
  );
  solveMany(puzzles).forEach((solution, index) => {
    if (batch[index].verdict !== "multiple") assert.equal(solution, batch[index].answer);
  });
  assert.throws(() => solveMany(puzzles.with(4500, "123")), /^RangeError: puzzles\[4500\]: line 1/);
  assert.deepEqual(solveMany([]), []);
});

test("plain lines get the answers and errors that they get with an option", () => {
  const outcome = (call, ...rest) => {
    try {
      return call(...rest);
    } catch (error) {
      return String(error);
    }
  };
  const agree = (call, input) =>
    assert.deepEqual(outcome(call, input), outcome(call, input, { timeoutMs: Infinity }));
  const { puzzle } = named("hard");
  const loose = ninefold.generateMany(300, { seed: 1 }).map((line) => line.replace(/\d/, "0"));
  const lines = [...loose, "1".repeat(81), EMPTY, solve(puzzle)];
  lines.forEach((line) => agree(solve, line));
  for (const call of [solveMany, checkMany]) {
    for (const length of [1, 111, 112, lines.length]) agree(call, lines.slice(-length));
    agree(call, [puzzle.slice(1), `${puzzle}.`]);
  }
  for (const symbol of "-/:A \0é·\uD800") {
    for (const cell of [0, 15, 16, 64, 79, 80]) {
      const odd = [...puzzle].with(cell, symbol).join("");
      agree(solve, odd);
      for (const call of [solveMany, checkMany]) agree(call, [puzzle, odd]);
    }
  }
});

test("a plain line is solved after the engine's memory has grown", () => {
  const { puzzle, answer } = named("hard");
  assert.equal(solve(puzzle), answer);
  const [first] = ninefold.read(Buffer.alloc(100 << 20, `${puzzle}\n`));
  assert.equal(first.line, 1);
  assert.equal(solve(puzzle), answer);
});

test("an answer has the form of its puzzle", () => {
  const { givens } = ninefold.parse(SMALL);
  const digits = [..."4123234114323214"].map(Number);
  assert.deepEqual(solve(givens.map((digit) => digit || null)), digits);
  assert.deepEqual(solve(Uint8Array.from(givens)), digits);
  assert.deepEqual(solve(Buffer.from(givens)), digits);
  assert.deepEqual(solve({ givens }), digits);
  const rows = (all) => [0, 4, 8, 12].map((start) => all.slice(start, start + 4));
  assert.deepEqual(solve(rows(givens)), rows(digits));
  assert.equal(solve("...R..DWWD..R...", { symbols: "WORD" }), "DWORORDWWDROROWD");
});

test("a box and symbols hold for every form", () => {
  const givens = Array(36).fill(0);
  const played = { ...ninefold.parse(givens), progress: { givens } };
  for (const puzzle of [".".repeat(36), givens, { givens }, played]) {
    const { box, symbols } = ninefold.parse(puzzle, { box: [3, 2], symbols: "ABCDEF" });
    assert.deepEqual([box, symbols], [[3, 2], "ABCDEF"]);
  }
});

test("the largest puzzle is not too large", () => {
  const givens = Array(4096).fill(0);
  const marked = {
    givens,
    pencilMarks: givens.map(() => Array.from({ length: 64 }, (_, i) => i + 1)),
  };
  assert.deepEqual(ninefold.parse({ ...marked, progress: marked }).box, [8, 8]);
});

test("options are an object", () => {
  const { generate, generateMany, read, solutions, toSvg, walk, write, isSolvable } = ninefold;
  const message = new TypeError("options: expected an object, not 16");
  for (const call of [solve, isSolvable, count, solutions, read, write, walk]) {
    assert.throws(() => call(SMALL, 16), message);
  }
  for (const call of [solveMany, toSvg]) assert.throws(() => call([SMALL], 16), message);
  assert.throws(() => generate(16), message);
  assert.throws(() => generateMany(1, 16), message);
});

test("a player's entries and pencil marks count", () => {
  const puzzle = ninefold.parse(SMALL);
  const entries = Array(16).fill(0).with(0, 2);
  assert.deepEqual(ninefold.hint({ ...puzzle, entries }).wrongEntries, [{ row: 1, column: 1 }]);
  const pencilMarks = ninefold.candidates(puzzle);
  assert.deepEqual(pencilMarks[0], [2, 4]);
  assert.deepEqual(ninefold.parse({ ...puzzle, pencilMarks }).pencilMarks, pencilMarks);
  assert.equal(check({ ...puzzle, pencilMarks: pencilMarks.with(0, [2]) }), "unsolvable");
});

test("marks may be notes", () => {
  const puzzle = ninefold.parse(SMALL);
  const noted = { ...puzzle, pencilMarks: Array(16).fill([]).with(0, [2]) };
  assert.deepEqual(
    [ninefold.hint(noted).kind, ninefold.hint(noted).candidates],
    ["mistakes", null],
  );
  const { step, candidates, usesMarks } = ninefold.hint(noted, { marks: "notes" });
  assert.deepEqual(candidates, ninefold.candidates(puzzle));
  assert.deepEqual([usesMarks, step.needsCandidates, step.conclusion], [false, false, ""]);
  assert.ok(ninefold.hint({ ...puzzle, pencilMarks: candidates }, { marks: "notes" }).usesMarks);
  const explained = ninefold.explain({ ...puzzle, progress: noted }, { marks: "notes" });
  assert.deepEqual([explained.steps[0], explained.candidates], [step, candidates]);
  assert.throws(() => ninefold.hint(noted, { marks: "some" }), /^RangeError: .*candidates, notes/);
});

test("a chain comes link by link", () => {
  const step = ninefold.explain(named("extreme").puzzle).steps.find(({ chains }) => chains[0]);
  const [first, second] = step.chains[0];
  assert.match(first.text, /^Suppose r\dc\d is (not )?\d\.$/);
  assert.ok(second.text.startsWith(`As ${first.text.slice("Suppose ".length, -1)}, `));
  assert.equal(first.pattern, null);
  assert.ok(step.conclusion !== "" && step.text.endsWith(step.conclusion));
});

test("a puzzle reads back from its JSON text", () => {
  const givens = Array(36).fill(0).with(0, 1);
  const pencilMarks = givens.map((_, cell) => (cell === 2 ? [3, 4] : []));
  const played = { givens, box: [3, 2], entries: Array(36).fill(0).with(1, 2), pencilMarks };
  const puzzle = ninefold.parse(played, { symbols: "ABCDEF" });
  assert.deepEqual(puzzle.pencilMarks, pencilMarks);
  assert.deepEqual(ninefold.parse(JSON.stringify(puzzle)), puzzle);
});

test("a key that could be a rule is refused, and those of results are not", () => {
  const [entry] = ninefold.read(SMALL);
  const { puzzle } = entry;
  for (const cages of [[{ sum: 3 }], new Map([[0, 3]]), true]) {
    assert.throws(() => solve({ ...puzzle, cages }), /^RangeError: .*unknown key "cages"/);
  }
  assert.throws(() => checkMany([{ ...puzzle, rules: "X" }]), /puzzles\[0\]: .*"rules"/);
  assert.equal(check({ ...puzzle, cages: [], rules: null }), "unique");
  const lowerBound = true;
  assert.equal(check({ ...puzzle, ...entry, ...ninefold.rate(puzzle), lowerBound }), "unique");
});

test("an explanation places the solution, and a repair mends a typo", () => {
  const { puzzle, answer } = named("extreme");
  const { steps, complete } = ninefold.explain(puzzle);
  const grid = ninefold.parse(puzzle).givens;
  for (const { cell, digit } of steps.flatMap((step) => step.placements)) {
    grid[cell.row * 9 + cell.column - 10] = digit;
  }
  assert.equal(grid.join(""), answer);
  assert.ok(complete && steps.some((step) => step.chains.length > 0));
  const { repairs } = ninefold.diagnose(named("wrong-given").puzzle);
  assert.ok(repairs.some(({ kind, cell }) => kind === "remove" && cell.column === 2));
});

test("solutions come one by one", () => {
  assert.equal(new Set(ninefold.solutions(".".repeat(16))).size, 288);
  const [first, second] = ninefold.solutions(EMPTY);
  assert.notEqual(first, second);
});

test("a rating stops at a ceiling with a lower bound", () => {
  const { rating, lowerBound, complete } = ninefold.rate(named("extreme").puzzle, { upTo: 3 });
  assert.ok(rating > 3 && rating <= 7.1 && lowerBound && complete);
});

test("a seed gives the puzzles that it gives on other CPUs", () => {
  // From the command, on x86-64.
  const hard = "61....4...38.76......5....6.8.6..9..1.......3..6..2.5.5....8......95.82...4....37";
  const rated = "1.73...2.2...4.6....9..2......4.3..8.94.6.51.3..5.7......1..8....3.7...6.5...41.7";
  const large =
    "D5.4.6.......C9.6..C.B.7.5.9.23..1..23..CDB..E5F.93.E..A.F......E........B.6..4.FA.....97.ED...1...37.46..58..0B.8.6A...F..............8...39.A.43..5A..86.ED...1...39.E5.....27.7..1.2........8......A.B..C.8E.7BA..CE1..F4..D..D8.0.3.9.2.F..6.49.......3.7.B2";
  assert.equal(ninefold.generate({ difficulty: "hard", seed: 3 }), hard);
  assert.equal(ninefold.generate({ difficulty: 7.1, seed: 3n }), rated);
  assert.equal(ninefold.generate({ size: 16, seed: 3 }), large);
  assert.deepEqual(checkMany(ninefold.generateMany(300)), Array(300).fill("unique"));
  assert.notEqual(ninefold.generate(), ninefold.generate());
});

test("giving up is an error of its own", () => {
  const timeout = { name: "TimeoutError" };
  assert.throws(() => count(EMPTY, { limit: Infinity, timeoutMs: 20 }), timeout);
  assert.throws(() => [...ninefold.solutions(EMPTY, { timeoutMs: 20 })], timeout);
  assert.throws(() => ninefold.generate({ givens: 17, timeoutMs: 20 }), { ...timeout, found: [] });
  assert.equal(check(SMALL, { timeoutMs: Infinity }), "unique");
});

test("bad arguments name their place", () => {
  for (const [call, message] of [
    [() => solve(undefined), /^TypeError: puzzle: expected a string/],
    [() => solveMany(SMALL), /^TypeError: puzzles: expected a list/],
    [() => solveMany([SMALL, 5]), /^TypeError: puzzles\[1\]: /],
    [
      () =>
        solve([
          [0, 0],
          [0, -1],
        ]),
      /^RangeError: puzzle\[1\]\[1\]: .*-1.*expected a digit as a number$/,
    ],
    [() => solve(Array(16).fill(NaN)), /^RangeError: puzzle\[0\]: .*NaN/],
    [() => solve(Array(16).fill(5)), /^RangeError: r1c1 holds 5/],
    [() => solve({}), /^RangeError: puzzle: missing field `givens`/],
    [() => solve({ givens: [0, -1] }), /^RangeError: puzzle.givens\[1\]: invalid value: .*-1/],
    [
      () => solve({ givens: [], progress: { box: 2 } }),
      /^RangeError: puzzle.progress.box: invalid type: integer `2`, expected an array of length 2$/,
    ],
    [() => solve(new Uint8Array(2e7)), /^RangeError: puzzle: far too large/],
    [() => solveMany([Array(3000).fill(Array(3000))]), /^RangeError: puzzles\[0\]: far too large/],
    [() => solve(Array(15).fill(0)), /^RangeError: 15 cells/],
    [() => solve(`\uD800${SMALL.slice(1)}`), /^RangeError: line 1, column 1/],
    [() => solve(SMALL, { timeout: 5 }), /^RangeError: options.timeout: unknown/],
    [() => solve(SMALL, { timeoutMs: -1 }), /^RangeError: options.timeoutMs: /],
    [() => count(SMALL, { limit: 1.5 }), /^RangeError: options.limit: /],
    [() => ninefold.generate({ givens: 10 }), /^RangeError: .*from 17 to 80/],
    [() => ninefold.generate({ seed: -1 }), /^RangeError: options.seed: /],
    [() => ninefold.walk(SMALL, { algorithm: "luck" }), /^RangeError: .*not one of backtrack/],
    [() => ninefold.toPdf([SMALL], { perPage: 3 }), /^RangeError: a page holds/],
  ]) {
    assert.throws(call, message);
  }
});

test("a file keeps its good puzzles beside a bad one, in any encoding", () => {
  const file = `\uFEFF${SMALL}\n${named("too-short").puzzle}\n${named("six").puzzle}\n`;
  const wide = Buffer.from(file, "utf16le");
  for (const saved of [file, wide, Buffer.from(wide).swap16(), gzipSync(file), gzipSync(wide)]) {
    const [small, bad, six, ...rest] = ninefold.read(saved);
    assert.deepEqual(small.puzzle, ninefold.parse(SMALL));
    assert.match(bad.error, /^line 2/);
    assert.deepEqual([six.line, six.puzzle.box, six.notes.length, rest], [3, [2, 3], 1, []]);
  }
});

test("what is written reads back, or tells its loss", () => {
  const puzzle = { ...ninefold.parse(SMALL), entries: Array(16).fill(0).with(0, 4) };
  assert.deepEqual(ninefold.parse(ninefold.write(puzzle, { to: "json" }).text), puzzle);
  assert.equal(ninefold.write(puzzle).losses.length, 1);
  assert.equal(ninefold.write(SMALL).text, `${SMALL}\n`);
});

test("a book has its title as text, its levels and its solutions", () => {
  const svg = ninefold.toSvg([named("hard").puzzle], { title: "<b>&" });
  assert.match(svg, /&lt;b&gt;&amp;.*Hard.*Solution/s);
  assert.doesNotMatch(
    ninefold.toSvg([SMALL], { solutions: false, levels: false }),
    /Solution|Easy/,
  );
  assert.equal(Buffer.from(ninefold.toPdf([SMALL])).toString("latin1", 0, 5), "%PDF-");
});

test("a walk fills and empties cells, and returns its outcome", () => {
  const search = ninefold.walk(SMALL, { algorithm: "backtrack" });
  const changes = Array.from({ length: 14 }, () => search.next().value);
  assert.deepEqual(changes[0], { cell: { row: 1, column: 1 }, digit: 2 });
  assert.equal(changes.filter(({ digit }) => digit === 0).length, 2);
  assert.deepEqual(search.next(), { done: true, value: { solution: solve(SMALL), steps: 12 } });
});

test("rows of characters are solved as such", () => {
  const rows = (line) => line.match(/..../g).map((row) => [...row]);
  const [board, solved] = [SMALL, "4123234114323214"].map(rows);
  assert.deepEqual(
    [solve(board), ...solveMany([board]), ...ninefold.solutions(board)],
    [solved, solved, solved],
  );
  assert.throws(() => solve([...board.slice(1), ["1"]]), /puzzle\[3\]: expected a row of 4/);
  assert.throws(() => solve(rows("|" + SMALL.slice(1))), /puzzle\[0\]\[0\]: expected one/);
});

test("a new puzzle whose line loses its boxes comes with a warning", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  ninefold.generate({ box: [2, 3] });
  assert.equal(warn.mock.callCount(), 0);
  const tall = ninefold.generate({ box: [3, 2] });
  assert.match(warn.mock.calls[0].arguments[0], /box: \[3, 2\]/);
  assert.equal(check(tall, { box: [3, 2] }), "unique");
});

test("the engine is under 500 kB gzipped", () => {
  const engine = readFileSync(new URL(import.meta.resolve("ninefold/engine.wasm")));
  assert.ok(gzipSync(engine).length < 500_000);
});

test("the small engine prints plain sheets, and names what it leaves out", async () => {
  const small = await import("ninefold/manual");
  small.load(readFileSync(new URL(import.meta.resolve("ninefold/engine.wasm"))));
  const input = small.toPdf([SMALL], { title: "Łamigłówki", paper: "letter", largePrint: false });
  const pages = String(execFileSync("pdftotext", ["-layout", "-", "-"], { input }));
  assert.match(pages, /Łamigłówki.*Solutions.*4 +1 +2 +3/s);
  for (const options of [{ paper: "6x9in" }, { largePrint: true }]) {
    assert.throws(() => small.toPdf([SMALL], options), /import `ninefold\/full`/);
  }
});

test("the full engine prints a book for sale, and one puzzle alone", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  const options = { paper: "6x9in", gutter: "6mm", author: "Автор 数", firstNumber: 8 };
  const input = ninefold.toPdf([SMALL, SMALL], { ...options, sections: ["One", "Two"] });
  const read = (...args) => String(execFileSync(args[0], args.slice(1), { input }));
  assert.match(read("pdftotext", "-", "-"), /Автор 数.*Contents.*One.*Two.*Puzzle 9/s);
  assert.match(read("pdffonts", "-"), /Inter-Bold .* yes yes yes/);
  const warnings = warn.mock.calls.map((call) => call.arguments[0]).join();
  assert.match(warnings, /puzzles\[1\] is equivalent to puzzles\[0\].*can draw 数/);
  assert.throws(() => ninefold.toPdf([SMALL], { sections: [] }), /a heading for each puzzle/);
  assert.throws(() => ninefold.toPdf([SMALL], { firstNumber: -1 }), /options.firstNumber: /);
  assert.equal(ninefold.picture(SMALL, { solution: true }).match(/<text/g).length, 16);
});

test("a program can bring the engine itself", () => {
  const program = `import { readFileSync } from "node:fs";
    import { load, solve } from "ninefold/manual";
    load(readFileSync(new URL(import.meta.resolve("ninefold/engine.wasm"))));
    process.stdout.write(solve("${SMALL}"));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program]);
  assert.equal(String(printed), solve(SMALL));
});

test("the examples of the docs give what their comments say", () => {
  const blocks = [...text("docs/javascript.md").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(blocks.length > 0);
  for (const [, block] of blocks) {
    const code = block
      .replace(/^import (.*) from "ninefold(?:\/full)?";/m, "const $1 = ninefold;")
      .replace(/^import (.*) from "ninefold\/solver";/m, "const $1 = solver;")
      .replace(
        /^(.*); \/\/ (\w+Error): (.*)$/gm,
        'assert.throws(() => $1, { name: "$2", message: "$3" });',
      )
      .replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.match(code, /assert\./);
    new Function("assert", "ninefold", "solver", code)(assert, ninefold, solver);
  }
});

test("a picture without a grid, or of the wrong form, is refused", () => {
  const picture = { width: 90, height: 60, data: new Uint8ClampedArray(90 * 60 * 4) };
  assert.throws(() => ninefold.scan(picture), /^RangeError: no Sudoku grid/);
  assert.throws(() => ninefold.scan({ ...picture, width: 91 }), /^RangeError: 91×60 pixels/);
  assert.throws(
    () => ninefold.scan(picture, { corners: [[0, 0]] }),
    /^RangeError: options.corners/,
  );
  for (const other of [null, picture.data, { ...picture, width: -1 }]) {
    assert.throws(() => ninefold.scan(other), TypeError);
  }
});
