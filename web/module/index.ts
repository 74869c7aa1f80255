// minpaint: the fewest operations that repaint a grid, proved. Every function runs on the calling thread,
// and throws `InputError` for a board or an option that cannot be used.
import wasm from 'embedded:wasm';
import type { AnyMove, Input, Ran, Results, Watcher } from './calls.js';
import { Engine } from './engine.js';
import { InputError } from './input-error.js';
import type * as api from './types.js';

export { InputError };
export type * from './types.js';

let engine: Engine | undefined;

function library(): Engine {
  return (engine ??= new Engine(new WebAssembly.Module(wasm)));
}

function inputOf(board: unknown): Input {
  if (typeof board === 'string') return { bytes: new TextEncoder().encode(board), is_typed: true };
  if (board instanceof Uint8Array) return { bytes: board, is_typed: false };
  if (typeof board !== 'object' || board === null || Array.isArray(board)) return { record: board };
  const { data, width = 0, height = 0 } = board as Partial<api.Pixels>;
  return ArrayBuffer.isView(data) ? { bytes: data, width, height } : { record: board };
}

function resultOf<Result extends object>({ result, certificate }: Ran<Result>): Result {
  Reflect.deleteProperty(result, 'index'); // It numbers the boards of a batch.
  return certificate === undefined ? result : { ...result, certificate };
}

function run<Name extends keyof Results>(command: Name, board: unknown, given: object = {}): Results[Name] {
  const { on_progress, ...options } = given as { on_progress?: Watcher };
  return resultOf(library().run(command, inputOf(board), options, on_progress));
}

function provedCount(result: { status: string; count?: number }): number {
  if (result.status !== 'optimal' || result.count === undefined) throw new Error('the proof does not fit in memory');
  return result.count;
}

type NamedMove = api.VertexMove<api.Vertex>;

/** The fewest bucket-fill clicks that make a board one color. */
export function flood(board: api.GraphRecord, options?: api.FloodOptions<api.VertexMove>): api.FloodResult<api.VertexMove>;
export function flood(board: api.NodeLinkRecord, options?: api.FloodOptions<NamedMove>): api.FloodResult<NamedMove>;
export function flood(board: api.BoardLike, options?: api.FloodOptions): api.FloodResult;
export function flood(board: api.BoardLike, options?: api.FloodOptions<never>): api.FloodResult<AnyMove> {
  return run('flood', board, options);
}

/** The fewest edits of single cells that leave each zone in one color, and the zones different. */
export function stencil(board: api.BoardLike, options?: api.StencilOptions): api.StencilResult {
  return run('stencil', board, options);
}

/** Which of the `moves` of the options, or else of the record, lost time; with a better move for each. */
export function review(board: api.GraphRecord, options?: api.ReviewOptions): api.Review<api.VertexMove>;
export function review(board: api.NodeLinkRecord, options?: api.ReviewOptions): api.Review<NamedMove>;
export function review(board: api.BoardLike, options?: api.ReviewOptions): api.Review;
export function review(board: api.BoardLike, options?: api.ReviewOptions): api.Review<AnyMove> {
  return run('review', board, options);
}

/** How hard a level is: its par, its openings, its shortest solutions and a greedy player's count. */
export function rate(board: api.BoardLike, options?: api.RateOptions): api.Rating {
  return run('rate', board, options);
}

/** Plays the `moves` of the options, or else of the record. */
export function replay(board: api.BoardLike, options?: api.ReplayOptions): api.ReplayResult {
  return run('replay', board, options);
}

/** The one board in text or in a picture, as it was understood. */
export function read(board: api.BoardLike, options?: api.ReadOptions & { game?: api.Game }): api.Board {
  return run('read', board, options);
}

/** Each board in a text. */
export function readAll(boards: api.BoardLike, options?: api.ReadOptions & { game?: api.Game }): api.Board[] {
  return library().call('runEach', { ...inputOf(boards), command: 'read', options, batch: true }).map(resultOf);
}

/** A shape's dots are holes, even in text where they would be a color. */
function shapeOf(board?: api.BoardLike): api.Board | undefined {
  return board == null ? undefined : read(board, { holes: typeof board === 'string' || board instanceof Uint8Array ? 'dot' : undefined });
}

/**
 * A random board or a designed level; with `count`, a pack of them. It throws an `Error` if a limit comes before one
 * of the `par` asked for.
 */
export function generate(options: api.GenerateOptions & { count: number }): api.Board[];
export function generate(options?: api.GenerateOptions): api.Board;
export function generate(given: api.GenerateOptions & { count?: number } = {}): api.Board | api.Board[] {
  const options = { ...given, like: shapeOf(given.like), from: shapeOf(given.from) };
  if (given.count == null) return run('generate', undefined, options);
  return library().call('runEach', { command: 'generate', options }).map(resultOf);
}

/** LeetCode 2352: how many pairs of a row and a column are equal. */
export function pairs(board: api.BoardLike, options?: api.ReadOptions): api.PairsResult {
  return run('pairs', board, options);
}

/** LeetCode 1260: moves every cell `k` places on in row order, wrapping. */
export function shift(board: api.BoardLike, options?: api.ReadOptions & { k?: number }): api.ShiftResult {
  return run('shift', board, options);
}

/** freeCodeCamp's Bucket Fill 3: the proved fewest clicks that turn `grid` to `target`. It has no time limit. */
export function bucketFill(grid: api.Grid, target: api.Color): number {
  if (!['string', 'number'].includes(typeof target)) throw new InputError('the target must be a string or a number');
  return provedCount(flood({ grid, target }, { time_limit: 0 }));
}

/** LeetCode 3071: the proved fewest edits that write the letter Y on a square `grid` with an odd side. */
export function minimumOperationsToWriteY(grid: api.Grid): number {
  return provedCount(stencil({ grid }, { count_only: true, time_limit: 0 }));
}
