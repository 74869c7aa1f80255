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

/** What a picture shows besides its cells. Outlines and the board's box are in its pixels. */
export interface Reading {
  doubts: { reason: Diagnostic; cells: { index: number; outline: Point[] }[] }[];
  box: Box;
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
}

export interface Layout {
  size: Point;
  inradius: number;
  cells: { outline: Point[]; center: Point; isCut: boolean }[];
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
  /** What each tiling's cells are called, by its name. */
  tilings: Record<api.Tiling, string>;
  styles: api.Style[];
  symmetries: api.Symmetry[];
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
  open: [Request & { index: number }, { count: number } & (Opened | { refusal: Diagnostic })];
  tables: [object, Tables];
  /** The result must have its caption. The record's `meta` gives the looks of the colors, and the cells in doubt. */
  picture: [{ command: Game['command']; record: BoardRecord; result: object }, string];
  /** As a file that reads back the same. */
  text: [{ record: BoardRecord }, string];
  /** In cell widths. */
  geometry: [Grid, Layout];
  /** In thousandths of a cell's width. */
  cellAt: [Grid & { x: number; y: number }, number | null];
  zones: [{ record: BoardRecord }, number[]];
  paints: [{ names: string[]; screenColors: ScreenColors }, Paint[]];
  /** The region of the record's first move, and the cell in it where a finger cannot miss. */
  region: [{ record: BoardRecord }, { deepest: number; cells: number[] }];
}

export type Call = keyof Calls;
export type Arguments<Name extends Call> = Calls[Name][0];
export type Reply<Name extends Call> = Calls[Name][1];
export type Watcher<Result = never> = (partial: Result) => unknown;
