// biome-ignore-all format: generated from Python's types by `python3 run.py format`

export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "window";

export interface ExtraUnit {
  kind: UnitKind;
  cells: number[];
}

/** Cells whose values differ and add up to a sum. */
export interface Cage {
  cells: number[];
  sum: number;
}

/** Either `box`, as width and height, or `regions`, as each cell's region from 0. */
export interface BoardDefinition {
  box?: number[];
  regions?: number[];
  extra_units?: ExtraUnit[];
  cages?: Cage[];
  /** Where pencil marks are the puzzle: the values that each cell may hold, or none for any. */
  marks?: number[][];
}

/** What a row or a view says of its board, besides the size. */
export interface BoardFacts {
  /** `classic`, or any of `x`, `windoku`, `jigsaw` and `killer`, joined by `+` in that order. */
  variant: string;
  regions?: number[];
  cages?: Cage[];
  /** Only where the others do not say it all, as with a single diagonal. */
  board?: BoardDefinition;
}

export interface CageData extends Cage {
  /** Every set of values with its sum, or none if there are over sixteen. */
  combinations: number[][];
}

/** `number` counts from 0 among the units of its kind. */
export interface UnitData {
  kind: UnitKind;
  number: number;
  cells: number[];
}

/** A board for whoever draws it. A jigsaw has no box width or height. */
export interface BoardData {
  size: number;
  box_width: number | null;
  box_height: number | null;
  variant: string;
  units: UnitData[];
  cages: CageData[];
  marks?: number[][];
}

/** A board that is still being drawn. */
export interface Sketch {
  size: number;
  variant: string;
  /** Each cell's region from 0, or -1. */
  regions: number[];
  /** A sum of 0 is yet to be given. */
  cages: Cage[];
  /** A board whose boxes, diagonals and windows take the place of the usual ones. */
  frame?: BoardDefinition;
}

/** The message that says why a cage or a region cannot be, and its cells. */
export interface Flaw {
  id: string;
  args: Record<string, string | number>;
  cells: number[];
}

export interface CodedBoard {
  variant: string;
  /** Unless the variant says it all. */
  board_code?: string;
}

export interface Sketched {
  /** Only for drawing: its cages have no combinations, and the unpainted cells are region -1. */
  board: BoardData;
  flaws: Flaw[];
  /** The first cell of each cage in separate pieces: allowed, but more often a slip. */
  scattered: number[];
  unpainted: number;
  uncaged: number;
  total: number;
  /** What the sums add up to when every cell is caged. */
  full_total: number;
  /** None until it is a board. */
  named: CodedBoard | null;
}

/** A text with LF after its lines, or a piece that `continues` one or has `more` to come. */
export interface ReadArgs {
  text: string;
  continues?: boolean;
  more?: boolean;
}

export interface ReadingProblem {
  id: string;
  args: Record<string, string | number>;
}

/** A puzzle line from a text, or the problem that stands in its place. */
export interface Found {
  line: number;
  puzzle: string | null;
  problem: ReadingProblem | null;
  /** The board, unless it is the usual one for the line's length. */
  facts?: BoardFacts;
  /** The same as a code, unless its variant says it all. */
  board_code?: string;
}

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export type GameId = "kids" | "classic" | "hex" | "colours" | "sudoku" | "sudoku-4" | "sudoku-6" | "sudoku-12" | "sudoku-16" | "kids-6" | "killer" | "killer-6" | "jigsaw" | "jigsaw-deal" | "jigsaw-free" | "jigsaw-6" | "jigsaw-6-deal" | "jigsaw-6-free" | "diagonal" | "diagonal-deal" | "diagonal-free" | "windoku" | "windoku-deal" | "windoku-free";

/** The page gets its board once, so its views have only the `variant` of these facts. */
export interface CommonView extends Standing, BoardFacts {
  size: number;
  box_width: number | null;
  box_height: number | null;
  level: Level;
  seed: string;
  generator: number;
  relaxed: boolean;
  /** The player brought the clues. Then the seed is empty and the level is medium. */
  imported: boolean;
  clues: number[];
  moves: number;
}

export type DealView = CommonView & DealState;

/** Its seed, time, mistakes, timeouts and moves are the whole run's. */
export type RunView = DealView & RunState;

