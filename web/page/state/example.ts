import { COLOR_NAMES, type Puzzle, puzzleOf } from './puzzle.js';

// A boat under the sun, between two islands.
const ROWS = [
  'bbbbrbbbyy',
  'bbbrrybbyy',
  'bbrrryybbb',
  'brrrryyybb',
  'bbbbgbbbbb',
  'gbrrrrrrbg',
  'gbbrrrrbbg',
  'yyggbbggyy',
];

const grid = ROWS.map((row) => Array.from(row, (initial) => COLOR_NAMES.find((name) => name.startsWith(initial)) ?? null));

export const EXAMPLE: Puzzle = {
  ...puzzleOf({ grid, target: 'yellow' }, 'overflowing-palette'),
  isStock: true,
};
