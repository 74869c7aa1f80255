import { HARD, LETTER_Y, noise } from '../boards.js';
import { expect, test } from '../fixtures.js';

test('the first screen says what it is for, and the example steps, plays and saves', async ({ visitor, page }) => {
  await visitor.arrive();
  await expect(page.locator('main')).toContainText('The fewest moves for KAMI');
  await expect(page.getByRole('navigation').getByRole('button')).toHaveText([/^Solve my puzzle/, /^Play/, /^Design/]);
  await visitor.press('Solve my puzzle');
  await visitor.press('Try an example');
  await expect(visitor.headline).toHaveText('4 moves, proved the fewest');
  await expect(visitor.detail).toHaveText('Tap any region · End in yellow');
  const start = await visitor.rows();
  for (let step = 0; step < 4; step++) {
    await expect(visitor.caption).toContainText('Fill the marked region with');
    await expect(page.locator('.mark')).toHaveCount(1);
    await visitor.press('Next');
  }
  await expect.poll(() => visitor.symbolsLeft()).toEqual(['Y']);
  await expect(page.locator('.mark')).toHaveCount(0);
  await visitor.press('From the start');
  await visitor.expectRows(start);

  await visitor.choose('Play through');
  await expect(visitor.caption).toHaveText('Done in 4 moves');
  await visitor.press('Previous');
  await expect(visitor.caption).toHaveText('Fill the marked region with yellow');

  await visitor.choose('Share');
  const png = await visitor.download('Save as a picture');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBeGreaterThan(1000);
});

test('arrow keys step at once after Solve, wherever the focus is', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.press('Solve my puzzle');
  await page.getByLabel('Board as text').fill('bucketFill([["G", "B"], ["B", "G"]], "R")');
  await visitor.press('Solve');
  await expect(visitor.headline).toHaveText('3 moves, proved the fewest');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await visitor.expectRows(['RR', 'RR']);
  await page.keyboard.press('Home');
  await visitor.expectRows(['GB', 'BG']);
});

test('a long search can be stopped, and keeps an answer that works', async ({ visitor, page }) => {
  await visitor.arrive({ grid: HARD });
  await expect(visitor.headline).toHaveText(/^\d+ moves so far/);
  await expect(visitor.detail).toContainText(/At least \d+/);
  await visitor.press('Stop');
  await expect(visitor.headline).toHaveText(/^\d+ moves, not proved best$/);
  await expect(page.locator('main')).not.toContainText(/interrupt|origin|ruled out/i);
  const kept = parseInt(await visitor.headline.innerText());
  await expect.poll(() => page.workers()).toEqual([]);
  await page.keyboard.press('End');
  await expect.poll(() => visitor.symbolsLeft()).toHaveLength(1);
  await page.keyboard.press('Home');

  await visitor.press('Search on');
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
  await visitor.expectRows(followed);
  await expect(visitor.detail).toContainText('shorter answer');
  await page.keyboard.press('End');
  await expect(visitor.caption).toHaveText(`Done in ${first} moves`);

  await visitor.press('Start over');
  await visitor.expectRows(start);
  await page.keyboard.press('End');
  await expect(visitor.caption).toHaveText(`Done in ${fewest} moves`);
});

test('the game and the target set the rule of a board that was brought', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RGRGR'] });
  await expect(visitor.headline).toHaveText('2 moves, proved the fewest');
  await visitor.pickTarget('G');
  await expect(visitor.headline).toHaveText('3 moves, proved the fewest');
  await visitor.pickTarget('Any color');
  await visitor.pickGame('Flood-It');
  await visitor.press('Top left');
  await expect(visitor.headline).toHaveText('4 moves, proved the fewest');
  await expect(visitor.detail).toHaveText('Start: top left');
  await expect(visitor.caption).toHaveText('Press G');
  await visitor.pickGame('Letter Y');
  await expect(visitor.headline).toHaveText('This cannot be solved as it is');
  await expect(page.locator('footer')).toContainText('square');
});

