import { LEVEL, noise } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { readAgain, screenshotOf } from '../screenshots.js';

test('a doubtful cell is shown beside the picture, and a tap corrects it', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Solve my puzzle');
  await visitor.pick(await screenshotOf(page, LEVEL, [4, 4]));
  await expect(visitor.headline).toHaveText('Check 1 marked cell');
  await expect(page.locator('.photo image')).toHaveAttribute('href', /^blob:/);
  await expect(page.locator('.doubtful, .doubt')).toHaveCount(2);
  await visitor.expectRows(LEVEL);

  await visitor.paint('red', 4, 4);
  await expect(page.locator('.doubtful, .doubt')).toHaveCount(0);
  await visitor.expectRows(LEVEL.with(4, 'BBYRRRGGBB'));
  await visitor.press('Solve');
  await visitor.press('Tap any region');
  await expect(visitor.headline).toHaveText('Which color must it end in?');
  await visitor.press('blue');
  await expect(visitor.headline).toContainText('proved the fewest');
  await page.keyboard.press('End');
  await expect.poll(() => visitor.symbolsLeft()).toEqual(['B']);
});

test('a picture that leaves no doubt gives its first step with no tap, from the camera too', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Solve my puzzle');
  await expect(page.locator('input[capture=environment]')).toHaveAttribute('accept', 'image/*');
  await visitor.pick(await screenshotOf(page, noise(12, 12, 'RGBYP'), undefined, 'image/jpeg'), 'Take a photograph');
  await expect(visitor.headline).toContainText('proved the fewest');
  await expect(visitor.caption).toContainText('Press');
  await visitor.expectRows(noise(12, 12, 'RGBYP'));
});

test('screenshots can be pasted and dropped, and read again from a box', async ({ visitor, page }) => {
  const floodIt = noise(12, 12, 'RGBYP');
  await visitor.arrive();
  await visitor.bring('paste', await screenshotOf(page, floodIt, undefined, 'image/jpeg'));
  await visitor.expectRows(floodIt);
  await visitor.bring('drop', await screenshotOf(page, LEVEL, undefined, 'image/webp'));
  await visitor.expectRows(LEVEL);
  await visitor.choose('Check the reading');
  await expect(visitor.headline).toHaveText('Does it match?');

  await readAgain(visitor, { box: [0, 0, 5, 6], Size: '5x6' });
  await visitor.expectRows(LEVEL.slice(0, 5).map((row) => row.slice(0, 6)));
});

test('a picture without a board, or a damaged one, gets a message', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG'] });
  const empty = await screenshotOf(page, []);
  await visitor.bring('drop', empty);
  await expect(page.locator('.error')).toHaveText('Found no board in the picture: try “Box” around it, with “Size”.');
  await visitor.press('Back');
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
