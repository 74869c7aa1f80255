import type { Arguments, Click, Command } from '../module/commands.js';
import { Engine } from '../module/engine.js';
import type { Progress } from '../module/types.js';

export interface Job {
  module: WebAssembly.Module;
  command: Command;
  args: Arguments<Command>;
}

export type Message = { progress: Progress<Click> } | { reply: unknown } | { error: string };

const send = (message: Message) => postMessage(message);

onmessage = ({ data: { module, command, args } }: MessageEvent<Job>) => {
  try {
    send({ reply: new Engine(module).call(command, args, (progress) => send({ progress })) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
};
