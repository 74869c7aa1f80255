import { HARD, LEVEL, noise } from '../../boards.js';
import { expect, test } from '../../fixtures.js';
import { screenshotOf } from '../../screenshots.js';
import type { Visitor } from '../../visitor.js';

async function expectSameAfterReload(visitor: Visitor): Promise<void> {
  const before = await visitor.seen();
  await visitor.reload();
  await expect.poll(() => visitor.seen()).toBe(before);
}

test('a game comes back after a reload and in a new tab, and stays out of its link', async ({ visitor, page }) => {
  await visitor.arrive({ grid: noise(14, 14, 'RGBYPO'), origin: [0, 0], meta: { play: true } });
  await visitor.rest();
  await visitor.press('Share');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#v1=/);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await visitor.press('Close');
  while (parseInt(await visitor.headline.innerText()) < 11) {
    await visitor.press('RGBYPO'.charAt(('RGBYPO'.indexOf((await visitor.rows())[0]?.[0] ?? '') + 1) % 6), 'Color to play');
  }
  const position = await visitor.rows();
  await visitor.reload();
  await expect(visitor.headline).toHaveText(/^11 moves · par \d+$/);
  await visitor.expectRows(position);
  await expect(page).toHaveURL(link);

  const tab = await page.context().newPage();
  await tab.goto(visitor.address);
  await expect(tab.locator('#headline')).toHaveText(/^11 moves/);
});

test.describe('from a slow host', () => {
  test.use({ serviceWorkers: 'block' });

  test('a reload that the address changes under loses nothing', async ({ visitor, page }) => {
    await visitor.arrive();
    await visitor.bring('paste', '{"grid": ["RGB"], "origin": "any"}\n'.repeat(2));
    await expect(page).toHaveURL(/#v1=/);
    await visitor.rest();
    await page.route('**/*', (route) => setTimeout(() => void route.continue(), 2000));
    await page.locator('#to-play').dispatchEvent('click');
    await visitor.reload();
    await expect(visitor.headline).toHaveText('0 moves · par 2');
    await expect(visitor.button('Next board')).toBeVisible();
  });
});

test('a reload loses nothing that the device has yet to write', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG', 'BY'] });
  await visitor.rest();
  // Later writes wait for this transaction, which never ends.
  await page.evaluate(async () => {
    const opening = indexedDB.open('minpaint');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const table = opening.result.transaction('kept', 'readwrite').objectStore('kept');
    const keepBusy = () => (table.count().onsuccess = keepBusy);
    keepBusy();
  });
  await visitor.bring('paste', 'bucketFill([["G", "B"]], "R")');
  await visitor.expectRows(['GB']);
  await visitor.rest();
  await expectSameAfterReload(visitor);
  await visitor.undoByNotice();
  await visitor.expectRows(['RG', 'BY']);
});

test('a reload straight after many quick changes loses none', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['R'.repeat(30)] });
  await visitor.press('Edit');
  const loaded = page.waitForEvent('load');
  await visitor.board.evaluate((board) => {
    for (const key of Array.from({ length: 29 }, () => ['Delete', 'ArrowRight']).flat()) board.dispatchEvent(new KeyboardEvent('keydown', { key }));
    location.reload();
  });
  await loaded;
  await visitor.expectRows([`${'.'.repeat(29)}R`]);
});

test('the example stays unspoiled in Play, and keeps its step in Solution', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Next');
  await visitor.press('Next');
  await expectSameAfterReload(visitor);
  await expect(page.locator('#caption')).toContainText('3. Fill');
  await visitor.press('Play');
  await expectSameAfterReload(visitor);
  await expect(page.locator('.mark')).toHaveCount(0);
});

test('a screenshot keeps its picture and its doubts', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.pickGame('KAMI');
  await visitor.pick(await screenshotOf(page, LEVEL, [4, 4]));
  await expect(page.locator('#photo image')).toHaveAttribute('href', /^blob:/);
  await expectSameAfterReload(visitor);
  await visitor.press('Solve');
  await visitor.press('Any color');
  await visitor.rest();
  await visitor.reload();
  await expect(visitor.headline).toHaveText(/proved the fewest for the board as read$/);
  await expect(page.locator('.doubtful')).toHaveCount(1);
  await visitor.press('Check');
  await visitor.press('Adjust');
  await visitor.press('Read again');
  await expect(visitor.dialog).toBeHidden();
  await visitor.expectRows(LEVEL);
});

test('a stopped search stays stopped, with its answer', async ({ visitor, page }) => {
  await visitor.arrive({ grid: HARD });
  await expect(visitor.headline).toHaveText(/^\d+ moves so far/);
  await visitor.press('Stop');
  await expectSameAfterReload(visitor);
  await expect(visitor.headline).toContainText('not proved');
  expect(page.workers()).toEqual([]);
});

