import type { Paint } from '../../module/calls.js';
import type { Color, Move } from '../../module/types.js';
import { applyPaint, type Paints } from '../board/paints.js';
import { sameColor } from '../state/puzzle.js';
import { setText } from './dom.js';
import { colorName } from './words.js';

export interface Swatch {
  label: string;
  text: string;
  paint?: Paint;
  isChosen?: boolean;
  /** A sign on its corner. */
  badge?: { text: string; tone?: 'good' | 'bad' };
  pick: () => void;
}

const MOST_SWATCHES = 200;

export function colorSwatches(
  palette: readonly Color[],
  paints: Paints,
  chosen: Color | null | undefined,
  pick: (color: Color) => void,
): Swatch[] {
  return palette.slice(0, MOST_SWATCHES).map((color) => ({
    label: colorName(color),
    text: paints(color)?.symbol ?? '',
    paint: paints(color),
    isChosen: sameColor(color, chosen),
    pick: () => pick(color),
  }));
}

/** Numbered moves. Of a long list, it gives those around the chosen one. */
export function moveSwatches(
  moves: readonly Move[],
  paints: Paints,
  chosen: number,
  rest: (move: Move, index: number) => Pick<Swatch, 'label' | 'badge' | 'pick'>,
): Swatch[] {
  const first = Math.max(0, chosen - MOST_SWATCHES / 2);
  return moves.slice(first, first + MOST_SWATCHES).map((move, offset) => ({
    text: `${first + offset + 1}·${paints(move.color)?.symbol ?? ''}`, // Without the dot, "1O" reads as ten.
    paint: paints(move.color),
    isChosen: chosen === first + offset,
    ...rest(move, first + offset),
  }));
}

export function wallSwatch(isChosen: boolean | undefined, pick: () => void): Swatch {
  return { label: 'Wall', text: 'Wall', isChosen, pick };
}

function scrollToShow(row: HTMLElement, swatch: HTMLElement): void {
  row.scrollTo({
    left: swatch.offsetLeft - (row.clientWidth - swatch.offsetWidth) / 2,
    top: swatch.offsetTop - (row.clientHeight - swatch.offsetHeight) / 2,
  });
}

/** Reuses the row's buttons, so that one keeps the focus, or a press that has begun. */
export function showSwatches(row: HTMLElement, swatches: readonly Swatch[]): void {
  while (row.children.length > swatches.length) row.lastElementChild?.remove();
  while (row.children.length < swatches.length) row.append(Object.assign(document.createElement('button'), { type: 'button' }));
  row.querySelectorAll('button').forEach((button, index) => {
    const swatch = swatches[index];
    if (!swatch) return;
    const wasChosen = button.ariaPressed === 'true';
    setText(button, swatch.text);
    applyPaint(button, swatch.paint);
    button.title = button.ariaLabel = swatch.label;
    button.ariaPressed = swatch.isChosen?.toString() ?? null;
    Object.assign(button.dataset, { badge: swatch.badge?.text ?? '', tone: swatch.badge?.tone ?? '' });
    button.onclick = swatch.pick;
    if (swatch.isChosen && !wasChosen) scrollToShow(row, button);
  });
}
