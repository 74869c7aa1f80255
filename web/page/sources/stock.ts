// Boards that the page makes itself.
import type { BoardRecord, Game } from '../../module/calls.js';
import type { Color, Tiling } from '../../module/types.js';
import { runInWorker } from '../library.js';
import { underGame } from '../state/games.js';
import { COLOR_NAMES, edited, gridOf, type Puzzle } from '../state/puzzle.js';

export interface Order {
  rows: number;
  cols: number;
  colors: number;
  par?: number;
  /** In place of the game's. */
  tiling?: Tiling;
}

const SECONDS = 20;
const MOST_STENCIL_TRIES = 8;

const isStencil = (game: Game) => game.command === 'stencil';
const randomBelow = (count: number) => Math.floor(Math.random() * count);

/** Flood-It is played on noise. The other games are not, and noise of their size would be out of reach. */
export function usualOrder(game: Game): Order {
  return { rows: game.rows, cols: game.cols, colors: game.colors, par: game.fromCorner || game.onlyTarget ? undefined : 5 };
}

function paletteOf(game: Game, { colors }: Order): Color[] {
  return COLOR_NAMES.slice(0, colors).map((name, number) => (isStencil(game) ? number : name));
}

function stockPuzzle(record: BoardRecord, game: Game, order: Order): Puzzle {
  const ruled = underGame(record, { game: game.name });
  const tiled = { ...ruled, tiling: order.tiling ?? ruled.tiling };
  return { record: tiled, game: game.name, palette: paletteOf(game, order), screenColors: {}, isStock: true };
}

async function generate(game: Game, { rows, cols, colors, par, tiling }: Order, signal: AbortSignal): Promise<BoardRecord> {
  const target = game.hasTarget ? randomBelow(colors) : undefined;
  const rule = { game: isStencil(game) ? undefined : game.name, tiling, target };
  const options = { ...rule, size: [rows, cols], colors, par, seed: randomBelow(2 ** 31), time_limit: SECONDS };
  const { grid = [] } = await runInWorker('generate', {}, options, signal);
  const palette = paletteOf(game, { rows, cols, colors });
  return { grid: grid.map((row) => row.map((number) => palette[Number(number)] ?? null)), target: palette[target ?? -1] };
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
    return { grid: edited(grid, edits) };
  }
  throw new Error(`the highest par that turned up at this size is ${most}: try a lower one, or a larger board`);
}

export async function randomPuzzle(game: Game, order: Order, signal: AbortSignal): Promise<Puzzle> {
  return stockPuzzle(await (isStencil(game) ? generateStencil : generate)(game, order, signal), game, order);
}

export function blankPuzzle(game: Game, order: Order): Puzzle {
  const grid = gridOf(order.rows, order.cols, () => paletteOf(game, order).at(-1) ?? null);
  return stockPuzzle({ grid }, game, order);
}
