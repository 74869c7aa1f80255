// Buttons in the board's colors.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { type Paint, type Paints, styleOf } from '../board/paints.js';
import { sameColor } from '../model/puzzle.js';
import { settings } from '../shelf/settings.js';
import { say } from '../words/say.js';

const MOST_SHOWN = 200;
/** A list of moves is three times as wide as it is high. */
const [LEAST_PER_ROW, MOST_PER_ROW] = [9, 16];

const symbolOf = ({ symbol, name }: Paint) => (settings.value.hasLetters || symbol === name ? symbol : '');

interface SwatchesProps<Choice> {
  label?: string;
  colors: readonly Choice[];
  paints: Paints;
  chosen?: Cell;
  onPick: (color: Choice) => void;
  /** More buttons, after the colors. */
  children?: ComponentChildren;
}

/** `null` among the colors is a wall. */
export function Swatches<Choice extends Cell>({ label, colors, paints, chosen, onPick, children }: SwatchesProps<Choice>) {
  const swatch = (color: Choice) => {
    const paint = color === null ? undefined : paints(color);
    const name = paint?.name ?? say().wall;
    return (
      <button type="button" class={paint ? 'swatch' : 'swatch wall'} style={paint && styleOf(paint)} aria-label={name} title={name}
        aria-pressed={sameColor(color, chosen)} onClick={() => onPick(color)}>
        {paint ? symbolOf(paint) : name}
      </button>
    );
  };
  return <div class="swatches" role={label ? 'group' : undefined} aria-label={label}>{colors.slice(0, MOST_SHOWN).map(swatch)}{children}</div>;
}

export interface Chip {
  color: Color;
  label: string;
  /** A sign on its corner. */
  badge?: { text: string; tone?: 'good' | 'bad' };
}

interface ChipsProps {
  label: string;
  chips: readonly Chip[];
  paints: Paints;
  current: number;
  /** All are in view at once, in rows. */
  isList: boolean;
  onPick: (index: number) => void;
}

/** Numbered moves. Of very many, it shows those around the current one. */
export function Chips({ label, chips, paints, current, isList, onPick }: ChipsProps) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest', inline: 'center' }), [current]);
  const first = Math.max(0, current - MOST_SHOWN / 2);
  const perRow = Math.min(MOST_PER_ROW, Math.max(LEAST_PER_ROW, 3 * Math.ceil(Math.sqrt(chips.length / 3))));
  return (
    <div ref={row} class={isList ? 'chips list' : 'chips'} style={{ '--per-row': perRow }} role="group" aria-label={label}>
      {chips.slice(first, first + MOST_SHOWN).map(({ color, label: words, badge }, offset) => {
        const index = first + offset;
        return (
          <button type="button" class={`chip${index < current ? ' made' : ''}${symbolOf(paints(color)) ? '' : ' numbered'}`} style={styleOf(paints(color))} aria-label={words} title={words}
            aria-current={index === current && 'step'} data-badge={badge?.text} data-tone={badge?.tone} onClick={() => onPick(index)}>
            <small>{index + 1}</small>
            {symbolOf(paints(color))}
          </button>
        );
      })}
    </div>
  );
}

/** A sentence with a color's name in that color. */
export function Painted({ paint, words }: { paint: Paint; words: (color: string) => string }) {
  const [before, after] = words('\0').split('\0');
  return <>{before}<b class="named" style={styleOf(paint)}>{paint.name}</b>{after}</>;
}
