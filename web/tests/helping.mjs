// Hints, checking, solving, explaining and watching.

import assert from "node:assert/strict";

import { generate } from "../../crates/ninefold-wasm/dist/full/node.js";
import { INKALA } from "./boards.mjs";
import { SMALL, cases, scenario } from "./harness.mjs";

scenario("a hint is a nudge, then the step, and can be applied", { hash: SMALL }, async (user) => {
  await user.click("Hint");
  await user.sees("Look in box 2");
  assert.equal(await user.flagged("in the hinted unit").count(), 4);
  assert.equal(await user.board(), SMALL);
  await user.click("Show the step");
  await user.sees("Put 2 in r1c3");
  assert.match(await user.label(1, 3), /empty.*2 to be placed/);
  await user.click("Apply");
  assert.equal(await user.label(1, 3), "Row 1, column 3, 2");
});

scenario("entries are checked, revealed and solved", { hash: SMALL }, async (user) => {
  await user.press("4");
  await user.click("Check entries");
  await user.sees("No mistakes so far");
  await user.press("ArrowRight", "2");
  for (const button of ["Check entries", "Hint"]) {
    await user.click(button);
    await user.sees("Wrong entries: r1c2.");
    assert.equal(await user.label(1, 2), "Row 1, column 2, 2, wrong");
    await user.press("Escape");
  }
  await user.click("Reveal cell");
  await user.sees("r1c2 is 1.");
  assert.equal(await user.board(), "41.3..4114..3...");
  await user.click("Solve");
  await user.verdict("Solved");
  assert.equal(await user.board(), cases.small.answer);
});

scenario(
  "the explanation goes forwards and back, and draws its chains",
  { hash: cases.extreme.puzzle },
  async (user) => {
    await user.verdict("Extreme · rated 7.1");
    await user.click("Explain");
    await user.sees("Step 1 of");
    const first = await user.board();
    await user.click("Next step");
    await user.press("ArrowRight");
    await user.sees("Step 3 of");
    await user.click("Previous step");
    await user.press("ArrowLeft");
    assert.equal(await user.board(), first);
    await user.page.getByRole("slider", { name: "Step" }).press("End");
    assert.equal(await user.board(), cases.extreme.answer);

    await user.click("Hardest step");
    await user.page.locator(".eureka").waitFor();
    const arrows = await user.page.locator(".link").count();
    assert.ok(arrows > 2 && (await user.flagged("true in the chain").count()) > 0);
    // The hint from that position is the same step, and applying it takes its candidate.
    await user.click("Play from here");
    await user.click("Hint");
    await user.click("Show the step");
    assert.equal(await user.page.locator(".link").count(), arrows);
    const removed = await user.flagged("to be removed").first().getAttribute("data-cell");
    await user.click("Apply");
    await user.page.locator(`[data-cell="${removed}"] .struck`).waitFor();
  },
);

scenario(
  "the searches fill and empty cells, and count their steps",
  { hash: SMALL },
  async (user) => {
    await user.click("Watch search");
    const boards = [];
    while (boards.length < 3) {
      const before = await user.board();
      await user.click("Step");
      while ((await user.board()) === before);
      boards.push((await user.board()).slice(0, 2));
    }
    assert.deepEqual(boards, ["2.", "21", "2."]);
    await user.page.getByRole("slider", { name: "Speed" }).press("End");
    await user.sees("full speed");
    for (const [name, steps] of [
      ["backtrack", 12],
      ["fewest", 10],
      ["singles", 10],
    ]) {
      await user.choose(name);
      await user.click("Play");
      await user.page.getByRole("row", { name: `${name} solved in ${steps} steps` }).waitFor();
      assert.equal(await user.board(), cases.small.answer);
    }
    await user.click("Close");
    assert.equal(await user.board(), SMALL);
  },
);

scenario(
  "Norvig's impossible board gets its verdict, and its search can be paused",
  {},
  async (user) => {
    await user.paste(
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    );
    await user.verdict("No solution");
    await user.click("Hint");
    await user.page.getByRole("heading", { name: "No solution" }).waitFor();
    await user.click("Watch search");
    await user.page.getByRole("slider", { name: "Speed" }).press("End");
    await user.click("Play");
    await user.sees(/,\d{3} steps so far/);
    await user.click("Pause");
    await user.click("Reset");
    assert.equal((await user.board()).replaceAll(".", "").length, 17);
  },
);

scenario("work on a hard 25×25 can be cancelled, with no network", {}, async (user) => {
  // Each cell keeps a random third of its candidates. That leaves about one solution to be expected,
  // where a search needs ages either to find one or to rule it out.
  let seed = 2;
  const isKept = () => (seed = (seed * 48271) % 2147483647) % 3 === 0;
  const hard = "ABCDEFGHIJKLMNOPQRSTUVWXY"
    .repeat(625)
    .replace(/./g, (mark) => (isKept() ? mark : "."));
  await user.page.context().setOffline(true);
  await user.paste(hard);
  await user.sees("Opened a 25×25");
  await user.verdict("Checking");
  await user.click("Solve");
  await user.sees("Solving…");
  await user.click("Cancel");
  await user.click("Stop");
  await user.verdict("Undecided");
  assert.equal(await user.board(), ".".repeat(625));
  await user.paste(SMALL);
  await user.verdict("One solution");
});

scenario(
  "hints name a player's patterns, draw their sets and give Eureka notation",
  {},
  async (user) => {
    const wanted = [
      ["skyscraper", "Skyscraper", "in the chain", true],
      ["als-xz", "ALS-XZ", "in the second set", false],
    ];
    for (const [technique, title, role, isChain] of wanted) {
      await user.follow(generate({ technique, seed: 1 }));
      await user.click("Explain");
      await user.sees("Step 1 of");
      const heading = user.page.locator("#help-title");
      while (!(await heading.textContent()).startsWith(title)) {
        assert.doesNotMatch(await heading.textContent(), /The end|orcing/);
        await user.press("ArrowRight");
      }
      assert.ok((await user.flagged(role).count()) > 0);
      assert.ok((await user.flagged("to be removed").count()) > 0);
      if (isChain) assert.match(await user.page.locator(".eureka").textContent(), / = .* - .* => /);
    }
  },
);

scenario("the hardest puzzles get their whole rating", { hash: INKALA }, async (user) => {
  await user.verdict("Extreme");
  await user.page
    .getByRole("status")
    .filter({ hasText: /rated 10\.\d/ })
    .waitFor();
});