export type FreeView = CommonView & FreeState;

export type PaperView = CommonView & PaperState;

export interface DealLevel {
  level: Level;
  clues: number;
  lives: number;
  piece_ms: number | null;
  cat_chance: number | null;
  cat_within: number | null;
  hint: boolean;
}

export interface FreeLevel extends FreeBudgets {
  level: Level;
  clues: number;
}

export interface PaperLevel extends PaperBudgets {
  level: Level;
  clues: number;
}

export type Rules = "deal" | "free" | "paper";

export type Budgets = DealBudgets | FreeBudgets | PaperBudgets;

export type Action = Tick | DealAction | FreeAction | PaperAction | RunAction;

export type GameEvent = DealEvent | FreeEvent | PaperEvent | RunEvent;

export type View = DealView | FreeView | PaperView | RunView;

export type LevelInfo = DealLevel | FreeLevel | PaperLevel;

/** Everything that fixes a generated puzzle. */
export interface Recipe {
  rules: Rules;
  size: number;
  level: Level;
  seed: string;
  generator: number;
  /** Without it, `classic`. */
  variant?: string;
}

/** A recipe with its clues and their solution, as puzzle lines. */
export interface Puzzle extends Recipe {
  puzzle: string;
  solution: string;
  imported?: true;
  regions?: number[];
  cages?: Cage[];
  board?: BoardDefinition;
}

/** Whether some clues can be played, and the cells concerned if not. */
export interface Checked {
  puzzle: string;
  verdict: "unique" | "clash" | "none" | "several" | "too-hard" | "full";
  cells: number[];
  /** The cages to suspect for no solution, each by its first cell. */
  cages: number[];
  singles: boolean;
  /** The rules that can take its board. */
  rules: Rules[];
}

export interface GameInfo {
  id: GameId;
  /** The game under which players find this one: itself, or the first of its kind. */
  family: GameId;
  rules: Rules;
  size: number;
  variant: string;
  box_width: number;
  box_height: number;
  levels: LevelInfo[];
}

export interface Era {
  from: string;
  generator: number;
  levels: Record<string, Level[]>;
  turns?: GameId[];
}

export interface Dailies {
  seed_prefix: string;
  /** A game follows the latest era that has begun and names it. */
  eras: Era[];
}

/** A technique, its lowest rating, and whether whole puzzles that need it are kept. */
export interface LessonInfo {
  id: string;
  rating: number;
  puzzles: boolean;
}

/** A family's lessons, easiest first. */
export interface FamilyInfo {
  family: string;
  /** Its techniques work on the classic board. */
  classic: boolean;
  techniques: LessonInfo[];
}

export type Goal = "finish" | "no-mistakes" | "no-help";

export interface Teaching {
  kind: "card" | "technique" | "variant";
  id: string;
}

/** A stage of the Path, or a chapter's test. Each is played by paper rules. */
export interface StageInfo {
  id: string;
  /** Null for a test. */
  teaches: Teaching | null;
  variant: string;
  /** To be played at 0 ms in a new game. */
  opening: PaperAction[];
  /** With so many it is passed. */
  pass_stars: number;
  /** It is open if this is empty, or once one of these or of `opened_by` is passed. */
  after: string[];
}

export interface ChapterInfo {
  id: string;
  /** Shown with cats and without a clock. */
  children: boolean;
  size: number;
  goals: Goal[];
  stages: StageInfo[];
  test: StageInfo;
  /** Its own test, and those of the chapters that build on it. */
  opened_by: string[];
}

export type PrizeId = "first-win" | "killer" | "jigsaw" | "diagonal" | "windoku" | "all-variants" | "all-sizes" | "own-puzzle" | "flawless" | "last-life" | "hex" | "no-undo" | "no-notes" | "unaided" | "extreme" | "ghost" | "daily" | "daily-days" | "round" | "family" | "run-stage" | "run-far" | "run-combo" | "run-clean" | "run-score" | "run-high" | "path-chapter" | "path-stars" | "path-test" | "path-end";

export type PrizeGroup = "explore" | "skill" | "habit" | "run" | "path";

export interface PrizeInfo {
  id: PrizeId;
  group: PrizeGroup;
  need: number;
  /** The lowest that counts. */
  level: Level | null;
}

