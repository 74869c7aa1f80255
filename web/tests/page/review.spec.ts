import { flood } from 'minpaint';
import { noise, toPlay } from '../boards.js';
import { expect, test } from '../fixtures.js';
import type { Visitor } from '../visitor.js';

const movesOf = ({ page }: Visitor) => page.getByRole('group', { name: 'Your moves' }).getByRole('button');
const judgmentsOf = (visitor: Visitor) => movesOf(visitor).evaluateAll((moves) => moves.map((move) => move.ariaLabel ?? ''));

test('a review finds the move that lost time, and the game goes on from there with nothing lost', async ({ visitor, page }) => {
  await visitor.arrive(toPlay({ grid: ['RGRGRGR'] }));
  for (const col of [2, 0, 4, 6]) await visitor.play('G', 0, col);
  await visitor.press('Review');
  await expect(visitor.headline).toHaveText('1 move lost time');
  expect(await judgmentsOf(visitor)).toEqual(['Move 1, G: a best move', 'Move 2, G: lost 1 move', 'Move 3, G: a best move', 'Move 4, G: a best move']);
  await visitor.expectRows(['RGGGRGR']);
  await visitor.press('Move 4, G: a best move');
  await visitor.expectRows(['GGGGGGR']);
  await expect(visitor.button('Try a better one')).toBeDisabled();
  await page.goBack();
  await expect(visitor.headline).toHaveText('4 moves · Par 3');

  await page.goForward();
  await visitor.press('Try a better one');
  await expect(visitor.headline).toHaveText('1 move · Par 3');
  await visitor.reload();
  await expect(visitor.caption).toContainText('at the mark: 2 to go');
  await visitor.expectRows(['RGGGRGR']);
  await visitor.choose('Bring back the game of 4 moves');
  await expect(visitor.headline).toHaveText('4 moves · Par 3');
});

test('a game that ran out of moves is reviewed, and a new move makes a new review', async ({ visitor }) => {
  await visitor.arrive(toPlay({ grid: ['RGB', 'GGB'], origin: [0, 0], max_moves: 2 }));
  await expect(visitor.headline).toHaveText('0 of 2 moves · Par 2');
  for (const color of ['B', 'G', 'B']) await visitor.press(color, 'Color to play');
  await expect(visitor.headline).toHaveText('Out of moves · Par 2');
  await visitor.expectRows(['GGB', 'GGB']);
  await visitor.press('Review');
  await expect(visitor.caption).toHaveText('Move 1, B: lost 1 move');
  await visitor.press('Try a better one');
  await expect(visitor.caption).toContainText('Play G at the mark');
  await visitor.tapMark();
  await visitor.press('B', 'Color to play');
  await visitor.choose('Review');
  await expect(visitor.headline).toHaveText('No move lost time');
});

test('a review that is stopped keeps the moves that it has judged, and claims no more', async ({ visitor, page, hasTouch, from }) => {
  test.skip(hasTouch || from !== 'file', 'a long game is played once, by keys');
  const palette = Array.from('RGBYPOCW');
  const record = { grid: noise(44, 44, palette.join('')), origin: [0, 0] as const };
  const { moves = [] } = flood(record, { time_limit: 0.2 });
  await visitor.arrive({ ...record, meta: { game: 'flood-it', palette } });
  await visitor.press('Stop');
  await visitor.choose('Play this board');
  for (const { color } of moves) await page.keyboard.press(String(palette.indexOf(String(color)) + 1));
  await visitor.press('Review');
  await expect(movesOf(visitor).last()).toHaveAccessibleName(/a best move/);
  await expect(visitor.headline).toHaveText('Reviewing…');
  await visitor.press('Stop');
  await expect(visitor.headline).toHaveText('Not every move is judged');
  await expect(movesOf(visitor).first()).toHaveAccessibleName(/not judged/);
  await expect(movesOf(visitor).last()).toHaveAccessibleName(/a best move/);
  await expect.poll(() => page.workers()).toEqual([]);

  await visitor.press('Review longer');
  await expect.poll(() => page.workers()).toHaveLength(1);
  await visitor.press('Back');
  await expect.poll(() => page.workers()).toEqual([]);
});
