import { defineConfig } from '@playwright/test';
import type { Options } from './tests/fixtures.js';
import { findProgram } from './tests/programs.js';

const chromium = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

// The whole browser builds an address bar for each test, which takes longer than most tests do.
const shell = process.env.CHROMIUM ?? findProgram('chromium-headless-shell') ?? chromium;
const args = ['--disable-gpu', '--disable-quic'];

const screens = {
  phone: { viewport: { width: 360, height: 680 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

export default defineConfig<Options>({
  testDir: 'tests',
  outputDir: '../build/web-tests',
  reporter: 'dot',
  forbidOnly: true,
  workers: 2,
  // These only end a test that hangs: none depends on the machine's speed.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    reducedMotion: 'reduce',
    locale: 'en-US',
    launchOptions: { executablePath: shell, args },
  },
  projects: [
    { name: 'module', testMatch: 'module/*.spec.ts' },
    // Only the whole browser judges whether a page can be installed.
    { name: 'installed', testMatch: 'installed/*.spec.ts', use: { ...screens.phone, launchOptions: { executablePath: chromium, args } } },
    { name: 'other-browsers', testMatch: 'other-browsers/*.spec.ts' },
    { name: 'phone', testMatch: 'page/*.spec.ts', use: { ...screens.phone, from: 'localhost' } },
    { name: 'desktop', testMatch: 'page/*.spec.ts', use: { ...screens.desktop, from: 'file' } },
  ],
});
