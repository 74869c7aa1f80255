import type { AnyMove, Arguments, Call, Diagnostic, Input, Ran, Reply, Results, Watcher } from './calls.js';
import { InputError } from './input-error.js';
import type { Progress } from './types.js';
import { isOneCluster, normalize } from './unicode.js';

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  minpaint_call(json: number, jsonSize: number, bytes: number, byteCount: number): void;
}

interface Envelope {
  value?: unknown;
  refusal?: Diagnostic;
  failure?: string;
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
  #reply: Envelope = {};
  #watcher: Watcher | undefined;

  constructor(module: WebAssembly.Module) {
    // The C library links a few system calls that nothing reaches; only the clock and the environment are used.
    const system = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => NOT_SUPPORTED]));
    const imports = {
      env: system,
      wasi_snapshot_preview1: {
        ...system,
        clock_time_get: (_clock: number, _precision: bigint, time: number) => {
          this.#view().setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
          return 0;
        },
        environ_sizes_get: (count: number, size: number) => {
          for (const address of [count, size]) this.#view().setUint32(address, 0, true);
          return 0;
        },
      },
      minpaint: {
        reply: (json: number, size: number) => {
          this.#reply = JSON.parse(this.#text(json, size)) as Envelope;
        },
        progress: (json: number, size: number) =>
          this.#watcher?.(JSON.parse(this.#text(json, size)) as Progress<AnyMove>) === 'stop',
        is_one_cluster: (text: number, size: number) => isOneCluster(this.#text(text, size)),
        normalize: (text: number, size: number, foldsCase: number, into: number, room: number) =>
          encoder.encodeInto(normalize(this.#text(text, size), foldsCase !== 0), this.#bytes(into, room)).written,
      },
    };
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#exports._initialize();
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
    this.#exports.minpaint_call(address, json.length, address + json.length, bytes.length);
    this.#exports.free(address);
    return this.#reply;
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
    const { bytes = new Uint8Array(), ...rest } = args as { bytes?: Bytes };
    const json = JSON.stringify({ ...rest, call, watch: watcher && true }, refuseLostValues);
    // An instance is reused only after a clean return, so a watcher may throw, or solve another board.
    const instance = this.#idle ?? new Instance(this.#module);
    this.#idle = undefined;
    const { value, refusal, failure } = instance.call(encoder.encode(json), bytes, watcher);
    if (instance.isSmall) this.#idle = instance;
    if (refusal !== undefined) throw Object.assign(new InputError(refusal.message), refusal);
    if (failure !== undefined) throw new Error(failure);
    return value as Reply<Name>;
  }

  run<Name extends keyof Results>(command: Name, input: Input, options?: object, watcher?: Watcher): Ran<Results[Name]> {
    return this.call('run', { ...input, command, options }, watcher) as Ran<Results[Name]>;
  }
}
