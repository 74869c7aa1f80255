import type { Point } from '../module/commands.js';
import type { Tiling } from '../module/types.js';
import { library } from './library.js';
import { resized } from './puzzle.js';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The point that lies `part` of the way from `a` to `b`. */
export function between(a: Point, b: Point, part: number): Point {
  return [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part];
}

/** Where the cells of a board are, in cell widths. They are numbered in row order. */
export class Geometry {
  readonly outlines: Point[][];
  readonly centers: Point[];
  readonly height: number;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly tiling: Tiling,
  ) {
    this.outlines = library.call('outlines', { record: { grid: resized([], rows, cols, 0), tiling } });
    this.centers = this.outlines.map((corners) => corners.reduce((mean, corner, i) => between(mean, corner, 1 / (i + 1))));
    this.height = Math.max(0.5, ...(this.outlines.at(-1) ?? []).map(([, y]) => y));
  }

  center(cell: number): Point {
    return this.centers[cell] ?? [0, 0];
  }

  /** By the nearest center, so that a tap between two cells is never lost. */
  cellAt(point: Point): number | undefined {
    const [x, y] = point;
    if (x < 0 || y < 0 || x > this.cols || y > this.height) return undefined;
    const distances = this.centers.map((center) => distance(center, point));
    return distances.indexOf(Math.min(...distances));
  }

  /** An SVG path along each side that only one of the cells has. */
  border(cells: readonly number[]): string {
    const sides = new Set<string>();
    for (const corners of cells.map((cell) => this.outlines[cell] ?? [])) {
      corners.forEach((corner, i) => {
        const side = `M${[corner, corners.at(i - 1)].map(String).sort().join('L')}`;
        if (!sides.delete(side)) sides.add(side);
      });
    }
    return [...sides].join('');
  }
}
