import type { Page } from '@playwright/test';
import { HARD, LEVEL, toPlay } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { screenshotOf } from '../screenshots.js';
import { Visitor } from '../visitor.js';

const PUZZLE = toPlay({ grid: ['RGRGRGRB'] });

async function expectSameAfterReload(visitor: Visitor): Promise<void> {
  await visitor.rest();
  const before = await visitor.seen();
  await visitor.reload();
  await expect.poll(() => visitor.seen()).toBe(before);
}

async function secondTab({ page, address, hasTouch }: Visitor): Promise<Visitor> {
  const tab = new Visitor(await page.context().newPage(), address, hasTouch);
  await tab.page.goto(page.url());
  await expect(tab.page.locator('main:not(.arriving)')).toBeVisible();
  return tab;
}

function keptKeys(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) => new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    return (await done((await done(indexedDB.open('minpaint 2'))).transaction('kept').objectStore('kept').getAllKeys())) as string[];
  });
}

test('the page’s own address resumes a game in a new tab, and both tabs follow it', async ({ visitor }) => {
  await visitor.arrive(PUZZLE);
  await visitor.play('G', 0, 2);
  const tab = await secondTab(visitor);
  await tab.expectRows(['RGGGRGRB']);
  await tab.play('R', 0, 2);
  await visitor.expectRows(['RRRRRGRB']);
  await visitor.play('G', 0, 2);
  await tab.reload();
  await tab.expectRows(['GGGGGGRB']);
});

test('two tabs that change one board unheard of each other keep both games', async ({ visitor, page }) => {
  await page.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await visitor.arrive(PUZZLE);
  const tab = await secondTab(visitor);
  await visitor.play('G', 0, 2);
  await tab.play('B', 0, 0);
  await tab.play('B', 0, 1);
  await expect.poll(async () => (await keptKeys(page)).filter((key) => key.startsWith('entry'))).toHaveLength(2);
  await page.goto('about:blank');
  await visitor.arrive();
  await expect(visitor.shelf).toHaveText([/2 moves/, /1 move/]);
});

test('a reload loses nothing that the device has yet to write', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG', 'BY'] });
  await visitor.rest();
  // Later writes wait for this transaction, which never ends.
  await page.evaluate(async () => {
    const opening = indexedDB.open('minpaint 2');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const table = opening.result.transaction('kept', 'readwrite').objectStore('kept');
    const keepBusy = () => (table.count().onsuccess = keepBusy);
    keepBusy();
  });
  await visitor.bring('paste', JSON.stringify({ ...PUZZLE, origin: 'any' }));
  await visitor.play('G', 0, 2);
  await visitor.reload();
  await visitor.expectRows(['RGGGRGRB']);
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveCount(2);
});

test('a reload straight after many quick changes loses none', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['R'.repeat(30)] });
  await visitor.choose('Edit this board');
  const loaded = page.waitForEvent('load');
  await visitor.board.evaluate(async (board) => {
    for (const key of Array.from({ length: 29 }, () => ['Delete', 'ArrowRight']).flat()) {
      board.dispatchEvent(new KeyboardEvent('keydown', { key }));
      await Promise.resolve();
    }
    location.reload();
  });
  await loaded;
  await visitor.expectRows([`${'.'.repeat(29)}R`]);
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveCount(1);
});

test('the step, a screenshot with its doubts, and a stopped search each come back', async ({ visitor, page }) => {
  await visitor.arrive({ grid: LEVEL });
  await visitor.press('Next');
  await expectSameAfterReload(visitor);
  await visitor.bring('drop', await screenshotOf(page, LEVEL, [4, 4]));
  await expect(page.locator('.photo image')).toHaveAttribute('href', /^blob:/);
  await expectSameAfterReload(visitor);
  await visitor.arrive({ grid: HARD });
  await expect(visitor.headline).toHaveText(/^\d+ moves so far/);
  await visitor.press('Stop');
  await expectSameAfterReload(visitor);
  expect(page.workers()).toEqual([]);
  await visitor.choose('Your boards');
  await expect(visitor.shelf).toHaveText([/Not started/, /Needs a check/, /Step 2 of \d/]);
});

test('the browser is asked to keep the shelf; where it keeps nothing, the page says so', async ({ visitor, page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = () => Promise.resolve(Boolean((document.documentElement.dataset.asked = 'yes')));
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await visitor.arrive();
  await visitor.bring('paste', 'bucketFill([["G", "B"]], "R")');
  await expect(visitor.notice).toContainText('will not keep your work');
  await expect(page.locator('html')).toHaveAttribute('data-asked', 'yes');
  await expect(page).toHaveURL(/#v1=/);
  await (await secondTab(visitor)).expectRows(['GB']);
});

test('the shelf goes to a file and back, and only the visitor deletes a board, with its picture', async ({ visitor, page }) => {
  await visitor.arrive(PUZZLE);
  await visitor.play('G', 0, 2);
  await visitor.bring('drop', await screenshotOf(page, LEVEL, [4, 4]));
  await visitor.expectRows(LEVEL);
  await visitor.choose('Your boards');
  await visitor.press('Settings');
  const file = { name: 'shelf.txt', mimeType: 'text/plain', buffer: await visitor.download('Save the shelf as a file') };
  await visitor.press('Close');
  for (const answer of ['Cancel', 'Delete', 'Delete']) {
    await visitor.press(visitor.button('Delete').first());
    await visitor.press(answer);
  }
  await expect(visitor.shelf).toHaveCount(0);
  await expect.poll(() => keptKeys(page)).toEqual(['draft']);

  await visitor.bring('drop', { ...file, buffer: file.buffer.subarray(0, 300) });
  await expect(visitor.notice).toHaveText('This shelf file is damaged.');
  for (const added of ['2 boards', '0 boards']) {
    await visitor.bring('drop', file);
    await expect(visitor.notice).toHaveText(`${added} added to the shelf.`);
  }
  await visitor.reload();
  await expect(visitor.shelf).toHaveText([/Needs a check/, /1 move/]);
  await visitor.press(visitor.shelf.first());
  await expect(page.locator('.photo image')).toHaveAttribute('href', /^blob:/);
});

test('a shelf file brings back a level’s stars, and never replaces later work, however often it is opened', async ({ visitor, page }) => {
  const save = async () => {
    await visitor.choose('Settings');
    const buffer = await visitor.download('Save the shelf as a file');
    await visitor.press('Close');
    return { name: 'shelf.txt', mimeType: 'text/plain', buffer };
  };
  const openFirstLevel = async () => {
    await visitor.arrive();
    await visitor.press('Play');
    await visitor.press('Level 1-1');
  };
  await openFirstLevel();
  await visitor.press('Hint');
  await expect(visitor.caption).toContainText('1 to go');
  await visitor.tapMark();
  await visitor.arrive(PUZZLE);
  await visitor.play('G', 0, 2);
  const file = await save();

  await visitor.play('G', 0, 4);
  await visitor.choose('Your boards');
  await visitor.bring('drop', file);
  await visitor.press(visitor.shelf.filter({ hasText: '1 move' }));
  for (const col of [0, 6]) await visitor.play('G', 0, col);
  await visitor.bring('drop', file);
  await expect(visitor.notice).toHaveText('0 boards added to the shelf.');
  await visitor.arrive();
  await expect(visitor.shelf).toHaveText([/3 moves/, /2 moves/]);

  await page.evaluate(() => indexedDB.deleteDatabase('minpaint 2'));
  await page.goto('about:blank');
  await openFirstLevel();
  await visitor.press('Back');
  await visitor.bring('drop', file);
  await expect(visitor.detail).toContainText('★ 3 of');
});
