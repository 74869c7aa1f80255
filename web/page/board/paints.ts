// How each color looks, and what it is called.
import type { Paint as Look, ScreenColors } from '../../module/calls.js';
import type { Color } from '../../module/types.js';
import { library } from '../library.js';
import { COLOR_NAMES, distinct, type Puzzle } from '../model/puzzle.js';
import { settings } from '../shelf/settings.js';
import { say } from '../words/say.js';

export interface Paint extends Look {
  name: string;
}

export type Paints = (color: Color) => Paint;

/** Red, blue, yellow, green, purple, orange, cyan and pink. The first palette gives way to a level's own colors. */
export const PALETTES = {
  bright: ['#ea5a4f', '#3d7edb', '#f9cf4e', '#4fba86', '#8b63d6', '#f7953f', '#72d7e6', '#f7a8cb'],
  paper: ['#c5523f', '#35607c', '#e9c46a', '#7fa37a', '#6f4f78', '#e08e45', '#a3cfcd', '#e9b5ae'],
  candy: ['#ff5d73', '#5a8dff', '#ffe66d', '#43dba0', '#a66bff', '#ffa552', '#8df0ff', '#ffb8e8'],
  // These differ in lightness too, so that they stay apart without red, green or blue cones.
  safe: ['#9a0c0d', '#3e64cf', '#e9ea47', '#28b7aa', '#370b7b', '#f27a05', '#8af6fe', '#ff8ada'],
};

const MOST_PAINTS = 10_000;
const LONGEST_NAME = 30;
const USUAL_FILLS = library.call('paints', { names: COLOR_NAMES, screenColors: {} }).map(({ fill }) => fill);

/** A screenshot keeps its own colors. The others take the palette's for what their names mean. */
function looksOf({ screenColors, photo }: Puzzle, names: string[]): ScreenColors {
  const chosen = Object.entries(PALETTES).find(([name]) => name === settings.value.palette)?.[1] ?? PALETTES.bright;
  const own = photo || chosen === PALETTES.bright ? screenColors : {};
  const usual = library.call('paints', { names, screenColors: own }).map(({ fill }) => fill);
  const meant = usual.map((fill) => chosen[USUAL_FILLS.indexOf(fill)]);
  const spare = chosen.filter((fill) => !meant.includes(fill));
  const isSafe = chosen === PALETTES.safe;
  const look = (name: string, i: number) => (Object.hasOwn(own, name) ? own[name] : (meant[i] ?? (isSafe ? spare.shift() : undefined))) ?? usual[i] ?? '';
  return Object.fromEntries(names.map((name, i) => [name, look(name, i)]));
}

/** Names such as "red", "dark red" and "gray 2" are put into the visitor's language, with letters to match. */
function translated(name: string): { name: string; symbol: string } | undefined {
  const { colors, shades } = say();
  const [, shade, hue, number = ''] = /^(?:(dark|light) )?([a-z]+)( \d+)?$/.exec(name) ?? [];
  const [word, symbol] = Object.entries(colors).find(([known]) => known === hue)?.[1] ?? [];
  const [before, sign] = shade === 'dark' || shade === 'light' ? shades[shade] : ['', ''];
  return word && symbol ? { name: before + word + number, symbol: sign + symbol + number.trim() } : undefined;
}

/** For the puzzle's colors, and any `others` that a solution brings in. */
export function paintsOf(puzzle: Puzzle, others: readonly Color[] = []): Paints {
  const names = distinct([...puzzle.palette.slice(0, MOST_PAINTS), ...others]).map(String);
  const plain = library.call('paints', { names, screenColors: looksOf(puzzle, names) });
  // A color that the safe palette has stood in for goes by the name of its stand-in.
  const shownName = (name: string, fill = '') => (translated(name) && COLOR_NAMES[PALETTES.safe.indexOf(fill)]) ?? name;
  const worded = names.map((name, i) => ({ ...plain[i], ...translated(shownName(name, plain[i]?.fill)) }));
  const areDistinct = new Set(worded.map(({ symbol }) => symbol)).size === names.length;
  const byName = new Map(names.map((name, i) => [name, areDistinct ? worded[i] : plain[i]]));
  return (color) => {
    const name = String(color);
    const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
    return { fill: '#888', ink: '#000', symbol: '?', name: short, ...byName.get(name) };
  };
}

export const styleOf = ({ fill, ink }: Paint) => ({ '--fill': fill, '--on-fill': ink });
