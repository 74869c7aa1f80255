import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { Visitor } from './visitor.js';

export interface Options {
  from: 'file' | 'localhost';
}

export const PAGE_FILE = new URL('../../build/web/index.html', import.meta.url);

export { expect };

/** Every test fails on a console error, and on a request for anything but the page itself. */
export const test = base.extend<Options & { visitor: Visitor }, { served: string }>({
  from: ['file', { option: true }],

  served: [
    async ({ browserName }, use) => {
      const html = readFileSync(PAGE_FILE);
      const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
      await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
      await use(`http://localhost:${(server.address() as AddressInfo).port}/${browserName}/`);
      server.close();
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
      if (request.url() !== address && !/^(blob|data):/.test(request.url())) faults.push(`asked for ${request.url()}`);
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
