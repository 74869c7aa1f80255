// The arguments and the reply of each call into c/ and web/binding. Only what index.ts exports is public.
import type * as api from './types.js';

export type Cell = api.Color | null;
export type AnyMove = api.Move | api.VertexMove<api.Vertex>;
export type Point = [x: number, y: number];
/** How colors look, as "#rrggbb", by name. */
export type ScreenColors = Record<string, string>;

/** A note or an error, with the words before each option that it mentions. */
export interface Diagnostic extends api.Note {
  parts: { words: string; option: string; value: string }[];
}

/** A record as the library writes it: a grid or a graph, with any settings. */
export interface BoardRecord extends Omit<api.StencilRecord, 'grid'> {
  grid?: Cell[][];
  colors?: api.Color[];
  edges?: [number, number][];
  vertex_names?: api.Vertex[];
  target?: api.Color;
  only_target?: boolean;
  origin?: [number, number] | api.Vertex;
  moves?: readonly AnyMove[];
}

export interface Game {
  name: string;
  title: string;
  command: 'flood' | 'stencil';
  tiling: api.Tiling;
  fromCorner: boolean;
  hasTarget: boolean;
  onlyTarget: boolean;
  rows: number;
  cols: number;
  colors: number;
}

export interface Paint {
  fill: string;
  ink: string;
  symbol: string;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a board lies in its picture, in that picture's pixels. */
export interface Reading {
  box: Box;
  /** Of the cells, in row order. */
  centers: Point[];
  /** The board's rows run down the picture. */
  isTransposed?: boolean;
}

export interface Opened {
  record: BoardRecord;
  notes: Diagnostic[];
  /** The game that it calls for: by what it states or shows, by its size and colors, or for want of either. */
  game: string;
  evidence: 'sure' | 'likely' | 'none';
  /** How many more moves its game allows. */
  limit?: number;
  screenColors: ScreenColors;
  statedAnswer?: unknown;
  reading?: Reading;
  /** The cells that may have been misread from a picture. */
  doubtful: [row: number, col: number][];
}

export interface CellOutlines {
  size: Point;
  inradius: number;
  /** The corners of each. */
  cells: Point[][];
}

export type Input =
  | { record?: unknown }
  | { bytes: Uint8Array; is_typed: boolean }
  | { bytes: Uint8Array | Uint8ClampedArray; width: number; height: number };

/** What each command gives. */
export interface Results {
  flood: api.FloodResult<AnyMove>;
  stencil: api.StencilResult;
  review: api.Review<AnyMove>;
  rate: api.Rating;
  replay: api.ReplayResult;
  read: api.Board;
  generate: api.Board;
  pairs: api.PairsResult;
  shift: api.ShiftResult;
}

export interface Ran<Result = Results[keyof Results]> {
  result: Result;
  certificate?: string;
}

type Request = Input & { command: keyof Results; options?: object };

interface Tables {
  games: Game[];
  styles: api.Style[];
  formats: string[];
  /** A rating counts no further. */
  mostSolutions: number;
}

interface Grid {
  rows: number;
  cols: number;
  tiling: api.Tiling;
}

/** Cells are numbered in row order. */
interface Calls {
  run: [Request, Ran];
  /** The boards of a batch, or of a pack. */
  runEach: [Request & { batch?: true }, Ran<api.Board>[]];
  /** Of the `count` boards of an input, those from `first` to `last`. */
  open: [Request & { first: number; last: number }, { count: number; boards: (Opened | { refusal: Diagnostic })[] }];
  tables: [object, Tables];
  /** As a file that reads back the same. */
  text: [{ record: BoardRecord }, string];
  /** In cell widths. */
  geometry: [Grid, CellOutlines];
  zones: [{ record: BoardRecord }, number[]];
  paints: [{ names: string[]; screenColors: ScreenColors }, Paint[]];
  /** What a player would call each "#rrggbb", as in a screenshot. */
  colorNames: [{ fills: string[] }, string[]];
}

export type Call = keyof Calls;
export type Arguments<Name extends Call> = Calls[Name][0];
export type Reply<Name extends Call> = Calls[Name][1];
export type Watcher<Result = never> = (partial: Result) => unknown;
