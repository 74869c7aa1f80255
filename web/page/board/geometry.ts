import type { Layout, Point } from '../../module/calls.js';
import type { Tiling } from '../../module/types.js';
import { library } from '../library.js';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The point that lies `part` of the way from `a` to `b`. */
export function between(a: Point, b: Point, part: number): Point {
  return [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part];
}

/** Where the cells of a board are, in cell widths. They are numbered in row order. */
export class Geometry {
  readonly layout: Layout;
  readonly width: number;
  readonly height: number;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly tiling: Tiling,
  ) {
    this.layout = library.call('geometry', { rows, cols, tiling });
    [this.width, this.height] = this.layout.size;
  }

  center(cell: number): Point {
    return this.layout.cells[cell]?.center ?? [0, 0];
  }

  cellAt([x, y]: Point): number | undefined {
    if (x < 0 || y < 0 || x > this.width || y > this.height) return undefined;
    const { rows, cols, tiling } = this;
    return library.call('cellAt', { rows, cols, tiling, x: Math.round(x * 1000), y: Math.round(y * 1000) }) ?? undefined;
  }

  /** An SVG path along each side that only one of the cells has. */
  border(cells: readonly number[]): string {
    const sides = new Set<string>();
    for (const corners of cells.map((cell) => this.layout.cells[cell]?.outline ?? [])) {
      corners.forEach((corner, i) => {
        const side = `M${[corner, corners.at(i - 1)].map(String).sort().join('L')}`;
        if (!sides.delete(side)) sides.add(side);
      });
    }
    return [...sides].join('');
  }
}
