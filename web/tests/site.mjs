// Drives the built page in the system's Chromium.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { root, serve } from "./server.mjs";

export { root };

const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
const CHROME_ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? [...places, CHROME_ON_MACOS].find(existsSync);
  assert.ok(found, "Chromium is not on the PATH; the variable CHROMIUM can name it");
  return found;
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: QUIET });
}

export async function launch() {
  const server = await serve();
  const { address } = server;
  const browser = await launchChromium();

  /** Runs `use` on a fresh page, which must neither throw nor ask for anything but itself. */
  async function visit({ hash = "", mayAskFor = [], ...options }, use) {
    const context = await browser.newContext(options);
    const others = mayAskFor.map((start) =>
      start.startsWith("/") ? new URL(start, address).href : start,
    );
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("request", (request) => {
      const url = request.url();
      if (![address, "blob:", "data:", ...others].some((start) => url.startsWith(start)))
        faults.push(url);
    });
    try {
      const page = await context.newPage();
      page.setDefaultTimeout(20_000);
      await page.goto(address + (hash && `#${hash}`));
      if (hash) await page.getByText("Opened a").waitFor();
      await use(userOf(page));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  }

  const close = async () => {
    await browser.close();
    server.close();
  };
  return { address, visit, close };
}

const readBoard = () =>
  [...document.querySelectorAll("[role=gridcell]")]
    .map((cell) => cell.querySelector(".digit")?.textContent ?? ".")
    .join("");

function userOf(page) {
  const cell = (row, column) =>
    page.getByRole("gridcell", { name: `Row ${row}, column ${column},` });
  const send = (type, content) =>
    page.evaluate(
      ([type, { text, names, bytes }]) => {
        const data = new DataTransfer();
        if (bytes)
          for (const name of names) data.items.add(new File([new Uint8Array(bytes)], name));
        else data.setData("text/plain", text);
        const options = {
          bubbles: true,
          cancelable: true,
          clipboardData: data,
          dataTransfer: data,
        };
        document.activeElement.dispatchEvent(
          new (type === "paste" ? ClipboardEvent : DragEvent)(type, options),
        );
      },
      [type, content],
    );
  return {
    page,
    cell,
    label: (row, column) => cell(row, column).getAttribute("aria-label"),
    click: (name) => page.getByRole("button", { name, exact: true }).click(),
    choose: (name) => page.getByRole("radio", { name, exact: true }).check(),
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    paste: (text) => send("paste", { text }),
    drop: (name, bytes, ...more) => send("drop", { names: [name, ...more], bytes: [...bytes] }),
    /** Follows a link in this tab. */
    follow: async (hash) => {
      await page.evaluate((hash) => (location.hash = hash), hash);
      await page.waitForFunction(() => history.state !== null);
    },
    inNewTab: async (hash = "") => {
      const tab = await page.context().newPage();
      await tab.goto(page.url().replace(/#.*/, "") + (hash && `#${hash}`));
      return userOf(tab);
    },
    /** Waits until `board` gives this. */
    shows: (expected) => page.waitForFunction(`(${readBoard})() === ${JSON.stringify(expected)}`),
    sees: (text) => page.getByText(text).first().waitFor(),
    verdict: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
    alert: (text) => page.getByRole("alert").filter({ hasText: text }).waitFor(),
    /** The digits on the board, with `.` for a blank. */
    board: () => page.evaluate(readBoard),
    /** The name of what has the focus. */
    focused: () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
    isTyping: (name) => page.getByRole("radio", { name, exact: true }).isChecked(),
    /** Waits for `text` in the region that a screen reader reads out. */
    hears: (text) => page.locator("[aria-live]").getByText(text).waitFor({ state: "attached" }),
    flagged: (words) => page.locator(`[role=gridcell][aria-label*="${words}"]`),
  };
}

/** The cases that the packages share, by name. */
export const cases = Object.fromEntries(
  readFileSync(join(root, "crates/ninefold-bindings/cases.tsv"), "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([name, puzzle, , , answer]) => [name, { puzzle, answer }]),
);
