import type { AnyMove, Results } from '../../module/calls.js';
import type { Caption, Zone } from '../../module/types.js';

export type Result = Results['flood' | 'stencil'];

/** The solving of one board, which keeps its best answer and its best bound however it ends. */
export interface Search {
  state: 'running' | 'proved' | 'impossible' | 'unproved' | 'failed';
  /** Each run has an object of its own. `seconds` is 0 for no limit. */
  run: { seconds: number };
  elapsed: number;
  bound: number;
  moves?: readonly AnyMove[];
  zones?: Zone[];
  /** The words for `moves` and `bound`, once the library has sent any. */
  caption?: Caption;
  stopped?: Result['stopped'];
  failure?: string;
}

/** It goes on from what an `earlier` search of the same board found. */
export function started(seconds: number, earlier?: Search): Search {
  const { bound = 0, moves, zones, caption } = earlier ?? {};
  return { state: 'running', run: { seconds }, elapsed: 0, bound, moves, zones, caption };
}

/** An answer that is no shorter is not taken, since the visitor may be following this one. */
export function improved(search: Search, found: Result): Search {
  const answer = 'edits' in found ? { moves: found.edits, zones: found.zones } : 'moves' in found ? { moves: found.moves } : {};
  const [count, known] = [found.count ?? Infinity, search.moves?.length ?? Infinity];
  const bound = Math.max(search.bound, found.lower_bound);
  // Words are of one reply, so none fit a count from one run and a bound from another.
  const isAsBefore = count >= known && bound === search.bound;
  const caption = count <= known && found.lower_bound === bound ? found.caption : isAsBefore ? search.caption : undefined;
  return { ...search, ...(count < known && answer), bound, caption };
}

export function ended(search: Search, why: Pick<Search, 'stopped' | 'failure'>): Search {
  const unproved = why.failure !== undefined && !search.moves ? 'failed' : 'unproved';
  return { ...search, ...why, state: search.moves?.length === search.bound ? 'proved' : unproved };
}

export function concluded(search: Search, result: Result): Search {
  const last = ended(improved(search, result), { stopped: result.stopped });
  return result.status === 'infeasible' ? { ...last, state: 'impossible' } : last;
}