export interface Catalogue {
  daily: Dailies;
  generator: number;
  seed_limit: number;
  games: GameInfo[];
  boards: BoardData[];
  lessons: FamilyInfo[];
  path: ChapterInfo[];
  prizes: PrizeInfo[];
}

/** A position and the step that it was chosen for. `given` is part of the question. */
export interface Drill extends Explanation {
  /** For a cell that the technique fills, or for one that it takes a candidate from. */
  asks: "place" | "remove";
  given: HelpStage[];
  /** Unless it is the classic 9×9. */
  board?: BoardData;
}

/** Why a tap is wrong, and what to ring and wash while the notes stay on show. */
export interface Miss {
  lines: Line[];
  cells: Partial<Record<CellRole, number[]>>;
  units: Partial<Record<UnitRole, number[]>>;
  cages: number[];
}

/** One or the other: the step that a right tap stands for, or what is wrong with it. */
export interface TapVerdict {
  step: Told | null;
  miss: Miss | null;
}

/** A whole puzzle that needs a technique, in the form that `import` takes. */
export interface DrillPuzzle {
  puzzle: string;
  /** Unless it is the classic 9×9. */
  board_code?: string;
  /** It was made just now, and is not a kept one in disguise. */
  fresh: boolean;
}

export type MomentType = "placed" | "joker" | "hinted" | "undone" | "erased" | "wrong" | "timeout" | "life" | "curse" | "spy" | "hint" | "checked";

/** One move of a finished game, or something that happened to the player. */
export interface Moment {
  at_ms: number;
  type: MomentType;
  cell?: number;
  value?: number;
  piece?: Piece;
  lives?: number;
  /** What a check found. */
  wrong?: number[];
  think_ms: number;
  long: boolean;
  fault: boolean;
  changes: CellAndValue[];
}

export interface Review {
  board: BoardData;
  clues: number[];
  moments: Moment[];
}

export interface Reason {
  explanation: Explanation | null;
}

/**
 * `right` is what the chosen cell takes, and `belongs` a provable place for a dealt piece. `later`
 * says that the explanation is of a board solved further than the player's was.
 */
export interface Fault extends Reason {
  right: number | null;
  belongs: CellValue | null;
  later: boolean;
}

export type GhostStep = [at_ms: number, filled: number, lives: number | null];

export type Outcome = "ahead" | "behind" | "level";

export interface Race {
  steps: [GhostStep, ...GhostStep[]];
  you: Score;
  ghost: Score;
  outcome: Outcome | null;
}

export type RunStep = [at_ms: number, score: number, lives: number];

/** A run that was played again. It tells how far it got, not how. */
export interface RunGhost {
  steps: [RunStep, ...RunStep[]];
  score: number;
  boards_cleared: number;
  elapsed_ms: number;
}

/** In the form that `import` takes, for paper rules. */
export interface StagePuzzle {
  puzzle: string;
  /** Unless the board is classic. */
  board_code?: string;
}

export interface Stars {
  /** One for each goal that is met, but only one for a test that was finished with help. */
  stars: number;
  met: Partial<Record<Goal, boolean>>;
}

/** A won game. A record lacks the later keys, and what is not known proves nothing. */
export interface Win {
  /** A preset's id. Empty for an imported puzzle. */
  game: string;
  level: string;
  relaxed: boolean;
  helped: boolean;
  /** Its puzzle had been played before. */
  known: boolean;
  hints?: number;
  slips?: number;
  lives?: number;
  /** The types of its actions. */
  moves?: string[];
  /** The empty cells of a puzzle that the player brought. */
  own_blanks?: number;
  beat_ghost?: boolean;
}

export interface RunFeat {
  relaxed: boolean;
  known: boolean;
  boards: number;
  score: number;
  combo?: number;
  clean?: number;
}

export interface Deeds {
  wins: Win[];
  runs: RunFeat[];
  /** The dates on which a daily puzzle is won. */
  days: number;
  earned: Record<string, number>;
  /** The techniques of each family of lessons. */
  families: string[][];
}

/** With an open `game`, the other three say what only the page knows of it. */
export interface PrizeArgs extends Deeds {
  game?: number;
  known?: boolean;
  /** If it is imported, the player brought it: it is no lesson's, stage's or friend's. */
  own?: boolean;
  code?: string;
}

