// What is kept that belongs to no board.
import { type Signal, signal } from '@preact/signals';
import type { Picture } from '../model/puzzle.js';
import { language, type Language } from '../words/say.js';
import { read, write } from './device.js';

export interface Settings {
  /** Without one, the browser's. */
  language?: Language;
  palette: string;
  hasLetters: boolean;
  /** How many moves over par a game allows. Without it, any number. */
  spare?: number;
}

/** The text that was last typed, and a picture that no board has been read from yet. */
export interface Draft {
  text?: string;
  picture?: Picture;
}

export const settings = signal<Settings>({ palette: 'bright', hasLetters: true });
export const draft = signal<Draft>({});

function setter<Value>(key: string, kept: Signal<Value>): (changes: Partial<Value>) => void {
  return (changes) => {
    kept.value = { ...kept.value, ...changes };
    void write(new Map([[key, kept.value]]));
  };
}

export const setSettings = setter('settings', settings);
export const setDraft = setter('draft', draft);

export async function loadSettings(): Promise<void> {
  settings.value = { ...settings.value, ...(await read<Settings>('settings')) };
  draft.value = (await read<Draft>('draft')) ?? {};
  settings.subscribe((chosen) => (language.value = chosen.language ?? language.peek()));
}
