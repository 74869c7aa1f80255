import { HARD, LEVEL } from '../../boards.js';
import { expect, test } from '../../fixtures.js';
import { screenshotOf } from '../../screenshots.js';

test('no pinch, pan or swipe paints, on a board or beside its photo', async ({ visitor, page, hasTouch }) => {
  test.skip(!hasTouch, 'these take fingers');
  await visitor.arrive();
  await visitor.pick(await screenshotOf(page, LEVEL));
  await visitor.expectRows(LEVEL);
  await visitor.press('Wall');
  const [a, b, photo] = [await visitor.pointOf([3, 3]), await visitor.pointOf([4, 6]), await visitor.middleOf(page.locator('#photo'))];
  const moved = ({ x, y }: typeof a, right: number, down: number) => ({ x: x + right, y: y + down });
  const looks = {
    swipe: [[a], [moved(a, 0, -20)], [moved(a, 0, -60)]],
    pan: [[a], [a, b], [moved(a, 0, 30), moved(b, 0, 30)]],
    'two-finger tap': [[a], [a, b]],
    'pinch whose second finger is late': [[a], 1, [moved(a, -25, 0)], [moved(a, -25, 0), b], [moved(a, -40, 0), moved(b, 40, 0)]],
    'pinch with a finger on the photo': [[a], [a, photo], [a, moved(photo, -30, 0)]],
    'swipe while zoomed': [[b], [moved(b, -20, 0)], [moved(b, -50, 0)]],
  };
  for (const [name, script] of Object.entries(looks)) {
    await visitor.touch(script);
    expect(await visitor.rows(), name).toEqual(LEVEL);
  }
  await visitor.touch([[a], 1, [b]], 'touchCancel');
  await visitor.expectRows(LEVEL);
  await expect(visitor.button('Undo')).toBeDisabled();
  expect(await page.evaluate(() => [visualViewport?.scale, scrollY])).toEqual([1, 0]);
});

test('the board and the photo zoom about the hand, with the controls in view', async ({ visitor, page }) => {
  const widthOf = async (selector: string) => (await page.locator(selector).first().boundingBox())?.width ?? 0;
  await visitor.arrive();
  await visitor.pick(await screenshotOf(page, LEVEL));
  await visitor.expectRows(LEVEL);
  const [cell, picture, spot] = [await widthOf('.cell'), await widthOf('#photo image'), await visitor.pointOf([2, 6])];
  await visitor.zoomAt(spot);
  await expect.poll(() => widthOf('.cell')).toBeGreaterThan(2.5 * cell);
  await visitor.press('Wall');
  await visitor.tapAt(spot);
  await visitor.expectRows(LEVEL.with(2, 'YRGGGB.YYY'));
  for (const name of ['Wall', 'Solve', 'Adjust']) await expect(visitor.button(name)).toBeInViewport({ ratio: 1 });
  await visitor.press('Show all');
  expect(await widthOf('.cell')).toBeCloseTo(cell);
  await visitor.zoomAt(await visitor.middleOf(page.locator('#photo')));
  await expect.poll(() => widthOf('#photo image')).toBeGreaterThan(2.5 * picture);
});

test('a zoomed solution brings each mark into view', async ({ visitor, page }) => {
  await visitor.arrive({ grid: LEVEL });
  await visitor.rest();
  await visitor.zoomAt(await visitor.pointOf([1, 1]));
  for (let step = 1; step < parseInt(await visitor.headline.innerText()); step++) {
    await visitor.press('Next');
    await expect(page.locator('.mark.now .rim')).toBeInViewport();
  }
});

test('a typed size holds, and rows that were cut come back', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG', 'BY', 'YB'], origin: 'bottom-right' });
  await visitor.press('Edit');
  const rows = page.locator('#rows');
  await rows.press('ArrowDown');
  await rows.press('ArrowDown');
  await visitor.expectRows(['RG']);
  await rows.press('ArrowUp');
  await rows.press('ArrowUp');
  await visitor.expectRows(['RG', 'BY', 'YB']);
  await page.locator('#cols').fill('3');
  await visitor.tap(1, 1);
  await visitor.expectRows(['RGR', 'BRR', 'YBR']);
  await rows.fill('2');
  await visitor.press('Solve');
  await expect(visitor.detail).toContainText(/bottom right.*2x3/);
});

test('a double tap on Stop only stops', async ({ visitor, page }) => {
  await visitor.arrive({ grid: HARD });
  await expect(visitor.headline).toHaveText(/^\d+ moves so far/);
  const spot = await visitor.middleOf(visitor.button('Stop'));
  await visitor.tapAt(spot);
  await visitor.tapAt(spot);
  await expect(visitor.headline).toContainText('not proved');
  await expect.poll(() => page.workers().length).toBe(0);
});