/** It is deserved once `have` reaches `need`, which it never passes. */
export interface Prize {
  id: PrizeId;
  have: number;
  need: number;
}

/**
 * A game after a call. Its save is `head`, every `log` that is not empty joined by commas, and the
 * latest `end`.
 */
export interface Snapshot {
  game: number;
  view: View;
  summary: Summary;
  events: GameEvent[];
  /** The entries that this call added. On opening, all of them. */
  log: string;
  end: string;
}

export interface Acted extends Snapshot {
  /** A run's new board, after `choose`. */
  board?: BoardData;
}

/** A game as it opens, with what never changes during it. */
export interface Opened extends Snapshot {
  head: string;
  board: BoardData;
  /** An imported puzzle's board, unless its variant says it all. */
  board_code?: string;
}

export interface CodeFacts extends Recipe {
  code: string;
  ghost: boolean;
  relaxed: boolean;
  imported: boolean;
  /** It is a run's, and the recipe is that of the first board, but for the seed. */
  run?: boolean;
  /** An imported puzzle's line. */
  puzzle?: string;
  /** Its board, unless its variant says it all. */
  board_code?: string;
}

export interface StartArgs {
  puzzle: Puzzle;
  relaxed: boolean;
  /** In place of the preset's. */
  budgets?: Budgets;
}

export interface RunArgs {
  seed: string;
  relaxed: boolean;
}

export interface StageArgs {
  /** The run's. */
  seed: string;
  stage: number;
}

export interface GhostArgs {
  code: string;
  /** Of the run that is to race it. */
  seed: string;
}

export interface SaveArgs {
  /** Parsed by the host. */
  save: unknown;
}

export interface GameArgs {
  game: number;
}

export interface ActArgs extends GameArgs {
  action: Action;
  at_ms: number;
}

export interface PrepareArgs extends GameArgs {
  /** From `run_board`, for the next stage. Without it, `choose` has to make the board. */
  puzzle: Puzzle;
}

export interface ShareArgs extends GameArgs {
  ghost: boolean;
}

export interface PositionArgs extends GameArgs {
  form: "line" | "marks";
}

export interface WhyArgs extends GameArgs {
  cell: number;
}

export interface CodeArgs {
  code: string;
}

export type RaceArgs = GameArgs & CodeArgs;

export interface TextArgs {
  text: string;
}

export interface CluesArgs {
  /** Its length tells the size. The board is the usual one, unless one of the others is given. */
  puzzle: string;
  variant?: string;
  board?: BoardDefinition;
  board_code?: string;
}

export interface ImportArgs extends CluesArgs {
  rules: Rules;
  generator: number;
}

export interface WriteArgs extends CluesArgs {
  form: "solo" | "fpuzzles" | "line";
}

export interface CheckArgs extends CluesArgs {
  blame?: boolean;
}

export interface FaultArgs extends SaveArgs {
  moment: number;
}

export interface DrillArgs {
  technique: string;
  /** Any from 0, which is the worked example. */
  number: number;
}

export interface JudgeArgs extends DrillArgs {
  cell: number;
}

export interface StagePuzzleArgs {
  stage: string;
  /** 0 for the kept puzzle. Any higher one disguises it, for a replay. */
  number: number;
}

export interface StarsArgs extends GameArgs {
  stage: string;
}

export type NoArgs = object;

export interface Method<Args, Result> {
  args: Args;
  result: Result;
}

/** Answered at once. */
export interface ShortMethods {
  start: Method<StartArgs, Opened>;
  start_run: Method<RunArgs, Opened>;
  prepare: Method<PrepareArgs, null>;
  act: Method<ActArgs, Acted>;
  close: Method<GameArgs, null>;
  share: Method<ShareArgs, string>;
  position: Method<PositionArgs, string>;
  read_code: Method<TextArgs, CodeFacts>;
  stage_puzzle: Method<StagePuzzleArgs, StagePuzzle>;
  stars: Method<StarsArgs, Stars>;
}

