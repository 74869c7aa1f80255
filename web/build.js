// Bundles the page and the npm package around build/wasm/minpaint.wasm. scripts/web runs it from this folder.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

// The oldest that have all that the page uses. docs/web.md names them too.
const BROWSERS = ['chrome115', 'firefox125', 'safari16.4', 'ios16.4'];
const OFFLINE_FILES = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];

// Bytes in base64 compress badly, so the page's are compressed first.
const embedWasm = {
  name: 'embed-wasm',
  setup(bundler) {
    bundler.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path, namespace: 'embedded' }));
    bundler.onLoad({ filter: /./, namespace: 'embedded' }, ({ path }) => {
      const wasm = readFileSync('../build/wasm/minpaint.wasm');
      return { contents: path.endsWith('gzip') ? gzipSync(wasm, { level: 9 }) : wasm, loader: 'binary' };
    });
  },
};

/** Fails if code from npm is bundled into `product` without its license. */
function requireLicenses(product, files) {
  const works = JSON.parse(readFileSync('../licenses/list.json', 'utf8'));
  for (const file of files) {
    const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1];
    if (name && !works.some((work) => work.name === name && work.in.includes(product))) {
      throw new Error(`licenses/list.json must list ${name} in "${product}"`);
    }
  }
}

function noticesOf(product) {
  const file = `../build/notices-${product}.txt`;
  execFileSync('cmake', [`-DPACKAGE=${product}`, `-DOUTPUT=${file}`, '-P', '../cmake/Notices.cmake'], { stdio: 'inherit' });
  return readFileSync(file, 'utf8');
}

async function bundle(product, entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    plugins: [embedWasm],
    loader: { '.jsonl': 'text' },
    charset: 'utf8',
    ...options,
  });
  requireLicenses(product, Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

function hashOf(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

async function buildPage() {
  const forBrowsers = { minify: true, target: BROWSERS };
  const worker = await bundle('page', 'page/worker.ts', { ...forBrowsers, format: 'iife' });
  const script = await bundle('page', 'page/main.tsx', { ...forBrowsers, define: { WORKER_SOURCE: JSON.stringify(worker) } });
  const style = await bundle('page', 'page/style.css', forBrowsers);
  // The browser itself then refuses every request but for the page's own files, and every script but this one.
  const policy =
    `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; ` +
    "worker-src blob: 'self'; img-src blob: data: 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    style: `<style>${style}</style>`,
    script: `<script type="module">${script}</script>\n<!--\n${noticesOf('page')}-->`,
  };
  const page = readFileSync('page/index.html', 'utf8').replace(/<!-- (policy|style|script) -->/g, (_, name) => parts[name]);
  mkdirSync('../build/web', { recursive: true });
  writeFileSync('../build/web/index.html', page);

  for (const file of OFFLINE_FILES) copyFileSync(`offline/${file}`, `../build/web/${file}`);
  const all = page + OFFLINE_FILES.map((file) => readFileSync(`offline/${file}`, 'base64')).join();
  const define = { BUILD: JSON.stringify(hashOf(all)), FILES: JSON.stringify(['./', ...OFFLINE_FILES]) };
  const serviceWorker = await bundle('page', 'offline/service-worker.ts', { ...forBrowsers, format: 'iife', banner: { js: '/*! Its licenses are at the end of index.html. */' }, define });
  writeFileSync('../build/web/service-worker.js', serviceWorker);
}

async function buildPackage() {
  rmSync('dist', { recursive: true, force: true });
  execFileSync('npx', ['--no', '--', 'tsc', '--project', 'module/tsconfig.json'], { stdio: 'inherit' });
  writeFileSync('dist/index.js', await bundle('npm', 'module/index.ts', { platform: 'neutral' }));
  writeFileSync('dist/LICENSE', noticesOf('npm'));
  mkdirSync('../build/npm', { recursive: true });
  execFileSync('npm', ['pack', '--silent', '--pack-destination', '../build/npm']);
}

await buildPage();
await buildPackage();
