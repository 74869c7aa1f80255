// What to draw of a position: the next move, the zones, the start and the doubts.
import type { Move } from '../../module/types.js';
import { library } from '../library.js';
import { isStencil } from '../state/games.js';
import { cellOf, doubtsOn, type Drawn, fixedOrigin, type Puzzle } from '../state/puzzle.js';
import type { Scene } from './board-view.js';
import type { Paints } from './paints.js';

const MOST_MARKS = 500;

/** All the zones of a stencil but the last, whose border the others draw. None if its shape does not fit. */
function zonesOf({ record }: Puzzle): number[][] {
  const zones: number[][] = [];
  try {
    library.call('zones', { record }).forEach((zone, cell) => (zones[zone] ??= []).push(cell));
  } catch {
    return []; // The solution says why.
  }
  return zones.slice(0, -1).filter(Boolean);
}

/** A position with the first of the `coming` moves marked; and for a stencil, the others too. */
export function sceneOf(puzzle: Puzzle, record: Drawn, paints: Paints, coming: readonly Move[] = []): Scene {
  const scene = { record, paints, doubtful: doubtsOn(puzzle) };
  const [move] = coming;
  if (isStencil(puzzle)) {
    const marks = coming
      .slice(0, MOST_MARKS)
      .map((edit) => ({ cell: cellOf(record, edit), paint: paints(edit.color), isInCorner: true, isLater: edit !== move }));
    return { ...scene, outlined: zonesOf(puzzle), marks, ringed: marks[0]?.cell };
  }
  const origin = fixedOrigin(record);
  if (!move) return { ...scene, ringed: origin && cellOf(record, origin) };
  const { deepest, cells } = library.call('region', { record: { ...record, moves: [move] } });
  const cell = record.origin === undefined || record.origin === 'any' ? deepest : cellOf(record, move);
  return { ...scene, outlined: [cells], marks: [{ cell, paint: paints(move.color) }] };
}
