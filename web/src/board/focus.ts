// The focus, whose home is the selected cell.

import { showHelp } from "../state/help.js";
import { selected } from "../state/play.js";

export function cellElement(cell: number): HTMLElement | null {
  return document.querySelector(`[data-cell="${cell}"]`);
}

export function focusBoard(options?: FocusOptions): void {
  cellElement(selected.peek())?.focus(options);
}

export function closeHelp(): void {
  showHelp(null);
  focusBoard();
}

/** Many buttons go away with what they did. A browser would leave the focus nowhere then. */
export function catchLostFocus(root: HTMLElement): void {
  let last: Element | null = null;
  root.addEventListener("focusin", () => (last = document.activeElement));
  new MutationObserver(() => {
    if (last?.isConnected === false && document.activeElement === document.body) {
      focusBoard({ preventScroll: true });
    }
  }).observe(root, { childList: true, subtree: true });
}
