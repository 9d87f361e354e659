// Pencil marks are the player's notes, and every step can be checked from what is drawn.

import assert from "node:assert/strict";

import {
  afterSingles,
  INKALA,
  PAIRS,
  WINGS,
  candidatesOf,
  digitsOf,
  solutionOf,
  twoPlaces,
  unit,
} from "./boards.mjs";
import { PHONE, SMALL, scenario } from "./harness.mjs";

/** Puts a game on the board as a saved one. */
async function load(user, { givens, entries = givens.map(() => 0), pencilMarks }) {
  const game = { version: 1, mode: "entries", box: [3, 3], symbols: "123456789" };
  await user.page.evaluate(
    (text) => {
      localStorage.clear();
      localStorage.setItem("ninefold.game", text);
    },
    JSON.stringify({ ...game, givens, entries, pencilMarks }),
  );
  await user.page.reload();
}

/** The board as the eye sees it. */
const look = (user) =>
  user.page.$$eval("[role=gridcell]", (cells) =>
    cells.map((cell) => {
      const digitsIn = (selector) =>
        [...cell.querySelectorAll(selector)].map((e) => Number(e.textContent));
      return {
        digit: digitsIn(".digit:not(.place)")[0] ?? 0,
        marks: digitsIn(".mark:not(.struck)"),
        struck: digitsIn(".mark.struck"),
        removed: digitsIn(".remove"),
        placed: digitsIn(".place"),
      };
    }),
  );

/** Checks the step on show against the drawing, and returns its title. */
async function checkStep(user, solution) {
  const [cells, text] = [await look(user), await user.page.locator("#help-text").textContent()];
  const title = await user.page.locator("#help-title").textContent();
  const plain = candidatesOf(cells.map(({ digit }) => digit));
  const showsCandidates = (await user.page.locator(".legend").count()) > 0;
  const open = showsCandidates ? cells.map(({ marks }) => marks) : plain;
  for (const [cell, { digit, removed, placed }] of cells.entries()) {
    assert.ok(digit || open[cell].includes(solution[cell]), text);
    assert.ok(
      open[cell].every((mark) => plain[cell].includes(mark)),
      text,
    );
    assert.ok(!removed.includes(solution[cell]) && placed.every((d) => d === solution[cell]), text);
  }
  const named = (words) => [...words.matchAll(/r(\d)c(\d)/g)].map(([, r, c]) => r * 9 + +c - 10);
  const numbers = (words) => words.match(/\d/g).map(Number);
  const places = (digits, kind, number) =>
    unit(kind, +number).filter((cell) => numbers(digits).some((d) => open[cell].includes(d)));
  const premises = [
    [/one place left for (\d) in (\w+) (\d)/, (...where) => places(...where).length === 1],
    [/Every digit but \d is ruled out in (\w+)/, (cell) => open[named(cell)[0]].length === 1],
    [
      /^In (\w+) (\d), ([\d, and]+) fits? only in (r.*?), (?:so|which)/,
      (kind, number, digits, list) =>
        places(digits, kind, number).every((cell) => named(list).includes(cell)),
    ],
    [
      /^(.*) can hold only ([\d, and]+)/,
      (list, digits) =>
        named(list).every((cell) => open[cell].every((d) => numbers(digits).includes(d))),
    ],
  ];
  for (const [pattern, holds] of premises) {
    const found = pattern.exec(text);
    assert.ok(!found || holds(...found.slice(1)), text);
  }
  return title;
}

/** Without a pointer, which would wait for the page to come to rest. */
const push = ({ page }, name) => page.locator(`button:text-is("${name}")`).dispatchEvent("click");

async function showStep(user) {
  await push(user, "Hint");
  await push(user, "Show the step");
}

scenario(
  "with notes of two places in a box, hints finish the puzzle and blame nothing",
  {},
  async (user) => {
    const givens = digitsOf(PAIRS);
    const [solution, pencilMarks] = [solutionOf(givens), twoPlaces(candidatesOf(givens))];
    await load(user, { givens, pencilMarks });
    await user.click("Check entries");
    await user.sees("No mistakes so far.");
    let eliminations = 0;
    while ((await user.board()).includes(".")) {
      await showStep(user);
      await checkStep(user, solution);
      eliminations += Math.sign(await user.flagged("to be removed").count());
      await push(user, "Apply");
      for (const [cell, { digit, marks }] of (await look(user)).entries()) {
        assert.ok(
          marks.every((mark) => pencilMarks[cell].includes(mark)),
          "no mark is added",
        );
        const wasRight = !digit && pencilMarks[cell].includes(solution[cell]);
        assert.ok(!wasRight || marks.includes(solution[cell]), "no right mark is taken");
      }
    }
    assert.ok(eliminations > 0);
  },
);

scenario("for random true notes a hint comes, and holds on what is drawn", {}, async (user) => {
  let seed = 15;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const titles = new Set();
  for (const puzzle of [PAIRS, WINGS]) {
    const givens = digitsOf(puzzle);
    const solution = solutionOf(givens);
    const digits = afterSingles(givens, solution);
    for (const share of [0.2, 0.6, 0.95, 1]) {
      const entries = digits.map((digit, cell) => (givens[cell] || random() < 0.02 ? 0 : digit));
      const candidates = candidatesOf(givens.map((given, cell) => given || entries[cell]));
      const pencilMarks = candidates.map((all) => all.filter(() => random() < share));
      await load(user, { givens, entries, pencilMarks });
      for (let step = 0; step < 4; step += 1) {
        await showStep(user);
        titles.add(await checkStep(user, solution));
        await push(user, "Apply");
      }
    }
  }
  assert.ok(titles.size >= 4, [...titles].join());
});

