// Bundles the page and the npm package around build/wasm/minpaint.wasm. scripts/web runs it from this folder.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

const embedWasm = {
  name: 'embed-wasm',
  setup(bundler) {
    bundler.onResolve({ filter: /^embedded:wasm$/ }, () => ({ path: resolve('../build/wasm/minpaint.wasm') }));
  },
};

async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    loader: { '.wasm': 'binary' },
    plugins: [embedWasm],
    ...options,
  });
  return outputFiles[0].text;
}

function hashOf(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

async function buildPage() {
  const worker = await bundle('page/worker.ts', { minify: true, format: 'iife' });
  const script = await bundle('page/main.ts', { minify: true, define: { WORKER_SOURCE: JSON.stringify(worker) } });
  const style = await bundle('page/style.css', { minify: true });
  // The browser itself then refuses every request, and every script but this one.
  const policy =
    `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; ` +
    "worker-src blob:; img-src blob: data:; base-uri 'none'; form-action 'none'";
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    style: `<style>${style}</style>`,
    script: `<script type="module">${script}</script>`,
  };
  const page = readFileSync('page/index.html', 'utf8').replace(/<!-- (policy|style|script) -->/g, (_, name) => parts[name]);
  mkdirSync('../build/web', { recursive: true });
  writeFileSync('../build/web/index.html', page);
}

async function buildPackage() {
  rmSync('dist', { recursive: true, force: true });
  execFileSync('npx', ['--no', '--', 'tsc', '--project', 'module/tsconfig.json'], { stdio: 'inherit' });
  writeFileSync('dist/index.js', await bundle('module/index.ts', { platform: 'neutral' }));
  copyFileSync('../LICENSE', 'dist/LICENSE');
  mkdirSync('../build/npm', { recursive: true });
  execFileSync('npm', ['pack', '--silent', '--pack-destination', '../build/npm']);
}

await buildPage();
await buildPackage();
