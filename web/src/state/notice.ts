// The message at the foot of the screen, and what is said to a screen reader alone.

import { signal } from "@preact/signals";

export const notice = signal<{ text: string; isError: boolean } | null>(null);
/** The count sets the same words apart from the last time that they were said. */
export const announcement = signal({ text: "", count: 0 });

export function tell(text: string): void {
  notice.value = { text, isError: false };
}

export function warn(text: string): void {
  notice.value = { text, isError: true };
}

/** For a change that the eye sees by itself. */
export function announce(text: string): void {
  announcement.value = { text, count: announcement.peek().count + 1 };
}
