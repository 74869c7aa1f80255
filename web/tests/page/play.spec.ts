import { toPlay } from '../boards.js';
import { expect, test } from '../fixtures.js';
import type { Visitor } from '../visitor.js';

async function followHints(visitor: Visitor, count: number): Promise<void> {
  for (let left = count; left > 0; left--) {
    await visitor.press('Hint');
    await expect(visitor.caption).toContainText(`${left} to go`);
    await visitor.tapMark();
  }
}

test('a new KAMI 2 level has the par asked for, and hints reach it', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Design');
  await visitor.press('3', 'Par');
  await expect(visitor.detail).toHaveText('Par 3');
  const previewed = await visitor.rows();
  await visitor.press('Play');
  await expect(visitor.headline).toHaveText('0 moves · Par 3');
  await visitor.expectRows(previewed);
  await expect(page.locator('.mark')).toHaveCount(0);
  await followHints(visitor, 3);
  await expect(page.getByRole('region', { name: 'Solved in 3 moves' })).toContainText('Perfect!');
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});

test('a letter Y is played by its hints, and has no review', async ({ visitor, page }) => {
  await visitor.arrive(toPlay({ grid: [[1, 2, 2], [1, 1, 0], [0, 1, 0]], meta: { game: 'letter-y' } }));
  await expect(visitor.headline).toHaveText('0 edits · Par 3');
  await followHints(visitor, 3);
  await expect(page.locator('.win')).toContainText('3 edits. No one can do better.');
  await visitor.press('Menu');
  await expect(visitor.button('Share')).toBeVisible();
  await expect(visitor.button('Review')).toBeHidden();
});

test('a hint starts from the position, and a move can be taken back', async ({ visitor, page }) => {
  await visitor.arrive(toPlay({ grid: ['RGRGR'] }));
  await visitor.play('R', 0, 0);
  await expect(visitor.headline).toHaveText('0 moves · Par 2');
  await visitor.play('G', 0, 0);
  await visitor.expectRows(['GGRGR']);
  await followHints(visitor, 2);
  await expect(page.locator('.win')).toContainText('3 moves, which is 1 over par.');
  await expect(page.getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await page.keyboard.press('Control+z');
  await visitor.press('Take back');
  await visitor.expectRows(['GGRGR']);
  await visitor.press('Restart');
  await visitor.expectRows(['RGRGR']);
  await expect(visitor.button('Take back')).toBeDisabled();
  await visitor.choose('Bring back the game of 1 move');
  await visitor.expectRows(['GGRGR']);
});

test('from a start a color is a move', async ({ visitor, page }) => {
  await visitor.arrive(toPlay({ grid: ['RGB', 'GGB'], origin: [0, 0] }));
  await visitor.press('G', 'Color to play');
  await visitor.expectRows(['GGB', 'GGB']);
  await visitor.tap(1, 2);
  await expect(page.locator('.win')).toContainText('Perfect!');
  await visitor.press('Another board');
  await expect(visitor.button('Puzzle of the day')).toBeVisible();
});

test('in Bucket Fill 2 only the target can be played', async ({ visitor, page }) => {
  await visitor.arrive(toPlay({ grid: ['RGRGR'], target: 'G', only_target: true }));
  await expect(visitor.headline).toHaveText('0 moves · Par 3');
  await expect(page.getByRole('group', { name: 'Color to play' }).getByRole('button')).toHaveText(['G']);
});
