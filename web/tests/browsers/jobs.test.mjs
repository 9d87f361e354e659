// The page's main jobs in Firefox and WebKit. Chromium has the full set of tests.

import { after, before, describe, test } from "node:test";

import { Key } from "selenium-webdriver";

import { serve } from "../server.mjs";
import { cases } from "../site.mjs";
import { browsers } from "./drivers.mjs";
import { userOf } from "./user.mjs";

const SMALL = "...3..4114..3...";

const JOBS = {
  async "a puzzle is typed and solved"(user, address) {
    const { puzzle, answer } = cases.easy;
    await user.open(address);
    await user.verdict("Enter a puzzle");
    await user.select(1, 1);
    await user.press(...[...puzzle].flatMap((symbol) => [symbol, Key.SPACE]));
    await user.board(puzzle);
    await user.verdict("One solution");
    await user.click("Solve");
    await user.board(answer);
  },

  async "a hint shows its step, which is applied"(user, address) {
    await user.open(`${address}#${SMALL}`);
    await user.verdict("One solution");
    await user.click("Hint");
    await user.sees("Look in box 2");
    await user.click("Show the step");
    await user.sees("Put 2 in r1c3");
    await user.click("Apply");
    await user.board("..23..4114..3...");
  },

  async "a reload keeps the game"(user, address) {
    await user.open(`${address}#${SMALL}`);
    await user.verdict("One solution");
    await user.select(1, 1);
    await user.press("4", Key.ARROW_RIGHT, "1");
    await user.board("41.3..4114..3...");
    await user.reload();
    await user.board("41.3..4114..3...");
  },

  async "a link opens its puzzle, also over another"(user, address) {
    for (const { puzzle, answer } of [cases.hard, cases["one-to-g"]]) {
      await user.open(`${address}#${puzzle}`);
      await user.board(puzzle);
      await user.verdict("One solution");
      await user.click("Solve");
      await user.board(answer);
    }
  },
};

for (const { name, skip, start } of browsers) {
  describe(name, { skip, timeout: 300_000 }, () => {
    let driver;
    before(async () => {
      driver = await start();
      await driver.manage().setTimeouts({ pageLoad: 30_000 });
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      console.log(name, (await driver.getCapabilities()).getBrowserVersion());
    });
    after(() => driver?.quit());

    for (const [job, run] of Object.entries(JOBS)) {
      test(job, async (context) => {
        // Another port is another origin, so no job finds the games of the last.
        const server = await serve();
        context.after(server.close);
        // Firefox's driver does not always wait for a link that is opened from the last job's page.
        await driver.get("about:blank");
        await run(userOf(driver), server.address);
      });
    }
  });
}