test('the letter Y says each zone’s color and edits, and adds them', async ({ visitor, page }) => {
  await visitor.arrive();
  await visitor.bring('paste', `Input: grid = ${JSON.stringify(LETTER_Y)}\nOutput: 11`);
  await visitor.press('Write the letter Y');
  await expect(visitor.headline).toHaveText('12 edits, proved the fewest');
  await expect(visitor.detail).toContainText('The pasted text expects 11');
  await expect(page.locator('.mark')).toHaveCount(12);
  const [mark, value] = [await page.locator('.mark.now .rim').boundingBox(), await page.locator('.symbols text').nth(1).boundingBox()];
  expect(mark?.x).toBeGreaterThan((value?.x ?? NaN) + (value?.width ?? NaN) - 1);
  await page.keyboard.press('End');
  await visitor.expectRows(['02220', '20202', '22022', '22022', '22022']);
  await visitor.press('Why?');
  await expect(visitor.dialog.locator('.sentences p')).toContainText(['The Y becomes color 0, in 5 edits.', 'The rest becomes color 2, in 7 edits.', '5 + 7 = 12']);
});

test('one who asks why is shown the regions that lie too far apart, the sum, or what one region takes', async ({ visitor }) => {
  const reasons: [object, RegExp, number][] = [
    [{ grid: ['RGRGRGR'] }, /lie 6 steps apart.*half of 6, rounded up: 3\./, 2],
    [{ grid: ['RGR.GRG'] }, /two islands.*1 \+ 2 = 3|2 \+ 1 = 3/, 2],
    [{ grid: ['AAB', 'B.A', 'ABB'], target: 'A' }, /3 or more steps.*must change color counts a step more/, 3],
    [{ grid: ['RG', 'BY'] }, /All but one of .* must go, which takes 3\./, 0],
  ];
  for (const [record, reason, marks] of reasons) {
    await visitor.arrive(record);
    await expect(visitor.headline).toHaveText('3 moves, proved the fewest');
    await visitor.press('Why?');
    await expect(visitor.dialog).toContainText(reason);
    await expect(visitor.dialog.locator('.mark')).toHaveCount(marks);
  }
});

test('what cannot be solved or drawn is said plainly', async ({ visitor, page }) => {
  await visitor.arrive({ grid: ['RG.BY'], origin: [0, 0] });
  await expect(visitor.headline).toHaveText('Impossible');
  await expect(visitor.button('Next')).toBeDisabled();
  await visitor.press('Why?');
  await expect(visitor.dialog).toContainText('out of reach');
  await visitor.press('Close');

  await visitor.bring('paste', '{"colors": ["R", "G", "R"], "edges": [[0, 1], [1, 2]]}');
  await expect(page.getByRole('listitem')).toHaveText(['1. R: vertex 1']);
  await expect(visitor.board).toBeHidden();

  await visitor.bring('paste', noise(101, 2, 'R').join('\n'));
  await visitor.press('Tap any region');
  await expect(visitor.headline).toHaveText('0 moves, proved the fewest');
  await expect(page.locator('.listing')).toContainText('more than 100×100 is not drawn');
});

test('all of Flood-It’s colors are in view as one list, each under its number', async ({ visitor, page }) => {
  await visitor.arrive({ grid: noise(18, 18, 'RGBYPO'), origin: [0, 0] });
  await expect(visitor.headline).toContainText('proved the fewest');
  const chips = await page.getByRole('group', { name: 'Steps' }).getByRole('button').all();
  expect(chips).toHaveLength(parseInt(await visitor.headline.innerText()));
  for (const chip of chips) await expect(chip).toBeInViewport({ ratio: 1 });
  expect(await chips[16]?.innerText()).toMatch(/^17\n[RGBYPO]$/);

  await visitor.choose('Share');
  const picture = (await visitor.download('Save as a picture')).toString('base64');
  // The list has 14 squares to a row, at a pitch of 80 in 1,200.
  const pictured = await page.evaluate(async ([base64, count]) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context?.drawImage(bitmap, 0, 0);
    const at = (x: number, y: number) => context?.getImageData((x * bitmap.width) / 1200, (y * bitmap.width) / 1200, 1, 1).data.slice(0, 3).join(', ');
    return Array.from({ length: count }, (_, i) => `rgb(${at(46 + (i % 14) * 80, 186 + Math.floor(i / 14) * 80) ?? ''})`);
  }, [picture, chips.length] as const);
  expect(pictured).toEqual(await page.locator('.chip').evaluateAll((all) => all.map((chip) => getComputedStyle(chip).backgroundColor)));
});
