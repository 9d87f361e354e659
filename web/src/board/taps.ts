// A double tap counts once, so that its second half cannot press what the first has put there.

/** As long as systems allow for a double click. */
const DOUBLE_TAP_MS = 500;
/** About a fingertip, in pixels. */
const SAME_SPOT = 24;
const CONTROLS = "button, input, select, summary, [role=gridcell]";
/** Controls that are meant to be pressed again and again. */
const REPEATABLE = "[data-repeats], input, [role=gridcell]";

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element | null;
}

let last: Tap | undefined;
let isTouch = false;
let isEcho = false;

export function ignoreDoubleTaps(): void {
  const swallow = (event: UIEvent): void => {
    // A click that a key or a screen reader has made has no count.
    if (!isEcho || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const listen = <K extends keyof WindowEventMap>(
    type: K,
    on: (event: WindowEventMap[K]) => void,
  ): void => addEventListener(type, on, { capture: true, passive: false });
  listen("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
    isEcho = isTouch && repeatsLastTap(event);
  });
  // The system knows best what a double click of its mouse is.
  listen(
    "mousedown",
    (event) => (isEcho ||= !isTouch && event.detail > 1 && repeatsLastTap(event)),
  );
  for (const type of ["touchstart", "mousedown", "click"] as const) listen(type, swallow);
  listen("click", ({ clientX: x, clientY: y, timeStamp: time, target, detail }) => {
    const control = controlOf(target);
    if (detail > 0 && !isEcho) last = { x, y, time, control };
  });
}

function repeatsLastTap({ clientX, clientY, timeStamp, target }: MouseEvent): boolean {
  if (!last?.control || (isTouch && timeStamp - last.time > DOUBLE_TAP_MS)) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > SAME_SPOT) return false;
  if (controlOf(document.elementFromPoint(last.x, last.y)) !== last.control) return true;
  if (controlOf(target) !== last.control) return false;
  return !last.control.matches(REPEATABLE);
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}
