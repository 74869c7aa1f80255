import { expect, test } from '@playwright/test';
import { bucketFill, flood, InputError, minimumOperationsToWriteY, type Move, type Progress, read, readAll, stencil } from 'minpaint';
import { HARD, LETTER_Y, noise } from '../boards.js';

/** The real rule, by the plainest means. A position is its rows joined by "/". */
function fill(position: string, cell: number, color: string): string {
  const cells = Array.from(position);
  const width = position.indexOf('/') + 1;
  const spread = (at: number) => {
    if (cells[at] !== position[cell] || cells[at] === color) return;
    cells[at] = color;
    for (const step of [-1, 1, -width, width]) spread(at + step);
  };
  spread(cell);
  return cells.join('');
}

function colorsAfter(rows: string[], moves: readonly Move[] = []): number {
  const width = (rows[0]?.length ?? 0) + 1;
  const end = moves.reduce((position, { row, col, color }) => fill(position, row * width + col, String(color)), rows.join('/'));
  return new Set(end.replaceAll('/', '')).size;
}

function fewestByBreadth(rows: string[], target: string): number {
  const goal = rows.map((row) => target.repeat(row.length)).join('/');
  let level = new Set([rows.join('/')]);
  let count = 0;
  for (; !level.has(goal); count++) {
    const clicks = (position: string) =>
      Array.from(position).flatMap((own, cell) => (own === '/' ? [] : Array.from('RGB', (color) => fill(position, cell, color))));
    level = new Set([...level].flatMap(clicks));
  }
  return count;
}

test('bucketFill agrees with a search of every click', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const rows = noise(3, 3, 'RGB', seed * 7919);
    expect(bucketFill(rows.map((row) => Array.from(row)), 'G'), rows.join('/')).toBe(fewestByBreadth(rows, 'G'));
  }
});

test('minimumOperationsToWriteY solves the examples of LeetCode 3071', () => {
  expect(minimumOperationsToWriteY([[1, 2, 2], [1, 1, 0], [0, 1, 0]])).toBe(3);
  expect(minimumOperationsToWriteY(LETTER_Y)).toBe(12);
});

test('flood takes the records of the command line, and gives its results', () => {
  expect(flood({ name: 'a', grid: [[1, 2, 1, null]], meta: { mine: true } })).toMatchObject({
    name: 'a',
    status: 'optimal',
    count: 1,
    lower_bound: 1,
    final_color: 1,
    moves: [{ row: 0, col: 1, color: 1 }],
    meta: { mine: true },
  });
  expect(flood({ colors: ['红', 'G', '红'], edges: [[0, 1], [1, 2]] }).moves).toEqual([{ vertex: 1, color: '红' }]);
  expect(flood({ grid: ['RGRGR'], origin: [0, 0], moves: ['G'] }).count).toBe(3);
  expect(flood({ grid: ['RGRGR'], max_moves: 1 }).status).toBe('infeasible');
});

test('stencil takes shapes, masks and palettes', () => {
  expect(stencil({ grid: ['RR', 'RG'], shape: 'rows' })).toMatchObject({ count: 1, edits: [{ row: 1, col: 0, color: 'G' }] });
  expect(stencil({ grid: ['RRR'], mask: ['abc'], palette: ['R', 'G'] }).status).toBe('infeasible');
  expect(stencil({ grid: ['RRR'], mask: ['abc'], palette: ['R', 'G'], differ: 'touching' }).count).toBe(1);
});

test('progress holds answers that work, and can end the solve', () => {
  const reports: Progress[] = [];
  const result = flood({ grid: HARD }, { time_limit: 0, on_progress: (progress) => reports.push(progress) >= 2 && 'stop' });
  expect(result).toMatchObject({ status: 'feasible', stopped: 'interrupt' });
  expect(reports).toHaveLength(2);
  expect(colorsAfter(HARD, reports[0]?.moves)).toBe(1);
  expect(colorsAfter(HARD, result.moves)).toBe(1);
});

test('a limit ends a solve with its best answer', () => {
  expect(flood({ grid: HARD }, { time_limit: 0.05 })).toMatchObject({ status: 'feasible', stopped: 'time' });
});

test('a watcher may solve another board, or throw, and the module goes on working', () => {
  const on_progress = () => {
    throw new RangeError(`inner count ${bucketFill(['RGR'], 'G')}`);
  };
  expect(() => flood({ grid: HARD }, { on_progress })).toThrow(new RangeError('inner count 2'));
  expect(bucketFill(['RGR'], 'R')).toBe(1);
});

test('a board that was read can be solved, and its notes name options as keys', () => {
  const board = read('red,Red,blue');
  expect(board.notes).toEqual([{ message: expect.stringContaining('match_case: true keeps them apart'), option: 'match_case', code: 'case' }]);
  expect(flood(board)).not.toHaveProperty('notes');
  expect(readAll('{"grid": ["RG"]}\n[[9007199254740993]]').map(({ grid }) => grid)).toEqual([[['R', 'G']], [['9007199254740993']]]);
  expect(() => flood('{"grid": ["RG"]}\n{"grid": ["RG"]}')).toThrow(/several boards/);
});

test('bad input throws InputError with the cause', () => {
  const refusals: [() => unknown, RegExp][] = [
    [() => bucketFill([], 'R'), /empty|no rows/],
    [() => bucketFill([['R', 'G'], ['R']], 'R'), /^row 1/],
    [() => bucketFill(['RG'], undefined as never), /target/],
    [() => minimumOperationsToWriteY([[0, 1], [1, 0]]), /odd/],
    [() => minimumOperationsToWriteY([[NaN]]), /NaN/],
    [() => flood({ grid: [['R', undefined as never]] }), /item 1 of a list is undefined/],
    [() => flood({ grid: ['RG'], taget: 'R' } as never), /"taget"/],
    [() => flood({ grid: ['RG'] }, { time_limit: -1 }), /time_limit/],
    [() => flood({ grid: ['RG'] }, { timeLimit: 1 } as never), /"timeLimit"/],
    [() => flood(undefined as never), /no board/],
  ];
  for (const [call, cause] of refusals) {
    expect(call).toThrow(InputError);
    expect(call).toThrow(cause);
  }
});
