// Each entry of the tab's history names its game, so that Back and a reload return to that one.

export function gameInAddress(): string | undefined {
  const id: unknown = history.state?.game;
  return typeof id === "string" ? id : undefined;
}

export function markAddress(id: string | undefined): void {
  history.replaceState({ game: id }, "");
}

export function pushAddress(id: string): void {
  history.pushState({ game: id }, "", withoutLink());
}

/** For a link that no longer says what is on the board. */
export function dropLink(): void {
  if (location.hash !== "") history.replaceState(history.state, "", withoutLink());
}

export function withoutLink(): string {
  return location.href.replace(/#.*/, "");
}
