// What the page says about a rule and about a search. The library has the words for how one ends.
import type { Saved } from '../module/calls.js';
import { library } from './library.js';
import type { Puzzle } from './puzzle.js';
import type { Search } from './search.js';
import type { Status } from './status.js';
import { counted, sentence } from './words.js';

/** The search as the command's own result, however it ended. */
export function savedOf(search: Search, { game, doubtful = [] }: Puzzle): Saved {
  const { record, state, moves, bound, proof, stopped } = search;
  const answered = state === 'proved' ? 'optimal' : 'feasible';
  const status = state === 'impossible' ? 'infeasible' : moves ? answered : 'unknown';
  const answer = moves && { count: moves.length, [search.isStencil ? 'edits' : 'moves']: moves };
  return { command: game.command, record, doubtful, result: { status, lower_bound: bound, proof, stopped, ...answer } };
}

export function ruleWords({ game, record }: Puzzle): string {
  return library.call('caption', { command: game.command, record, doubtful: [], result: {} }).rule;
}

function runningStatus({ moves, bound, noun, seconds }: Search): Status {
  return {
    headline: moves ? `${counted(moves.length, noun)} so far…` : 'Solving…',
    detail: moves ? `It takes at least ${bound}. Looking for fewer, or a proof (${Math.floor(seconds)}\u00a0s).` : '',
    action: 'stop',
    progress: moves ? bound / Math.max(1, moves.length) : 0,
  };
}

function statedWords({ stated, record, game }: Puzzle, count: number): string {
  const differs = stated?.record === record && stated.game === game && typeof stated.answer === 'number' && stated.answer !== count;
  return differs ? ` The pasted text expects ${String(stated.answer)}.` : '';
}

export function verdictOf(search: Search, puzzle: Puzzle): Status {
  const { state, stopped, failure, proof, bound } = search;
  if (state === 'running') return runningStatus(search);
  if (state === 'failed') return { headline: 'This cannot be solved as it is', detail: sentence(failure), tone: 'bad' };
  const { verdict: headline, reason, rule } = library.call('caption', savedOf(search, puzzle));
  if (state === 'impossible') return { headline, detail: `${rule} ${reason}`, tone: 'bad' };
  // A search that was stopped just as its bounds met has not said why they do.
  if (state === 'proved') return { headline, detail: `${rule} ${proof ? reason : ''}${statedWords(puzzle, bound)}`, tone: 'good' };
  const action = stopped === 'memory' || stopped === 'size' ? undefined : 'resume';
  return { headline, detail: `${stopped ? reason : sentence(failure)} ${rule}`, action };
}
