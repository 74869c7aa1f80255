/** A color as you spell it. Numbers come back as numbers. */
export type Color = string | number;

/** Rows of cells. A row may be a string with one character a cell. `"."` and `null` are holes. */
export type Grid = readonly (string | readonly (Color | null)[])[];

export type Tiling = 'square' | 'triangle' | 'hex';

export type Style = 'bars' | 'rings' | 'weave' | 'links' | 'tiles' | 'petals';

export type Symmetry = 'mirror' | 'rotate';

export type Corner = 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

export type Game = 'bucket-fill' | 'bucket-fill-2' | 'flood-it' | 'kami' | 'kami2' | 'overflowing-palette';

/** A click on the region that holds a cell, or an edit of that one cell. Rows and columns count from 0. */
export interface Move {
  row: number;
  col: number;
  color: Color;
}

/** A vertex by its number or, where a graph's vertices have names, by its name. */
export type Vertex = number | string;

export interface VertexMove<Name extends Vertex = number> {
  vertex: Name;
  color: Color;
}

interface Label {
  name?: string;
  /** Your own data, which comes back in the result. */
  meta?: unknown;
}

interface FloodRule<Place, Click> extends Label {
  /** The color to end in. Without one, any color will do. */
  target?: Color;
  /** Every click paints the target. */
  only_target?: boolean;
  /** The cell whose region every click is on. Without one, any region may be clicked. */
  origin?: Place | 'best' | 'any';
  /** Stop at the first solution within this many moves, or prove that there is none. */
  max_moves?: number;
  /** Moves already played: the result goes on from there. Under a fixed origin, bare colors will do. */
  moves?: readonly (Click | Color)[];
  /** Its rule and its tiling fill in what the other keys leave open. */
  game?: Game;
}

export interface FloodRecord extends FloodRule<readonly [row: number, col: number] | Corner | 'center', Move> {
  grid: Grid;
  tiling?: Tiling;
}

export interface GraphRecord extends FloodRule<number, VertexMove> {
  /** The color of each vertex. */
  colors: readonly Color[];
  edges: readonly (readonly [number, number])[];
}

/** A graph as networkx and D3 write it. Moves name a vertex by its `id`. */
export interface NodeLinkRecord extends FloodRule<Vertex, VertexMove<Vertex>> {
  nodes: readonly { id: Vertex; color: Color | null }[];
  links: readonly { source: Vertex; target: Vertex }[];
}

export interface StencilRecord extends Label {
  grid: Grid;
  tiling?: Tiling;
  /** The zones; the default is `"Y"`. */
  shape?: 'Y' | 'X' | 'checker' | 'rows' | 'columns';
  /** In place of a shape: a grid of the same size, with one zone for each distinct value. */
  mask?: Grid;
  /** The colors to end in. Without it: the board's, then unused ones of the same kind. */
  palette?: readonly Color[];
  /** Which zones must end in different colors; the default is `"all"`. */
  differ?: 'all' | 'touching';
}

