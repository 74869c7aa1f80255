import type { Page } from '@playwright/test';
import { en } from '../../page/words/en.js';
import { ja } from '../../page/words/ja.js';
import { zh } from '../../page/words/zh.js';
import { fragmentOf, HARD, LEVEL, noise, toPlay } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { screenshotOf } from '../screenshots.js';

/** The controls that are too small, cut, unnamed or off the screen. Those in a part that scrolls may lie beyond its end. */
async function faultsOn(page: Page): Promise<string[]> {
  const faults = await page.evaluate(() => {
    const area = document.querySelector('dialog[open]') ?? document.querySelector('main');
    const controls = [...(area?.querySelectorAll('button, select, .switch, input:not([type=checkbox]), .pane, .heading') ?? [])];
    const found = controls.filter((control) => control.checkVisibility({ visibilityProperty: true })).flatMap((control) => {
      const scroller = control.closest('.swatches, .chips, .body, .bring .stage, .levels .stage, .home');
      const box = (scroller ?? control).getBoundingClientRect();
      // A button is drawn smaller while it is pressed.
      const [width, height] = control instanceof HTMLElement ? [control.offsetWidth, control.offsetHeight] : [box.width, box.height];
      const name = control.ariaLabel ?? control.textContent;
      const least = control.matches('.heading') ? 0 : control.matches('.list .chip') ? 18 : 40;
      const isOff = box.left < 0 || box.right > innerWidth || (!scroller?.matches('.home') && (box.top < 0 || box.bottom > innerHeight));
      const isCut = control.matches('button:not(.chip), .heading') && (control.scrollWidth > control.clientWidth || control.scrollHeight > control.clientHeight + 1);
      return [Math.min(width, height) < least && `${name} is small`, isOff && `${name} is off the screen`, isCut && `${name} is cut`];
    });
    return [...found, document.activeElement === document.body && 'nothing has the focus'].filter((fault) => fault !== false);
  });
  const unnamed = /- (button|spinbutton|combobox|application|group|textbox|checkbox)(?! ").*/.exec(await page.locator('body').ariaSnapshot());
  return unnamed ? [...faults, unnamed[0]] : faults;
}

for (const [width, height, t] of [[375, 553, en], [360, 680, ja], [390, 720, zh], [667, 331, en]] as const) {
  test.describe(() => {
    test.use({ viewport: { width, height }, locale: t.tag });

    test(`at ${width}×${height}, in ${t.name}, every control is in view, named and large enough`, async ({ visitor, page, hasTouch }) => {
      test.skip(!hasTouch, 'these are phones');
      const pressEach = async (...names: string[]) => {
        for (const name of names) {
          await expect(visitor.button(name)).toBeEnabled();
          await expect.poll(() => faultsOn(page), `before ${name}`).toEqual([]);
          await visitor.press(name);
        }
        await expect.poll(() => faultsOn(page)).toEqual([]);
      };
      const menu = (item: string) => [t.menu.title, item];
      await visitor.arrive();
      await pressEach(t.settings.title, t.close, t.home.design, t.design.edit, ...menu(t.figures.title), t.close, ...menu(t.design.size), t.close);
      await pressEach(...menu(t.design.grow), t.close, ...menu(t.shelf.title), t.home.play, t.levels.daily, t.play.hint, ...menu(t.shelf.title));
      await pressEach(t.home.solve, t.bring.options, t.bring.example, t.solve.why, t.close, ...menu(t.share.title), t.close, ...menu(t.rule.title), t.done);
      await page.goto(visitor.address + fragmentOf(toPlay({ grid: ['RGB', 'GGB'], origin: [0, 0] })));
      await pressEach('B', 'G', 'B', t.review.title, t.review.better);
      await visitor.bring('drop', await screenshotOf(page, LEVEL, [4, 4]));
      await pressEach(t.check.adjust, t.back, ...menu(t.recolor.title), t.close, t.check.right, t.ask.corner, t.corners['top-right'], t.solve.next);
      await visitor.bring('paste', `${JSON.stringify({ grid: HARD, origin: 'any' })}\n`.repeat(2));
      await pressEach(t.stop, t.solve.longer, t.stop);
    });
  });
}

test('on 390×720 a KAMI 2 board is at least 320 pixels wide while it is solved or played', async ({ visitor, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await visitor.arrive({ grid: noise(29, 10, 'R').with(14, 'G'.repeat(10)), tiling: 'triangle' });
  const width = async () => (await page.locator('.plate').boundingBox())?.width;
  await expect(visitor.headline).toContainText('proved');
  expect(await width()).toBeGreaterThanOrEqual(320);
  await visitor.choose('Play this board');
  await expect(visitor.button('Hint')).toBeVisible();
  expect(await width()).toBeGreaterThanOrEqual(320);
});

test('the page follows the dark', async ({ visitor, page }) => {
  await visitor.arrive();
  const brightness = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await brightness()).toBeLessThan(50);
});

test('a board is typed, ruled, played and solved by the keyboard alone', async ({ visitor, page, hasTouch }) => {
  test.skip(hasTouch, 'this takes a keyboard');
  const tabTo = async (name: RegExp) => {
    for (let tabs = 0; !name.test((await page.locator(':focus').ariaSnapshot().catch(() => '')).split('\n')[0] ?? ''); tabs++) {
      expect(tabs, String(name)).toBeLessThan(15);
      await page.keyboard.press('Tab');
    }
  };
  const enter = async (name: RegExp) => tabTo(name).then(() => page.keyboard.press('Enter'));
  await visitor.arrive();
  await enter(/button "Solve my puzzle"/);
  await tabTo(/textbox/);
  await page.keyboard.type('RGR\nRGR');
  await enter(/button "Solve"/);
  await expect(visitor.headline).toHaveText('How is it played?');
  await enter(/button "Tap any region"/);
  await expect(visitor.headline).toHaveText('1 move, proved the fewest');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await enter(/button "Menu"/);
  await enter(/button "Play this board"/);
  await tabTo(/application/);
  for (const key of ['ArrowRight', '+', '1', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('region', { name: 'Solved in 1 move' })).toBeFocused();
  await expect(visitor.button('Show all')).toBeVisible();
});
