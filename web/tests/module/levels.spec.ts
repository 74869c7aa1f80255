import { expect, test } from '@playwright/test';
import { type Board, flood, generate, InputError, rate, replay, review } from 'minpaint';
import { HARD, LEVEL } from '../boards.js';

const holesOf = ({ grid = [] }: Board) => grid.map((row) => row.map((cell) => (cell === null ? '.' : 'x')).join(''));

test('review says which move lost time, and its better move does not', () => {
  const board = { grid: ['RGRGR'] };
  const result = review(board, { moves: '0,0=G 0,2=G 0,4=G' });
  expect(result).toMatchObject({ status: 'optimal', rule: 'free', par: 2, count: 3, solved: true });
  expect(result.summary).toBe('Solved in 3 moves, where par is 2, clicking any region: move 1 lost time.');
  expect(result.steps.map(({ left, lost }) => [left, lost])).toEqual([[2, 1], [1, 0], [0, 0]]);
  expect(flood(board, { moves: result.steps.flatMap(({ better }) => better ?? []) }).count).toBe(1);
  expect(review({ colors: ['R', 'G'], edges: [[0, 1]], moves: [{ vertex: 0, color: 'B' }] }).steps).toMatchObject([{ lost: 1 }]);
  expect(() => review(board)).toThrow(InputError);
});

test('rate counts openings and solutions, and tells of a par that is not true', () => {
  const result = rate({ grid: ['RGRGR'], meta: { par: 3 } });
  expect(result).toMatchObject({ status: 'optimal', par: 2, stated_par: 3, regions: 5, first_moves: 5, openings: 3, solutions: 3, greedy: 2 });
  expect(result.summary).toContain('par was 3, now 2');
  expect(rate('RGRGR', { origin: 'top-left' })).toMatchObject({ rule: 'fixed', par: 4, first_moves: 1, solutions: 1 });
});

test('at a limit, review and rate give only what is proved', () => {
  const reviewed = review({ grid: HARD }, { moves: '0,0=R', time_limit: 0.05 });
  expect(reviewed).toMatchObject({ status: 'unknown', stopped: 'time' });
  expect(reviewed.steps).toEqual([{ move: { row: 0, col: 0, color: 'R' } }]);
  const rated = rate({ grid: HARD }, { time_limit: 0, on_progress: () => 'stop' });
  expect(rated.stopped).toBe('interrupt');
  for (const result of [reviewed, rated]) expect(result).not.toHaveProperty('par');
  expect(rated).not.toHaveProperty('openings');
});

test('flood gives its moves on a line that replays, and the next move alone', () => {
  const board = { grid: LEVEL, target: 'G' };
  const { brief, count } = flood(board, { brief: true });
  expect(replay(board, { moves: brief })).toMatchObject({ solved: true, count });
  const { hint, moves } = flood({ grid: ['RGB'], origin: [0, 0], moves: ['G'] }, { hint: true });
  expect([hint]).toEqual(moves);
  expect(hint?.color).toBe('B');
});

test('a pack rises through a range of pars, each of them true', () => {
  const options = { game: 'kami', style: 'weave', symmetry: 'mirror', max_openings: 3, count: 6, seed: 1 } as const;
  const pack = generate({ ...options, par: [3, 5] });
  const ratings = pack.map((board) => rate(board));
  expect(ratings.map(({ par }) => par)).toEqual([3, 3, 4, 4, 5, 5]);
  expect(pack).toMatchObject(ratings.map(({ par, openings }) => ({ meta: { par, openings } })));
  for (const { openings } of ratings) expect(openings).toBeLessThanOrEqual(3);
  expect(new Set(pack.map(({ grid }) => String(grid))).size).toBe(6);
  expect(generate({ ...options, par: '3-5' })).toEqual(pack);
});

test('a level takes the size, the tiling and the holes of another', () => {
  const rows = ['.xxxxxx.', 'xxxxxxxx', 'xxx..xxx', 'xxxxxxxx', 'xxxxxxxx'];
  const level = generate({ like: { grid: rows, tiling: 'hex' }, par: 3, seed: 1 });
  expect([level.tiling, holesOf(level), flood(level).count]).toEqual(['hex', rows, 3]);
  expect(holesOf(generate({ like: rows.join('\n'), seed: 1 }))).toEqual(rows);
  expect(() => generate({ like: rows, size: 5 })).toThrow(InputError);
});

test('a picture becomes a level, and a trap says what one region takes', () => {
  const level = generate({ from: { grid: ['WWWWWWW', 'WRRWRRW', 'WRRRRRW', 'WWRRRWW', 'WWWRWWW'], target: 'R' }, par: 4, seed: 1 });
  expect(flood(level)).toMatchObject({ count: 4, target: 'R' });
  const trap = generate({ trap: true, seed: 1 });
  const { par = 0, one_region } = rate(trap);
  expect(one_region).toBeGreaterThan(par);
  expect(flood(trap, { why: true }).why).toMatchObject({ one_region });
});

test('with no seed, each board is new, and says the seed that makes it again', () => {
  const [first, second] = [generate(), generate({ seed: null, count: null, like: null } as object)];
  expect(first.grid).not.toEqual(second.grid);
  expect(generate({ seed: (second.meta as { seed: number }).seed })).toEqual(second);
});

test('a game that needs a target gets one', () => {
  const level = generate({ game: 'overflowing-palette', par: 4, seed: 1 });
  expect(level.target).toBeDefined();
  expect(flood(level).count).toBe(4);
});
