/** The plain data that crosses between the view and the engine. */

export type Rules = "deal" | "free";
export type Level = "easy" | "medium" | "hard" | "extreme";
export type Cat = "joker" | "spy" | "life" | "curse";
export type Piece = { value: number } | { cat: Cat };
export type CellValue = [cell: number, value: number];

export interface Shape {
  size: number;
  box_width: number;
  box_height: number;
}

/** Everything that fixes a generated puzzle. */
export interface Recipe {
  rules: Rules;
  size: number;
  level: Level;
  seed: string;
  generator: number;
}

/** Made by the engine and handed back to it; the view never looks inside. */
export type Puzzle = { readonly __brand: "puzzle" };

interface CommonView extends Recipe, Shape {
  status: "playing" | "won" | "lost";
  relaxed: boolean;
  /** The player brought the clues. Then the seed is empty and the level is medium. */
  imported: boolean;
  cells: number[];
  full_units: number[];
  clues: number[];
  moves: number;
  elapsed_ms: number;
  deadline_ms: number | null;
}

export interface DealView extends CommonView {
  rules: "deal";
  lives: number;
  start_lives: number;
  piece: Piece | null;
  piece_number: number;
  piece_ms: number | null;
  piece_ms_left: number | null;
  piece_waits: boolean;
  timer_rate: number;
  curse_ms_left: number;
  can_hint: boolean;
  mistakes: number;
  timeouts: number;
}

export interface FreeView extends CommonView {
  rules: "free";
  hints_left: number;
  hints_used: number;
  hinted: number[];
  undos_left: number | null;
  can_undo: boolean;
  wrong: number[];
  conflicts: number[];
  clashes: [wrong: number, peer: number][];
  stuck: boolean;
  /** For each cell, its visible marks. */
  notes: number[][];
  /** Values whose every cell is rightly filled. */
  complete: number[];
  mistakes: number;
  coached: boolean;
}

export type View = DealView | FreeView;

export type Action =
  | { type: "tick" }
  | { type: "place"; cell: number; piece_number?: number }
  | { type: "place" | "note"; cell: number; value: number }
  | { type: "undo" }
  | { type: "hint"; value?: number }
  | { type: "coach"; remove?: CellValue[] }
  | { type: "fill_notes" };

export type GameEvent = { at_ms: number } & (
  | { type: "placed" | "wrong" | "joker" | "undone" | "hinted"; cell: number; value: number }
  | { type: "noted"; cell: number; value: number; on: boolean; struck?: true }
  | { type: "coached"; remove: CellValue[] }
  | { type: "notes_filled" }
  | { type: "dealt"; piece: Piece }
  | { type: "spy"; cell: number; cells: CellValue[] }
  | { type: "hint"; cells: CellValue[] }
  | { type: "timeout" | "life" | "curse" | "curse_end" | "stuck" | "won" | "lost" }
);

export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "window";

export interface UnitData {
  kind: UnitKind;
  number: number;
  cells: number[];
}

export interface BoardLayout {
  size: number;
  units: UnitData[];
}

export interface BoardData extends BoardLayout {
  box_width: number | null;
  box_height: number | null;
  peers: number[][];
}

export interface Summary extends Score {
  winnable: boolean;
}

/** A game after a call. Its save is `head`, every `log` that is not empty joined by commas, and the latest `end`. */
export interface Snapshot {
  game: number;
  view: View;
  summary: Summary;
  events: GameEvent[];
  log: string;
  end: string;
  save: string;
}

/** A game as it opens, with what never changes during it. */
export interface Opened extends Snapshot {
  head: string;
  board: BoardData;
}

export interface CodeFacts extends Recipe {
  code: string;
  ghost: boolean;
  relaxed: boolean;
  imported: boolean;
  puzzle?: string;
}

/** A board in the middle of an argument. */
export interface Position {
  cells: number[];
  candidates: number[][];
}

