import { test as base, expect } from '@playwright/test';
import { host, SITE } from './host.js';
import { Visitor } from './visitor.js';

export interface Options {
  from: 'file' | 'localhost';
}

export const PAGE_FILE = new URL('index.html', SITE);

export { expect };

/** Every test fails on a console error, and on a request for anything but the page's own files. */
export const test = base.extend<Options & { visitor: Visitor }, { served: string }>({
  from: ['file', { option: true }],

  served: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await host();
      await use(site.address);
      site.close();
    },
    { scope: 'worker' },
  ],

  visitor: async ({ page, from, served, hasTouch }, use) => {
    const address = from === 'file' ? PAGE_FILE.href : served;
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') faults.push(message.text());
    });
    page.context().on('request', (request) => {
      if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url())) faults.push(`asked for ${request.url()}`);
    });
    // New boards are then the same at every run.
    await page.addInitScript(() => {
      let state = 123_456_789;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    });
    await use(new Visitor(page, address, hasTouch));
    expect(faults).toEqual([]);
  },
});
