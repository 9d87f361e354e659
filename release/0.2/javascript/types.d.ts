/**
 * All that a puzzle holds. Cells are in reading order. A digit is a number from 1, whatever its
 * symbol, and 0 is a blank.
 */
export interface Puzzle {
  /** The rows and columns of a box. A grid of a prime side has none, and `[1, side]` here. */
  box: [number, number];
  /** A character for each digit, or `"numbers"`. */
  symbols: string;
  givens: number[];
  /** A player's digits. They constrain the solutions as givens do. */
  entries?: number[];
  /** The only digits that each cell may hold. An empty list allows any. */
  pencilMarks?: number[][];
  /** How far a player has got, where a file keeps that apart. It constrains nothing. */
  progress?: Puzzle;
  /** Rules beyond rows, columns and boxes, such as `"diagonal"` or `"killer 15 r1c1 r1c2"`. */
  rules?: string[];
  /** Its source had drawings or scripts that may be rules. Every answer leaves those out. */
  unreadRules?: boolean;
}
/** Digits, with 0 or `null` for a blank. */
export type Digits = ArrayLike<number | null>;
/** Rows with a character for each cell, and `"."` for a blank. */
export type Characters = readonly (readonly string[])[];
/** Text in any layout, rows, all digits in reading order, or a {@link Puzzle}. */
export type Input =
  | string
  | readonly Digits[]
  | Characters
  | Digits
  | (Partial<Puzzle> &
      (
        | Pick<Puzzle, "givens">
        | {
            rules: string[];
          }
      ));
/** A full grid in the form of its puzzle: a line, rows, or else all digits in reading order. */
export type Solution<P extends Input> = P extends string
  ? string
  : P extends readonly Digits[]
    ? number[][]
    : P extends Characters
      ? string[][]
      : number[];
export type Format =
  | "line"
  | "grid"
  | "json"
  | "csv"
  | "sheet"
  | "sdk"
  | "sdm"
  | "sdx"
  | "ss"
  | "opensudoku"
  | "hodoku"
  | "solo"
  | "pencilmarks"
  | "sukaku"
  | "fpuzzles"
  | "sudokupad"
  | "iss";
/** All but `rules` take the place of a guess. A {@link Puzzle}'s own give way to them. */
export interface ReadOptions {
  /** The rows and columns of a box. The default is as drawn, else square or wide. */
  box?: readonly [number, number];
  /** A character for each digit, or `"numbers"`. */
  symbols?: string;
  from?: Format;
  /** Rules that are added to each puzzle's own, such as `"anti-knight"`. */
  rules?: readonly string[];
}
export interface Options extends ReadOptions {
  /** After this long on one puzzle, an error named `TimeoutError` is thrown. */
  timeoutMs?: number;
}
export interface HintOptions extends Options {
  /**
   * What the player's pencil marks mean. As `"candidates"`, the default, they are all that a cell
   * may hold. As `"notes"` they are never a mistake, and are used only if every empty cell has some
   * and a solution fits them all. `explain` then starts from the player's position, as `hint` does.
   */
  marks?: "candidates" | "notes";
  /**
   * Which techniques to use: those of the `"rating"` scale, the default, or those that a `"player"`
   * names, in the order in which one looks for them.
   */
  style?: "rating" | "player";
}
export type Verdict = "unique" | "multiple" | "unsolvable";
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Algorithm = "backtrack" | "fewest" | "singles";
/** Rows and columns count from 1. */
export interface Cell {
  row: number;
  column: number;
}
/** The units that rules add: a `"group"` is one of `disjoint`, and `"extra"` an extra region. */
export type VariantUnit = "region" | "diagonal" | "window" | "group" | "extra";
export interface Unit {
  /** Any unit that is no row or column counts as a box. */
  kind: "row" | "column" | "box";
  /** What it is, if it is not an ordinary box. */
  variant?: VariantUnit;
  /** Whether a jigsaw's region stands in place of the box. Regions count by their first cells. */
  region?: true;
  /** From 1, in reading order. Diagonal 1 falls from the left, and 2 rises. */
  number: number;
}
export interface Candidate {
  cell: Cell;
  digit: number;
}
/** A link of a chain. */
export interface Inference extends Candidate {
  /** Its `cell`, or all cells of a group, which holds the digit if one of them does. */
  cells: Cell[];
  holds: boolean;
  /** The earlier links of its chain that it follows from, by index. An assumption has none. */
  causes: number[];
  /** One sentence that stands alone. */
  text: string;
  /** The pattern that its causes leave, if it rests on one: a step that removes its candidate. */
  pattern: Step | null;
}
/** A way of reasoning. A later release may add names, so the type admits any other too. */
export type Technique =
  | "full-house"
  | "hidden-single"
  | "direct-pointing"
  | "direct-claiming"
  | "direct-hidden-pair"
  | "naked-single"
  | "direct-hidden-triple"
  | "pointing"
  | "claiming"
  | "naked-pair"
  | "x-wing"
  | "hidden-pair"
  | "naked-triple"
  | "swordfish"
  | "hidden-triple"
  | "xy-wing"
  | "xyz-wing"
  | "unique-rectangle"
  | "unique-loop"
  | "naked-quad"
  | "jellyfish"
  | "hidden-quad"
  | "bug"
  | "aligned-pair"
  | "cycle"
  | "forcing-chain"
  | "aligned-triple"
  | "nishio"
  | "multiple-chains"
  | "dynamic-chains"
  | "dynamic-chains-plus"
  | "trial"
  | "nested-chains"
  | "remote-pair"
  | "skyscraper"
  | "two-string-kite"
  | "turbot-fish"
  | "empty-rectangle"
  | "w-wing"
  | "hidden-rectangle"
  | "finned-x-wing"
  | "sashimi-x-wing"
  | "finned-swordfish"
  | "sashimi-swordfish"
  | "finned-jellyfish"
  | "sashimi-jellyfish"
  | "sue-de-coq"
  | "simple-colouring"
  | "x-chain"
  | "xy-chain"
  | "aic"
  | "grouped-aic"
  | "als-xz"
  | "als-xy-wing"
  | "cage-remainder"
  | "cage-sets"
  | "cage-arrangement"
  | "cage-digit"
  | "innies"
  | "outies"
  | "thermo-bounds"
  | "arrow-sum"
  | "dot"
  | "clue"
  | "locked-digit"
  | (string & {});
