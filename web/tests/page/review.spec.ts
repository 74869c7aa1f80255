import { flood } from 'minpaint';
import { noise } from '../boards.js';
import { expect, test } from '../fixtures.js';
import type { Visitor } from '../visitor.js';

const movesOf = ({ page }: Visitor) => page.getByRole('group', { name: 'Your moves' }).getByRole('button');
const judgmentsOf = (visitor: Visitor) => movesOf(visitor).evaluateAll((moves) => moves.map((move) => move.ariaLabel ?? ''));

test('a review finds the move that lost time, and the game goes on from there with nothing lost', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RGRGRGR'], meta: { play: true } });
  await expect(visitor.button('Review')).toBeDisabled();
  for (const col of [2, 0, 4, 6]) await visitor.play('G', 0, col);
  await expect(visitor.detail).toContainText('1 over par 3');
  await visitor.press('Review');
  await expect(visitor.headline).toHaveText('Solved in 4 moves, where par is 3');
  await expect(visitor.detail).toContainText('Move 2 lost time.');
  const judgments = ['Move 1, G: a best move', 'Move 2, G: lost 1 move', 'Move 3, G: a best move', 'Move 4, G: a best move'];
  expect(await judgmentsOf(visitor)).toEqual(judgments);
  await visitor.expectRows(['RGGGRGR']);
  await visitor.press('Move 4, G: a best move');
  await visitor.expectRows(['GGGGGGR']);
  await expect(visitor.button('Try a better one')).toBeDisabled();

  await visitor.press('Move 2, G: lost 1 move');
  await expect(visitor.notice).toContainText('Your game of 4 moves is set aside');
  await visitor.reload();
  await expect(visitor.headline).toHaveText('1 move · par 3');
  await expect(visitor.detail).toContainText('at the mark instead: 2 to go');
  await visitor.expectRows(['RGGGRGR']);
  await visitor.tapMark();
  await visitor.press('Hint');
  await expect(visitor.detail).toContainText('1 to go, which makes par');

  await visitor.undoByNotice();
  expect(await judgmentsOf(visitor)).toEqual(judgments);
  await visitor.press('Done');
  await expect(visitor.headline).toHaveText('Solved in 4 moves');
});

test('a game that ran out of moves is reviewed, and a new move makes a new review', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RGB', 'GGB'], origin: [0, 0], max_moves: 2, meta: { play: true } });
  for (const color of ['B', 'G']) await visitor.press(color, 'Color to play');
  await expect(visitor.detail).toContainText('Out of moves');
  await visitor.press('Review');
  await expect(visitor.detail).toContainText('Move 1 lost time.');
  await visitor.press('Try a better one');
  await expect(visitor.detail).toContainText('Play G at the mark');
  await visitor.tapMark();
  await visitor.press('B', 'Color to play');
  await visitor.press('Review');
  await expect(visitor.headline).toHaveText('Solved in 2 moves, where par is 2');
  await expect(visitor.detail).toHaveText('No move lost time.');
});

test('a review that is stopped keeps the moves that it has judged, and claims no more', async ({ visitor, page, hasTouch, from }) => {
  test.skip(hasTouch || from !== 'file', 'a long game is played once, by keys');
  const palette = Array.from('RGBYPOCW');
  const record = { grid: noise(44, 44, palette.join('')), origin: [0, 0] as const };
  const { moves = [] } = flood(record, { time_limit: 0.2 });
  await visitor.arrive({ ...record, meta: { game: 'flood-it', palette } });
  await visitor.press('Stop');
  await visitor.press('Play');
  await visitor.board.focus();
  for (const { color } of moves) await page.keyboard.press(String(palette.indexOf(String(color)) + 1));
  await visitor.press('Review');
  await expect(movesOf(visitor).last()).toHaveAccessibleName(/a best move/);
  await expect(visitor.headline).toHaveText('Reviewing…');
  await visitor.press('Stop');
  await expect(visitor.headline).toHaveText(`Solved in ${moves.length} moves`);
  await expect(visitor.detail).toContainText('not every move is judged');
  await expect(movesOf(visitor).first()).toHaveAccessibleName(/not judged/);
  await expect(movesOf(visitor).last()).toHaveAccessibleName(/a best move/);
  await expect.poll(() => page.workers()).toEqual([]);

  await visitor.board.press('Home');
  await visitor.press('Review longer');
  await expect.poll(() => page.workers()).toHaveLength(1);
  await visitor.press('Done');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('a stencil has no review', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RRR', 'RRR', 'RRG'], meta: { game: 'letter-y', play: true } });
  await expect(visitor.button('Hint')).toBeVisible();
  await expect(visitor.button('Review')).toBeHidden();
});
