import { LEVEL, noise } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { CORNER, SCREEN, screenshotOf, TILE } from '../screenshots.js';

test('a picked screenshot is shown beside its board, and a tap corrects a doubtful cell', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.pick(await screenshotOf(page, LEVEL, [4, 4]));
  await expect(visitor.headline).toHaveText('Check 1 marked cell');
  await expect(page.locator('#photo')).toBeVisible();
  await expect(page.locator('.doubtful')).toHaveCount(1);
  await visitor.expectRows(LEVEL);

  await visitor.press('red', 'Brush');
  await visitor.tap(4, 4);
  await expect(page.locator('.doubtful')).toHaveCount(0);
  await visitor.expectRows(LEVEL.with(4, 'BBYRRRGGBB'));
  await visitor.press('Solve');
  await visitor.press('Any region');
  await expect(visitor.game).toHaveText('Overflowing Palette');
  await visitor.press('blue', 'Which color must the board end in?');
  await expect(visitor.headline).toContainText('proved the fewest');
  await visitor.press('Result');
  await expect.poll(() => visitor.symbolsLeft()).toEqual(['B']);
});

test('screenshots can be pasted and dropped, and read again from a box', async ({ visitor, page }) => {
  const floodIt = noise(12, 12, 'RGBYP');
  await visitor.arrive();
  await visitor.bring('paste', await screenshotOf(page, floodIt, undefined, 'image/jpeg'));
  await visitor.expectRows(floodIt);
  await visitor.bring('drop', await screenshotOf(page, LEVEL, undefined, 'image/webp'));
  await visitor.expectRows(LEVEL);
  await expect(visitor.headline).toHaveText('Does it match?');

  await visitor.press('Adjust');
  const shown = await page.locator('#cropper image').boundingBox();
  if (!shown) throw new Error('the screenshot is not shown');
  const corner = (row: number, col: number) => ({
    x: shown.x + ((CORNER.x + col * TILE) * shown.width) / SCREEN.width,
    y: shown.y + ((CORNER.y + row * TILE) * shown.height) / SCREEN.height,
  });
  await visitor.drag(corner(0, 0), corner(5, 6));
  await visitor.dialog.getByLabel('Size').fill('5x6');
  await visitor.press('Read again');
  await visitor.expectRows(LEVEL.slice(0, 5).map((row) => row.slice(0, 6)));
});

test('a picture without a board, or a damaged one, gets a message', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG'] });
  const empty = await screenshotOf(page, []);
  await visitor.bring('drop', empty);
  await expect(visitor.dialog.getByRole('alert')).toHaveText('Found no board in the picture: try a box around it, with “Size”.');
  await visitor.press('Cancel');
  await visitor.bring('drop', { ...empty, buffer: empty.buffer.subarray(0, 20) });
  await expect(visitor.notice).toContainText('is damaged');
  await visitor.expectRows(['RG']);
});