export interface Step {
  /** `"trial"` takes a digit from a search. */
  technique: Technique;
  /** Such as `"Hidden single"`. */
  title: string;
  /** A trial has none, nor has a step in a variant or a technique that only a player uses. */
  rating: number | null;
  /** Orders the steps of one style by difficulty. A trial has 0. */
  rank: number;
  text: string;
  /** A player's chain in Eureka notation. `text` does not repeat it. */
  eureka: string | null;
  /** Where to start looking. */
  focus: Unit | null;
  cells: Cell[];
  digits: number[];
  units: Unit[];
  /** The cells of its `units`, in reading order. */
  area: Cell[];
  /** The parts of the pattern that get a colour each, such as a fish's body and its fins. */
  groups: Candidate[][];
  chains: Inference[][];
  /** For a chain, the sentences after its links: why they prove it, and the effect. Else empty. */
  conclusion: string;
  placements: Candidate[];
  eliminations: Candidate[];
  /** False if the placed digits are enough to check it. */
  needsCandidates: boolean;
}
export interface Hint {
  kind: "step" | "mistakes" | "solved" | "unsolvable";
  /** For a step it only says where to look. */
  text: string;
  step: Step | null;
  /** For each cell, those that the step starts from. A filled cell has none. */
  candidates: number[][] | null;
  /** Whether the player's pencil marks went into the step. */
  usesMarks: boolean;
  wrongEntries: Cell[];
  wrongPencilMarks: Cell[];
}
export interface Explanation {
  verdict: Verdict;
  steps: Step[];
  /** For each cell, those that the first step starts from. A filled cell has none. */
  candidates: number[][] | null;
  /** False if the time ran out on the way. */
  complete: boolean;
}
/** On the scale of Sudoku Explainer 1.2.1. Only a unique puzzle has more than its verdict. */
export interface Rating {
  verdict: Verdict;
  /** The hardest step. */
  rating: number | null;
  /** The hardest step up to the first placement. */
  ep: number | null;
  /** The first step. */
  ed: number | null;
  level: Level | null;
  technique: Technique | null;
  /** Whether the puzzle may be harder: the techniques or the time ran out, or it passed `upTo`. */
  lowerBound: boolean;
  /** False if the time ran out. */
  complete: boolean;
}
export interface Clash {
  cells: [Cell, Cell];
  digit: number;
  unit: Unit;
}
/** An edit of one given that leaves exactly one solution. */
export type Repair =
  | {
      kind: "change";
      cell: Cell;
      digit: number;
      to: null;
    }
  | {
      kind: "shift";
      cell: Cell;
      digit: null;
      to: Cell;
    }
  | {
      kind: "remove";
      cell: Cell;
      digit: null;
      to: null;
    };
