import { element, setText } from './dom.js';

export interface Status {
  headline: string;
  detail: string;
  tone?: 'good' | 'bad';
  /** The id of the button to offer. */
  action?: (typeof ACTIONS)[number];
  /** From 0 to 1, while a search runs. */
  progress?: number;
}

const ACTIONS = ['stop', 'adjust', 'check'] as const;

export function showStatus({ headline, detail, tone, action, progress }: Status): void {
  setText(element('headline'), headline);
  setText(element('detail'), detail);
  element('status').dataset.tone = tone ?? '';
  element('status-words').ariaBusy = String(progress !== undefined);
  for (const id of ACTIONS) element(id).hidden = id !== action;
  element('meter').hidden = progress === undefined;
  element('meter').style.setProperty('--share', `${100 * (progress ?? 0)}%`);
}
