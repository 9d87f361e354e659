// Messages, and long work with its way out.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import { announcement, notice } from "../state/notice.js";
import { activity, cancel } from "../state/task.js";
import { IconButton } from "./controls.js";

/** Long enough for a slow reader. An error stays until it is dismissed or outdated. */
const MS_PER_CHARACTER = 100;
const SHORTEST_MS = 4000;

/** It is always there, as a live region that arrives with its text is not read out. */
export function Notices({ isCovered }: { isCovered: boolean }): JSX.Element {
  // A dialog shows its own errors.
  const shown = isCovered ? null : notice.value;
  const dismiss = (): void => void (notice.value = null);
  useEffect(() => {
    if (shown === null || shown.isError) return undefined;
    const timer = setTimeout(dismiss, SHORTEST_MS + shown.text.length * MS_PER_CHARACTER);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" aria-live="polite">
      <Announcement />
      {activity.value !== null && (
        <div class="notice">
          <p>{activity.value}…</p>
          <button onClick={cancel}>Cancel</button>
        </div>
      )}
      {shown && (
        <div class={shown.isError ? "notice error" : "notice"}>
          <p role={shown.isError ? "alert" : undefined}>{shown.text}</p>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function Announcement(): JSX.Element {
  const { text, count } = announcement.value;
  return (
    <span class="unseen" key={count}>
      {text}
    </span>
  );
}
