// What the page says about a rule and about a search.
import { isStencil } from './games.js';
import { fixedOrigin, type Puzzle } from './puzzle.js';
import type { Search } from './search.js';
import type { Status } from './status.js';
import { colorName, counted, placeName, sentence } from './words.js';

const ZONES = {
  Y: 'the Y and the rest',
  X: 'the X and the rest',
  checker: 'the two sets of checker squares',
  rows: 'the rows',
  columns: 'the columns',
};

const STOPS = {
  time: 'Out of time',
  memory: 'Out of memory',
  interrupt: 'Stopped',
  max_moves: 'Stopped',
  size: 'Too many regions to search on',
};

function originWords({ record }: Puzzle): string {
  const place = fixedOrigin(record);
  if (place) return place.row + place.col === 0 ? 'from the top left' : `from ${placeName(place)}`;
  if (typeof record.origin === 'number') return `from vertex ${record.origin}`;
  return record.origin === 'best' ? 'from any one cell' : 'any region';
}

export function ruleWords(puzzle: Puzzle): string {
  const { target, mask, shape = 'Y', differ } = puzzle.record;
  if (!isStencil(puzzle.game)) {
    return `Fill ${originWords(puzzle)} until all is ${target === undefined ? 'one color' : colorName(target)}.`;
  }
  const apart = differ === 'touching' ? 'a color unlike their neighbors’' : 'a color of their own';
  return `Change cells until ${mask ? 'the zones' : ZONES[shape]} each have ${apart}.`;
}

function proofWords({ proof, bound, isStencil, record }: Search): string {
  if (bound === 0) return '';
  if (isStencil) return 'No other colors keep more cells.';
  if (proof === 'colors') return `Each color but the ${record.target === undefined ? 'last' : 'target'} needs a move.`;
  return proof === 'distance' ? `Regions lie too far apart for ${bound - 1}.` : `The search ruled out ${bound - 1}.`;
}

function unprovedStatus(search: Search, rule: string): Status {
  const { moves, bound, noun, stopped, failure } = search;
  return {
    headline: moves ? `${counted(moves.length, noun)}, not proved` : 'No answer yet',
    detail: `${stopped ? `${STOPS[stopped]}.` : sentence(failure)} It takes at least ${bound}. ${rule}`,
    action: stopped === 'memory' || stopped === 'size' ? undefined : 'resume',
  };
}

function runningStatus({ moves, bound, noun, seconds }: Search): Status {
  return {
    headline: moves ? `${counted(moves.length, noun)} so far…` : 'Solving…',
    detail: moves ? `It takes at least ${bound}. Looking for fewer, or a proof (${Math.floor(seconds)}\u00a0s).` : '',
    action: 'stop',
    progress: moves ? bound / Math.max(1, moves.length) : 0,
  };
}

export function verdictOf(search: Search, puzzle: Puzzle): Status {
  const rule = ruleWords(puzzle);
  switch (search.state) {
    case 'running':
      return runningStatus(search);
    case 'unproved':
      return unprovedStatus(search, rule);
    case 'failed':
      return { headline: 'This cannot be solved as it is', detail: sentence(search.failure), tone: 'bad' };
    case 'impossible': {
      const cause = search.isStencil ? 'The palette cannot keep the zones apart.' : 'Some islands are out of reach.';
      return { headline: 'Impossible, proved', detail: `${rule} ${cause}`, tone: 'bad' };
    }
    case 'proved': {
      const headline = search.bound > 0 ? `${counted(search.bound, search.noun)}, proved the fewest` : 'Already solved';
      return { headline, detail: `${rule} ${proofWords(search)}`, tone: 'good' };
    }
  }
}
