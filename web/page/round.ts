import type { Color, Move } from '../module/types.js';
import { isStencil } from './games.js';
import { type DrawnPuzzle, isSolved, positionAfter } from './position.js';
import { type Drawn, fixedOrigin, placeOf, sameColor } from './puzzle.js';
import { Search } from './search.js';

const HINT_SECONDS = 3;

/** One attempt at a puzzle. Making one throws if the rule does not fit the board. */
export class Round {
  moves: readonly Move[] = [];
  position: Drawn;
  isSolved: boolean;
  /** From the current position. */
  hint: Search | undefined;

  constructor(readonly puzzle: DrawnPuzzle) {
    this.position = puzzle.record;
    this.isSolved = isSolved(puzzle, this.position);
  }

  /** Set if there is only a color to choose. */
  get origin(): { row: number; col: number } | undefined {
    return isStencil(this.puzzle.game) ? undefined : fixedOrigin(this.position);
  }

  colorAt(cell: number): Color | undefined {
    const { row, col } = placeOf(this.position, cell);
    return this.position.grid[row]?.[col] ?? undefined;
  }

  /** A move that would change nothing is not counted. Returns whether it was made. */
  play(move: Move): boolean {
    const color = this.position.grid[move.row]?.[move.col] ?? null;
    if (this.isSolved || color === null || sameColor(color, move.color)) return false;
    this.#replay([...this.moves, move]);
    return true;
  }

  keepFirst(count: number): void {
    this.#replay(this.moves.slice(0, Math.max(0, count)));
  }

  askHint(onFound: () => void): void {
    const hint = new Search({ ...this.puzzle, record: this.position }, () => {
      if (this.hint === hint && hint.state !== 'running') onFound();
    });
    this.hint?.stop();
    this.hint = hint;
    void hint.run(HINT_SECONDS);
  }

  #replay(moves: readonly Move[]): void {
    this.position = positionAfter(this.puzzle, moves);
    this.isSolved = isSolved(this.puzzle, this.position);
    this.moves = moves;
    this.hint?.stop();
    this.hint = undefined;
  }
}