test('brushes keep their order and letters, and dialogs what was typed', async ({ visitor }) => {
  await visitor.arrive({ grid: [['blue', 'black', 'brown']] });
  await visitor.press('Edit');
  await visitor.press('Add a color');
  await visitor.press('brown', 'Brush');
  await visitor.tap(0, 0);
  await visitor.press('New');
  await visitor.dialog.getByLabel('Rows').fill('7');
  await visitor.rest();
  await expectSameAfterReload(visitor);
  await expect(visitor.dialog.getByLabel('Rows')).toHaveValue('7');
  await visitor.press('Cancel');
  await expect(visitor.button('red', 'Brush')).toBeVisible();
});

test('where nothing can be kept the page says so, and the address keeps the board', async ({ visitor, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await visitor.arrive();
  await expect(visitor.notice).toContainText('will not keep your work');
  await visitor.bring('paste', 'bucketFill([["G", "B"]], "R")');
  await expect(page).toHaveURL(/#v1=/);
  await visitor.reload();
  await visitor.expectRows(['GB']);
});

test('old states and their files are forgotten, and the last ones are not', async ({ visitor, page }) => {
  const keptCount = () =>
    page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) => new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      return done((await done(indexedDB.open('minpaint'))).transaction('kept').objectStore('kept').count());
    });
  await visitor.arrive();
  for (let cols = 1; cols <= 42; cols++) {
    await visitor.bring('paste', `{"grid": ["${'R'.repeat(cols)}"], "target": "R"}\n{"grid": ["GB"], "target": "G"}`);
    await visitor.expectRows(['R'.repeat(cols)]);
  }
  expect(await keptCount()).toBeGreaterThan(84);
  await visitor.reload();
  expect(await keptCount()).toBeLessThan(56);
  await page.goBack();
  await visitor.expectRows(['R'.repeat(41)]);
  await visitor.press('Next board');
  await visitor.expectRows(['GB']);
});

// Devices hold states like this one. It must open for good: never change it.
const FIRST_VERSION = {
  version: 1,
  time: 0,
  state: {
    id: 'a',
    work: {
      puzzle: { record: { grid: [['R', 'G', 'R', 'G']] }, game: 'kami', palette: ['G', 'R', 'B'], screenColors: {}, limit: 4 },
      mode: 'play',
      search: { state: 'proved', run: { seconds: 60 }, elapsed: 0, bound: 2, proof: 'distance', moves: [{ row: 0, col: 1, color: 'R' }, { row: 0, col: 3, color: 'R' }] },
      step: 0,
      moves: [{ row: 0, col: 0, color: 'B' }],
      zoom: { scale: 1, x: 0.5, y: 0.5 },
    },
    past: [],
    future: [],
    fields: {},
  },
};

async function arriveWith(visitor: Visitor, kept: object): Promise<void> {
  await visitor.arrive();
  await visitor.rest();
  await visitor.page.evaluate(
    (saved) =>
      new Promise((resolve) => {
        const request = indexedDB.open('minpaint');
        request.onsuccess = () => {
          history.replaceState({ id: 'a' }, '');
          request.result.transaction('kept', 'readwrite').objectStore('kept').put(saved, 'state a').onsuccess = resolve;
        };
      }),
    kept,
  );
  await visitor.reload();
}

test('settings of New that were saved before it had styles are kept, and gain a style', async ({ visitor }) => {
  const fields = { 'new-game': 'kami', 'new-tiling': '', 'new-rows': '7', 'new-cols': '9', 'new-colors': '3', 'new-par': '4' };
  await arriveWith(visitor, { ...FIRST_VERSION, state: { ...FIRST_VERSION.state, fields } });
  await visitor.press('New');
  await expect(visitor.dialog.getByLabel('Rows')).toHaveValue('7');
  await expect(visitor.dialog.getByLabel('Style')).toHaveValue('any');
});

test('a state of the first version opens', async ({ visitor }) => {
  await arriveWith(visitor, FIRST_VERSION);
  await expect(visitor.headline).toHaveText('1 of 4 moves · par 2');
  await visitor.expectRows(['BGRG']);
  await visitor.press('Solution');
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
  await expect(visitor.detail).toContainText('Click any region, until the 1x4 board is one color.');
});

test('a review of the first version gets its words back', async ({ visitor }) => {
  const { work } = FIRST_VERSION.state;
  const steps = [{ move: work.moves[0], left: 2, lost: 1, better: work.search.moves[0] }];
  const review = { isOpen: true, found: { status: 'optimal', par: 2, steps } };
  await arriveWith(visitor, { ...FIRST_VERSION, state: { ...FIRST_VERSION.state, work: { ...work, review } } });
  await expect(visitor.headline).toHaveText('Not solved after 1 move, where par is 2');
  await expect(visitor.page.locator('#review-caption')).toHaveText('Move 1, B: lost 1 move');
});
