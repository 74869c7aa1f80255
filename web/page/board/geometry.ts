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
    /** Rows run down the page, as they do in the board's picture. */
    readonly isTransposed = false,
  ) {
    const { size, inradius, cells } = library.call('geometry', { rows, cols, tiling });
    const turned = (point: Point) => this.turned(point);
    this.layout = {
      size: turned(size),
      inradius,
      cells: cells.map(({ outline, center, isCut }) => ({ outline: outline.map(turned), center: turned(center), isCut })),
    };
    [this.width, this.height] = this.layout.size;
  }

  turned([x, y]: Point): Point {
    return this.isTransposed ? [y, x] : [x, y];
  }

  center(cell: number): Point {
    return this.layout.cells[cell]?.center ?? [0, 0];
  }

  cellAt([x, y]: Point): number | undefined {
    if (x < 0 || y < 0 || x > this.width || y > this.height) return undefined;
    const { rows, cols, tiling } = this;
    const [along, across] = this.turned([Math.round(x * 1000), Math.round(y * 1000)]);
    return library.call('cellAt', { rows, cols, tiling, x: along, y: across }) ?? undefined;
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
