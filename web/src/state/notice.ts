// The message at the foot of the screen.

import { signal } from "@preact/signals";

export const notice = signal<{ text: string; isError: boolean } | null>(null);

export function tell(text: string): void {
  notice.value = { text, isError: false };
}

export function warn(text: string): void {
  notice.value = { text, isError: true };
}

export function sentence(phrase: string): string {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}.`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
