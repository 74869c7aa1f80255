// The page's one state. All that is shown comes from it, and it is plain data, which device.ts keeps.
import type { Box, Cell } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { EXAMPLE } from './example.js';
import type { Choice } from './games.js';
import type { Picture, Puzzle } from './puzzle.js';
import { cellCountOf, filesOf, lossOf, withPuzzle, type Work, workOn, type Zoom } from './work.js';

export interface State {
  /** Of its entry in the browser's history. Each board that arrives has a new one. */
  id: string;
  work: Work;
  past: readonly Work[];
  future: readonly Work[];
  /** `undoTo` is the work that was set aside, if the notice tells of some. */
  notice?: { lines: readonly string[]; undoTo?: Work };
  dialog?: { name: string; error?: string };
  /** What the dialogs' fields hold, by id. */
  fields: Record<string, string | boolean | undefined>;
  cropping?: { picture: Picture; box?: Box; zoom?: Zoom };
  /** The color that Recolor is to replace. */
  recolored?: Color;
  brush?: Cell;
  pot?: Color;
  /** For boards that do not show their game. */
  choice?: Choice;
}

const MOST_UNDOS = 200;
const MOST_PAST_CELLS = 2_000_000;
const MOST_PAST_FILES = 10;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** The last step is kept whatever its size. */
function recent(past: readonly Work[]): Work[] {
  const files = new Set<string>();
  let cells = 0;
  const dropped = past.findLastIndex((work) => {
    for (const file of filesOf(work)) files.add(file);
    return (cells += cellCountOf(work)) > MOST_PAST_CELLS || files.size > MOST_PAST_FILES;
  });
  return past.slice(Math.min(dropped + 1, past.length - 1)).slice(-MOST_UNDOS);
}

class Store {
  state: State = { id: newId(), work: workOn(EXAMPLE, 'solution'), past: [], future: [], fields: {} };
  readonly #listeners: ((isPreview: boolean) => void)[] = [];

  get work(): Work {
    return this.state.work;
  }

  get puzzle(): Puzzle {
    return this.state.work.puzzle;
  }

  listen(listener: (isPreview: boolean) => void): void {
    this.#listeners.push(listener);
  }

  replace(state: State, isPreview = false): void {
    this.state = state;
    for (const listener of this.#listeners) listener(isPreview);
  }

  update(changes: Partial<State>): void {
    this.replace({ ...this.state, ...changes });
  }

  /** A change that discards nothing. */
  amend(changes: Partial<Work>): void {
    this.update({ work: { ...this.work, ...changes } });
  }

  /** The same, for one that comes too often to save, and is followed by one that is saved. */
  preview(changes: Partial<Work>): void {
    this.replace({ ...this.state, work: { ...this.work, ...changes } }, true);
  }

  /** A step that can be undone. The notice says so if it discards work. */
  commit(work: Work): void {
    this.update(this.#stepTo(work, lossOf(this.work, work)));
  }

  change(puzzle: Puzzle): void {
    this.commit(withPuzzle(this.work, puzzle));
  }

  /** Another board takes the place of this one, which Undo and the browser's Back return to. */
  arrive(work: Work, notes: readonly string[] = []): void {
    const loss = lossOf(this.work, work) ?? (this.puzzle.isStock ? undefined : 'your last board');
    this.update({ dialog: undefined, notice: undefined });
    const step = loss ? this.#stepTo(work, loss, notes) : { work, future: [], notice: { lines: notes } };
    this.update({ ...step, id: newId() });
  }

  notify(...lines: string[]): void {
    this.update({ notice: { lines } });
  }

  /** Stays in this mode, unless it is told which step to go back `to`. */
  undo(to?: Work): void {
    const { past, future } = this.state;
    const index = to ? past.lastIndexOf(to) : past.length - 1;
    const work = past[index];
    if (!work) return;
    const undone = [...past.slice(index + 1), this.work];
    this.#travel(work, (to ?? this.work).mode, past.slice(0, index), [...undone, ...future]);
  }

  redo(): void {
    const [work, ...future] = this.state.future;
    if (work) this.#travel(work, this.work.mode, [...this.state.past, this.work], future);
  }

  #stepTo(work: Work, loss: string | undefined, notes: readonly string[] = []): Partial<State> {
    const notice = loss ? { lines: [...notes, `${loss} is set aside`], undoTo: this.work } : this.state.notice;
    return { work, past: recent([...this.state.past, this.work]), future: [], notice };
  }

  #travel(work: Work, mode: Work['mode'], past: readonly Work[], future: readonly Work[]): void {
    this.update({ work: { ...work, mode }, past, future, notice: undefined });
  }
}

export const store = new Store();
