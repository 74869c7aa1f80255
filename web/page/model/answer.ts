import type { AnyMove, Results } from '../../module/calls.js';
import type { Zone } from '../../module/types.js';

type Result = Results['flood' | 'stencil'];

/** The best moves and the best bound that the searches of one problem have found. */
export interface Answer {
  moves?: readonly AnyMove[];
  zones?: Zone[];
  bound: number;
  /** What stands behind the bound. */
  proof?: Result['proof'];
  isImpossible?: boolean;
  stopped?: Result['stopped'];
}

export const isProved = (answer?: Answer): boolean => (answer ? answer.bound === answer.moves?.length : false);
export const parOf = (answer?: Answer): number | undefined => (isProved(answer) ? answer?.bound : undefined);

/** Moves that are no fewer are not taken, since the visitor may be following the `known` ones. */
export function improved(known: Answer | undefined, result: Result): Answer {
  const found = 'edits' in result ? { moves: result.edits, zones: result.zones } : 'moves' in result && { moves: result.moves };
  const isShorter = (result.count ?? Infinity) < (known?.moves?.length ?? Infinity);
  const { bound, proof } = known && known.bound > result.lower_bound ? known : { bound: result.lower_bound, proof: result.proof };
  return { ...known, ...(isShorter && found), bound, proof, isImpossible: result.status === 'infeasible', stopped: result.stopped };
}