/** Long work that has to run where its game lives. */
export interface GameJobs {
  load: Method<SaveArgs, Opened>;
  coach: Method<GameArgs, Advice>;
  why: Method<WhyArgs, Reason>;
  prizes: Method<PrizeArgs, Prize[]>;
  race: Method<RaceArgs, Race | null>;
}

export interface Jobs {
  generate: Method<Recipe, Puzzle>;
  run_board: Method<StageArgs, Puzzle>;
  run_ghost: Method<GhostArgs, RunGhost | null>;
  import: Method<ImportArgs, Puzzle>;
  shared_puzzle: Method<CodeArgs, StartArgs>;
  read: Method<ReadArgs, Found[]>;
  sketch: Method<Sketch, Sketched>;
  write: Method<WriteArgs, string>;
  check: Method<CheckArgs, Checked>;
  grade: Method<CluesArgs, Grade>;
  review: Method<SaveArgs, Review>;
  review_fault: Method<FaultArgs, Fault>;
  drill: Method<DrillArgs, Drill>;
  judge: Method<JudgeArgs, TapVerdict>;
  drill_puzzle: Method<DrillArgs, DrillPuzzle | null>;
  warm_up: Method<NoArgs, null>;
}

export type Methods = ShortMethods & GameJobs & Jobs;

export type Cat = "joker" | "spy" | "life" | "curse";

export interface DealBudgets {
  lives: number;
  piece_ms: number | null;
  /** The base chance of a cat. */
  cat_per_mille: number;
  /** The number of pieces within which a cat is certain, or null for no cats. */
  cat_within: number | null;
  hint: boolean;
}

export interface ValuePiece {
  value: number;
}

export interface CatPiece {
  cat: Cat;
}

export type Piece = ValuePiece | CatPiece;

export interface PlacePiece {
  type: "place";
  cell: number;
  piece_number?: number;
}

export interface ShowHint {
  type: "hint";
}

export type DealAction = PlacePiece | ShowHint;

export interface Dealt extends Timed {
  type: "dealt";
  piece: Piece;
}

export interface PiecePlayed extends Timed {
  type: "placed" | "wrong" | "joker";
  cell: number;
  value: number;
}

export interface Spied extends Timed {
  type: "spy";
  cell: number;
  cells: CellAndValue[];
}

export interface HintShown extends Timed {
  type: "hint";
  cells: CellAndValue[];
}

export interface DealNews extends Timed {
  type: "timeout" | "life" | "curse" | "curse_end" | "won" | "lost";
}

export type DealEvent = Dealt | PiecePlayed | Spied | HintShown | DealNews;

export interface DealState {
  rules: "deal";
  lives: number;
  start_lives: number;
  timeouts: number;
  piece: Piece | null;
  piece_number: number;
  piece_ms: number | null;
  piece_ms_left: number | null;
  piece_waits: boolean;
  timer_rate: number;
  curse_ms_left: number;
  can_hint: boolean;
}

export type Clash = [wrong: number, peer: number];

export interface FreeBudgets {
  /** Null is unlimited. */
  undos: number | null;
  hints: number;
}

export interface Enter {
  type: "place" | "note";
  cell: number;
  value: number;
}

export interface TakeHint {
  type: "hint";
  value?: number;
}

export interface FreeCommand {
  type: "undo" | "fill_notes";
}

export type FreeAction = Enter | TakeHint | BeCoached | FreeCommand;

export interface CellChanged extends Timed {
  type: "placed" | "wrong" | "undone" | "hinted";
  cell: number;
  value: number;
}

export interface Noted extends Timed {
  type: "noted";
  cell: number;
  value: number;
  on: boolean;
  hidden: boolean;
  struck?: true;
}

export interface FreeNews extends Timed {
  type: "notes_filled" | "stuck" | "won";
}

export type FreeEvent = CellChanged | Noted | Coached | FreeNews;

export interface FreeState {
  rules: "free";
  wrong: number[];
  conflicts: number[];
  /** Each wrong cell with each of its peers that holds the same value. */
  clashes: Clash[];
  stuck: boolean;
  /** Values whose every cell is rightly filled. */
  complete: number[];
  /** For each cell, its visible marks. */
  notes: number[][];
  undos_left: number | null;
  can_undo: boolean;
  hints_left: number;
  hints_used: number;
  hinted: number[];
  coached: boolean;
}

