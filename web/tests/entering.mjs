// Typing, pasting and dropping, and the verdict that follows.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

import { SMALL, cases, scenario } from "./harness.mjs";

const TYPO = cases["wrong-given"].puzzle;

scenario("the verdict follows the keyboard, and undo and redo", {}, async (user) => {
  const { puzzle } = cases.easy;
  await user.verdict("Enter a puzzle");
  await user.cell(1, 1).click();
  await user.press("5");
  await user.verdict("Several solutions");
  await user.press("ArrowRight", "5");
  await user.verdict("No solution");
  assert.equal(await user.label(1, 1), "Row 1, column 1, 5, given, clashes");
  assert.equal(await user.flagged("clashes").count(), 2);
  await user.press("Control+z");
  await user.verdict("Several solutions");
  await user.press("Control+y");
  await user.verdict("No solution");
  await user.press("Delete", "Home", ...[...puzzle].flatMap((symbol) => [symbol, "Space"]));
  await user.verdict("One solution Easy · rated 1.2 · hidden single");
  assert.equal(await user.board(), puzzle);
});

scenario(
  "the pad enters givens, answers and pencil marks by touch",
  { hash: SMALL, hasTouch: true },
  async (user) => {
    const tap = (name) => user.page.getByRole("button", { name, exact: true }).tap();
    await user.cell(1, 1).tap();
    await user.choose("Pencil marks");
    for (const key of ["4", "2", "1", "1"]) await tap(key);
    assert.equal(await user.label(1, 1), "Row 1, column 1, empty, pencil marks 2 4");
    await user.cell(2, 1).tap();
    await user.choose("Answers");
    await tap("2");
    assert.equal(await user.label(1, 1), "Row 1, column 1, empty, pencil marks 4");
    await user.cell(1, 4).tap();
    await tap("Erase");
    await user.sees("r1c4 is a given");
    await user.choose("Givens");
    await tap("Erase");
    assert.equal(await user.board(), "....2.4114..3...");
    await tap("Undo");
    await tap("Undo");
    assert.equal(await user.board(), SMALL);
    await tap("Redo");
    assert.equal(await user.label(2, 1), "Row 2, column 1, 2");
  },
);

scenario("pencil marks come by Shift, or filled in", { hash: SMALL }, async (user) => {
  await user.press("ArrowRight", "Shift+Digit3");
  assert.match(await user.label(1, 2), /pencil marks 3$/);
  await user.click("Fill marks");
  await user.sees("Clear marks");
  assert.match(await user.label(1, 2), /pencil marks 1 2$/);
  await user.click("Clear marks");
  assert.equal(await user.flagged("pencil marks").count(), 0);
});

scenario("a 16×16 takes 0 and letters, or numbers of two figures", {}, async (user) => {
  await user.click("New");
  await user.choose("16×16");
  await user.click("Empty board");
  await user.cell(1, 1).click();
  await user.press("0", "ArrowRight", "f");
  assert.equal(await user.board(), "0F".padEnd(256, "."));
  await user.paste(["16", "1", ...Array(254).fill("0")].join(" "));
  await user.sees("Opened a 16×16");
  await user.cell(1, 3).click();
  await user.press("1", "2");
  assert.equal(await user.label(1, 3), "Row 1, column 3, 12");
  await user.press("Control+z");
  assert.equal(await user.label(1, 3), "Row 1, column 3, empty");
});

scenario("text and files in the command's layouts open", {}, async (user) => {
  const opens = async (arriving, board) => {
    await arriving;
    await user.sees(`Opened a ${Math.sqrt(board.length)}×`);
    assert.equal(await user.board(), board);
  };
  const rows = cases.easy.puzzle.match(/.{9}/g).map((row) => [...row]);
  await opens(
    user.paste("| . . | . 3 |\n| . . | 4 1 |\n+-----+-----+\n| 1 4 | . . |\n| 3 . | . . |"),
    SMALL,
  );
  await opens(
    user.paste(rows.map((row) => row.join("\t").replaceAll(".", "")).join("\r\n")),
    cases.easy.puzzle,
  );
  await opens(
    user.drop("hex.txt.gz", gzipSync(cases.hexadecimal.puzzle)),
    cases.hexadecimal.puzzle,
  );
  await opens(user.drop("many.txt", Buffer.from(`\uFEFF${TYPO}\n${TYPO}\n`, "utf16le")), TYPO);
  await user.sees("this is the first");
  await user.click("Open");
  await user.page.getByRole("textbox").fill("[[0,0,0,3],[0,0,4,1],[1,4,0,0],[3,0,0,0]]");
  await opens(user.click("Open text"), SMALL);
  await user.click("Open");
  const file = {
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(cases["twenty-five"].puzzle),
  };
  await opens(
    user.page.locator("input[type=file]").setInputFiles(file),
    cases["twenty-five"].puzzle,
  );
  await user.verdict("One solution");
});

