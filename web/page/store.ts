// What the page is showing, and the way back to what it showed before.
import type { Game } from '../module/calls.js';
import { EXAMPLE } from './example.js';
import type { Puzzle } from './puzzle.js';

export type ModeName = 'edit' | 'solution' | 'play';

const MOST_UNDOS = 200;

class Store {
  puzzle = EXAMPLE;
  mode: ModeName = 'solution';
  /** Set once the visitor picks a game, which then wins over the page's guesses. */
  pickedGame: Game | undefined;
  #past: Puzzle[] = [];
  #future: Puzzle[] = [];
  readonly #listeners: (() => void)[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  listen(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Shows a puzzle as a step that can be undone. */
  commit(puzzle: Puzzle, mode = this.mode): void {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.puzzle];
    this.#future = [];
    this.amend(puzzle, mode);
  }

  /** Shows a puzzle as part of the last step. */
  amend(puzzle: Puzzle, mode = this.mode): void {
    this.puzzle = puzzle;
    this.mode = mode;
    for (const listener of this.#listeners) listener();
  }

  switchTo(mode: ModeName): void {
    this.amend(this.puzzle, mode);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Puzzle[], to: Puzzle[]): void {
    const puzzle = from.pop();
    if (!puzzle) return;
    to.push(this.puzzle);
    this.amend(puzzle);
  }
}

export const store = new Store();
