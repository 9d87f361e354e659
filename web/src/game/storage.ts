// The browser's storage, which throws where the user has blocked it, or it is full.

/** From the longest lived to the shortest: every visit, this tab, and until a reload. */
export const AREAS = ["localStorage", "sessionStorage", "memory"] as const;
export type Area = (typeof AREAS)[number];

const memory = new Map<string, string>();

/** Returns whether the browser took it. */
export function store(key: string, text: string, area: Area = "localStorage"): boolean {
  return attempt(false, () => {
    if (area === "memory") memory.set(key, text);
    else window[area].setItem(key, text);
    return true;
  });
}

export function stored(key: string, area: Area = "localStorage"): string | null {
  return attempt(null, () =>
    area === "memory" ? (memory.get(key) ?? null) : window[area].getItem(key),
  );
}

export function forget(key: string, area: Area): void {
  attempt(undefined, () =>
    area === "memory" ? void memory.delete(key) : window[area].removeItem(key),
  );
}

export function keysIn(area: Area): string[] {
  return attempt([], () => (area === "memory" ? [...memory.keys()] : Object.keys(window[area])));
}

function attempt<T>(otherwise: T, work: () => T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
