import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { By, type WebDriver } from 'selenium-webdriver';
import { fragmentOf, HARD, LEVEL } from '../boards.js';
import { PAGE_FILE } from '../fixtures.js';
import { host } from '../host.js';
import { screenshotOf } from '../screenshots.js';
import { BROWSERS } from './browsers.js';

function visitorOf(driver: WebDriver) {
  const all = (selector: string, property: string) =>
    driver.executeScript<string>(`return [...document.querySelectorAll('${selector}')].map((part) => part.${property}).join('')`);
  return {
    click: (selector: string) => driver.findElement(By.css(selector)).click(),
    tap: async (cell: number) => driver.actions().click(await driver.findElement(By.css(`.cell:nth-child(${cell + 1}) polygon`))).perform(),
    expectText: (selector: string, text: string) => expect.poll(() => all(selector, 'textContent')).toContain(text),
    expectValue: (selector: string, property: string, value: string) => expect.poll(() => all(selector, property)).toBe(value),
  };
}

for (const [name, inBrowser] of Object.entries(BROWSERS)) {
  for (const from of ['a disk', 'a host']) {
    test(`the main paths in ${name}, from ${from}`, async ({ page }, info) => {
      const site = await host();
      const address = from === 'a disk' ? PAGE_FILE.href : site.address;
      await inBrowser(async (driver) => {
        const { click, tap, expectText, expectValue } = visitorOf(driver);
        await driver.get(address + fragmentOf({ grid: ['RGRGR'], meta: { play: true } }));
        await expectText('#headline', 'par 2');
        await expectValue('#to-play', 'getAttribute("aria-pressed")', 'true');
        await click('#pots button:nth-child(2)');
        await tap(2);
        await driver.navigate().refresh();
        await expectText('#board', 'RGGGR');

        await click('#open-text');
        await driver.findElement(By.id('text')).sendKeys('bucketFill([["R","G"],["G","R"]], "G")');
        await click('#text-dialog .primary');
        await expectText('#headline', '2 moves, proved the fewest');
        await driver.navigate().back();
        await expectText('#board', 'RGGGR');

        writeFileSync(info.outputPath('screen.png'), (await screenshotOf(page, LEVEL)).buffer);
        await driver.executeScript('document.getElementById("file").hidden = false');
        await driver.findElement(By.id('file')).sendKeys(info.outputPath('screen.png'));
        await expectText('#board', LEVEL.join(''));
        await tap(2);
        await driver.navigate().refresh();
        await expectText('#board', LEVEL.with(0, 'RRRGGBBYYY').join(''));
        await expectValue('#photo image', 'href.baseVal.slice(0, 5)', 'blob:');
        writeFileSync(info.outputPath('page.png'), await driver.takeScreenshot(), 'base64');

        await driver.get(address + fragmentOf({ grid: HARD }));
        await expectText('#headline', 'moves so far');
        await click('#stop');
        await expectText('#headline', 'not proved');
      }).finally(() => site.close());
    });
  }
}

test('a long press on an iPhone selects no text on the board', () => {
  expect(readFileSync(PAGE_FILE, 'utf8')).toMatch(/\.pane{[^}]*-webkit-user-select:none/);
});
