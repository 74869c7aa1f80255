import { HARD, LEVEL, noise } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { screenshotOf } from '../screenshots.js';
import type { Visitor } from '../visitor.js';

const moved = ({ x, y }: { x: number; y: number }, right: number, down: number) => ({ x: x + right, y: y + down });

async function check(visitor: Visitor, rows = LEVEL): Promise<void> {
  await visitor.bring('drop', await screenshotOf(visitor.page, rows, [4, 4]));
  await visitor.expectRows(rows);
}

test('no pinch or pan paints on the check of a picture, however slow', async ({ visitor, page, hasTouch }) => {
  test.skip(!hasTouch, 'these take fingers');
  await visitor.arrive();
  await check(visitor);
  await visitor.press('Wall');
  const [a, b, photo] = [await visitor.pointOf([3, 3]), await visitor.pointOf([4, 6]), await visitor.middleOf(page.locator('.photo'))];
  const looks = {
    swipe: [[a], [moved(a, 0, -20)], [moved(a, 0, -60)]],
    'slow pan': [[a], 1, [moved(a, 20, 0)], 1, [moved(a, 90, 0)]],
    'two-finger tap': [[a], [a, b]],
    'pinch whose second finger is late': [[a], 1, [moved(a, -25, 0)], [moved(a, -25, 0), b], [moved(a, -40, 0), moved(b, 40, 0)]],
    'pinch with a finger on the photo': [[a], [a, photo], [a, moved(photo, -30, 0)]],
    'slow pan while zoomed': [[b], 1, [moved(b, -20, 0)], [moved(b, -50, 0)]],
  };
  for (const [name, script] of Object.entries(looks)) {
    await visitor.touch(script);
    expect(await visitor.rows(), name).toEqual(LEVEL);
  }
  await expect(visitor.button('Undo')).toBeDisabled();
  expect(await page.evaluate(() => [visualViewport?.scale, scrollY])).toEqual([1, 0]);
});

test('no brush is armed until one is picked, and none carries over to the next picture', async ({ visitor }) => {
  await visitor.arrive();
  await check(visitor);
  await visitor.doubleTap(await visitor.pointOf([0, 2]));
  await expect(visitor.notice).toHaveText('Pick a color first.');
  await visitor.expectRows(LEVEL);
  await visitor.press('red', 'Brush');
  await check(visitor, LEVEL.toReversed());
  await visitor.tap(0, 0);
  await visitor.expectRows(LEVEL.toReversed());
});

test('in Design a second finger takes a stroke back, and one finger pans a zoomed board', async ({ visitor, hasTouch }) => {
  test.skip(!hasTouch, 'these take fingers');
  await visitor.arrive({ grid: LEVEL });
  await visitor.choose('Edit this board');
  await visitor.press('Wall');
  const [a, b] = [await visitor.pointOf([3, 3]), await visitor.pointOf([4, 6])];
  await visitor.touch([[a], [b]], 'touchCancel');
  await visitor.touch([[a], [moved(a, -25, 0)], [moved(a, -25, 0), b], [moved(a, -60, 0), moved(b, 60, 0)]]);
  const before = await visitor.pointOf([3, 3]);
  await visitor.touch([[b], 1, [moved(b, -20, 0)], [moved(b, -40, 0)]]);
  expect((await visitor.pointOf([3, 3])).x).toBeLessThan(before.x - 10);
  await visitor.expectRows(LEVEL);
});

test('the board and the photo zoom about the hand; and the first step’s mark is then in view', async ({ visitor, page }) => {
  const widthOf = async (selector: string) => (await page.locator(selector).boundingBox())?.width ?? 0;
  await visitor.arrive();
  await check(visitor, noise(12, 12, 'RGBYP'));
  const [board, picture, spot] = [await widthOf('.creases'), await widthOf('.photo image'), await visitor.pointOf([9, 9])];
  await visitor.zoomAt(spot);
  await expect.poll(() => widthOf('.creases')).toBeGreaterThan(2.5 * board);
  expect(await widthOf('.photo image')).toBeGreaterThan(2.5 * picture);
  await visitor.press('Wall');
  await visitor.tapAt(spot);
  await expect.poll(async () => (await visitor.rows())[9]?.[9]).toBe('.');
  await visitor.press('These are right');
  await expect(page.locator('.mark.now .rim')).toBeInViewport({ ratio: 0.9 });
});

test('a zoomed solution brings each mark into view', async ({ visitor, page }) => {
  await visitor.arrive({ grid: LEVEL });
  await visitor.rest();
  await visitor.zoomAt(await visitor.pointOf([1, 1]));
  for (let step = 1; step < parseInt(await visitor.headline.innerText()); step++) {
    await visitor.press('Next');
    await expect(page.locator('.mark.now .rim')).toBeInViewport();
  }
  await visitor.press('Show all');
  await expect(page.locator('.plate')).toBeInViewport({ ratio: 1 });
});

test('a double tap does not act on what its first half brought', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.bring('paste', 'RGBGR\nRGBGG');
  await visitor.doubleTap(moved(await visitor.middleOf(visitor.button('From a corner')), 60, 0));
  await expect(visitor.headline).toHaveText('Where do you start?');

  await visitor.arrive({ grid: HARD });
  await expect(visitor.headline).toHaveText(/^\d+ moves so far/);
  await visitor.doubleTap(await visitor.middleOf(visitor.button('Stop')));
  await expect(visitor.headline).toContainText('not proved');
  await expect.poll(() => page.workers()).toEqual([]);
  await visitor.doubleTap(await visitor.middleOf(visitor.button('Next')));
  await expect(page.locator('[aria-current=step]')).toHaveText(/^3/);
});

test('nothing that comes or goes moves the board, and a notice goes by itself', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RGRGR'], unknown: 1, meta: { play: true } });
  await expect(visitor.notice).toContainText('unknown');
  const place = await visitor.pointOf([0, 0]);
  await expect(visitor.notice).toBeEmpty();
  for (const act of [() => visitor.press('Hint'), () => visitor.tapMark(), () => visitor.press('Hint'), () => visitor.tapMark()]) {
    await act();
    await visitor.rest();
    expect(await visitor.pointOf([0, 0])).toEqual(place);
  }
  await expect(page.locator('.win')).toBeVisible();
});

test('a fill flows out from the tap', async ({ visitor, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visitor.arrive({ grid: ['RRRRG'], meta: { play: true } });
  await visitor.play('G', 0, 1);
  const delays = () => page.locator('.flow path').evaluateAll((cells) => cells.map((cell) => parseFloat(getComputedStyle(cell).animationDelay)));
  await expect.poll(delays).toEqual([0, 0.05, 0.05, 0.1]);
});
