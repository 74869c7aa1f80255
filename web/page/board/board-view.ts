import type { Cell, Layout, Paint } from '../../module/calls.js';
import { TABLES } from '../library.js';
import { type Drawn, sizeOf } from '../state/puzzle.js';
import type { Zoom } from '../state/work.js';
import { setText, svg } from '../ui/dom.js';
import { between, distance, Geometry } from './geometry.js';
import { applyPaint, type Paints } from './paints.js';
import { Pane } from './pane.js';

/** A cell to click, and the color that it is to take. */
export interface Mark {
  cell: number;
  paint: Paint | undefined;
  /** It sits in the cell's corner, where it hides no symbol. */
  isInCorner?: boolean;
  isLater?: boolean;
}

export interface Scene {
  record: Drawn;
  paints: Paints;
  /** Groups of cells to draw a line around. */
  outlined?: readonly (readonly number[])[];
  marks?: readonly Mark[];
  doubtful?: readonly number[];
  /** The cell that every move starts from, or the next to edit. */
  ringed?: number;
  /** A change of color spreads from this cell. */
  rippleFrom?: number;
}

/** In cell widths, but for `shrink`, which leaves room for the rounded corners and a gap. */
function styleOf({ inradius }: Layout): { shrink: number; round: number; symbol: number } {
  const round = 0.9 * inradius - 0.21;
  return { round, shrink: (0.625 * round) / inradius, symbol: 0.19 + 0.42 * inradius };
}

const MOST_CELLS_WITH_SYMBOLS = 2500;
const RIPPLE_SECONDS = 0.45;
const MARGIN = 0.1;

function outline(kind: string, path: string): SVGElement {
  return svg('g', { class: `outline ${kind}` }, svg('path', { d: path }), svg('path', { d: path }));
}

class BoardView {
  readonly pane = new Pane('board');
  readonly element = this.pane.element;
  geometry = new Geometry(1, 1, 'square');
  colors: Cell[] = [];
  /** The cell to click next, if one is shown. */
  marked: number | undefined;
  #overlaid = '';
  #cells: { group: SVGElement; label: SVGElement; paint?: string }[] = [];
  readonly #overlay = svg('g', { 'aria-hidden': 'true' });
  readonly #cursor = svg('g', {});

  show({ record, paints, outlined = [], marks = [], doubtful = [], ringed, rippleFrom }: Scene, zoom: Zoom, isTransposed = false): void {
    this.#fit(record, isTransposed);
    const { width, height, tiling } = this.geometry;
    this.pane.show({ x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN }, zoom);
    this.colors = record.grid.flat();
    const hasSymbols = this.colors.length <= MOST_CELLS_WITH_SYMBOLS;
    this.element.classList.toggle('ripples', hasSymbols && rippleFrom !== undefined);
    this.colors.forEach((color, cell) => this.#paint(cell, color, paints, hasSymbols, rippleFrom));
    this.marked = marks[0]?.cell;
    // A mark that was drawn again would draw the eye again.
    const overlaid = JSON.stringify([width, height, tiling, outlined, marks, doubtful, ringed]);
    if (overlaid === this.#overlaid) return;
    this.#overlaid = overlaid;
    this.#overlay.replaceChildren(
      ...outlined.map((cells) => outline('region', this.geometry.border(cells))),
      ...doubtful.map((cell) => outline('doubtful', this.geometry.border([cell]))),
      ...(ringed === undefined ? [] : [this.#ringOf(ringed)]),
      ...marks.map((mark) => this.#markOf(mark)),
    );
  }

  showCursor(cell: number): void {
    this.#cursor.replaceChildren(outline('cursor', this.geometry.border([cell])));
  }

  #fit(record: Drawn, isTransposed: boolean): void {
    const { rows, cols } = sizeOf(record);
    const { tiling = 'square' } = record;
    const old = this.geometry;
    if (this.#cells.length > 0 && old.rows === rows && old.cols === cols && old.tiling === tiling && old.isTransposed === isTransposed) return;
    const { layout, width, height } = (this.geometry = new Geometry(rows, cols, tiling, isTransposed));
    this.#cells = layout.cells.map((cell) => this.#cellOf(cell));
    const sizes = { width, height, round: styleOf(layout).round, pen: Math.max(cols, height, 5) / 190 };
    for (const [name, value] of Object.entries(sizes)) this.element.style.setProperty(`--${name}`, String(value));
    this.element.ariaLabel = `Board of ${rows} by ${cols} ${TABLES.tilings[tiling]}`;
    this.#cursor.replaceChildren();
    const cells = svg('g', { 'aria-hidden': 'true' }, ...this.#cells.map(({ group }) => group));
    this.element.replaceChildren(cells, this.#overlay, this.#cursor);
  }

  #cellOf({ outline: corners, center, isCut }: Layout['cells'][number]) {
    const { shrink, symbol } = styleOf(this.geometry.layout);
    const points = corners.map((corner) => between(corner, center, shrink * (isCut ? 1.4 : 1))).join(' ');
    const label = svg('text', { x: center[0], y: center[1], 'font-size': symbol * (isCut ? 0.7 : 1) });
    return { group: svg('g', { class: 'cell' }, svg('polygon', { points }), label), label };
  }

  #paint(cell: number, color: Cell, paints: Paints, hasSymbols: boolean, rippleFrom?: number): void {
    const shown = this.#cells[cell];
    const paint = color === null ? undefined : paints(color);
    const key = paint ? paint.fill + paint.symbol : 'hole';
    if (!shown || shown.paint === key) return;
    shown.paint = key;
    const { cols, height } = this.geometry;
    const way = distance(this.geometry.center(cell), this.geometry.center(rippleFrom ?? cell));
    shown.group.style.setProperty('--delay', `${(RIPPLE_SECONDS * way) / Math.max(cols, height)}s`);
    shown.group.classList.toggle('hole', !paint);
    applyPaint(shown.group, paint);
    setText(shown.label, hasSymbols && paint ? paint.symbol : '');
  }

  #ringOf(cell: number): SVGElement {
    const [x, y] = this.geometry.center(cell);
    const radius = 0.72 * this.geometry.layout.inradius;
    return outline('ring', `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-0.001`);
  }

  #markOf({ cell, paint, isInCorner, isLater }: Mark): SVGElement {
    const { cols, height } = this.geometry;
    const radius = isInCorner ? 0.15 : Math.max(0.34, Math.max(cols, height) / 34);
    const [x, y] = this.geometry.center(cell);
    const place = isInCorner ? `${x + 0.33} ${y - 0.33}` : `${x} ${y}`;
    const mark = svg(
      'g',
      { class: isLater ? 'mark later' : 'mark now', transform: `translate(${place}) scale(${radius})` },
      ...(isLater ? [] : [svg('circle', { class: 'ping', r: 1 })]),
      svg('circle', { class: 'rim', r: 1.2 }),
      svg('circle', { r: 0.98 }),
      svg('text', {}, paint?.symbol ?? ''),
    );
    applyPaint(mark, paint);
    return mark;
  }
}

export const boardView = new BoardView();
