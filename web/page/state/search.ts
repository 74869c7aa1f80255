import type { AnyMove, Results } from '../../module/calls.js';
import type { Zone } from '../../module/types.js';

type Result = Results['flood' | 'stencil'];

/** The solving of one board, which keeps its best answer and its best bound however it ends. */
export interface Search {
  state: 'running' | 'proved' | 'impossible' | 'unproved' | 'failed';
  /** Each run has an object of its own. `seconds` is 0 for no limit. */
  run: { seconds: number };
  elapsed: number;
  bound: number;
  moves?: readonly AnyMove[];
  zones?: Zone[];
  proof?: Result['proof'];
  stopped?: Result['stopped'];
  failure?: string;
}

/** It goes on from what an `earlier` search of the same board found. */
export function started(seconds: number, earlier?: Search): Search {
  return { state: 'running', run: { seconds }, elapsed: 0, bound: earlier?.bound ?? 0, moves: earlier?.moves, zones: earlier?.zones };
}

/** An answer that is no shorter is not taken, since the visitor may be following this one. */
export function improved(search: Search, found: { moves?: AnyMove[]; edits?: AnyMove[]; zones?: Zone[]; lower_bound: number }): Search {
  const moves = found.edits ?? found.moves;
  const answer = moves && moves.length < (search.moves?.length ?? Infinity) ? { moves, zones: found.zones } : {};
  return { ...search, ...answer, bound: Math.max(search.bound, found.lower_bound) };
}

export function ended(search: Search, why: Pick<Search, 'proof' | 'stopped' | 'failure'>): Search {
  const unproved = why.failure !== undefined && !search.moves ? 'failed' : 'unproved';
  return { ...search, ...why, state: search.moves?.length === search.bound ? 'proved' : unproved };
}

export function concluded(search: Search, result: Result): Search {
  const last = ended(improved(search, result), { proof: result.proof, stopped: result.stopped });
  return result.status === 'infeasible' ? { ...last, state: 'impossible' } : last;
}
