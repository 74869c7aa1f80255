// Solves files of records with the npm package and with the command line, on one thread each, and compares the
// counts and the CPU time: node web/bench/compare.js build/minpaint FILE.jsonl...
import { spawnSync } from 'node:child_process';
import console from 'node:console';
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { flood } from 'minpaint';

const WARM_PASSES = 5;

const linesOf = (text) => text.trim().split('\n').map((line) => JSON.parse(line));

function native(program, file) {
  const script = 'TIMEFORMAT="%U %S"; time "$0" flood --json --threads 1 "$1"';
  const { stdout, stderr } = spawnSync('bash', ['-c', script, program, file], { encoding: 'utf8', maxBuffer: Infinity });
  if (!stdout) throw new Error(stderr);
  const [user, system] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { results: linesOf(stdout), seconds: user + system };
}

// The time includes that of compiling the WebAssembly, on whatever thread.
function wasm(file) {
  const start = process.cpuUsage();
  const results = linesOf(readFileSync(file, 'utf8')).map((record) => flood(record));
  const { user, system } = process.cpuUsage(start);
  return { results, seconds: (user + system) / 1e6 };
}

function compare(program, file) {
  const [theirs, ours] = [native(program, file), wasm(file)];
  const agrees = ({ status, count }, i) => status === theirs.results[i].status && count === theirs.results[i].count;
  const same = ours.results.filter(agrees).length;
  return { file: file.split('/').at(-1), boards: ours.results.length, same, native: theirs.seconds, wasm: ours.seconds };
}

function print(title, rows) {
  const sum = (key) => rows.reduce((total, row) => total + row[key], 0);
  const all = { file: 'all', boards: sum('boards'), same: sum('same'), native: sum('native'), wasm: sum('wasm') };
  console.log(title);
  for (const { file, boards, same, native, wasm } of [...rows, all]) {
    const times = `native ${native.toFixed(3)} s, WebAssembly ${wasm.toFixed(3)} s, ratio ${(wasm / native).toFixed(2)}`;
    console.log(`  ${file}: ${same} of ${boards} the same; ${times}`);
  }
}

function medianRow(rows) {
  const median = (key) => rows.map((row) => row[key]).sort((a, b) => a - b)[rows.length >> 1];
  return { ...rows[0], native: median('native'), wasm: median('wasm') };
}

const [program, ...files] = process.argv.slice(2);
if (files.length === 0) throw new Error('usage: compare.js PROGRAM FILE.jsonl...');
const passes = Array.from({ length: 1 + WARM_PASSES }, () => files.map((file) => compare(program, file)));
const [cold, ...warm] = passes;
print('The first pass, which compiles the WebAssembly:', cold);
print(`The median of the next ${WARM_PASSES}:`, files.map((_, i) => medianRow(warm.map((rows) => rows[i]))));
process.exitCode = passes.flat().every(({ same, boards }) => same === boards) ? 0 : 1;
