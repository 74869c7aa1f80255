// What the page says to someone who plays a board against its par.
import type { Search } from '../state/search.js';
import { isStencil } from '../state/games.js';
import type { Work } from '../state/work.js';
import type { Status } from '../ui/status.js';
import { colorName, counted } from '../ui/words.js';
import { nounOf, parWords, ruleWords, verdictOf, withDoubts } from './verdict.js';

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

function mistakeWords(played: number, mistake: NonNullable<Work['mistake']>): string {
  const { move, better, left, lost, judgment = 'a mistake' } = mistake;
  const toGo = left === undefined || lost === undefined ? '' : `: ${left + 1 - lost} to go`;
  return `Move ${played + 1}, ${colorName(move.color)}: ${judgment}. Play ${colorName(better?.color ?? '')} at the mark instead${toGo}.`;
}

function solvedStatus({ puzzle, moves: { length: played }, search: par }: Work): Status {
  const headline = `Solved in ${counted(played, nounOf(puzzle))}`;
  if (played > (puzzle.limit ?? Infinity)) return { headline, detail: `The game allows only ${puzzle.limit ?? 0}. Restart to try again.` };
  const best = par.moves?.length ?? Infinity;
  if (played === par.bound) return { headline: `${headline}!`, detail: 'That is par: no one can do better.', tone: 'good' };
  const advice = isStencil(puzzle) ? 'Restart to try again.' : 'Review shows where you lost time.';
  if (par.state === 'proved') return { headline, detail: `That is ${played - best} over ${parWords(par)}. ${advice}` };
  if (played > best) return { headline, detail: `The best known is ${best}.` };
  return { headline, detail: 'The solver has found nothing shorter.', tone: 'good' };
}

function runningStatus({ puzzle, moves: { length: played }, hint, mistake, search: par }: Work, hasOrigin: boolean): Status {
  const { limit } = puzzle;
  const count = limit === undefined ? counted(played, nounOf(puzzle)) : `${played} of ${counted(limit, nounOf(puzzle))}`;
  const headline = `${count} · ${parWords(par)}`;
  if (hint) return { headline, detail: hintWords(played, hint, par) };
  if (mistake) return { headline, detail: mistakeWords(played, mistake) };
  if (played >= (limit ?? Infinity)) return { headline, detail: 'Out of moves. Review them, take some back, or play on.', tone: 'bad' };
  return { headline, detail: `${ruleWords(puzzle)} ${hasOrigin ? 'Tap the color to take next.' : 'Pick a color, then tap the board.'}` };
}

export function playStatus(work: Work, isOver: boolean, hasOrigin: boolean): Status {
  if (work.search.state === 'impossible' || work.search.state === 'failed') return verdictOf(work);
  return withDoubts(isOver ? solvedStatus(work) : runningStatus(work, hasOrigin), work.puzzle);
}
