// How digits are shown and typed. Symbols are an alphabet, or "numbers".

export const NUMBERS = "numbers";

export function usualSymbols(side: number): string {
  if (side === 16) return "0123456789ABCDEF";
  return side === 25 ? "ABCDEFGHIJKLMNOPQRSTUVWXY" : "123456789ABCDEFGHIJKLMNO".slice(0, side);
}

/** The symbols that an empty board can have, the usual ones first. */
export function choicesOf(side: number): string[] {
  if (side === 16) return [usualSymbols(side), "123456789ABCDEFG", NUMBERS];
  return side > 9 ? [usualSymbols(side), NUMBERS] : [usualSymbols(side)];
}

/** Such as `0-F`. */
export function spanOf(symbols: string, side: number): string {
  return `${labelOf(symbols, 1)}-${labelOf(symbols, side)}`;
}

export function labelOf(symbols: string, digit: number): string {
  return symbols === NUMBERS ? String(digit) : ([...symbols][digit - 1] ?? "?");
}

/** The digit that `text` stands for, in either letter case. */
export function digitOf(symbols: string, side: number, text: string): number | undefined {
  const labels = Array.from({ length: side }, (_, index) => labelOf(symbols, index + 1));
  const spellings = [text, text.toUpperCase(), text.toLowerCase()];
  return spellings.map((spelling) => labels.indexOf(spelling) + 1).find((digit) => digit > 0);
}
