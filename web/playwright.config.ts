import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import type { Options } from './tests/fixtures.js';

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

const screens = {
  phone: { viewport: { width: 360, height: 680 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

export default defineConfig<Options>({
  testDir: 'tests',
  outputDir: '../build/web-tests',
  reporter: 'dot',
  forbidOnly: true,
  workers: 1,
  // These only end a test that hangs: none depends on the machine's speed.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    reducedMotion: 'reduce',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
  projects: [
    { name: 'module', testMatch: 'module/*.spec.ts' },
    ...Object.entries(screens).flatMap(([name, screen]) =>
      (['file', 'localhost'] as const).map((from) => ({
        name: `${name}-${from}`,
        testMatch: 'page/*.spec.ts',
        use: { ...screen, from },
      })),
    ),
  ],
});
