import { fragmentOf, LETTER_Y, LEVEL } from '../../boards.js';
import { expect, test } from '../../fixtures.js';
import { screenshotOf } from '../../screenshots.js';

const STEPS = 45;
const TEXTS = ['RRGB\nGBBY\nYRGG', `grid = ${JSON.stringify(LETTER_Y)}`, '{"grid": ["RGB"]}\n{"grid": ["YB", "BR"]}\n{"grid": ["PG"]}', 'RG\nR', '3x3:012120201,6'];
// These leave the page, or go on by themselves.
const LEFT_ALONE = /^(Screenshot|Pick another picture|Save as a picture|Download|Copy .*|Play through|Make one to play)$/;

for (const seed of [1, 2, 3]) {
  test(`a reload changes nothing at any point of random walk ${seed}`, async ({ visitor, page, hasTouch }) => {
    let state = seed * 7919 + Number(hasTouch);
    const below = (count: number) => (state = (state * 48271) % 2147483647) % count;
    const oneOf = <T>(items: T[]) => items[below(items.length)] as T;
    await visitor.arrive();
    const screenshot = await screenshotOf(page, LEVEL.slice(0, 5).map((row) => row.slice(0, 6)), [2, 2]);
    const spot = async () => {
      const box = await visitor.board.boundingBox();
      return { x: (box?.x ?? 0) + ((box?.width ?? 0) * (25 + below(50))) / 100, y: (box?.y ?? 0) + ((box?.height ?? 0) * (25 + below(50))) / 100 };
    };
    const pressOneIn = (area: string) => async () => {
      const buttons = await page.locator(`${area} button:visible:enabled`).all();
      const names = await Promise.all(buttons.map((button) => button.evaluate((own) => own.ariaLabel ?? own.textContent)));
      const allowed = buttons.filter((_, index) => !LEFT_ALONE.test(names[index] ?? ''));
      if (allowed.length > 0) await oneOf(allowed).click();
    };
    const type = async () => {
      const fields = await page.locator('dialog[open] :is(#text, #picture-size, #new-rows, #new-cols, #limit):visible:enabled').all();
      if (fields.length > 0) await oneOf(fields).fill(String(2 + below(4)));
    };
    const tap = async () => visitor.tapAt(await spot());
    const choose = async () => {
      const fields = await page.locator('dialog[open] :is(#new-style, #new-symmetry, #new-openings, #new-like):enabled').all();
      if (fields.length === 0) return;
      const field = oneOf(fields);
      const options = await field.locator('option').count();
      await (options > 0 ? field.selectOption({ index: below(options) }) : field.click());
    };
    // Chance alone would seldom get as far as a review.
    const review = async () => {
      await visitor.press('Play');
      for (const action of [pressOneIn('#pots'), tap, pressOneIn('#pots'), tap]) await action();
      if (await page.locator('#open-review:enabled').isVisible()) await visitor.press('Review');
    };
    const inReview = [pressOneIn('#review-moves'), pressOneIn('#review')];
    const inDialog = [pressOneIn('dialog[open]'), pressOneIn('dialog[open]'), type, choose, () => page.goBack()];
    const onPage = [
      ...[pressOneIn('main'), pressOneIn('nav'), pressOneIn('main > .controls'), tap].flatMap((action) => [action, action, action]),
      review,
      review,
      async () => visitor.drag(await spot(), await spot()),
      async () => visitor.zoomAt(await spot()),
      () => visitor.bring('paste', oneOf(TEXTS)),
      () => visitor.bring('drop', screenshot),
      () => visitor.bring('paste', visitor.address + fragmentOf({ grid: ['RGB', 'BRG', 'GGY'], meta: { play: true } })),
    ];

    const screens = new Set<string>();
    for (let step = 0; step < STEPS; step++) {
      await visitor.rest();
      const isInReview = (await page.locator('#review').isVisible()) && below(4) > 0;
      await oneOf((await visitor.dialog.isVisible()) ? inDialog : isInReview ? inReview : onPage)();
      await visitor.rest();
      await expect(page.locator('body')).not.toBeFocused();
      // The link and the picture come a moment after the rest.
      await expect(page.locator('.pane:visible image:not([href])')).toHaveCount(0);
      if (await page.getByLabel('Link', { exact: true }).isVisible()) await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#v1=/);
      const before = await visitor.seen();
      screens.add(before);
      await visitor.reload();
      await expect.poll(() => visitor.seen(), `after step ${step}`).toBe(before);
    }
    expect(screens.size).toBeGreaterThan(STEPS / 3);
  });
}
