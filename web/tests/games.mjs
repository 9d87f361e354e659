// No game is lost: links, New, tabs, reloads, Back, a full store and older formats.

import assert from "node:assert/strict";

import { SMALL, cases, scenario } from "./harness.mjs";

const OTHER = cases.easy.puzzle;
const PLAYED = `4${SMALL.slice(1)}`;
const gamesOf = (user) => user.page.getByRole("dialog").getByRole("listitem");
const act = async (user, game, button) =>
  gamesOf(user).filter({ hasText: game }).getByRole("button", { name: button }).click();
const storedTexts = (page) => page.evaluate(() => Object.values(localStorage));

async function fillStore(page) {
  await page.evaluate(() => {
    for (let size = 2 ** 22, text = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", text + "x".repeat(size));
        text += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
}

async function reloadWith(page, items) {
  await page.evaluate((items) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
    history.replaceState(null, "");
  }, items);
  await page.reload();
}

scenario(
  "a link, New and a second tab all leave the game in the list",
  { hash: SMALL },
  async (user) => {
    await user.press("4");
    await user.follow(OTHER);
    await user.sees("Your last game is under Games.");
    await user.click("New");
    await user.click("Empty board");
    await user.press("7");
    await user.click("New");
    await user.click("Make a puzzle");
    await user.verdict("One solution");
    await (await user.inNewTab(cases.hard.puzzle)).verdict("One solution");
    await user.page.reload();
    await user.click("Games");
    assert.equal(await gamesOf(user).count(), 5);
    await act(user, "9×9, 1 given", "Resume");
    assert.equal(await user.board(), "7".padEnd(81, "."));
    assert.ok(await user.isTyping("Givens"));
    await user.click("Games");
    await act(user, "4×4, 1 of 10 filled", "Resume");
    assert.equal(await user.board(), PLAYED);
  },
);

scenario("a link finds its earlier work, also in a new tab", { hash: SMALL }, async (user) => {
  await user.press("4");
  await user.follow(OTHER);
  const other = await user.inNewTab(SMALL);
  await other.sees("with your earlier work");
  assert.equal(await other.board(), PLAYED);
});

scenario(
  "a file with its own work replaces none of the player's",
  { hash: SMALL },
  async (user) => {
    await user.press("4");
    await user.paste(JSON.stringify({ givens: SMALL, entries: ".1.............." }));
    await user.sees("Your last game");
    assert.equal(await user.board(), `.1${SMALL.slice(2)}`);
    await user.page.goBack();
    await user.shows(PLAYED);
  },
);

scenario("two tabs with different games keep both", { hash: SMALL }, async (user) => {
  await user.press("4");
  const other = await user.inNewTab();
  assert.equal(await other.board(), PLAYED);
  await other.paste(OTHER);
  await other.sees("Opened a 9×9");
  await other.press("4");
  const newer = await other.board();
  await user.page.reload();
  await user.choose("Pencil marks");
  assert.equal(await user.board(), PLAYED);
  await other.page.close();
  const third = await user.inNewTab(OTHER);
  await third.shows(newer);
});

scenario("two tabs with one game follow each other", { hash: SMALL }, async (user) => {
  const other = await user.inNewTab();
  await other.press("4");
  await user.shows(PLAYED);
  await user.press("ArrowRight", "1");
  await other.shows(`41${SMALL.slice(2)}`);
});

scenario(
  "a tab that has missed another's moves saves beside them",
  { hash: SMALL },
  async (user) => {
    await user.page.addInitScript(() => {
      for (const type of ["storage", "focus"])
        addEventListener(type, (event) => event.stopImmediatePropagation());
    });
    await user.page.reload();
    await (await user.inNewTab()).press("4", "ArrowRight", "1");
    // The browser takes a moment to pass on what another tab has stored.
    await user.page.waitForFunction(() =>
      Object.values(localStorage).join().includes('"entries":[4,1'),
    );
    await user.press("ArrowDown", "2");
    await user.click("Games");
    assert.deepEqual(await gamesOf(user).locator("strong").allTextContents(), [
      "4×4, 1 of 10 filled",
      "4×4, 2 of 10 filled",
    ]);
  },
);

scenario(
  "a full store is said, and the tab still keeps its games",
  { hash: SMALL },
  async (user) => {
    await fillStore(user.page);
    await user.press("4");
    await user.alert("could not be saved");
    assert.equal(await user.page.getByText("Your games stay").count(), 0);
    await user.page.reload();
    await user.sees("Not saved");
    assert.equal(await user.board(), PLAYED);
    await user.paste(OTHER);
    await user.shows(OTHER);
    await user.page.goBack();
    await user.shows(PLAYED);
    await user.page.evaluate(() => localStorage.removeItem("filler"));
    await user.press("1");
    await user.sees("Your games stay");
    assert.equal(await (await user.inNewTab()).board(), `41${SMALL.slice(2)}`);
  },
);

scenario("where storage is blocked, the page says so and works", {}, async (user) => {
  await user.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await user.page.reload();
  await user.paste(SMALL);
  await user.alert("could not be saved");
  await user.press("4");
  await user.paste(OTHER);
  await user.shows(OTHER);
  await user.click("Games");
  await act(user, "not saved", "Restart");
  await user.click("Undo");
  assert.equal(await user.board(), PLAYED);
});

scenario(
  "after a reload, Solve can be undone, and a game restarted or deleted",
  { hash: SMALL },
  async (user) => {
    await user.press("4", "ArrowRight", "Shift+Digit1");
    await user.click("Solve");
    await user.verdict("Solved");
    await user.page.reload();
    await user.click("Undo");
    assert.equal(await user.board(), PLAYED);
    assert.match(await user.label(1, 2), /pencil marks 1$/);
    await user.page.reload();
    await user.click("Redo");
    await user.click("Games");
    await act(user, "solved", "Restart");
    assert.equal(await user.board(), SMALL);
    await user.click("Games");
    await user.click("Delete");
    await user.click("Keep it");
    await user.click("Delete");
    await user.click("Yes, delete");
    await user.sees("There are none yet");
    await user.page.reload();
    await user.verdict("Enter a puzzle");
    assert.deepEqual(await storedTexts(user.page), []);
  },
);

scenario("Back and Forward change the board with the address", { hash: SMALL }, async (user) => {
  await user.press("4");
  await user.paste(OTHER);
  await user.shows(OTHER);
  await user.follow(cases.hard.puzzle);
  for (const board of [OTHER, PLAYED]) {
    await user.page.goBack();
    await user.shows(board);
  }
  assert.ok(user.page.url().endsWith(SMALL));
  await user.page.goForward();
  await user.shows(OTHER);
});

scenario("a reload keeps an edit of the givens of a link", { hash: SMALL }, async (user) => {
  await user.choose("Givens");
  await user.press("4");
  await user.page.reload();
  assert.equal(await user.label(1, 1), "Row 1, column 1, 4, given");
  assert.ok(!user.page.url().includes("#"));
});

// Games that releases have stored. Later releases have to open them as they are.
const VERSION_1 =
  '{"version":1,"mode":"marks","box":[2,2],"symbols":"WORD","givens":[0,0,0,3,0,0,4,1,1,4,0,0,3,0,0,0],' +
  '"entries":[4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"pencilMarks":[[],[1,2],[],[],[],[],[],[],[],[],[],[],[],[],[],[]]}';
const VERSION_2 =
  '{"version":2,"savedAt":1798200000000,"mode":"marks","box":[2,2],"symbols":"WORD","givens":[0,0,0,3,0,0,4,1,1,4,0,0,3,0,0,0],' +
  '"entries":[4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"pencilMarks":[[],[1,2],[],[],[],[],[],[],[],[],[],[],[],[],[],[]],' +
  '"covered":[[2],[],[],[],[],[],[],[],[],[],[],[],[],[],[],[]],"struck":[[],[],[],[],[],[],[],[],[],[],[2],[],[],[],[],[]],' +
  '"past":[{"entries":{"0":0},"pencilMarks":{"0":[2]},"covered":{"0":[]}}],"future":[]}';
const VERSION_3 = VERSION_2.replace('"version":2', '"version":3').replace(
  '"future":[]}',
  '"future":[{"rules":{"at":0,"remove":1,"add":[]}}],"rules":["killer 5 r1c1 r1c2"]}',
);

scenario("a stored game of version 1 opens whole, and is moved once", {}, async (user) => {
  await reloadWith(user.page, { "ninefold.game": VERSION_1 });
  for (const visitor of [user, await user.inNewTab()]) {
    assert.equal(await visitor.board(), "D..R..DWWD..R...");
    assert.match(await visitor.label(1, 2), /pencil marks W O$/);
    assert.ok(await visitor.isTyping("Pencil marks"));
  }
  assert.deepEqual(
    (await storedTexts(user.page)).map((text) => JSON.parse(text).version),
    [2],
  );
  const sukaku = VERSION_1.replace(/}$/, `,"allowed":[[1]${",[]".repeat(15)}]}`);
  await user.page.evaluate((text) => sessionStorage.setItem("ninefold.game", text), sukaku);
  await reloadWith(user.page, { "ninefold.game": VERSION_1 });
  await user.verdict("No solution");
  await user.click("Games");
  assert.equal(await gamesOf(user).count(), 2, "the tab's game and the shared one");
});

scenario("a game of version 1 that met a full store does not come back stale", {}, async (user) => {
  await user.page.evaluate((text) => localStorage.setItem("ninefold.game", text), VERSION_1);
  await fillStore(user.page);
  await user.page.reload();
  await user.sees("Not saved");
  await user.page.evaluate(() => localStorage.removeItem("filler"));
  await user.choose("Answers");
  await user.press("w");
  assert.equal(await (await user.inNewTab()).board(), "DW.R..DWWD..R...");
  assert.equal((await storedTexts(user.page)).length, 1);
});

scenario("a stored game of version 2 opens whole", {}, async (user) => {
  await reloadWith(user.page, { "ninefold.games.a": VERSION_2 });
  assert.equal(await user.board(), "D..R..DWWD..R...");
  assert.match(await user.label(3, 3), /ruled out O$/);
  await user.click("Undo");
  assert.equal(await user.label(1, 1), "Row 1, column 1, empty, pencil marks O");
});

scenario("a stored game of version 3 opens whole", {}, async (user) => {
  await reloadWith(user.page, { "ninefold.games.a": VERSION_3 });
  assert.equal(await user.board(), "D..R..DWWD..R...");
  assert.match(await user.label(1, 2), /cage of 5/);
  await user.click("Redo");
  assert.doesNotMatch(await user.label(1, 2), /cage/);
});

scenario("no unfinished game is dropped, and 50 solved ones stay", {}, async (user) => {
  const game = JSON.parse(VERSION_2);
  const entries = [...cases.small.answer].map((digit, cell) => (game.givens[cell] ? 0 : +digit));
  const items = Array.from({ length: 120 }, (_, savedAt) => [
    `ninefold.games.${savedAt}`,
    JSON.stringify({ ...game, savedAt, ...(savedAt >= 60 && { entries }) }),
  ]);
  await reloadWith(user.page, Object.fromEntries(items));
  await user.paste(OTHER);
  await user.shows(OTHER);
  await user.click("Games");
  assert.equal(await gamesOf(user).filter({ hasText: "1 of 10 filled" }).count(), 60);
  assert.equal(await gamesOf(user).filter({ hasText: "solved" }).count(), 50);
});

scenario(
  "a damaged game is set aside and said once, and a later one left alone",
  {},
  async (user) => {
    const later = VERSION_2.replace(":2,", ":4,");
    for (const [key, text] of [
      ["ninefold.game", VERSION_1.replace("[4,", "[9,")],
      ["ninefold.game", "null"],
      ["ninefold.games.a", "{"],
    ]) {
      await reloadWith(user.page, { [key]: text, "ninefold.games.later": later });
      await user.alert("set aside");
      await user.page.reload();
      await user.verdict("Enter a puzzle");
      assert.equal(await user.page.getByRole("alert").count(), 0);
      assert.deepEqual(await user.page.evaluate(() => ({ ...localStorage })), {
        "ninefold.game.unreadable": text,
        "ninefold.games.later": later,
      });
    }
  },
);
