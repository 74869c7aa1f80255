// A module written against 0.1.0, with every name that it had. It must keep running.
import assert from 'node:assert/strict';
import { bucketFill, flood, InputError, minimumOperationsToWriteY, stencil } from 'minpaint';

const limits = { time_limit: 0, memory_limit: 1 << 20, on_progress: () => undefined };
const record = { name: 'a', meta: [1], grid: ['RGRG'], tiling: 'square', target: 'G', origin: [0, 0], moves: ['G'] };
const { seconds, states, memory_bytes, proof, ...solved } = flood(record, limits);
assert.deepEqual(solved, {
  ...solved, // A later release may have more keys.
  name: 'a',
  status: 'optimal',
  count: 2,
  lower_bound: 2,
  final_color: 'G',
  origin: [0, 0],
  moves: [{ row: 0, col: 0, color: 'R' }, { row: 0, col: 0, color: 'G' }],
  meta: [1],
});
assert.deepEqual([seconds, states, memory_bytes, proof].map((value) => typeof value), ['number', 'number', 'number', 'string']);
assert.deepEqual(flood({ colors: [1, 2, 1], edges: [[0, 1], [1, 2]], origin: 'best' }).moves, [{ vertex: 1, color: 1 }]);
assert.equal(flood({ grid: ['RGB'], max_moves: 1 }).status, 'infeasible');

const written = stencil({ grid: ['RRR'], mask: ['aab'], palette: ['R', 'G'], differ: 'touching' }, limits);
assert.deepEqual(written.edits, [{ row: 0, col: 2, color: 'G' }]);
assert.deepEqual(written.zones[1], { name: 'zone b', cells: 1, color: 'G', count: 1 });
assert.equal(stencil({ grid: ['RR', 'RG'], shape: 'rows' }).count, 1);

assert.equal(bucketFill([['R', 'G']], 'Z'), 2);
assert.equal(minimumOperationsToWriteY([[1, 2, 2], [1, 1, 0], [0, 1, 0]]), 3);
assert.throws(() => flood({ grid: ['RG', 'R'] }), (error) => error instanceof InputError && error.name === 'InputError');
