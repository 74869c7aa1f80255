import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { PAGE_FILE } from '../fixtures.js';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

test('the packed package installs, runs and has types', () => {
  const version = /project\(minpaint VERSION (\S+)/.exec(readFileSync(pathOf('../../../CMakeLists.txt'), 'utf8'))?.[1];
  const cwd = test.info().outputPath();
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd, encoding: 'utf8' });
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/package.json`, '{"type": "module"}');
  run('npm', 'install', '--offline', '--no-audit', pathOf(`../../../build/npm/minpaint-${version ?? ''}.tgz`));
  writeFileSync(
    `${cwd}/use.ts`,
    `import * as minpaint from 'minpaint';
     const result = minpaint.flood({ grid: ['RRG', 'B.G'], target: 'G' });
     // @ts-expect-error Only a solved board has moves.
     const unchecked: number = result.moves.length;
     export const seen = [Object.keys(minpaint), result.status === 'optimal' && result.moves.length, unchecked];`,
  );
  run(pathOf('../../node_modules/.bin/tsc'), '--ignoreConfig', '--strict', '--module', 'nodenext', '--lib', 'es2022', 'use.ts');
  const seen = run('node', '--eval', 'import("./use.js").then(({ seen }) => console.log(JSON.stringify(seen)))');
  const names = 'InputError bucketFill flood generate minimumOperationsToWriteY pairs rate read readAll replay review shift stencil';
  expect(JSON.parse(seen)).toEqual([names.split(' '), 2, 2]);
});

test('the page is under 1.2 MB gzipped', () => {
  expect(gzipSync(readFileSync(PAGE_FILE)).length).toBeLessThan(1.2e6);
});
