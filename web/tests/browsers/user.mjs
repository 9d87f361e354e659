// What a user does and sees, through WebDriver.

import { By } from "selenium-webdriver";

const PATIENCE_MS = 20_000;
// The page takes a quicker click on a control that has just changed for half of a double tap.
const BETWEEN_CLICKS_MS = 450;

export function userOf(driver) {
  /** Waits until `script`, run in the page, gives something that `accepts` takes. */
  async function until(wish, script, accepts) {
    let last;
    await driver.wait(
      async () => {
        // A script that is cut short by a navigation gives null.
        last = await driver.executeScript(script);
        return last !== null && accepts(last);
      },
      PATIENCE_MS,
      () => `Expected ${wish}, but the page has: ${last}`,
      50,
    );
  }

  async function click(locator) {
    const isReady = async (control) => (await control.isDisplayed()) && control.isEnabled();
    const ready = async () => {
      for (const control of await driver.findElements(locator))
        if (await isReady(control)) return control;
    };
    const control = await driver.wait(ready, PATIENCE_MS, `Nothing to click: ${locator}`, 50);
    await control.click();
    await driver.sleep(BETWEEN_CLICKS_MS);
  }

  const shows = (text, script) => until(`"${text}"`, script, (shown) => shown.includes(text));

  return {
    open: (address) => driver.get(address),
    async reload() {
      await driver.executeScript(() => (window.isOld = true));
      await driver.navigate().refresh();
      await until(
        "a fresh page",
        () => (window.isOld ? "the old one" : ""),
        (old) => !old,
      );
    },
    click: (name) =>
      click(By.xpath(`//button[@aria-label="${name}" or normalize-space()="${name}"]`)),
    select: (row, column) =>
      click(By.css(`[role=gridcell][aria-label^="Row ${row}, column ${column},"]`)),
    press: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    sees: (text) => shows(text, () => document.body.innerText),
    verdict: (text) =>
      shows(text, () =>
        Array.from(document.querySelectorAll("[role=status]"), (each) => each.textContent).join(),
      ),
    /** Waits for these digits on the board, with `.` for a blank. */
    board: (line) =>
      until(
        line,
        () =>
          Array.from(
            document.querySelectorAll("[role=gridcell]"),
            (cell) => cell.querySelector(".digit")?.textContent ?? ".",
          ).join(""),
        (shown) => shown === line,
      ),
  };
}
