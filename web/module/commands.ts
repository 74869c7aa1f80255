// The arguments and the reply of each command in web/binding. Only what index.ts exports is public.
import type * as api from './types.js';

export type Cell = api.Color | null;
export type Click = api.Move | api.VertexMove;
export type Point = [x: number, y: number];
/** How colors look, as "#rrggbb", by name. */
export type Looks = Record<string, string>;

/** A record as the library writes it: a grid or a graph, with any settings. */
export interface BoardRecord extends Omit<api.StencilRecord, 'grid'> {
  grid?: Cell[][];
  colors?: api.Color[];
  edges?: [number, number][];
  target?: api.Color;
  origin?: [number, number] | number | 'best' | 'any';
  moves?: readonly Click[];
}

export interface Game {
  name: string;
  title: string;
  tiling: api.Tiling;
  fromCorner: boolean;
  hasTarget: boolean;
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

export interface TextOptions {
  size?: string;
  format?: string;
  match_case?: boolean;
  /** Which of the input's boards to read. */
  index?: number;
}

export interface PictureHints {
  size?: string;
  tiling?: string;
  colors?: string;
  crop?: Box;
}

export interface Reading {
  record: BoardRecord;
  looks: [name: string, look: string][];
  /** Outlines and the board's box are in the picture's pixels. */
  doubts: { reason: string; cells: { index: number; outline: Point[] }[] }[];
  box: Box;
}

interface Solve {
  record: unknown;
  time_limit?: number;
  memory_limit?: number;
}

interface Generate {
  size: string;
  tiling: api.Tiling;
  colors: number;
  seed: number;
  par?: number;
  target?: number;
  from_corner: boolean;
  time_limit: number;
}

type Entry = { record: BoardRecord; notes: string[] } | { refusal: string };

/** Cells are numbered in row order. */
interface Commands {
  flood: [Solve, api.FloodResult<Click>];
  stencil: [Solve & { count_only?: boolean }, api.StencilResult];
  replay: [{ record: BoardRecord }, { grid: Cell[][]; solved: boolean }];
  generate: [Generate, { grid: number[][] } | null];
  games: [object, Game[]];
  readText: [TextOptions & { bytes: Uint8Array }, { count: number } & Entry];
  readPixels: [PictureHints & { width: number; height: number; bytes: Uint8ClampedArray }, Reading];
  outlines: [{ record: BoardRecord }, Point[][]];
  zones: [{ record: BoardRecord }, number[]];
  paints: [{ names: string[]; looks: Looks }, Paint[]];
  /** The region of the record's first move, and the cell in it where a finger cannot miss. */
  region: [{ record: BoardRecord }, { heart: number; cells: number[] }];
  picture: [{ record: BoardRecord; stencil: boolean; title: string; detail: string; looks: Looks }, string];
}

export type Command = keyof Commands;
export type Arguments<Name extends Command> = Commands[Name][0];
export type Reply<Name extends Command> = Commands[Name][1];
export type Watcher = (progress: api.Progress<Click>) => unknown;
