// Two tabs of a browser that is now and then restarted. Whatever happens, each board keeps its last moves.
import type { BrowserContext } from '@playwright/test';
import { noise, toPlay } from '../boards.js';
import { expect, test } from '../fixtures.js';
import { Visitor } from '../visitor.js';

const STEPS = 70;

for (const seed of [1, 2]) {
  test(`after random walk ${seed}, every board is on the shelf with its last moves`, async ({ playwright, launchOptions, served, hasTouch }, info) => {
    test.skip(!hasTouch, 'it starts browsers of its own');
    test.slow();
    let state = seed * 7919;
    const below = (count: number) => (state = (state * 48271) % 2147483647) % count;
    const oneOf = <T>(items: T[]) => items[below(items.length)] as T;

    let browser: BrowserContext | undefined;
    let tabs: Visitor[] = [];
    const restart = async () => {
      const addresses = tabs.map(({ page }) => page.url());
      await browser?.close();
      const started = (browser = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), launchOptions));
      tabs = [];
      for (const address of [addresses[0] ?? served, addresses[1] ?? served]) {
        const tab = new Visitor(await started.newPage(), served, false);
        await tab.page.goto(address);
        tabs.push(tab);
      }
    };

    // A board is known by its width. Each move floods from the top left.
    const games = new Map<number, { moves: number; rows: string[] }>();
    const gameIn = async (tab: Visitor) => ({ moves: parseInt(await tab.headline.innerText()), rows: await tab.rows() });
    const isPlaying = (tab: Visitor) => tab.page.locator('main.play').isVisible();
    const changeGame = (act: (tab: Visitor) => Promise<void>) => async (tab: Visitor) => {
      if (!(await isPlaying(tab))) return;
      await act(tab);
      const game = await gameIn(tab);
      games.set(game.rows[0]?.length ?? 0, game);
    };
    const move = changeGame((tab) => tab.press(oneOf(['R', 'G', 'B', 'Y']), 'Color to play'));
    const takeBack = changeGame(async (tab) => {
      if (await tab.button('Take back').isEnabled()) await tab.doubleTap(await tab.middleOf(tab.button('Take back')));
    });
    const make = async (tab: Visitor) => {
      const grid = noise(12, 12 + games.size, 'RGBY', seed);
      await tab.bring('paste', JSON.stringify(toPlay({ name: `Board ${12 + games.size}`, grid, origin: [0, 0] })));
      await tab.expectRows(grid);
      games.set(12 + games.size, { moves: 0, rows: grid });
    };
    const resume = async (tab: Visitor) => {
      await tab.page.goto(served);
      await expect(tab.shelf).toHaveCount(games.size);
      const tile = tab.shelf.nth(below(games.size));
      await tile.scrollIntoViewIfNeeded();
      await tab.doubleTap(await tab.middleOf(tile));
    };
    const travel = (way: 'goBack' | 'goForward') => async ({ page }: Visitor) => {
      await page[way]();
      if (page.url() === 'about:blank') await page.goForward();
    };
    const peek = changeGame(async (tab) => {
      await tab.doubleTap(await tab.middleOf(tab.button('Menu')));
      await tab.press('Close');
    });
    const actions = [move, move, move, move, move, takeBack, make, resume, resume, peek, travel('goBack'), travel('goForward'), (tab: Visitor) => tab.reload(), restart];

    await restart();
    for (let step = 0; step < STEPS; step++) {
      const index = below(2);
      const [tab] = tabs.slice(index);
      if (!tab) throw new Error('there is no such tab');
      await expect(tab.page.locator('main:not(.arriving)')).toBeVisible();
      if (await isPlaying(tab)) await expect.poll(() => gameIn(tab), `before step ${step}`).toEqual(games.get((await tab.rows())[0]?.length ?? 0));
      await (games.size === 0 ? make : oneOf(actions))(tab);
    }

    await restart();
    const [tab] = tabs;
    expect([...games.values()].filter(({ moves }) => moves > 0).length).toBeGreaterThan(1);
    for (const [width, game] of games) {
      await tab?.arrive();
      await expect.poll(() => tab?.shelf.count()).toBe(games.size);
      await tab?.press(tab.shelf.filter({ has: tab.page.getByText(`Board ${width}`, { exact: true }) }));
      await expect.poll(async () => tab && gameIn(tab)).toEqual(game);
    }
    await browser?.close();
  });
}
