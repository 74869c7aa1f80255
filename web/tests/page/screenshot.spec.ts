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

test('a browser that makes up a canvas’s pixels is named as the cause', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG'] });
  const screenshot = await screenshotOf(page, LEVEL);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height);
  });
  await visitor.bring('drop', screenshot);
  await expect(visitor.notice).toContainText('hides a picture’s pixels');
  await visitor.expectRows(['RG']);
});

test('a WebP is turned as it asks', async ({ visitor, page }) => {
  await visitor.arrive();
  const screenshot = await screenshotOf(page, LEVEL, undefined, 'image/webp');
  // A directory whose one entry is the orientation "upside down". The browser wrote the extended format.
  const exif = Buffer.from('45584946' + '1a000000' + '49492a0008000000' + '0100' + '120103000100000003000000' + '00000000', 'hex');
  const buffer = Buffer.concat([screenshot.buffer, exif]);
  buffer.writeUInt32LE(buffer.length - 8, 4);
  buffer.writeUInt8(buffer.readUInt8(20) | 8, 20);
  await visitor.bring('drop', { ...screenshot, buffer });
  await visitor.expectRows(LEVEL.map((row) => Array.from(row).reverse().join('')).reverse());
});
