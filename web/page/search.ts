import type { AnyMove, BoardRecord, Results } from '../module/calls.js';
import type { Progress } from '../module/types.js';
import { isStencil } from './games.js';
import { runInWorker } from './library.js';
import { isAbort, messageOf } from './notice.js';
import type { Puzzle } from './puzzle.js';

// A phone's browser ends a page that takes much more.
const MEMORY_LIMIT = (matchMedia('(pointer: coarse)').matches ? 384 : 1024) * 2 ** 20;
const FIRST_LOOK_SECONDS = 0.3;

type Result = Results['flood' | 'stencil'];

/** The solving of one board, which keeps its best answer and its best bound however it ends. */
export class Search {
  state: 'running' | 'proved' | 'impossible' | 'unproved' | 'failed' = 'running';
  moves: AnyMove[] | undefined;
  bound = 0;
  seconds = 0;
  proof: Result['proof'] | undefined;
  stopped: Result['stopped'];
  failure = '';
  readonly record: BoardRecord;
  readonly isStencil: boolean;
  readonly #onChange: () => void;
  #running = new AbortController();

  constructor(puzzle: Puzzle, onChange: () => void) {
    this.record = puzzle.record;
    this.isStencil = isStencil(puzzle.game);
    this.#onChange = onChange;
  }

  get noun(): string {
    return this.isStencil ? 'edit' : 'move';
  }

  /** `seconds` is 0 for no limit. */
  async run(seconds: number): Promise<void> {
    this.state = 'running';
    this.seconds = 0;
    this.#running = new AbortController();
    try {
      this.#conclude(await this.#solve({ time_limit: seconds, memory_limit: MEMORY_LIMIT }));
    } catch (error) {
      this.stopped = isAbort(error) ? 'interrupt' : undefined;
      this.failure = isAbort(error) ? '' : messageOf(error);
      this.proof = undefined;
      this.state = this.moves || isAbort(error) ? 'unproved' : 'failed';
    }
    if (this.moves?.length === this.bound) this.state = 'proved';
    this.#onChange();
  }

  stop(): void {
    this.#running.abort();
  }

  async #solve(limits: object): Promise<Result> {
    const { signal } = this.#running;
    const input = { record: this.record };
    const watch = (progress: Progress<AnyMove>) => {
      this.#improve(progress.moves, progress.lower_bound);
      this.seconds = progress.seconds;
      this.#onChange();
    };
    if (!this.isStencil) return runInWorker('flood', input, limits, signal, watch);
    // A stencil's progress holds no edits, so a short solve comes first, to have an answer to keep.
    const first = await runInWorker('stencil', input, { ...limits, time_limit: FIRST_LOOK_SECONDS }, signal);
    if (!first.stopped) return first;
    this.#improve(first.edits, first.lower_bound);
    return runInWorker('stencil', input, limits, signal, watch);
  }

  // An answer that is no shorter is not taken, since the visitor may be following this one.
  #improve(moves: AnyMove[] | undefined, bound: number): void {
    if (moves && moves.length < (this.moves?.length ?? Infinity)) this.moves = moves;
    this.bound = Math.max(this.bound, bound);
  }

  #conclude(result: Result): void {
    this.#improve('edits' in result ? result.edits : 'moves' in result ? result.moves : undefined, result.lower_bound);
    this.proof = result.proof;
    this.stopped = result.stopped;
    this.state = result.status === 'infeasible' ? 'impossible' : 'unproved';
  }
}