/** Units are numbered rows first, then columns, then boxes. */
export type LineArg =
  | number
  | { cell: number }
  | { cells: number[] }
  | { value: number }
  | { values: number[] }
  | { unit: number }
  | { units: number[] }
  | { in_unit: number };

/** One sentence of an explanation, not yet put into words. */
export interface Line {
  id: string;
  args: Record<string, LineArg>;
}

/** One deduction, with its evidence by role and its sentences. */
export interface Told {
  technique: string;
  rating: number;
  values: number[];
  place: CellValue[];
  remove: CellValue[];
  units: Partial<Record<"base" | "cover", number[]>>;
  cells: Partial<Record<"pattern" | "blocker" | "pivot" | "fin", number[]>>;
  candidates: Partial<Record<"pattern" | "fin" | "on" | "off" | "assumed", CellValue[]>>;
  links: [role: "strong" | "weak", from: CellValue, to: CellValue][];
  look: Line;
  lines: Line[];
}

export interface Explanation {
  position: Position;
  step: Told;
}

export type Advice = { mistake: number } | { explanation: Explanation } | { beyond: "ladder" | "budget" };

/** One move of a finished game, or something that happened to the player. */
export interface Moment {
  at_ms: number;
  type: GameEvent["type"];
  cell?: number;
  value?: number;
  piece?: Piece;
  lives?: number;
  think_ms: number;
  long: boolean;
  fault: boolean;
  changes: CellValue[];
}

export interface Review {
  board: BoardData;
  clues: number[];
  moments: Moment[];
}

/** A puzzle line from a text, or the problem that stands in its place. */
export interface Found {
  line: number;
  puzzle: string | null;
  problem: { id: string; args: Record<string, string | number> } | null;
}

/** Whether some clues can be played, and the cells concerned if not. */
export interface Checked {
  puzzle: string;
  verdict: "unique" | "clash" | "none" | "several" | "too-hard" | "full";
  cells: number[];
  singles: boolean;
}

/** How a game stands, without its cells. `lives` is null under free rules, `hints_used` under deal rules. */
export interface Score {
  status: View["status"];
  elapsed_ms: number;
  filled: number;
  total: number;
  lives: number | null;
  mistakes: number;
  hints_used: number | null;
  coached: boolean;
}

export type GhostStep = [at_ms: number, filled: number, lives: number | null];

export interface Race {
  steps: [GhostStep, ...GhostStep[]];
  you: Score;
  ghost: Score;
  outcome: "ahead" | "behind" | "level" | null;
}

export interface Methods {
  share: { args: { game: number; ghost: boolean }; result: string };
  read_code: { args: { text: string }; result: CodeFacts };
  shared_puzzle: { args: { code: string }; result: { puzzle: Puzzle; relaxed: boolean } };
  race: { args: { game: number; code: string }; result: Race | null };
  generate: { args: Recipe; result: Puzzle };
  import: { args: { rules: Rules; puzzle: string; generator: number }; result: Puzzle };
  read: { args: { lines: string[] }; result: Found[] };
  check: { args: { puzzle: string; blame?: true }; result: Checked };
  grade: { args: { puzzle: string }; result: { rating: number | null; hardest: string | null } };
  start: { args: { puzzle: Puzzle; relaxed: boolean }; result: Opened };
  load: { args: { save: unknown }; result: Opened };
  act: { args: { game: number; action: Action; at_ms: number }; result: Snapshot };
  close: { args: { game: number }; result: null };
  coach: { args: { game: number }; result: Advice };
  warm_up: { args: object; result: null };
  why: { args: { game: number; cell: number }; result: { explanation: Explanation | null } };
  review: { args: { save: unknown }; result: Review };
  review_fault: {
    args: { save: unknown; moment: number };
    result: { explanation: Explanation | null; belongs: CellValue | null };
  };
  lesson: {
    args: { family: string; number: number };
    result: Explanation & { count: number; given: ("look" | "technique")[] };
  };
  practise: { args: { family: string; number: number; cell: number }; result: { step: Told | null } };
}
