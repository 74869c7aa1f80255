import type { AnyMove } from '../../module/calls.js';
import { Board } from '../board/board.js';
import { paintsOf } from '../board/paints.js';
import { sceneOf } from '../board/scene.js';
import { isDrawn, MOST_DRAWN_SIDE, type Puzzle } from '../model/puzzle.js';
import { say } from '../words/say.js';
import { moveWords } from './verdict.js';

const MOST_LISTED = 5000;

/** A board with no move marked; or, in place of one that cannot be drawn, a list of its moves. */
export function Still({ puzzle, moves = [] }: { puzzle: Puzzle; moves?: readonly AnyMove[] }) {
  const t = say();
  const { record } = puzzle;
  if (isDrawn(record)) return <Board scene={sceneOf(puzzle, record)} />;
  const listed = moves.slice(0, MOST_LISTED);
  const paints = paintsOf(puzzle, listed.map(({ color }) => color));
  return (
    <div class="listing">
      <p>{record.grid ? t.board.tooLarge(MOST_DRAWN_SIDE) : t.board.graph} {moves.length > MOST_LISTED && t.board.firstMoves(MOST_LISTED)}</p>
      <ul tabIndex={0} aria-label={t.solve.steps}>{listed.map((move, index) => <li>{moveWords(puzzle, move, index, paints)}</li>)}</ul>
    </div>
  );
}