/** A picture's pixels, as `ImageData` has them: red, green, blue and alpha, in row order. */
export interface Pixels {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

/** A record as the library writes it: a grid, or a graph's `colors` and `edges`, with any settings. */
export interface Board extends Omit<Partial<FloodRecord & StencilRecord>, 'grid' | 'origin'>, Noted {
  grid?: (Color | null)[][];
  colors?: Color[];
  edges?: [number, number][];
  vertex_names?: Vertex[];
  /** A cell, a vertex, a corner such as `"top-left"`, or `"center"`, `"best"` or `"any"`. */
  origin?: readonly [row: number, col: number] | Vertex;
  k?: number;
}

/** A record or a grid; text in any format that the command line reads, or its file's bytes; or a screenshot. */
export type BoardLike = Board | FloodRecord | GraphRecord | NodeLinkRecord | StencilRecord | Grid | string | Uint8Array | Pixels;

/** What was set aside or is in doubt; or the cause of an `InputError`. */
export interface Note {
  message: string;
  /** Its kind, which stays the same when the words change. */
  code: string;
  /** Of the text, from 1. */
  line?: number;
  /** The option at fault, or the first that would help. */
  option?: string;
  /** That option's: as it was given, or to try. */
  value?: string;
}

interface Noted {
  /** Absent if there are none. */
  notes?: Note[];
}

type Size = string | number | readonly [rows: number, cols: number];

/** Every function that takes a board takes these. Options win over a record's keys. */
export interface ReadOptions {
  format?: 'auto' | 'json' | 'code' | 'tatham' | 'rows' | 'chars' | 'words' | 'csv';
  /** Of bytes with no byte order mark. */
  encoding?: string;
  size?: Size;
  tiling?: Tiling;
  /** Cells of these colors are holes. With `"none"`, a dot is a color. */
  holes?: Color | readonly Color[];
  match_case?: boolean;
  /** The part of a picture that holds the board. */
  crop?: readonly [x: number, y: number, width: number, height: number];
  /** How many a picture's board has. */
  colors?: number;
}

export interface RuleOptions {
  target?: Color;
  origin?: Board['origin'];
  game?: Game;
}

interface Worded {
  /** Also give the result in words. */
  caption?: boolean;
}

export interface ReplayOptions extends ReadOptions, RuleOptions, Worded {
  /** A list, or as they are typed: `"0,0=R 1,2=G"`. */
  moves?: string | readonly (Move | VertexMove<Vertex> | Color)[];
}

export interface FloodOptions<Click = Move> extends ReplayOptions, Limits<Click, FloodResult<Click>> {
  max_moves?: number;
  /** Also give a proof of the optimum or the lower bound, for `minpaint-check`. */
  certificate?: boolean;
  /** Also give the moves as one line, which `moves` reads. */
  brief?: boolean;
  /** Also give the next move alone. */
  hint?: boolean;
  /** Also give a reason for the count that a person can follow, and what one region would take. */
  why?: boolean;
}

export interface ReviewOptions extends ReplayOptions, Limits<Move, Review> {
  /** Also give the better moves as one line. */
  brief?: boolean;
}

export interface RateOptions extends ReadOptions, RuleOptions, Worded, Limits<Move, Rating> {}

export interface StencilOptions extends ReadOptions, Worded, Limits<Move, StencilResult>, Pick<StencilRecord, 'shape' | 'palette' | 'differ'> {
  mask?: Grid | string;
  /** Leave out the edits. */
  count_only?: boolean;
}

export interface GenerateOptions extends RuleOptions, Omit<Limits, 'on_progress'> {
  size?: Size;
  tiling?: Tiling;
  colors?: number;
  /** The same seed gives the same boards everywhere. Give one past 2^53 as a string. */
  seed?: number | string;
  /** Which of the seed's boards to make. */
  index?: number;
  /** Make a board whose proved optimum is this; or, as `[3, 8]` or `"3-8"`, one that rises over a pack. */
  par?: number | string | readonly [least: number, most: number];
  /** The colors, in place of the numbers from 0. With `from`, those that may be added to the picture's. */
  palette?: string | readonly Color[];
  /** Always clicking one region cannot make par. */
  trap?: boolean;
  /** Also give the board as a test of `bucketFill`, in `meta.assertion`. */
  assertions?: 'javascript' | 'python';
  /** Each of the rest makes the board a designed level. */
  style?: Style;
  symmetry?: Symmetry;
  /** Open space around one island, or between several. */
  holes?: 'none' | 'outline' | 'islands';
  /** Each so many levels in a row vary one pattern, and grow harder. */
  chapter?: number;
  /** The greedy player makes par. */
  easy?: boolean;
  /** Keep this picture: each of its borders stays a border. Its rule holds where the options give none. */
  from?: BoardLike;
  /** Take this board's size, tiling and holes. */
  like?: BoardLike;
  /** At most this many first moves may keep par. */
  max_openings?: number;
}

/** The `meta` of a board that `generate` made. */
export interface LevelMeta {
  seed: number;
  index: number;
  /** Each of these three is proved. */
  par?: number;
  openings?: number;
  one_region?: number;
  /** From 1. */
  chapter?: number;
  /** Of a designed level, unless it is a picture that needed no strokes. */
  style?: Style;
  /** Where a look was chosen for the colors: the `#rrggbb` of each, by its name. */
  colors?: Record<string, string>;
  assertion?: string;
}

/** What every report on a running solve has. */
export interface Progress<Click = Move> {
  /** Of the best answer so far. */
  count?: number;
  lower_bound: number;
  /** A flood's best answer so far. */
  moves?: Click[];
  states: number;
  memory_bytes: number;
  seconds: number;
}

/** Reaching a limit is no error: the result holds the best answer so far. */
export interface Limits<Click = Move, Result = unknown> {
  /** In seconds; 0 for none. The default is 60. */
  time_limit?: number;
  /** In bytes, for the solver's own tables. The default, and the most, is 1.5 GiB. */
  memory_limit?: number;
  /** Called about ten times a second, with the result as it stands. Return `"stop"` to end the solve there. */
  on_progress?: (progress: Progress<Click> & Result) => unknown;
}

/** A result in words. Each part but the first is a clause, and may be empty. */
export interface Caption {
  /** "2 moves, proved the fewest" */
  verdict: string;
  /** What the verdict rests on or is set against: "clicking any region". */
  terms: string;
  /** "the search ruled out 1" */
  reason: string;
  /** "click any region, until the 2x3 board is all G" */
  rule: string;
  /** What to do at each mark of a picture. */
  instruction: string;
  /** "par 2" */
  remark: string;
  /** A review's judgment of each move. */
  steps: string[];
}

/** Every result says what it answers. */
interface Answer<Rule> extends Label, Noted {
  rule: Rule;
  target?: Color;
  game?: string;
  /** A digest of the cells, the tiling, and every setting that can change the answer. */
  problem: string;
  /** Some cells of the picture that the board came from are in doubt. */
  as_read?: true;
  /** If it was asked for. */
  caption?: Caption;
}

export type Rule = 'free' | 'fixed' | 'best' | 'only-target';

interface Solve<Kind = Rule> extends Answer<Kind> {
  /** Why the solve ended before it had a proof. */
  stopped?: 'time' | 'memory' | 'interrupt' | 'max_moves' | 'size';
  /** The limit that was reached, in seconds or in bytes. */
  time_limit?: number;
  memory_limit?: number;
  seconds: number;
}

interface Verdict<Proof, Kind = Rule> extends Solve<Kind> {
  lower_bound: number;
  /** What stands behind the lower bound. */
  proof: Proof;
}

/** `optimal` is proved. With `feasible`, the optimum lies from `lower_bound` to `count`. */
type Answered<Found> = { status: 'optimal' | 'feasible'; count: number } & Found;
/** `infeasible` is proved impossible. With `unknown`, a limit came before any answer. */
type Unanswered<Found> = { status: 'infeasible' | 'unknown'; count?: never } & { [Key in keyof Found]?: never };
type Outcome<Found> = Answered<Found> | Unanswered<Found>;

type PlaceOf<Click> = Click extends Move ? [row: number, col: number] : Click extends VertexMove ? number : Vertex;

/**
 * A reason that by itself implies `lower_bound`. Without a `kind`, none is short enough to follow. `regions` has a cell
 * of each region that it names, and a step leads from a region to one that touches it.
 */
export type Why<Place = [row: number, col: number]> = (
  | { kind?: never }
  /** A move removes at most one of these colors. With a target, which is not listed, all must go; else all but one. */
  | { kind: 'colors'; colors: Color[] }
  /**
   * Two regions lie `distance` steps apart. `extra` adds a step for each that is not in the target's color; or, without a
   * target, one if their colors differ. A move saves at most two steps, so it takes half of the sum, rounded up.
   */
  | { kind: 'distance'; regions: Place[]; distance: number; extra: number }
  /** Each region lies `distance` steps or more from one of these. One that is not in the target's color counts a step more. */
  | { kind: 'spread'; regions: Place[]; distance: number }
  /**
   * These regions differ in color, and lie `distance` steps or more from the origin. So it takes `distance - 1` moves to
   * touch one, and a move for each; and an `extra` one if none is in the target's color.
   */
  | { kind: 'origin'; regions: Place[]; distance: number; extra: number }
  /** No move touches two islands. For the target, or else each color, the fewest moves on each; the least sum comes first. */
  | { kind: 'islands'; regions: Place[]; sums: { color: Color; moves: number[] }[] }
) & {
  /** Where the answer clicks several regions: the fewest moves that always click one, or `null` if none finish. */
  one_region?: number | null;
};

export type FloodResult<Click = Move> = Verdict<'colors' | 'distance' | 'search' | 'islands' | 'regions'> &
  Outcome<{ moves: Click[]; final_color: Color }> & {
    /** The fixed origin, or the best one found. */
    origin?: PlaceOf<Click>;
    states: number;
    memory_bytes: number;
    /** The level's own limit on moves, and how many its saved game had used. */
    limit?: number;
    played?: number;
    /** If one was asked for: whether there is a `certificate`. A note says why not. */
    certified?: boolean;
    /** One line of JSON, for `minpaint-check`. */
    certificate?: string;
    /** If they were asked for. */
    brief?: string;
    hint?: Click;
    why?: Why<PlaceOf<Click>>;
  };

/** At a limit, a figure that is not proved is absent. */
interface Findings extends Solve {
  /** `optimal` once every figure is proved. */
  status: 'optimal' | 'feasible' | 'infeasible' | 'unknown';
  par?: number;
  /** A sentence for people. */
  summary: string;
}

export interface ReviewStep<Click = Move> {
  move: Click;
  /** The fewest moves that finish after it. */
  left?: number;
  /** How much longer it made the shortest game. */
  lost?: number;
  /** Where it lost time: a move that does not, or `null` if the board was solved already. */
  better?: Click | null;
  /** Nothing finishes after it. */
  dead_end?: true;
}

export interface Review<Click = Move> extends Findings {
  steps: ReviewStep<Click>[];
  /** Of the player's moves. */
  count: number;
  solved: boolean;
  /** If it was asked for. */
  brief?: string;
}

export interface Rating extends Findings {
  /** The par in the record's `meta`, true or not. */
  stated_par?: number;
  regions?: number;
  first_moves?: number;
  /** The first moves that leave `par - 1`. */
  openings?: number;
  /** The sequences of `par` moves that solve it, up to 1,000. */
  solutions?: number;
  /** What a player takes who looks one move ahead. */
  greedy?: number;
  /** The fewest moves when one region is always clicked. Absent where that cannot finish, as on islands. */
  one_region?: number;
  /** The par lies from this to `count`. */
  lower_bound: number;
  count?: number;
}

/** How one zone of a stencil ends, and how many of its cells change. */
export interface Zone {
  name: string;
  cells: number;
  color: Color;
  count: number;
}

export type StencilResult = Verdict<'majority' | 'assignment' | 'tree' | 'search' | 'colors', string> &
  Outcome<{ edits: Move[]; zones: Zone[] }>;

export interface PairsResult extends Answer<'pairs'> {
  count: number;
}

export interface ShiftResult extends Answer<'shift'> {
  grid: (Color | null)[][];
}

/** The board after the moves: its `grid`, or a graph's `colors`. */
export interface ReplayResult extends Answer<Rule>, Pick<Board, 'grid' | 'colors' | 'origin'> {
  solved: boolean;
  count: number;
}
