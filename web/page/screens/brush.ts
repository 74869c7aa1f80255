// What the check of a picture and the designer's screen share: a brush, and undo.
import { useState } from 'preact/hooks';
import type { Cell } from '../../module/calls.js';
import { painted } from '../model/painting.js';
import { placeOf, type Puzzle, sameColor, sizeOf } from '../model/puzzle.js';
import { change, redo, undo } from '../shelf/changes.js';
import type { Entry } from '../shelf/entry.js';
import { useKeys } from '../ui/keys.js';
import { notify } from '../ui/notice.js';
import { say } from '../words/say.js';

/** None is armed until the visitor picks one. `reach` gives the cells that a touch of some cells paints. */
export function useBrush(entry: Entry, reach = (cells: number[]) => cells) {
  const { puzzle, question } = entry.work;
  const [picked, pick] = useState<Cell>();
  const brush = picked === null ? null : puzzle.palette.find((color) => sameColor(color, picked));
  useKeys({ 'Ctrl+z': () => undo(entry), 'Ctrl+y': () => redo(entry), 'Ctrl+Shift+z': () => redo(entry) });

  const brushed = (cells: number[], color: Cell): Puzzle => {
    const size = sizeOf(puzzle.record);
    return painted(puzzle, reach(cells).map((cell) => ({ ...placeOf(size, cell), color })));
  };
  const paint = (cells: number[], color = brush) => {
    if (color === undefined) notify(say().check.pickFirst);
    else change(entry, brushed(cells, color), question);
  };
  const onKey = (key: string, cell: number) => {
    const color = ['Delete', 'Backspace', '.'].includes(key) ? null : puzzle.palette[Number(key) - 1];
    if (color === undefined) return false;
    pick(color);
    paint([cell], color);
    return true;
  };
  return { brush, pick, brushed, paint, onKey };
}