scenario("the candidates of a Sukaku stay its puzzle, whatever is played", {}, async (user) => {
  const { answer } = cases.easy;
  // The ones are given, and every other cell may also hold a 1.
  const slots = (digit) => "123456789".replace(RegExp(`[^${digit}1]`, "g"), ".");
  const line = [...answer].map(slots).join("");
  const [first] = answer;
  await user.paste(line);
  await user.verdict("One solution");
  const marked = await user.label(1, 1);
  await user.press(first === "9" ? "8" : "9");
  await user.click("Check entries");
  await user.sees("Wrong entries: r1c1.");
  await user.click("Erase those");
  assert.equal(await user.label(1, 1), marked);
  await user.click("Solve");
  await user.verdict("Solved");
  assert.equal(await user.board(), answer);
  await user.page.reload();
  await user.verdict("Solved");
  await user.click("Share");
  await user.page.waitForFunction((line) => document.getElementById("line").value === line, line);
  const link = await user.page.getByLabel("As a link").inputValue();
  await user.paste(SMALL);
  await user.sees("Opened a 4×4");
  await user.page.reload();
  await user.page.goto(link);
  await user.sees("with your earlier work");
  await user.click("Games");
  await user.click("Restart");
  assert.equal(await user.label(1, 1), marked);
});

scenario("a clash among answers is told, and spares the verdict", { hash: SMALL }, async (user) => {
  await user.press("3");
  await user.hears("r1c1 is 3, which clashes.");
  await user.verdict("One solution But an answer of yours clashes.");
});

scenario("bad input is told as text, and leaves the board alone", { hash: SMALL }, async (user) => {
  const markup = "<img src=x onerror=alert(1)>";
  await user.paste(cases["too-short"].puzzle);
  await user.alert("line 1, column 81: found 80 cells");
  await user.drop(markup, [0, 1, 2, 3]);
  await user.alert(`“${markup}” could not be opened`);
  await user.paste(
    Array(36 * 36)
      .fill(0)
      .join(" "),
  );
  await user.alert("this page ends at 25×25");
  for (const hash of [encodeURIComponent(markup), "%zz", `${SMALL}&box=<b>`]) {
    await user.click("Dismiss");
    await user.page.evaluate((hash) => (location.hash = hash), hash);
    await user.alert("The link could not be opened");
  }
  await user.click("Open");
  await user.click("Open text");
  await user.alert("could not be opened");
  assert.equal(await user.page.locator("img").count(), 0);
  assert.equal(await user.board(), SMALL);
});

scenario(
  "an unknown rule is refused by name, and leaves the board",
  { hash: SMALL },
  async (user) => {
    await user.paste(".Shape~4x4.Regex~MSo~R1C1~R1C2");
    await user.alert("Regex");
    assert.equal(await user.board(), SMALL);
  },
);

scenario(
  "an unsolvable board shows its faults, and one click mends the typo",
  { hash: TYPO },
  async (user) => {
    await user.verdict("No solution Likely typo in");
    assert.equal(await user.label(1, 2), "Row 1, column 2, 2, given, at fault, may be the typo");
    assert.ok((await user.flagged("at fault").count()) > 1);
    await user.click("Remove the 2 from r1c2");
    await user.verdict("One solution Extreme");
    assert.equal(await user.board(), TYPO.replace("2", "."));
  },
);

scenario(
  "a puzzle that lacks a given is offered one",
  { hash: "..1..4.....2.2.." },
  async (user) => {
    await user.verdict("Several solutions Exactly 2, with 4 givens");
    assert.equal(await user.flagged("differs between solutions").count(), 4);
    await user.sees("differ in the circled cells");
    // The player's answers and marks single out a solution, but the puzzle still has two.
    await user.press("2", "ArrowRight", "Shift+Digit3");
    await user.page.reload();
    await user.verdict("Several solutions Exactly 2, with 4 givens");
    await user.page.getByRole("button", { name: /^Add / }).click();
    await user.verdict("One solution");
  },
);
