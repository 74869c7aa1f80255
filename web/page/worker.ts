import type { Arguments, Call, Diagnostic } from '../module/calls.js';
import { Engine } from '../module/engine.js';

export interface Job {
  module: WebAssembly.Module;
  call: Call;
  args: Arguments<Call>;
}

export type Message = { progress: unknown } | { reply: unknown } | { error: Partial<Diagnostic> };

const send = (message: Message) => postMessage(message);

onmessage = ({ data: { module, call, args } }: MessageEvent<Job>) => {
  try {
    send({ reply: new Engine(module).call(call, args, (progress) => send({ progress })) });
  } catch (error) {
    const { message, code, line, option, parts } = error as Partial<Diagnostic>;
    send({ error: { message: message ?? String(error), code, line, option, parts } });
  }
};
