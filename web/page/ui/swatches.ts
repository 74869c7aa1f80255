import type { Paint } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { applyPaint, type Paints } from '../board/paints.js';
import { sameColor } from '../state/puzzle.js';
import { setText } from './dom.js';
import { colorName } from './words.js';

export interface Swatch {
  label: string;
  text: string;
  paint?: Paint;
  isChosen?: boolean;
  pick: () => void;
}

export const MOST_SWATCHES = 200;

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
    button.onclick = swatch.pick;
    if (swatch.isChosen && !wasChosen) scrollToShow(row, button);
  });
}
