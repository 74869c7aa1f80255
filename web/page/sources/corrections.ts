// Carries the visitor's work over to a new reading of the same picture, whose cells and colors may differ.
import type { Cell } from '../../module/calls.js';
import { Geometry } from '../board/geometry.js';
import { cornerAt, lacksTarget, underGame } from '../state/games.js';
import { painted } from '../state/painting.js';
import { colorAt, distinct, fixedOrigin, type Photo, type Place, placeOf, type Puzzle, sameColor, sizeOf } from '../state/puzzle.js';
import type { Work } from '../state/work.js';
import { counted } from '../ui/words.js';
import type { Opening } from './opening.js';

/** In steps of red, green and blue. Two readings of one color differ by far less. */
const MOST_COLOR_DISTANCE = 40;

/** From a cell of one reading to the cell of another that covers its middle. */
function placeFinder(from: Photo, to: Photo): (place: Place) => Place | undefined {
  const geometryOf = (photo: Photo) => new Geometry(sizeOf(photo).rows, sizeOf(photo).cols, photo.tiling, photo.reading.isTransposed);
  const [old, fresh, a, b] = [geometryOf(from), geometryOf(to), from.reading.box, to.reading.box];
  return ({ row, col }) => {
    if (row >= old.rows || col >= old.cols) return undefined;
    const [x, y] = old.center(row * old.cols + col);
    const [left, top] = [a.x + (x / old.width) * a.width, a.y + (y / old.height) * a.height];
    const cell = fresh.cellAt([((left - b.x) / b.width) * fresh.width, ((top - b.y) / b.height) * fresh.height]);
    return cell === undefined ? undefined : placeOf(to, cell);
  };
}

/** Names may differ between readings, so a color is known by its looks. One that `to` lacks keeps its name. */
function colorIn(to: Puzzle, from: Puzzle, color: Cell): Cell {
  const channels = (hex = '') => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
  const own = channels(from.screenColors[String(color)]);
  const distance = (other: Cell) => Math.hypot(...channels(to.screenColors[String(other)]).map((value, i) => value - (own[i] ?? 0)));
  return to.palette.filter((other) => distance(other) <= MOST_COLOR_DISTANCE).sort((a, b) => distance(a) - distance(b))[0] ?? color;
}

/** The cells that were repainted, and the doubtful ones that were confirmed. */
function correctionsOf({ record }: Puzzle, photo: Photo): (Place & { color: Cell })[] {
  const doubted = new Set(photo.reading.doubts.flatMap(({ cells }) => cells.map(({ index }) => index)));
  for (const cell of photo.doubtful) doubted.delete(cell);
  return photo.grid.flat().flatMap((read, cell) => {
    const place = placeOf(photo, cell);
    const isOnBoard = record.grid?.[place.row]?.[place.col] !== undefined;
    const color = colorAt(record, place) ?? null;
    return isOnBoard && (doubted.has(cell) || !sameColor(read, color)) ? { ...place, color } : [];
  });
}

export function withWorkFrom({ puzzle: old, question }: Work, opening: Opening): Opening {
  const fresh = opening.puzzle;
  if (!old.photo || !fresh.photo) return opening;
  const placeFor = placeFinder(old.photo, fresh.photo);
  const edits = correctionsOf(old, old.photo).flatMap(({ color, ...at }) => {
    const place = placeFor(at);
    return place ? { ...place, color: colorIn(fresh, old, color) } : [];
  });
  const target = colorIn(fresh, old, old.record.target ?? null) ?? undefined;
  const corrected = {
    ...painted(fresh, edits),
    palette: distinct([...fresh.palette, target, ...edits.map(({ color }) => color)]),
    screenColors: { ...old.screenColors, ...fresh.screenColors },
    limit: old.limit,
  };
  const notes = edits.length > 0 ? [`your corrections to ${counted(edits.length, 'cell')} are kept`] : [];
  // Cells of another shape are another game's.
  if (question === 'rule' || old.photo.tiling !== fresh.photo.tiling) {
    const puzzle = { ...corrected, record: { ...corrected.record, target: target ?? fresh.record.target } };
    const isAsked = opening.question === 'rule' || lacksTarget(puzzle, true);
    return { puzzle, question: isAsked ? opening.question : undefined, notes: [...opening.notes, ...notes] };
  }
  const origin = fixedOrigin(old.record);
  const corner = origin && cornerAt(old.record, origin);
  const start = origin && !corner ? placeFor(origin) : undefined;
  const record = { ...underGame(corrected.record, { game: old.game, corner }), target };
  if (start) record.origin = [start.row, start.col];
  return { puzzle: { ...corrected, game: old.game, record }, question: origin && !corner && !start ? 'start' : question, notes };
}
