// Where the cells of a board are, in cell widths. They are numbered in row order.
import type { BoardRecord, Cell, CellOutlines, Point } from '../../module/calls.js';
import { library } from '../library.js';
import { sameColor, type Size, sizeOf } from '../model/puzzle.js';

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The point that lies `part` of the way from `a` to `b`. */
export function between(a: Point, b: Point, part: number): Point {
  return [a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part];
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** The index of the nearest of the points. */
export function nearest(points: readonly Point[], to: Point): number {
  return points.reduce((best, point, index) => (distance(point, to) < distance(points[best] ?? point, to) ? index : best), 0);
}

/** Each as an SVG path, which is the same text in both of the cells that it parts. */
function sidesOf(corners: readonly Point[]): string[] {
  return corners.map((corner, i) => `M${[corner, corners.at(i - 1)].map(String).sort().join('L')}`);
}

export class Geometry implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly width: number;
  readonly height: number;
  readonly inradius: number;
  readonly outlines: Point[][];
  readonly centers: Point[];
  readonly #neighbors: number[][];

  /** Rows run down the page if the board `isTransposed` in its picture. */
  constructor(
    size: Size,
    { size: extent, inradius, cells }: CellOutlines,
    readonly isTransposed: boolean,
  ) {
    ({ rows: this.rows, cols: this.cols } = size);
    [this.width, this.height] = this.turned(extent);
    this.inradius = inradius;
    this.outlines = cells.map((corners) => corners.map((corner) => this.turned(corner)));
    this.centers = this.outlines.map(middleOf);
    this.#neighbors = this.outlines.map(() => []);
    const owners = new Map<string, number>();
    this.outlines.forEach((corners, cell) => {
      for (const side of sidesOf(corners)) {
        const other = owners.get(side) ?? cell;
        owners.set(side, cell);
        if (other === cell) continue;
        this.#neighbors[cell]?.push(other);
        this.#neighbors[other]?.push(cell);
      }
    });
  }

  turned([x, y]: Point): Point {
    return this.isTransposed ? [y, x] : [x, y];
  }

  center(cell: number): Point {
    return this.centers[cell] ?? [0, 0];
  }

  cellAt([x, y]: Point): number | undefined {
    const holds = (corners: Point[]) => {
      const turns = corners.map(([ax, ay], i) => {
        const [bx, by] = corners.at(i - 1) ?? [ax, ay];
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      });
      return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
    };
    const cell = this.outlines.findIndex((corners, index) => distance(this.center(index), [x, y]) < 1 && holds(corners));
    return cell < 0 ? undefined : cell;
  }

  /** An SVG path around each of the cells. */
  shape(cells: Iterable<number>): string {
    return Array.from(cells, (cell) => `M${this.outlines[cell]?.join('L') ?? ''}Z`).join('');
  }

  /** An SVG path along each side that only one of the cells has. */
  border(cells: Iterable<number>): string {
    const sides = new Set<string>();
    for (const cell of cells) for (const side of sidesOf(this.outlines[cell] ?? [])) if (!sides.delete(side)) sides.add(side);
    return [...sides].join('');
  }

  /** The cells that can be reached from the `first`, nearest first, with the steps to each. */
  spread(first: readonly number[], isOpen: (cell: number) => boolean): Map<number, number> {
    const steps = new Map(first.map((cell) => [cell, 0]));
    for (const [cell, count] of steps) {
      for (const next of this.#neighbors[cell] ?? []) if (!steps.has(next) && isOpen(next)) steps.set(next, count + 1);
    }
    return steps;
  }

  regionAt(colors: readonly Cell[], cell: number): number[] {
    return [...this.spread([cell], (other) => sameColor(colors[other], colors[cell])).keys()];
  }

  regions(colors: readonly Cell[]): number[][] {
    const seen = new Set<number>();
    return colors.flatMap((color, cell) => {
      if (color === null || seen.has(cell)) return [];
      const region = this.regionAt(colors, cell);
      for (const member of region) seen.add(member);
      return [region];
    });
  }

  /** The cell of a region where a finger cannot miss. */
  deepest(region: readonly number[]): number {
    const members = new Set(region);
    const isInner = (cell: number) => this.#neighbors[cell]?.filter((next) => members.has(next)).length === this.outlines[cell]?.length;
    const depths = this.spread(region.filter((cell) => !isInner(cell)), (cell) => members.has(cell));
    const most = Math.max(...depths.values());
    const deep = region.filter((cell) => depths.get(cell) === most);
    return deep[nearest(deep.map((cell) => this.center(cell)), middleOf(region.map((cell) => this.center(cell))))] ?? 0;
  }
}

const MOST_KEPT = 30;
const kept = new Map<string, Geometry>();

export function geometryOf(record: BoardRecord, isTransposed = false): Geometry {
  const shape = { ...sizeOf(record), tiling: record.tiling ?? 'square' };
  const key = JSON.stringify([shape, isTransposed]);
  if (kept.size > MOST_KEPT) kept.clear();
  const geometry = kept.get(key) ?? new Geometry(shape, library.call('geometry', shape), isTransposed);
  kept.set(key, geometry);
  return geometry;
}
