// The page's words, in the visitor's language. A language is one file, and English gives the others their type.
import { signal } from '@preact/signals';
import type { Diagnostic } from '../../module/calls.js';
import { en, type Words } from './en.js';
import { ja } from './ja.js';
import { zh } from './zh.js';

export const LANGUAGES = { en, zh, ja };

export type Language = keyof typeof LANGUAGES;

const isKnown = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);

export const language = signal<Language>(navigator.languages.map((tag) => tag.replace(/-.*/, '')).find(isKnown) ?? 'en');

export const say = (): Words => LANGUAGES[language.value];

/** The library's words, with each option that they mention as the page names it. */
function spelled({ message = '', parts }: Partial<Diagnostic>): string {
  const t = say();
  const fields: Record<string, string | undefined> = { ...t.fields, origin: t.rule.title, target: t.rule.title, game: t.rule.title, holes: t.recolor.title };
  const named = (option: string, value: string) => (fields[option] ? `“${fields[option]}”` : `the command line’s “${option}”`) + (value && ` ${value}`);
  const text = parts?.map(({ words, option, value }) => words + (option && named(option, value))).join('') ?? message;
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…。]$/.test(text) ? '' : '.');
}

/** A note or an error. The library words its own in English, so another language puts a sentence for its code first. */
export function explained(cause: unknown): string {
  const diagnostic = Object(cause) as Partial<Diagnostic>;
  if (diagnostic.code === undefined) return diagnostic.message ?? String(cause);
  const { causes, atLine } = say();
  const text = [causes[diagnostic.code], spelled(diagnostic)].filter(Boolean).join(' ');
  return diagnostic.line && diagnostic.parts ? atLine(diagnostic.line, text) : text;
}