scenario("a nudge that rests on earlier hints shows what they struck", {}, async (user) => {
  const givens = afterSingles(digitsOf(PAIRS), solutionOf(digitsOf(PAIRS)));
  await load(user, { givens, pencilMarks: givens.map(() => []) });
  while ((await user.flagged("ruled out").count()) === 0) {
    await showStep(user);
    await push(user, "Apply");
  }
  const struck = (await look(user)).map(({ struck }) => struck);
  await user.page.reload();
  await user.click("Hint");
  await user.sees("Look in");
  assert.deepEqual(
    (await look(user)).map(({ struck }) => struck),
    struck,
  );
  await user.click("Show the step");
  for (const [cell, { marks }] of (await look(user)).entries()) {
    assert.ok(!marks.some((mark) => struck[cell].includes(mark)));
  }
});

// Each has a single of this kind that rests on earlier eliminations.
for (const [puzzle, single] of [
  [PAIRS, "Naked single"],
  [WINGS, "Hidden single"],
]) {
  scenario(
    `every step of Explain holds on its drawing: ${puzzle.slice(0, 9)}`,
    { hash: puzzle },
    async (user) => {
      const solution = solutionOf(digitsOf(puzzle));
      await user.click("Explain");
      await user.sees("Step 1 of");
      let singlesWithCandidates = 0;
      while ((await user.page.getByText("The end", { exact: true }).count()) === 0) {
        const title = await checkStep(user, solution);
        if (title.startsWith(single))
          singlesWithCandidates += await user.page.locator(".legend").count();
        await user.press("ArrowRight");
      }
      assert.ok(singlesWithCandidates > 0);
    },
  );
}

scenario(
  "checking blames the wrong answer alone, and its marks come back",
  { hash: PAIRS },
  async (user) => {
    await user.click("Fill marks");
    await user.sees("Clear marks");
    const marked = await look(user);
    await user.cell(1, 1).click();
    await user.press("5");
    await user.click("Check entries");
    await user.sees("Wrong entries: r1c1.");
    assert.equal(await user.flagged("wrong").count(), 1);
    await user.click("Erase those");
    assert.deepEqual(await look(user), marked);
    await user.press("5", String(solutionOf(digitsOf(PAIRS))[0]));
    const cells = await look(user);
    assert.deepEqual(
      cells.map(({ marks }) => marks),
      candidatesOf(cells.map(({ digit }) => digit)),
    );
    await user.click("Check entries");
    await user.sees(/^No mistakes so far\.$/);
    await user.press("ArrowRight", `Shift+Digit${solutionOf(digitsOf(PAIRS))[1]}`);
    await user.click("Check entries");
    await user.sees("some lack the right digit");
    assert.equal(await user.flagged("wrong").count(), 0);
  },
);

scenario(
  "the cursor shows beside a nudge, and Explain starts from the player",
  { hash: SMALL },
  async (user) => {
    await user.click("Hint");
    await user.sees("Look in");
    assert.notEqual(
      await user.cell(1, 1).evaluate((cell) => getComputedStyle(cell).boxShadow),
      "none",
    );
    await user.press("4", "ArrowRight", "1");
    await user.click("Explain");
    await user.sees("Step 1 of 8");
    assert.equal(await user.label(1, 2), "Row 1, column 2, 1");
    await user.click("From the givens");
    await user.sees("Step 1 of 10");
    await user.click("Play from here");
    assert.equal(await user.board(), `41${SMALL.slice(2)}`);
  },
);

scenario(
  "a long chain goes link by link, with its controls in view",
  { ...PHONE, hash: INKALA },
  async (user) => {
    await user.click("Explain");
    await user.page.getByText("Hardest step").click({ timeout: 120_000 });
    const links = Number(await user.page.getByRole("slider", { name: "Link" }).getAttribute("max"));
    assert.ok(links > 100);
    const next = user.page.getByRole("button", { name: "Next link" });
    const [place, texts] = [await next.boundingBox(), []];
    assert.ok(place.y + place.height < 720);
    for (let link = 0; link <= links; link += 1) {
      const [text, arrows] = await user.page.evaluate(() => [
        document.getElementById("help-text").textContent,
        document.querySelectorAll(".link").length,
      ]);
      assert.ok(text.length < 700 && arrows < 30, text);
      texts.push(text);
      await user.press("Shift+ArrowRight");
    }
    assert.deepEqual(await next.boundingBox(), place);
    assert.match(texts[0], /^Link 1 of \d+.*The aim is.*Suppose/);
    assert.match(texts.at(-1), /^The result.*(Remove|Put)/s);
    assert.ok(texts.some((text) => /pair|only in (row|column|box)/.test(text)));
    assert.ok(!texts.some((text) => text.includes("intersection, pair or")));
  },
);

scenario(
  "an answer that overrules a struck candidate clears it",
  { hash: "..1..4.....2.2.." },
  async (user) => {
    await user.page.evaluate(() => {
      const [[key, text]] = Object.entries(localStorage);
      const game = JSON.parse(text);
      localStorage.setItem(
        key,
        JSON.stringify({ ...game, struck: game.struck.with(0, [2]).with(4, [3]) }),
      );
    });
    await user.page.reload();
    await user.press("2");
    assert.equal(await user.flagged("ruled out").count(), 1);
    await user.click("Hint");
    await user.sees("A nudge");
    assert.equal(await user.flagged("ruled out").count(), 0);
  },
);

scenario("a solved game can be played on from a step", { hash: SMALL }, async (user) => {
  await user.click("Solve");
  await user.verdict("Solved");
  await user.click("Explain");
  await user.click("Next step");
  await user.click("Play from here");
  assert.equal(await user.board(), `..2${SMALL.slice(3)}`);
});