export type Checking = "none" | "clashes" | "wrong";

export type Layer = "digit" | "notes" | "corners" | "paint";

export type Touched = Layer | "combinations";

export type Aid = "candidates" | "check" | "coach" | "hint" | "rewind" | "wrong";

export type CandidatePaint = [cell: number, value: number, colour: number];

export interface PaperBudgets {
  /** Null is unlimited. */
  hints: number | null;
}

/** Either one `cell`, or `cells` for many as one step. */
export interface OnCells {
  cell?: number;
  cells?: number[];
}

/** A mark comes off if all of the cells show it, and else goes on. A digit never toggles. */
export interface Write extends OnCells {
  type: "place" | "note" | "corner";
  value: number;
}

/** Toggles as a mark does. With `value` it paints that candidate, where it shows. */
export interface Paint extends OnCells {
  type: "paint";
  /** From 1 to 9. */
  colour: number;
  value?: number;
}

/** Without `layer`: the cells' digits, else their marks, else their paint. */
export interface Erase extends OnCells {
  type: "erase";
  layer?: Layer;
}

/** Strikes out a combination of this cell's cage, or brings it back. */
export interface StrikeCombination {
  type: "combination";
  cell: number;
  /** Its place in the cage's list, which is in rising order. */
  index: number;
}

/** Without cells, the whole board. */
export interface Check extends OnCells {
  type: "check";
}

export interface SetChecking {
  type: "checking";
  mode: Checking;
}

export interface SetCandidates {
  type: "candidates";
  on: boolean;
}

export interface Bookmark {
  type: "bookmark";
  /** False takes the bookmark away. */
  on?: boolean;
}

export interface Reveal {
  type: "hint";
  cell?: number;
}

export interface PaperCommand {
  type: "undo" | "redo" | "rewind" | "return";
}

export type PaperAction = Write | Paint | Erase | StrikeCombination | Check | SetChecking | SetCandidates | Bookmark | Reveal | BeCoached | PaperCommand;

export interface CellsChanged extends Timed {
  /** Those that changed, rising. */
  cells: number[];
  /** The first of them. */
  cell: number;
}

/** Right or wrong, an entry is `placed`. */
export interface Entered extends CellsChanged {
  type: "placed" | "hinted";
  value: number;
}

export interface Marked extends CellsChanged {
  type: "marked";
  layer: "notes" | "corners";
  value: number;
  on: boolean;
}

/** An automatic candidate cannot come back while a peer holds its value. */
export interface RuledOut extends Timed {
  type: "ruled_out";
  cell: number;
  value: number;
}

export interface Painted extends CellsChanged {
  type: "painted";
  colour: number;
  candidate: number | null;
  on: boolean;
}

/** `cell` is the cage's first. */
export interface CombinationStruck extends CellsChanged {
  type: "combination";
  index: number;
  struck: boolean;
}

export interface Erased extends CellsChanged {
  type: "erased";
  layers: Touched[];
}

export interface Travelled extends CellsChanged {
  type: "undone" | "redone" | "rewound" | "returned";
  layers: Touched[];
  /** What `cell` now holds, or 0. */
  value: number;
}

/** The answer to `check`, or to a `rewind` that found nothing wrong. */
export interface Judged extends Timed {
  type: "checked";
  /** The entries that were looked at. */
  cells: number[];
  wrong: number[];
}

/** Only while every wrong entry is shown: follows `placed`, for each wrong cell. */
export interface ShownWrong extends Timed {
  type: "wrong";
  cell: number;
  value: number;
}

export interface CheckingSet extends Timed {
  type: "checking_set";
  mode: Checking;
}

export interface Switched extends Timed {
  type: "candidates_set" | "bookmarked";
  on: boolean;
}

export interface PaperNews extends Timed {
  type: "full_but_wrong" | "won";
}

export type PaperEvent = Entered | Marked | RuledOut | Painted | CombinationStruck | Erased | Travelled | Judged | ShownWrong | CheckingSet | Switched | Coached | PaperNews;

