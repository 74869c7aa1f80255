// minpaint: the fewest operations that repaint a grid, proved. Every function runs on the calling thread.
import wasm from 'embedded:wasm';
import type { Click, Watcher } from './commands.js';
import { Engine } from './engine.js';
import { InputError } from './input-error.js';
import type * as api from './types.js';

export { InputError };
export type * from './types.js';

const LIMIT_NAMES = ['time_limit', 'memory_limit', 'on_progress'];

let engine: Engine | undefined;

function library(): Engine {
  return (engine ??= new Engine(new WebAssembly.Module(wasm)));
}

function solve<Name extends 'flood' | 'stencil'>(command: Name, record: unknown, limits: api.Limits<never>) {
  const unknown = Object.keys(limits).find((name) => !LIMIT_NAMES.includes(name));
  if (unknown !== undefined) throw new InputError(`there is no limit "${unknown}"; there are ${LIMIT_NAMES.join(', ')}`);
  const { on_progress, ...rest } = limits;
  const result = library().call(command, { record, ...rest }, on_progress as Watcher | undefined);
  Reflect.deleteProperty(result, 'index'); // It numbers the boards of a batch.
  return result;
}

function provedCount(result: { status: string; count?: number }): number {
  if (result.status !== 'optimal' || result.count === undefined) throw new Error('the proof does not fit in memory');
  return result.count;
}

/**
 * The fewest bucket-fill clicks that make a board one color.
 * @throws {InputError} for a board, rule or limit that cannot be used.
 */
export function flood(record: api.FloodRecord, limits?: api.Limits): api.FloodResult;
export function flood(record: api.GraphRecord, limits?: api.Limits<api.VertexMove>): api.FloodResult<api.VertexMove>;
export function flood(record: unknown, limits: api.Limits<never> = {}): api.FloodResult<Click> {
  return solve('flood', record, limits);
}

/**
 * The fewest edits of single cells that leave each zone in one color, and the zones different.
 * @throws {InputError} for a board, shape, mask, palette or limit that cannot be used.
 */
export function stencil(record: api.StencilRecord, limits: api.Limits = {}): api.StencilResult {
  return solve('stencil', record, limits);
}

/** freeCodeCamp's Bucket Fill 3: the proved fewest clicks that turn `grid` to `target`. It has no time limit. */
export function bucketFill(grid: api.Grid, target: api.Color): number {
  if (!['string', 'number'].includes(typeof target)) throw new InputError('the target must be a string or a number');
  return provedCount(flood({ grid, target }, { time_limit: 0 }));
}

/** LeetCode 3071: the proved fewest edits that write the letter Y on a square `grid` with an odd side. */
export function minimumOperationsToWriteY(grid: api.Grid): number {
  return provedCount(library().call('stencil', { record: { grid }, count_only: true, time_limit: 0 }));
}
