/** A color as you spell it. Numbers come back as numbers. */
export type Color = string | number;

/** Rows of cells. A row may be a string with one character a cell. `"."` and `null` are holes. */
export type Grid = readonly (string | readonly (Color | null)[])[];

export type Tiling = 'square' | 'triangle';

/** A click on the region that holds a cell, or an edit of that one cell. Rows and columns count from 0. */
export interface Move {
  row: number;
  col: number;
  color: Color;
}

export interface VertexMove {
  vertex: number;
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
  /** The cell whose region every click is on. Without one, any region may be clicked. */
  origin?: Place | 'best' | 'any';
  /** Stop at the first solution within this many moves, or prove that there is none. */
  max_moves?: number;
  /** Moves already played: the result goes on from there. Under a fixed origin, bare colors will do. */
  moves?: readonly (Click | Color)[];
}

export interface FloodRecord extends FloodRule<readonly [row: number, col: number] | 'top-left' | 'center', Move> {
  grid: Grid;
  tiling?: Tiling;
}

export interface GraphRecord extends FloodRule<number, VertexMove> {
  /** The color of each vertex. */
  colors: readonly Color[];
  edges: readonly (readonly [number, number])[];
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

/** Where a solve stands. */
export interface Progress<Click = Move> {
  /** Of the best answer so far. */
  count?: number;
  lower_bound: number;
  /** The best answer itself, in the first report and whenever it has improved. */
  moves?: Click[];
  states: number;
  seconds: number;
}

/** Reaching a limit is no error: the result holds the best answer so far. */
export interface Limits<Click = Move> {
  /** In seconds; 0 for none. The default is 60. */
  time_limit?: number;
  /** In bytes, for the solver's own tables. The default, and the most, is 1.5 GiB. */
  memory_limit?: number;
  /** Called about ten times a second. Return `"stop"` to end the solve. */
  on_progress?: (progress: Progress<Click>) => unknown;
}

interface Verdict<Proof> extends Label {
  lower_bound: number;
  /** What stands behind the lower bound. */
  proof: Proof;
  /** Why the solve ended before it had a proof. */
  stopped?: 'time' | 'memory' | 'interrupt' | 'max_moves' | 'size';
  seconds: number;
}

/** `optimal` is proved. With `feasible`, the optimum lies from `lower_bound` to `count`. */
type Answered<Answer> = { status: 'optimal' | 'feasible'; count: number } & Answer;
/** `infeasible` is proved impossible. With `unknown`, a limit came before any answer. */
type Unanswered<Answer> = { status: 'infeasible' | 'unknown'; count?: never } & { [Key in keyof Answer]?: never };
type Outcome<Answer> = Answered<Answer> | Unanswered<Answer>;

export type FloodResult<Click = Move> = Verdict<'colors' | 'distance' | 'search' | 'islands'> &
  Outcome<{ moves: Click[]; final_color: Color }> & {
    /** The fixed origin, or the best one found. */
    origin?: Click extends Move ? [row: number, col: number] : number;
    states: number;
    memory_bytes: number;
  };

/** How one zone of a stencil ends, and how many of its cells change. */
export interface Zone {
  name: string;
  cells: number;
  color: Color;
  count: number;
}

export type StencilResult = Verdict<'majority' | 'assignment' | 'tree' | 'search' | 'colors'> &
  Outcome<{ edits: Move[]; zones: Zone[] }>;
