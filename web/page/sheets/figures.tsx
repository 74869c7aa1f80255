import type { Rating } from '../../module/types.js';
import { TABLES } from '../library.js';
import { type Answer, parOf } from '../model/answer.js';
import type { Search } from '../model/search.js';
import { Sheet } from '../ui/screen.js';
import { say } from '../words/say.js';

export function FiguresSheet({ search, rating }: { search: Search<Answer>; rating: Search<Rating> }) {
  const t = say().figures;
  const { regions, openings, first_moves = 0, solutions, greedy, one_region } = rating.found.value ?? {};
  const figures = [
    [t.par, parOf(search.found.value)],
    [t.regions, regions],
    [t.openings, openings === undefined ? undefined : t.share(openings, first_moves)],
    [t.solutions, solutions === TABLES.mostSolutions ? `${solutions}+` : solutions],
    [t.greedy, greedy],
    [t.one_region, one_region],
  ] as const;
  const isRunning = search.isRunning.value || rating.isRunning.value;
  const shown = figures.filter(([, value]) => isRunning || value !== undefined);
  return (
    <Sheet title={t.title}>
      <dl class="figures">{shown.map(([[name, meaning], value]) => <div><dt>{name}<small>{meaning}</small></dt><dd>{value ?? '…'}</dd></div>)}</dl>
      {!isRunning && solutions === undefined && <p class="note">{t.unknown}</p>}
    </Sheet>
  );
}
