// Carries the visitor's work over to a new reading of the same picture, whose cells and colors may differ.
import type { Cell, Point } from '../../module/calls.js';
import { distance, nearest } from '../board/geometry.js';
import { cornerAt, lacksTarget, placeAt, underGame, withStart } from '../model/games.js';
import { painted } from '../model/painting.js';
import { colorAt, distinct, type Photo, type Place, placeOf, pointIn, type Puzzle, startOf, withRecord } from '../model/puzzle.js';
import { type Work, workOn } from '../shelf/entry.js';

type Pictured = Puzzle & { photo: Photo };

/** In steps of red, green and blue. Two readings of one color differ by far less. */
const MOST_COLOR_DISTANCE = 40;

const isPictured = (puzzle: Puzzle): puzzle is Pictured => puzzle.photo !== undefined;

/** The cell of a reading that covers a spot of the picture. */
function placeIn(photo: Photo, at: Point | undefined): Place | undefined {
  const { box, centers } = photo;
  const cell = at && nearest(centers, at);
  const center = centers[cell ?? -1];
  const reach = 0.6 * Math.sqrt((box.width * box.height) / centers.length);
  return at && center && distance(center, at) < reach ? placeOf(photo, cell ?? 0) : undefined;
}

/** Names may differ between readings, so a color is known by its look. One that `puzzle` lacks keeps its name. */
function colorLike({ palette, screenColors }: Puzzle, color: Cell, look: string | undefined): Cell {
  const channels = (hex = '') => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
  const apart = (other: Cell) => Math.hypot(...channels(screenColors[String(other)]).map((value, i) => value - (channels(look)[i] ?? 0)));
  return palette.filter((other) => apart(other) <= MOST_COLOR_DISTANCE).sort((a, b) => apart(a) - apart(b))[0] ?? color;
}

/** Told how many colors there are, the reader takes any other cell for a wall. That is a doubt if it was one before. */
function newWalls(old: Pictured, fresh: Pictured): Place[] {
  const isAmong = (places: readonly Place[], { row, col }: Place) => places.some((place) => place.row === row && place.col === col);
  return fresh.photo.centers.flatMap((at, cell) => {
    const place = placeOf(fresh.photo, cell);
    const before = colorAt(fresh.record, place) === undefined && !isAmong(fresh.doubtful, place) ? placeIn(old.photo, at) : undefined;
    return before && (colorAt(old.record, before) !== undefined || isAmong(old.doubtful, before)) ? place : [];
  });
}

function corrected(old: Pictured, fresh: Pictured): Pictured {
  const { corrections } = old.photo;
  const edits = corrections.flatMap(({ at, color, look }) => {
    const place = placeIn(fresh.photo, at);
    return place ? { ...place, color: colorLike(fresh, color, look) } : [];
  });
  const target = colorLike(fresh, old.record.target ?? null, old.screenColors[String(old.record.target)]) ?? fresh.record.target;
  return {
    ...withRecord(painted({ ...fresh, doubtful: [...fresh.doubtful, ...newWalls(old, fresh)] }, edits), { target }),
    palette: distinct([...fresh.palette, target, ...edits.map(({ color }) => color)]),
    screenColors: { ...old.screenColors, ...fresh.screenColors },
    photo: { ...fresh.photo, corrections },
    limit: old.limit,
  };
}

export function withWorkFrom({ puzzle: old, question }: Work, reading: Work): Work {
  if (!isPictured(old) || !isPictured(reading.puzzle)) return reading;
  const fresh = corrected(old, reading.puzzle);
  // Cells of another shape are another game's.
  if (question === 'rule' || (old.record.tiling ?? 'square') !== (fresh.record.tiling ?? 'square')) {
    return workOn(fresh, reading.question === 'target' && !lacksTarget(fresh) ? undefined : reading.question);
  }
  const puzzle = underGame(fresh, old.game);
  const start = startOf(old.record);
  if (!start) return workOn(puzzle, question);
  const corner = old.photo.start ? undefined : cornerAt(old, start);
  if (corner) return reading.question === 'start' ? workOn(puzzle, 'start') : workOn(withStart(puzzle, placeAt(puzzle, corner)), question);
  const spot = old.photo.start ?? pointIn(old.photo, start);
  const place = placeIn(fresh.photo, spot);
  if (place) return workOn(withStart(puzzle, place), old.photo.start ? undefined : question);
  return workOn({ ...puzzle, photo: { ...fresh.photo, start: spot } }, 'start');
}
