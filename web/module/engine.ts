import type { Arguments, Call, Diagnostic, Input, Ran, Reply, Results, Watcher } from './calls.js';
import { InputError } from './input-error.js';
import { isOneCluster, normalize } from './unicode.js';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  minpaint_job_new(): number;
  minpaint_run(job: number, request: number, bytes: number, size: number, progress: number, user: number): number;
  minpaint_host_progress(): number;
}

/** A reply of the C interface. The page's calls have a `value` in place of a result. */
interface Envelope {
  value?: unknown;
  replies?: Envelope[];
  error?: Diagnostic & { stopped?: string; internal?: true };
}

type Bytes = Uint8Array | Uint8ClampedArray;

// WebAssembly never gives memory back, so an instance that has grown past this is dropped.
const MOST_KEPT_BYTES = 128 << 20;
const NOT_SUPPORTED = 52;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** JSON would turn these into `null`, which is a hole. */
function refuseLostValues(this: unknown, key: string, value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  const isLost = typeof value === 'number' ? !Number.isFinite(value) : value === undefined && Array.isArray(this);
  if (isLost) throw new InputError(`${Array.isArray(this) ? `item ${key} of a list` : key} is ${String(value)}`);
  return value;
}

/** One instance of the C++ library, which serves one call at a time. */
class Instance {
  readonly #exports: Exports;
  readonly #job: number;
  #watcher: Watcher | undefined;

  constructor(module: WebAssembly.Module) {
    // The C library links a few system calls that nothing reaches; only these three are used.
    const system = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => NOT_SUPPORTED]));
    const imports = {
      env: system,
      wasi_snapshot_preview1: {
        ...system,
        clock_time_get: (_clock: number, _precision: bigint, time: number) => {
          this.#view().setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
          return 0;
        },
        random_get: (address: number, size: number) => {
          this.#bytes(address, size).set(Array.from({ length: size }, () => Math.random() * 256));
          return 0;
        },
        environ_sizes_get: (count: number, size: number) => {
          for (const address of [count, size]) this.#view().setUint32(address, 0, true);
          return 0;
        },
      },
      minpaint: {
        progress: (json: number, size: number) =>
          this.#watcher?.(JSON.parse(this.#text(json, size)) as never) === 'stop',
        is_one_cluster: (text: number, size: number) => isOneCluster(this.#text(text, size)),
        normalize: (text: number, size: number, foldsCase: number, into: number, room: number) =>
          encoder.encodeInto(normalize(this.#text(text, size), foldsCase !== 0), this.#bytes(into, room)).written,
      },
    };
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#exports._initialize();
    this.#job = this.#exports.minpaint_job_new();
  }

  get isSmall(): boolean {
    return this.#exports.memory.buffer.byteLength <= MOST_KEPT_BYTES;
  }

  call(json: Bytes, bytes: Bytes, watcher?: Watcher): Envelope {
    const address = this.#exports.malloc(json.length + bytes.length);
    if (address === 0) throw new Error('there is not enough memory');
    const heap = new Uint8Array(this.#exports.memory.buffer);
    heap.set(json, address);
    heap.set(bytes, address + json.length);
    this.#watcher = watcher;
    const progress = watcher ? this.#exports.minpaint_host_progress() : 0;
    const reply = this.#exports.minpaint_run(this.#job, address, address + json.length, bytes.length, progress, 0);
    this.#exports.free(address);
    const size = new Uint8Array(this.#exports.memory.buffer, reply).indexOf(0);
    return JSON.parse(this.#text(reply, size)) as Envelope;
  }

  #view(): DataView {
    return new DataView(this.#exports.memory.buffer);
  }

  #bytes(address: number, size: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, address, size);
  }

  #text(address: number, size: number): string {
    return decoder.decode(this.#bytes(address, size));
  }
}

/** Runs the library's commands on the calling thread. */
export class Engine {
  readonly #module: WebAssembly.Module;
  #idle: Instance | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  call<Name extends Call>(call: Name, args: Arguments<Name>, watcher?: Watcher): Reply<Name> {
    const { bytes = new Uint8Array(), record, ...rest } = args as { bytes?: Bytes; record?: unknown };
    const isCommand = call === 'run' || call === 'runEach';
    const json = JSON.stringify({ ...rest, board: record, call: isCommand ? undefined : call }, refuseLostValues);
    // An instance is reused only after a clean return, so a watcher may throw, or solve another board.
    const instance = this.#idle ?? new Instance(this.#module);
    this.#idle = undefined;
    const reply = instance.call(encoder.encode(`${json}\0`), bytes, watcher);
    if (instance.isSmall) this.#idle = instance;
    for (const { error } of reply.replies ?? [reply]) {
      if (error === undefined) continue;
      throw error.stopped || error.internal ? new Error(error.message) : Object.assign(new InputError(error.message), error);
    }
    return (isCommand ? (reply.replies ?? reply) : reply.value) as Reply<Name>;
  }

  run<Name extends keyof Results>(command: Name, input: Input, options?: object, watcher?: Watcher): Ran<Results[Name]> {
    return this.call('run', { ...input, command, options }, watcher) as Ran<Results[Name]>;
  }
}
