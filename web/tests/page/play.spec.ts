import { expect, test } from '../fixtures.js';
import type { Visitor } from '../visitor.js';

async function followHints(visitor: Visitor, count: number): Promise<void> {
  for (let left = count; left > 0; left--) {
    await visitor.press('Hint');
    await expect(visitor.detail).toContainText(`${left} to go`);
    await visitor.tapMark();
  }
}

for (const [game, noun] of [['KAMI 2', 'moves'], ['Letter Y', 'edits']] as const) {
  test(`a new ${game} board has the par asked for, and hints reach it`, async ({ visitor }) => {
    await visitor.arrive();
    await visitor.pickGame(game);
    await expect(visitor.board).not.toHaveAccessibleName(/8 by 10/);
    await visitor.press('New');
    await visitor.dialog.getByLabel('Par').fill('3');
    await visitor.press('Make one to play');
    await expect(visitor.headline).toHaveText(`0 ${noun} · par 3`);
    await expect(visitor.page.locator('.mark')).toHaveCount(0);
    await followHints(visitor, 3);
    await expect(visitor.headline).toHaveText(`Solved in 3 ${noun}!`);
  });
}

test('a hint starts from the position, and a move can be taken back', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RGRGR'], meta: { play: true } });
  await visitor.press('R', 'Color to play');
  await visitor.tap(0, 0);
  await expect(visitor.headline).toHaveText('0 moves · par 2');
  await visitor.press('G', 'Color to play');
  await visitor.tap(0, 0);
  await visitor.expectRows(['GGRGR']);
  await visitor.press('Hint');
  await expect(visitor.detail).toContainText('2 to go, which is 1 over par');
  await visitor.tapMark();
  await followHints(visitor, 1);
  await expect(visitor.detail).toContainText('1 over par 2');
  await visitor.press('Take back');
  await expect(visitor.headline).toHaveText('2 moves · par 2');
  await visitor.press('Restart');
  await visitor.expectRows(['RGRGR']);
});

test('from a fixed origin a color is a move, and a par out of reach is refused', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RGB', 'GGB'], origin: [0, 0], meta: { play: true } });
  await visitor.press('G', 'Color to play');
  await visitor.expectRows(['GGB', 'GGB']);
  await visitor.tap(1, 2);
  await expect(visitor.headline).toHaveText('Solved in 2 moves!');
  await visitor.press('Another board');
  await visitor.dialog.getByLabel('Par').fill('500');
  await visitor.press('Make one to play');
  await expect(visitor.dialog.getByRole('alert')).toContainText('No such board has par 500');
});

test('in Bucket Fill 2 only the target can be played', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RGRGR'], target: 'G', only_target: true, meta: { play: true } });
  await expect(visitor.headline).toHaveText('0 moves · par 3');
  await expect(page.getByRole('group', { name: 'Color to play' }).getByRole('button')).toHaveText(['G']);
});
