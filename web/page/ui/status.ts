import { element, setText } from './dom.js';

export interface Status {
  headline: string;
  detail: string;
  tone?: 'good' | 'bad';
  /** The id of the button to offer. */
  action?: (typeof ACTIONS)[number];
  /** From 0 to 1, while a search runs. */
  progress?: number;
  /** Each value goes by the name of its place, and `summary` says what they mean. */
  figures?: { values: Record<string, string>; summary: string; isBusy: boolean };
}

const ACTIONS = ['stop', 'adjust', 'check'] as const;

function showFigures(figures: Status['figures']): void {
  const list = element('figures');
  list.hidden = !figures;
  list.title = figures?.summary ?? '';
  list.ariaBusy = String(figures?.isBusy ?? false);
  for (const [name, value] of Object.entries(figures?.values ?? {})) setText(element(`figure-${name}`), value);
}

export function showStatus({ headline, detail, tone, action, progress, figures }: Status): void {
  showFigures(figures);
  setText(element('headline'), headline);
  setText(element('detail'), detail);
  element('status').dataset.tone = tone ?? '';
  element('status-words').ariaBusy = String(progress !== undefined);
  for (const id of ACTIONS) element(id).hidden = id !== action;
  element('meter').hidden = progress === undefined;
  element('meter').style.setProperty('--share', `${100 * (progress ?? 0)}%`);
}
