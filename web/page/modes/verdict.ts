// What the page says about a rule and about a search. The library has the words for how one ends.
import type { Caption, Zone } from '../../module/types.js';
import { library } from '../library.js';
import { isStencil } from '../state/games.js';
import { doubtsOn, type Puzzle } from '../state/puzzle.js';
import { metaOf } from '../state/record-meta.js';
import type { Search } from '../state/search.js';
import { isSameProblem, type Work } from '../state/work.js';
import type { Status } from '../ui/status.js';
import { colorName, counted, sentence } from '../ui/words.js';

const MOST_TOLD_ZONES = 4;

export const nounOf = (puzzle: Puzzle) => (isStencil(puzzle) ? 'edit' : 'move');

/** The library does not know which doubts the visitor has settled. */
export const asRead = (verdict: string, puzzle: Puzzle) => verdict + (doubtsOn(puzzle).length > 0 ? ' for the board as read' : '');

function ruleCaption({ record, game }: Puzzle): Caption {
  const ran = isStencil({ game })
    ? library.run('stencil', { record }, { caption: true, count_only: true, time_limit: 0.05 })
    : library.run('replay', { record }, { caption: true, moves: [] });
  if (!ran.result.caption) throw new Error('the library gave no caption');
  return ran.result.caption;
}

export const ruleWords = (puzzle: Puzzle) => sentence(ruleCaption(puzzle).rule);

/** A search has no words of its own if it was stopped before its first report, or pieced together from two runs. */
export function captionOf({ puzzle, search: { state, moves, bound, caption } }: Work): Caption {
  if (caption) return { ...caption, verdict: asRead(caption.verdict, puzzle) };
  const proof = state === 'proved' ? 'proved the fewest' : `not proved the fewest (at least ${bound})`;
  const verdict = moves ? `${counted(moves.length, nounOf(puzzle))}, ${proof}` : state === 'impossible' ? 'Impossible' : 'No solution was found';
  return { ...ruleCaption(puzzle), verdict: asRead(verdict, puzzle), reason: '' };
}

export function parWords({ state, moves }: Search): string {
  if (state === 'impossible') return 'impossible';
  if (!moves) return 'par …';
  return `${state === 'proved' ? 'par' : 'best known'} ${moves.length}`;
}

/** "par was 6, now 5", once the search has ruled out the par that the board came with. */
export function changedParWords({ puzzle, search: { moves, bound, caption } }: Work): string | undefined {
  const { par: stated } = metaOf(puzzle.record);
  if (stated === undefined || !moves || (bound <= stated && stated <= moves.length)) return undefined;
  return caption?.remark;
}

export function withDoubts(status: Status, puzzle: Puzzle): Status {
  const count = doubtsOn(puzzle).length;
  if (count === 0) return status;
  return { action: 'check', ...status, detail: `${counted(count, 'cell')} marked in pink may be misread. ${status.detail}` };
}

function runningStatus({ puzzle, search: { moves, bound, elapsed } }: Work): Status {
  return {
    headline: moves ? `${counted(moves.length, nounOf(puzzle))} so far…` : 'Solving…',
    detail: moves ? `It takes at least ${bound}. Looking for fewer, or a proof (${elapsed}\u00a0s).` : '',
    action: 'stop',
    progress: moves ? bound / Math.max(1, moves.length) : 0,
  };
}

function zoneWords({ name, color, cells, count }: Zone): string {
  return sentence(`${name} takes ${colorName(color)}, which keeps ${cells - count} of its ${counted(cells, 'cell')}`);
}

/** How the answer stands to what the game allows, to what a pasted test expects, and to the board's own par. */
function comparisons(work: Work): string[] {
  const { puzzle, search: { state, moves, bound } } = work;
  const { limit = Infinity, stated } = puzzle;
  const words = [];
  if (bound > limit) words.push(`The game allows only ${limit}: check the board and the rule.`);
  else if (puzzle.limit !== undefined && moves) words.push(`The game allows ${limit}.`);
  if (state === 'proved' && stated && isSameProblem(stated, puzzle) && stated.count !== bound) words.push(`The pasted text expects ${stated.count}.`);
  const changed = changedParWords(work);
  return changed ? [...words, sentence(changed)] : words;
}

function endedStatus(work: Work): Status {
  const { state, stopped, failure = '', zones = [] } = work.search;
  if (state === 'failed') return { headline: 'This cannot be solved as it is', detail: sentence(failure), tone: 'bad' };
  const caption = captionOf(work);
  const [headline, reason, rule] = [caption.verdict, sentence(caption.reason), sentence(caption.rule)];
  if (state === 'impossible') return { headline, detail: `${rule} ${reason}`, tone: 'bad' };
  if (state !== 'proved') return { headline, detail: [stopped ? reason : sentence(failure), rule, ...comparisons(work)].join(' ') };
  const why = zones.length > 0 && zones.length <= MOST_TOLD_ZONES ? zones.map(zoneWords) : [reason];
  return { headline, detail: [rule, ...why, ...comparisons(work)].join(' '), tone: doubtsOn(work.puzzle).length > 0 ? undefined : 'good' };
}

export function verdictOf(work: Work): Status {
  return withDoubts(work.search.state === 'running' ? runningStatus(work) : endedStatus(work), work.puzzle);
}
