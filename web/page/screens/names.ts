import type { Entry } from '../shelf/entry.js';
import { dayOf, levelOf } from '../sources/levels.js';
import { say } from '../words/say.js';

export const dayWords = (day: Date): string => day.toLocaleDateString(say().tag, { month: 'long', day: 'numeric' });

/** Nothing unless it is one of the page's levels. */
export function levelName({ id }: Pick<Entry, 'id'>): string | undefined {
  const { levels } = say();
  const [level, day] = [levelOf(id), dayOf(id)];
  return level ? levels.level(level.chapter, level.number) : day && `${levels.daily} · ${dayWords(day)}`;
}

export function entryName(entry: Entry): string {
  const t = say();
  const { batch, work: { puzzle: { record, game }, question } } = entry;
  if (batch) return t.batch.name(batch.index + 1, batch.count);
  return levelName(entry) ?? record.name ?? (question === 'rule' ? undefined : t.games[game]) ?? t.batch.board;
}
