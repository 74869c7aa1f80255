// The rating's figures, which Edit shows under the par.
import { TABLES } from '../library.js';
import { dueRun, isRated } from '../state/rating.js';
import type { Work } from '../state/work.js';
import type { Status } from '../ui/status.js';

export function figuresOf(work: Work): Status['figures'] {
  if (!isRated(work)) return undefined;
  const { regions, openings, first_moves, solutions, greedy, summary = '' } = work.rating?.found ?? {};
  const isBusy = work.search.state === 'running' || dueRun(work) !== undefined;
  const shown = (figure: number | undefined, suffix = '') => (figure === undefined ? (isBusy ? '…' : '–') : `${figure}${suffix}`);
  const values = {
    regions: shown(regions),
    openings: shown(openings, ` of ${first_moves ?? 0}`),
    solutions: shown(solutions, solutions === TABLES.mostSolutions ? '+' : ''),
    greedy: shown(greedy),
  };
  return { values, summary, isBusy };
}