export interface Ambiguity {
  /** The number of solutions, up to a thousand. */
  count: number;
  limited: boolean;
  /** The cells in which they differ. */
  cells: Cell[];
  /** Givens that would make the puzzle unique. */
  givens: Candidate[];
}
export interface Diagnosis {
  verdict: Verdict;
  text: string;
  clashes: Clash[];
  /** Cells that cannot hold together, if no clash or wrong entry explains it. */
  conflict: Cell[];
  /** The rules that take part in the conflict. Without any one cell or rule, the rest can hold. */
  conflictRules: string[];
  /** Rules that the filled cells break outright. */
  brokenRules: string[];
  /** The likeliest first. */
  repairs: Repair[];
  ambiguity: Ambiguity | null;
  wrongEntries: Cell[];
  wrongPencilMarks: Cell[];
  /** False if the time ran out first. What was found still holds. */
  complete: boolean;
  /** Whether the verdict leaves out drawings or scripts that may be rules. */
  unreadRules: boolean;
}
/** What could go with the solution still unique. Each could go alone, but two together may not. */
export interface Spare {
  /** Unless it is unique, nothing is spare. */
  verdict: Verdict;
  spareGivens: Cell[];
  spareRules: string[];
  /** False if the time ran out first. What is listed is spare, but more may be. */
  complete: boolean;
  /** Whether the answer leaves out drawings or scripts that may be rules. */
  unreadRules: boolean;
}
/**
 * A colour by its role. `ink` is that of digits and borders, and `paper` that of an empty cell.
 * `slate` is for thin strokes, `grey` for broad ones and `shade` for whole cells. Digits must be
 * legible on all but `ink` and `slate`, so the hues are pale on light paper.
 */
export type Colour =
  | "ink"
  | "paper"
  | "slate"
  | "grey"
  | "shade"
  | "red"
  | "orange"
  | "yellow"
  | "green"
  | "teal"
  | "blue"
  | "purple";
/** One shape or text. Lengths are in cells, from the top left corner of the grid. */
export interface Figure {
  /** A line has round ends and joints. A polygon is closed, and has sharp corners. */
  shape: "line" | "polygon" | "circle" | "text";
  /** `[x, y]` for each corner, or for the centre of a circle or a text. */
  points: [number, number][];
  /** Of a circle. */
  radius: number;
  text: string;
  /** The font size of a text. */
  size: number;
  stroke: Colour | null;
  /** The colour of an inside or a text. */
  fill: Colour | null;
  /** Of the stroke. */
  width: number;
  /** The lengths of a dash and a gap, or nothing for an unbroken stroke. */
  dashes: number[];
  /** Whether it lies under or over the thin lines between cells. Digits lie over both. */
  layer: "under" | "over";
  /** The index of its rule in the puzzle's `rules`. */
  rule: number | null;
}
/** A puzzle's rules for the eye and the ear. A cell is its index in reading order, from 0. */
export interface Drawing {
  /** The room, in cells, that clues outside the grid need on each side. */
  margin: number;
  /** In the order of painting. They include the thick borders, but no digits or thin lines. */
  figures: Figure[];
  /** Sentences that state the rules, and say which figure is which. */
  statements: string[];
  /** For each cell, phrases for a screen reader, such as `"cage of 15, 3 cells"`. */
  clues: string[][];
  units: {
    kind: Unit["kind"] | VariantUnit;
    number: number;
    cells: number[];
  }[];
  /** For each cell, those that a unit, a cage, an extra region or a chess move makes differ. */
  peers: number[][];
  /** The cells whose givens or entries break a unit or a rule as they stand. */
  broken: number[];
}
/** The variants that can be made. */
export type Variant =
  "killer" | "diagonal" | "jigsaw" | "windoku" | "anti-knight" | "thermo" | "arrow" | "kropki";
