import type { Page } from '@playwright/test';
import { fragmentOf, HARD, LEVEL } from '../../boards.js';
import { expect, test } from '../../fixtures.js';
import { screenshotOf } from '../../screenshots.js';

/** The controls that are too small or off the screen. Those in a part that scrolls may lie beyond its end. */
function faultsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const area = document.querySelector('dialog[open]') ?? document.querySelector('main');
    const controls = [...(area?.querySelectorAll('button, select, summary, .check, input:not([type=checkbox]), .pane') ?? [])];
    const faults = controls.filter((control) => control.checkVisibility()).flatMap((control) => {
      const box = (control.closest('.swatches, .body') ?? control).getBoundingClientRect();
      // A button is drawn smaller while it is pressed.
      const [width, height] = control instanceof HTMLElement ? [control.offsetWidth, control.offsetHeight] : [box.width, box.height];
      const name = control.id || control.textContent;
      const isOff = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
      const isCut = control.matches('button') && control.scrollWidth > control.clientWidth;
      return [Math.min(width, height) < 44 && `${name} is small`, isOff && `${name} is off the screen`, isCut && `${name} is cut`];
    });
    return [...faults, document.activeElement === document.body && 'nothing has the focus'].filter((fault) => fault !== false);
  });
}

for (const [width, height] of [[375, 553], [360, 680], [553, 375], [667, 331]] as const) {
  test(`at ${width}×${height} every control is in view and large enough, and one has the focus`, async ({ visitor, page, hasTouch }) => {
    test.skip(!hasTouch, 'these are phones');
    await page.setViewportSize({ width, height });
    const pressEach = async (...names: string[]) => {
      for (const name of names) {
        expect(await faultsOn(page), `before ${name}`).toEqual([]);
        await visitor.press(name);
      }
      expect(await faultsOn(page)).toEqual([]);
    };
    await visitor.arrive();
    await pressEach('Next', 'Back', 'Play', 'Hint', 'New', 'Cancel', 'Text', 'Cancel', 'Share', 'Close', 'Game', 'Done', 'Edit');
    await visitor.tap(0, 4);
    await visitor.bring('paste', visitor.address + fragmentOf({ grid: ['RGRGR'], meta: { play: true } }));
    await visitor.expectRows(['RGRGR']);
    for (const col of [0, 2, 4]) await visitor.play('G', 0, col);
    await pressEach('Review', 'Done', 'Review', 'Try a better one', 'Edit');
    await visitor.pick(await screenshotOf(page, LEVEL, [4, 4]));
    await visitor.expectRows(LEVEL);
    await pressEach('Adjust', 'Cancel', 'Recolor', 'Cancel', 'Solve', 'From a corner', 'Top right', 'Check');
    await visitor.pick(await screenshotOf(page, []));
    await expect(visitor.dialog).toBeVisible();
    await pressEach('Cancel');
    await visitor.bring('paste', `${JSON.stringify({ grid: HARD, origin: 'any' })}\n`.repeat(2));
    await expect(visitor.headline).toContainText('so far');
    await pressEach('Stop', 'Dismiss', 'Search longer', 'Stop', 'Edit');
  });
}

test('each mode names its keys, and they play', async ({ visitor, page, hasTouch }) => {
  test.skip(hasTouch, 'this takes a keyboard');
  await visitor.arrive({ grid: ['RGR'] });
  for (const mode of ['Edit', 'Solution', 'Play']) {
    await visitor.press(mode);
    await expect(page.getByText(/^Keys/).filter({ visible: true })).toHaveCount(1);
  }
  await visitor.board.focus();
  for (const key of ['ArrowRight', '1', 'Space', '+']) await page.keyboard.press(key);
  await expect(visitor.headline).toHaveText('Solved in 1 move!');
  await expect(visitor.button('Show all')).toBeVisible();
});
