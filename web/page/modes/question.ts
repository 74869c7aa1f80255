// Where the rule would be a guess, this asks for it, in place of an answer.
import { showPuzzle } from '../board/stage.js';
import { choose, targetSwatches } from '../dialogs/rule.js';
import { couldBeLetter } from '../sources/opening.js';
import { cornerAt, cornerOf, CORNERS, gameNamed, isStencil } from '../state/games.js';
import { colorAt, fixedOrigin, isDrawn, type Place, placeOf, type Puzzle, withRecord } from '../state/puzzle.js';
import { store } from '../state/store.js';
import type { Question } from '../state/work.js';
import { element } from '../ui/dom.js';
import { showStatus } from '../ui/status.js';
import { showSwatches, type Swatch } from '../ui/swatches.js';
import { capitalized } from '../ui/words.js';
import type { Mode } from './mode.js';

interface Asked {
  headline: string;
  detail: string;
  answers: Swatch[];
}

const answer = (text: string, pick: () => void): Swatch => ({ label: text, text, pick });

function askRule(puzzle: Puzzle): Asked {
  const likely = gameNamed(puzzle.game);
  const freeGame = likely.fromCorner || isStencil(puzzle) ? 'kami' : likely.name;
  const answers = [
    answer('Any region', () => store.commit(choose(freeGame))),
    answer('From a corner', () => store.commit({ ...choose('flood-it'), question: isDrawn(puzzle.record) ? 'start' : undefined })),
  ];
  const letter = answer('Write the letter Y', () => store.commit(choose('letter-y')));
  if (isStencil(puzzle)) {
    return { headline: 'Is this LeetCode’s letter Y?', detail: 'Or do you tap any region, or choose colors from a corner?', answers: [letter, ...answers] };
  }
  return {
    headline: 'Do you tap any region, or choose colors from a corner?',
    detail: 'Any region in KAMI and Overflowing Palette; a corner in Flood-It.',
    answers: couldBeLetter(puzzle.record) && !puzzle.photo ? [...answers, letter] : answers,
  };
}

function startAt(place: Place): void {
  const { puzzle } = store;
  if (colorAt(puzzle.record, place) === undefined) return;
  // Undo is to bring back the rule that there was, and not this question.
  store.update({ choice: { game: puzzle.game, corner: cornerAt(puzzle.record, place) }, work: { ...store.work, question: undefined } });
  if (String(puzzle.record.origin) !== String([place.row, place.col])) store.change(withRecord(puzzle, { origin: [place.row, place.col] }));
}

function askStart({ record }: Puzzle): Asked {
  const origin = fixedOrigin(record);
  const answers = CORNERS.flatMap((corner) => {
    const [row, col] = cornerOf(record, corner);
    const isChosen = origin && cornerAt(record, origin) === corner;
    return colorAt(record, { row, col }) === undefined ? [] : { ...answer(capitalized(corner), () => startAt({ row, col })), isChosen };
  });
  return { headline: 'Where do you start?', detail: 'Pick a corner, or tap any cell.', answers };
}

const QUESTIONS: Record<Question, (puzzle: Puzzle) => Asked> = {
  rule: askRule,
  start: askStart,
  target: (puzzle) => ({ headline: 'Which color must the board end in?', detail: 'The level names it.', answers: targetSwatches(puzzle) }),
};

export const questionMode: Mode = {
  controls: 'question',
  render() {
    const { puzzle, question = 'rule' } = store.work;
    const { answers, ...status } = QUESTIONS[question](puzzle);
    showStatus(status);
    showPuzzle(puzzle);
    element('answers').dataset.question = question;
    showSwatches(element('answers'), answers);
  },
  tap(cell) {
    if (store.work.question === 'start') startAt(placeOf(store.puzzle.record, cell));
  },
  press: () => false,
};
