import { readFileSync } from 'node:fs';
import { HARD, LETTER_Y, noise } from '../boards.js';
import { expect, test } from '../fixtures.js';

test('the example arrives solved, and steps, plays and saves', async ({ visitor, page }) => {
  await visitor.arrive();
  await expect(visitor.headline).toHaveText(/^\d+ moves, proved the fewest$/);
  await expect(visitor.detail).toContainText('Click any region, until the 8x10 board is all yellow');
  const count = parseInt(await visitor.headline.innerText());
  const start = await visitor.rows();
  for (const part of [visitor.board, visitor.button('Next')]) await expect(part).toBeInViewport({ ratio: 1 });
  for (let step = 1; step <= count; step++) {
    await expect(page.locator('#caption')).toContainText(`${step}. Fill the marked region`);
    await expect(page.locator('.mark')).toHaveCount(1);
    await visitor.press('Next');
  }
  await expect.poll(() => visitor.symbolsLeft()).toEqual(['Y']);
  await expect(page.locator('.mark')).toHaveCount(0);
  await visitor.board.press('Home');
  await visitor.expectRows(start);

  // The clock stands still, so the play cannot end before it is seen.
  await page.clock.install({ time: '2030-01-01' });
  await page.clock.pauseAt('2030-01-02');
  await visitor.press('Play through');
  await expect(visitor.button('Pause')).toBeVisible();
  await page.clock.runFor(60_000);
  await expect(page.locator('#caption')).toHaveText(`Done in ${count} moves.`);
  await visitor.press('Back');
  await expect(page.locator('#caption')).toContainText(`${count}. Fill`);

  const download = page.waitForEvent('download');
  await visitor.press('Save as a picture');
  const png = readFileSync(await (await download).path());
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1000);
});

test('a long search can be stopped, and keeps an answer that works', async ({ visitor }) => {
  await visitor.arrive({ grid: HARD });
  await expect(visitor.headline).toHaveText(/^\d+ moves so far/);
  await expect(visitor.detail).toContainText(/at least \d+/);
  await visitor.press('Stop');
  await expect(visitor.headline).toHaveText(/^\d+ moves, not proved the fewest \(at least \d+\)$/);
  const kept = parseInt(await visitor.headline.innerText());
  await expect.poll(() => visitor.page.workers().length).toBe(0);
  await visitor.board.press('End');
  expect(await visitor.symbolsLeft()).toHaveLength(1);

  await visitor.press('Search longer');
  await visitor.press('Stop');
  await expect(visitor.headline).toContainText('not proved');
  expect(parseInt(await visitor.headline.innerText())).toBeLessThanOrEqual(kept);
});

test('a shorter answer waits for a visitor who is following one', async ({ visitor, page }) => {
  // Holds back all that the search finds after its first answer, until the test lets it go.
  await page.addInitScript(() => {
    let isHeld = false;
    const waiting: (() => boolean)[] = [];
    window.addEventListener('release', () => waiting.forEach((send) => send()));
    window.Worker = class extends Worker {
      constructor(address: string | URL) {
        super(address);
        this.addEventListener('message', (event: MessageEvent<{ progress?: { moves?: unknown } }>) => {
          if (!event.isTrusted) return;
          if (isHeld) {
            event.stopImmediatePropagation();
            waiting.push(() => this.dispatchEvent(new MessageEvent('message', { data: event.data })));
          }
          isHeld ||= event.data.progress?.moves !== undefined;
        });
      }
    };
  });
  await visitor.arrive({ grid: noise(11, 11, 'RGBYPO') });
  await expect(visitor.headline).toHaveText(/^\d+ moves so far/);
  const first = parseInt(await visitor.headline.innerText());
  const start = await visitor.rows();
  await visitor.press('Next');
  const followed = await visitor.rows();
  await expect(async () => {
    await page.evaluate(() => window.dispatchEvent(new Event('release')));
    expect(await visitor.headline.innerText()).toContain('proved the fewest');
  }).toPass();
  const fewest = parseInt(await visitor.headline.innerText());
  expect(fewest).toBeLessThan(first);
  await expect(page.locator('#caption')).toContainText('2. Fill');
  await visitor.expectRows(followed);
  await expect(page.locator('#shorter')).toBeInViewport({ ratio: 1 });
  await visitor.press('Result');
  await expect(page.locator('#caption')).toHaveText(`Done in ${first} moves.`);

  await visitor.press(`Start over, in ${fewest} moves`);
  await visitor.expectRows(start);
  await expect(page.locator('#shorter')).toBeHidden();
  await visitor.press('Result');
  await expect(page.locator('#caption')).toHaveText(`Done in ${fewest} moves.`);
});

