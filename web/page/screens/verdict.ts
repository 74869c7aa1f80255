// What the page says of a rule, and of a search for the fewest moves.
import type { AnyMove } from '../../module/calls.js';
import { type Paints, paintsOf } from '../board/paints.js';
import { type Answer, isProved } from '../model/answer.js';
import { cornerAt, isStencil, problemOf } from '../model/games.js';
import { isSolved } from '../model/position.js';
import { colorAt, colorsOn, isDrawn, type Puzzle, startOf, turned } from '../model/puzzle.js';
import { metaOf } from '../model/record-meta.js';
import type { Search } from '../model/search.js';
import type { Heading } from '../ui/screen.js';
import { explained, say } from '../words/say.js';

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export const countWords = (puzzle: Puzzle, count: number): string => (isStencil(puzzle) ? say().edits(count) : say().moves(count));

export function moveWords(puzzle: Puzzle, move: AnyMove, index: number, paints: Paints): string {
  const t = say();
  return t.solve.step(index + 1, paints(move.color).name, 'vertex' in move ? t.vertex(String(move.vertex)) : t.place(turned(puzzle, move)));
}

export function startWords(puzzle: Puzzle): string {
  const t = say();
  const { record } = puzzle;
  const start = startOf(record);
  const corner = start && cornerAt(puzzle, start);
  if (corner) return t.corners[corner];
  return start ? t.place(turned(puzzle, start)) : record.origin === 'best' ? t.rule.best : t.vertex(String(record.origin));
}

export function goalWords(puzzle: Puzzle): string | undefined {
  const { rule } = say();
  const { target, only_target, mask, shape = 'Y' } = puzzle.record;
  if (isStencil(puzzle)) return mask ? rule.mask : rule.shapes[shape];
  return target === undefined ? undefined : (only_target ? rule.only : rule.endIn)(paintsOf(puzzle, [target])(target).name);
}

export function ruleWords(puzzle: Puzzle): string {
  const { rule } = say();
  const { origin = 'any' } = puzzle.record;
  if (isStencil(puzzle)) return dotted(goalWords(puzzle));
  return origin === 'any' ? dotted(rule.free, goalWords(puzzle) ?? rule.endInAny) : dotted(rule.from(startWords(puzzle)), goalWords(puzzle));
}

/** Why the rule does not fit the board, if it does not. */
export function faultOf(puzzle: Puzzle): string | undefined {
  const { record } = puzzle;
  if (!isDrawn(record)) return undefined;
  const start = startOf(record);
  if (colorsOn(record).length === 0) return say().solve.allWalls;
  if (start && colorAt(record, start) === undefined) return say().solve.startOnWall;
  try {
    isSolved(puzzle, record);
    return undefined;
  } catch (error) {
    return explained(error);
  }
}

export function parWords(answer: Answer | undefined): string | undefined {
  const { play, solve } = say();
  if (answer?.isImpossible) return solve.impossible;
  return answer?.moves && (isProved(answer) ? play.par : play.bestKnown)(answer.moves.length);
}

export const doubtWords = ({ doubtful }: Puzzle): string | false => doubtful.length > 0 && say().solve.doubts(doubtful.length);

/** Once the search has ruled out the par that the board came with. */
export function oldParWords({ record }: Puzzle, answer: Answer | undefined): string | false {
  const { par } = metaOf(record);
  return par !== undefined && answer?.moves !== undefined && (par < answer.bound || par > answer.moves.length) && say().solve.parWas(par);
}

/** How the answer stands to what the game allows, and to what a pasted test expects. */
function comparisons(puzzle: Puzzle, answer: Answer | undefined): (string | false)[] {
  const { solve } = say();
  const { limit, stated } = puzzle;
  const bound = answer?.bound ?? 0;
  const isOther = stated !== undefined && isProved(answer) && stated.count !== bound && stated.problem === problemOf(puzzle);
  return [limit !== undefined && (bound > limit ? solve.allowsOnly : solve.allows)(limit), isOther && solve.expects(stated.count), oldParWords(puzzle, answer)];
}

export function verdictOf(puzzle: Puzzle, search: Search<Answer>): Heading {
  const { solve } = say();
  const answer = search.found.value;
  const { moves, bound = 0 } = answer ?? {};
  const count = countWords(puzzle, moves?.length ?? 0);
  const isAsRead = puzzle.doubtful.length > 0;
  const terms = [doubtWords(puzzle), ...comparisons(puzzle, answer), ruleWords(puzzle)];
  if (answer?.isImpossible) return { title: isAsRead ? solve.impossibleAsRead : solve.impossible, subtitle: dotted(...terms), tone: 'bad' };
  if (isProved(answer)) return { title: (isAsRead ? solve.asRead : solve.proved)(count), subtitle: dotted(...terms), tone: isAsRead ? undefined : 'good' };
  const subtitle = dotted(bound > 0 && solve.atLeast(bound), ...terms);
  if (search.isRunning.value) return { title: moves ? solve.soFar(count) : solve.solving, subtitle, progress: moves ? bound / moves.length : true };
  return { title: moves ? solve.unproved(count) : solve.none, subtitle };
}
