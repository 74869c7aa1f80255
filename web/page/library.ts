// The C++ library, two ways: `library` for the instant work of drawing, and `inWorker` for all that may take long.
import packed from 'embedded:wasm-gzip';
import type { Arguments, Call, Input, Ran, Reply, Results, Watcher } from '../module/calls.js';
import { Engine } from '../module/engine.js';
import { say } from './words/say.js';
import type { Job, Message } from './worker.js';

async function compile(): Promise<WebAssembly.Module> {
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const module = await compile().catch((error: unknown) => {
  document.body.textContent = say().oldBrowser;
  throw error;
});

// A phone's browser ends a page that takes much more.
const MEMORY_LIMIT = (matchMedia('(pointer: coarse)').matches ? 384 : 1024) * 2 ** 20;

/** `seconds` is 0 for no limit. */
export const limitsOf = (seconds: number) => ({ time_limit: seconds, memory_limit: MEMORY_LIMIT });

export const library = new Engine(module);
export const TABLES = library.call('tables', {});

// A page opened from a file can start a worker only from a blob.
const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

/** Each job has its own worker: a busy one hears no messages, so ending it is the one way to stop. */
export async function inWorker<Name extends Call>(
  call: Name,
  args: Arguments<Name>,
  signal?: AbortSignal,
  watcher?: Watcher,
): Promise<Reply<Name>> {
  signal?.throwIfAborted();
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason as DOMException));
      worker.onerror = worker.onmessageerror = () => reject(new Error(say().noWorker));
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ('progress' in data) watcher?.(data.progress as never);
        else if ('error' in data) reject(Object.assign(new Error(data.error.message), data.error));
        else resolve(data.reply as Reply<Name>);
      };
      worker.postMessage({ module, call, args } satisfies Job);
    });
  } finally {
    worker.onmessage = null;
    worker.terminate();
  }
}

export async function runInWorker<Name extends keyof Results>(
  command: Name,
  input: Input,
  options: object,
  signal?: AbortSignal,
  watcher?: Watcher<Results[Name]>,
): Promise<Results[Name]> {
  return ((await inWorker('run', { ...input, command, options }, signal, watcher)) as Ran<Results[Name]>).result;
}