test('the game and the target set the rule of a board that was brought', async ({ visitor }) => {
  await visitor.arrive({ grid: ['RGRGR'] });
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
  await visitor.pickTarget('G');
  await expect(visitor.headline).toHaveText('3 moves, proved the fewest');
  await visitor.pickTarget('Any color');
  await visitor.pickGame('Flood-It');
  await expect(visitor.headline).toHaveText('4 moves, proved the fewest');
  await expect(visitor.detail).toContainText('Always click the top left');
  await visitor.pickGame('Letter Y');
  await expect(visitor.headline).toHaveText('This cannot be solved as it is');
  await expect(visitor.detail).toContainText('square');

  await visitor.bring('paste', `grid = ${JSON.stringify(LETTER_Y)}`);
  await expect(visitor.headline).toHaveText('12 edits, proved the fewest');
  await expect(visitor.page.locator('.mark')).toHaveCount(12);
  await visitor.press('Result');
  await visitor.expectRows(['02220', '20202', '22022', '22022', '22022']);
});

test('each game brings a board of its own size and tiling', async ({ visitor }) => {
  const games = {
    KAMI: '10 by 16 squares',
    'KAMI 2': '29 by 10 triangles',
    'Flood-It': '14 by 14 squares',
    'Bucket Fill': '4 by 4 squares',
    'Letter Y': '7 by 7 squares',
    'Overflowing Palette': '8 by 10 squares',
  };
  await visitor.arrive();
  for (const [label, shape] of Object.entries(games)) {
    await visitor.pickGame(label);
    await expect(visitor.board).toHaveAccessibleName(`Board of ${shape}`);
    await expect(visitor.headline).toHaveText(label === 'Flood-It' ? /^\d+ moves/ : /^5 \w+, proved the fewest$/);
  }
});

test('what cannot be solved or drawn is said plainly', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG.BY'], origin: [0, 0] });
  await expect(visitor.headline).toHaveText('Impossible');
  await expect(visitor.button('Next')).toBeDisabled();

  await visitor.bring('paste', '{"colors": ["R", "G", "R"], "edges": [[0, 1], [1, 2]]}');
  await expect(page.getByRole('listitem')).toHaveText(['vertex 1 to R']);
  await expect(visitor.board).toBeHidden();

  await visitor.bring('paste', noise(101, 2, 'R').join('\n'));
  await visitor.press('Any region');
  await expect(visitor.headline).toHaveText('0 moves');
  await expect(page.locator('#listing')).toContainText('101×2 is not drawn');
});

test('a tall board is seen whole with its controls, in every mode', async ({ visitor }) => {
  await visitor.arrive({ grid: noise(29, 10, 'R').with(14, 'G'.repeat(10)), tiling: 'triangle' });
  const controls = { Edit: 'Wall', Play: 'Hint', Solution: 'Result' };
  for (const [mode, control] of Object.entries(controls)) {
    await visitor.press(mode);
    for (const part of [visitor.headline, visitor.board, visitor.button(control)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
});

test('every mode fits the screen, names its controls and follows the dark', async ({ visitor, page }) => {
  await visitor.arrive({ grid: noise(4, 40, 'ABCDEFGHIJKL'), origin: [0, 0] });
  for (const mode of ['Edit', 'Play', 'Solution']) {
    await visitor.press(mode);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
    expect(await page.locator('main').ariaSnapshot()).not.toMatch(/- (button|spinbutton|combobox|application|group)(?! ")/);
  }
  const brightness = () => page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await brightness()).toBeLessThan(50);
});