export interface PaperState {
  rules: "paper";
  /** For each cell, the centre marks that show: the player's own, or the automatic candidates. */
  notes: number[][];
  corners: number[][];
  /** For each cell, its colour from 1 to 9, or 0. */
  paints: number[];
  /** Only of marks that show. */
  candidate_paints: CandidatePaint[];
  /**
   * Cells, givens too, that share their value with a peer or stand in a broken cage. Empty while
   * `checking` is none.
   */
  conflicts: number[];
  /**
   * For each combination of each cage: 0 if open, 1 if struck out, 2 if it lacks a digit that stands in
   * the cage.
   */
  combinations: number[][];
  /** Those whose digits repeat or are part of no combination. Empty while `checking` is none. */
  broken_cages: number[];
  /** Only the wrong entries that the player has asked to see. */
  wrong: number[];
  can_undo: boolean;
  can_redo: boolean;
  checking: Checking;
  auto_candidates: boolean;
  /** At `value - 1`, how many of that value are still to enter, right or not. Never below 0. */
  left: number[];
  full_but_wrong: boolean;
  bookmarked: boolean;
  /** What has been used. All but `candidates` cost a best time. */
  help: Aid[];
  hints_left: number | null;
  hints_used: number;
  hinted: number[];
  coached: boolean;
}

export type Status = "playing" | "won" | "lost";

export type CellAndValue = [cell: number, value: number];

export interface Standing {
  status: Status;
  cells: number[];
  /**
   * The indexes of the board's units that are rightly full. Under paper rules: that hold every value,
   * right or not.
   */
  full_units: number[];
  elapsed_ms: number;
  deadline_ms: number | null;
  mistakes: number;
}

/** How a game stands, without its cells. Lives and hints are null where the rules have none. */
export interface Score {
  status: Status;
  elapsed_ms: number;
  filled: number;
  total: number;
  lives: number | null;
  mistakes: number;
  hints_used: number | null;
  coached: boolean;
}

export interface Summary extends Score {
  /** False once the game is won, lost or stuck. */
  winnable: boolean;
  /** Only a run has a stage and a score. Its `filled` and `total` are the present board's. */
  stage?: number;
  score?: number;
}

export interface Tick {
  type: "tick";
}

export interface Timed {
  at_ms: number;
}

export interface BeCoached {
  type: "coach";
  remove?: CellAndValue[];
}

export interface Coached extends Timed {
  type: "coached";
  remove: CellAndValue[];
}

export type GiftId = "time" | "bank" | "life" | "shield" | "mend" | "peek" | "spy" | "pocket" | "steady" | "harvest" | "joker" | "treat" | "wager" | "haste" | "dare";

export type Giver = "joker" | "spy" | "life" | "curse" | "frog" | "flower";

export type PointsFor = "piece" | "combo" | "unit" | "board" | "clean" | "risk" | "treat";

export interface Choose {
  type: "choose";
  index: number;
}

/** `keep` swaps the piece with the pocket's. The others call a cat that is in hand. */
export interface UseGift {
  type: "keep" | "joker" | "spy";
  piece_number?: number;
}

export interface Retire {
  type: "retire";
}

export type RunAction = Choose | UseGift | Retire;

export interface Points {
  reason: PointsFor;
  points: number;
}

export interface Scored extends Timed {
  type: "scored";
  /** The sum of the reasons' points. */
  points: number;
  reasons: Points[];
  /** The cell that earned it, if one did. */
  where: number | null;
  combo: number;
}

export interface Cleared extends Timed {
  type: "cleared";
  stage: number;
  clean: boolean;
}

export interface Chosen extends Timed {
  type: "chosen";
  gift: GiftId;
  /** The one that now begins. */
  stage: number;
}

/** `unkept`: the pocket's piece was dealt, or Chu-Chu took its place. */
export interface Pocketed extends Timed {
  type: "kept" | "unkept";
  piece: Piece;
}

/** `shielded` follows a `wrong` that cost no life. `banked`: the clock now runs on the bank. */
export interface RunNews extends Timed {
  type: "shielded" | "banked" | "mended";
}

export type RunEvent = Scored | Cleared | Chosen | Pocketed | RunNews;

export interface GiftInfo {
  id: GiftId;
  cat: Giver;
  /** The number in its description. */
  amount: number;
}

export interface HeldGift extends GiftInfo {
  /** How often it was taken. For `joker` and `spy`, the calls left. */
  count: number;
}

