// What the page says to someone who plays a board against its par.
import type { Round } from './round.js';
import type { Search } from './search.js';
import type { Status } from './status.js';
import { ruleWords, verdictOf } from './verdict.js';
import { colorName, counted } from './words.js';

function parWords({ state, moves }: Search): string {
  if (!moves) return 'par …';
  return `${state === 'proved' ? 'par' : 'best known'} ${moves.length}`;
}

function hintWords(played: number, hint: Search, par: Search): string {
  if (hint.state === 'running') return 'Looking for a hint…';
  const [move] = hint.moves ?? [];
  if (!hint.moves || !move) return 'No way on was found from here.';
  const left = hint.moves.length;
  const advice = `Play ${colorName(move.color)} at the mark: ${left} to go`;
  if (hint.state !== 'proved') return `${advice}, or maybe fewer.`;
  if (par.state !== 'proved') return `${advice}.`;
  const over = played + left - par.bound;
  return `${advice}, which ${over > 0 ? `is ${over} over` : 'makes'} par.`;
}

function solvedStatus(played: number, par: Search): Status {
  const headline = `Solved in ${counted(played, par.noun)}`;
  const best = par.moves?.length ?? Infinity;
  if (played === par.bound) return { headline: `${headline}!`, detail: 'That is par: no one can do better.', tone: 'good' };
  if (par.state === 'proved') return { headline, detail: `That is ${played - best} over ${parWords(par)}. Restart to try again.` };
  if (played > best) return { headline, detail: `The best known is ${best}.` };
  return { headline, detail: 'The solver has found nothing shorter.', tone: 'good' };
}

export function playStatus({ puzzle, moves, hint, origin, isSolved }: Round, par: Search): Status {
  if (par.state === 'impossible' || par.state === 'failed') return verdictOf(par, puzzle);
  if (isSolved) return solvedStatus(moves.length, par);
  const how = origin ? 'Tap the color to take next.' : 'Pick a color, then tap the board.';
  return {
    headline: `${counted(moves.length, par.noun)} · ${parWords(par)}`,
    detail: hint ? hintWords(moves.length, hint, par) : `${ruleWords(puzzle)} ${how}`,
  };
}