export interface GenerateOptions {
  /** The cells of the givens: `x` for each and `.` for the rest, or a puzzle. */
  pattern?: string;
  /** The puzzle needs each of these. Its `difficulty` is then easy, hard or by default medium. */
  rules?: readonly Variant[];
  /** The number of rows. The default is 9. A jigsaw may have a prime number, such as 5 or 7. */
  size?: number;
  box?: readonly [number, number];
  /** A level, a rating, or the lowest and the highest rating. */
  difficulty?: Level | number | readonly [number, number];
  symmetry?: "none" | "half-turn" | "quarter-turn" | "mirror" | "diagonal" | "full";
  /** A number, or the fewest and the most. */
  givens?: number | readonly [number, number];
  minimal?: boolean;
  /** A technique that the steps of `explain` must use, such as `"x-wing"` or `"skyscraper"`. */
  technique?: Technique;
  /** Gives the puzzles that the command gives for it. Without one, each call differs. */
  seed?: number | bigint;
  /** For all puzzles of the call together. */
  timeoutMs?: number;
}
export interface BookOptions extends Options {
  title?: string;
  /** A name, or a size such as `"6x9in"` or `"170x240mm"`. The small engine has A4 and letter. */
  paper?: "a4" | "a5" | "letter" | (string & {});
  perPage?: 1 | 2 | 4 | 6;
  /** Whether unique puzzles have their solutions at the back. They do by default. */
  solutions?: boolean;
  /** Whether unique puzzles have their levels named. They do by default. */
  levels?: boolean;
  /** It and all that follow need `ninefold/full`. A subtitle, author or copyright implies it. */
  titlePage?: boolean;
  subtitle?: string;
  author?: string;
  copyright?: string;
  /** Makes facing pages, with a length such as `"0.25in"` added at the spine. */
  gutter?: string;
  firstNumber?: number;
  largePrint?: boolean;
  /** Sorts the puzzles by level, or gives the heading of each puzzle's section. */
  sections?: "level" | readonly string[];
}
/** A puzzle of a file with the guesses that could change its answer, or why it cannot be read. */
export type Entry =
  | {
      puzzle: Puzzle;
      line: number;
      notes: string[];
      error?: undefined;
    }
  | {
      puzzle?: undefined;
      error: string;
    };
/** A cell that the textbook search has filled, or with the digit 0 emptied. */
export type Change = Candidate;
export interface Outcome<P extends Input> {
  solution: Solution<P> | null;
  /** How often a digit was placed. */
  steps: number;
}
/** A picture as an `ImageData` has it: bytes for red, green, blue and opacity, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}
/** A place in a picture, in pixels from its top left corner. */
export type Place = [x: number, y: number];
export interface ScanOptions {
  /** About where the grid's corners are, in order round it. The default is to search. */
  corners?: readonly Readonly<Place>[];
  /** Asks for the grid as an upright square of this many pixels, up to 2,048. */
  straighten?: number;
}
export interface Scan {
  /** Digits that look like a player's are its `entries`. */
  puzzle: Puzzle;
  /** For each cell in reading order, the chance that the picture shows what was read. */
  confidence: number[];
  /** The cells that are worth a look. */
  doubtful: Cell[];
  /** Those of them that look more like something else. Only as read do they give one solution. */
  changed: Cell[];
  /** Clockwise, from that of the first cell. */
  corners: Place[];
  /** A sentence for each reason to compare the puzzle with the picture. */
  notes: string[];
  straightened?: Pixels;
}
/** Rows, columns and digits count from 1. */
export interface Canonical {
  /** The smallest line among the puzzle's equivalents. */
  form: string;
  /** Whether rows and columns are swapped first. */
  transposed: boolean;
  /** For each row of the form, the old one that it comes from. */
  rows: number[];
  columns: number[];
  /** For each old digit, the one that it becomes. */
  digits: number[];
}
export interface Grade {
  /** `"right"`, or else the first of these faults that the answer has, unless the puzzle is unsolvable. */
  grade: "right" | "malformed" | "unfinished" | "changes-given" | "breaks-rule" | "unsolvable";
  /** From 0 to 1: the share of the puzzle's empty cells that it has right. */
  share: number;
  /** Those with the fault. */
  cells: Cell[];
}
