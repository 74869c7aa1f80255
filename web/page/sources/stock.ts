// Boards that the page makes itself.
import type { BoardRecord, Cell, Game } from '../../module/calls.js';
import type { Color, Style, Symmetry, Tiling } from '../../module/types.js';
import { runInWorker, TABLES } from '../library.js';
import { limitsOf } from '../state/follower.js';
import { underGame } from '../state/games.js';
import { COLOR_NAMES, edited, gridOf, type Puzzle } from '../state/puzzle.js';

export interface Design {
  style: Style | 'any';
  symmetry?: Symmetry;
  hasFewOpenings?: boolean;
}

export interface Order {
  rows: number;
  cols: number;
  colors: number;
  par?: number;
  /** In place of the game's. */
  tiling?: Tiling;
  /** A grid of this size, whose holes the board is to have. */
  like?: Cell[][];
  /** Without one, the board is random. */
  design?: Design;
}

const SECONDS = 20;
const MOST_STENCIL_TRIES = 8;
const FEW_OPENINGS = 3;

/** For the games whose own levels are drawn by a designer. */
const USUAL_DESIGNS: Record<string, Design | undefined> = {
  'overflowing-palette': { style: 'any' },
  kami: { style: 'any', symmetry: 'mirror' },
  kami2: { style: 'any', symmetry: 'mirror' },
};

const isStencil = (game: Game) => game.command === 'stencil';
const randomBelow = (count: number) => Math.floor(Math.random() * count);

/** Flood-It is played on noise. The other games are not, and noise of their size would be out of reach. */
export function usualOrder(game: Game): Order {
  const par = game.fromCorner || game.onlyTarget ? undefined : 5;
  return { rows: game.rows, cols: game.cols, colors: game.colors, par, design: USUAL_DESIGNS[game.name] };
}

function paletteOf(game: Game, { colors }: Order): Color[] {
  return COLOR_NAMES.slice(0, colors).map((name, number) => (isStencil(game) ? number : name));
}

function stockPuzzle(record: BoardRecord, game: Game, order: Order): Puzzle {
  const ruled = underGame(record, { game: game.name });
  const tiled = { ...ruled, tiling: order.tiling ?? ruled.tiling };
  return { record: tiled, game: game.name, palette: paletteOf(game, order), screenColors: {}, isStock: true };
}

function designOptions({ style, symmetry, hasFewOpenings }: Design): object {
  const picked = style === 'any' ? TABLES.styles[randomBelow(TABLES.styles.length)] : style;
  return { style: picked, symmetry, max_openings: hasFewOpenings ? FEW_OPENINGS : undefined };
}

async function generate(game: Game, order: Order, signal: AbortSignal): Promise<BoardRecord> {
  const { rows, cols, colors, par, tiling, like, design } = order;
  const shape = like ? { like: { grid: like, tiling } } : { size: [rows, cols] };
  const rule = { game: isStencil(game) ? undefined : game.name, tiling };
  const options = { ...rule, ...shape, ...(design && designOptions(design)), colors, par, seed: randomBelow(2 ** 31) };
  const { grid = [], target, meta } = await runInWorker('generate', {}, { ...options, ...limitsOf(SECONDS) }, signal);
  const palette = paletteOf(game, order);
  const named = (number: Cell | undefined) => (number == null ? undefined : palette[Number(number)]);
  return { grid: grid.map((row) => row.map((number) => named(number) ?? null)), target: named(target), meta };
}

// Making any of a shortest solution's edits leaves the others as a shortest solution.
async function generateStencil(game: Game, { par, ...order }: Order, signal: AbortSignal): Promise<BoardRecord> {
  let most = 0;
  for (let tries = 0; tries < MOST_STENCIL_TRIES; tries++) {
    const { grid = [] } = await generate(game, order, signal);
    const { edits = [] } = await runInWorker('stencil', { record: { grid } }, {}, signal);
    most = Math.max(most, edits.length);
    if (edits.length < (par ?? 0)) continue;
    for (let left = par ?? edits.length; left > 0; left--) edits.splice(randomBelow(edits.length), 1);
    return { grid: edited(grid, edits), meta: { par } };
  }
  throw new Error(`the highest par that turned up at this size is ${most}: try a lower one, or a larger board`);
}

export async function randomPuzzle(game: Game, order: Order, signal: AbortSignal): Promise<Puzzle> {
  return stockPuzzle(await (isStencil(game) ? generateStencil : generate)(game, order, signal), game, order);
}

export function blankPuzzle(game: Game, order: Order): Puzzle {
  const color = paletteOf(game, order).at(-1) ?? null;
  const grid = gridOf(order.rows, order.cols, (row, col) => (order.like?.[row]?.[col] === null ? null : color));
  return stockPuzzle({ grid }, game, order);
}