export interface NextBoard {
  size: number;
  variant: string;
  /** Before the gift that is still to be chosen. */
  piece_ms: number | null;
}

export interface RunState {
  stage: number;
  score: number;
  /** The score by reason, without those that gave nothing. */
  tally: Points[];
  combo: number;
  best_combo: number;
  /** What the combo multiplies a piece's points by. */
  multiplier: number;
  /** What risks add to all points. */
  risk_percent: number;
  /** Until this moment a placement raises the combo. Null without a clock. */
  quick_until_ms: number | null;
  /** No slip on this board so far. */
  clean: boolean;
  boards_cleared: number;
  clean_boards: number;
  placed: number;
  offers: GiftId[];
  /** The offers again, in full. */
  offered: GiftInfo[];
  /** While offers stand, and once the run is over. */
  next_board: NextBoard | null;
  gifts: HeldGift[];
  /** Null without `peek`, and while no next piece can be promised. */
  ahead: Piece | null;
  kept: number | null;
  can_keep: boolean;
  shields: number;
  bank_ms: number;
  /** The player ended the run. Its status is `lost`, as at any run's end. */
  retired: boolean;
}

export type CellValue = [number, number];

export type UnitRole = "base" | "cover";

export type CellRole = "pattern" | "blocker" | "pivot" | "partner" | "fin" | "inside" | "outside";

export type CandidateRole = "pattern" | "fin" | "on" | "off" | "assumed";

export type LineRole = "on" | "off" | "sum" | "end";

export type LinkRole = "strong" | "weak";

export type Link = [LinkRole, CellValue, CellValue];

export type HelpStage = "look" | "technique";

export type Beyond = "ladder" | "budget";

export type GradedLevel = "easy" | "medium" | "hard" | "expert" | "extreme";

export interface CellArg {
  cell: number;
}

export interface CellsArg {
  cells: number[];
}

export interface ValueArg {
  value: number;
}

export interface ValuesArg {
  values: number[];
}

export interface UnitArg {
  unit: number;
}

export interface UnitsArg {
  units: number[];
}

export interface InUnitArg {
  in_unit: number;
}

export interface TechniqueArg {
  technique: string;
}

export type LineArg = number | string | CellArg | CellsArg | ValueArg | ValuesArg | UnitArg | UnitsArg | InUnitArg | TechniqueArg;

/** One sentence of an explanation, not yet put into words. */
export interface Line {
  id: string;
  args: Record<string, LineArg>;
  /** Which of its step's `cases` this sums up. */
  case?: number;
  /**
   * In an argument that is drawn line by line: whether its values are in its cells or out of them, or it
   * states a sum, or a dead end.
   */
  shows?: LineRole;
}

/** One deduction, with its evidence by role and its sentences. */
export interface Told {
  technique: string;
  rating: number;
  values: number[];
  place: CellValue[];
  remove: CellValue[];
  units: Partial<Record<UnitRole, number[]>>;
  cells: Partial<Record<CellRole, number[]>>;
  candidates: Partial<Record<CandidateRole, CellValue[]>>;
  links: Link[];
  /** Places of one value that count as one node. A link names a group by its first. */
  groups?: CellValue[][];
  /** The cages whose sums it rests on, by their place in the board's list. */
  cages?: number[];
  look: Line;
  lines: Line[];
  /** Arguments that hold only under this one's assumption. They have no rating of their own. */
  cases?: Told[];
}

/** A board in the middle of an argument. */
export interface Position {
  cells: number[];
  candidates: number[][];
}

export interface Explanation {
  position: Position;
  step: Told;
}

export interface MistakeAdvice {
  mistake: number;
  /** The cell is empty, and it is its notes that leave out the answer. */
  notes?: true;
}

export interface StepAdvice {
  explanation: Explanation;
}

export interface NoAdvice {
  beyond: Beyond;
}

export type Advice = MistakeAdvice | StepAdvice | NoAdvice;

/** Only a puzzle with one solution is graded. `beyond` says why such a one has no rating. */
export interface Grade {
  rating: number | null;
  hardest: string | null;
  level: GradedLevel | null;
  beyond: Beyond | null;
  solutions: number | null;
  /** The board is a variant, or the puzzle takes nested chains: the rating is our own. */
  estimate?: true;
}
