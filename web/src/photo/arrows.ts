// Where the arrow keys point.

export const ARROWS: Partial<Record<string, { down: number; along: number }>> = {
  ArrowUp: { down: -1, along: 0 },
  ArrowDown: { down: 1, along: 0 },
  ArrowLeft: { down: 0, along: -1 },
  ArrowRight: { down: 0, along: 1 },
};
