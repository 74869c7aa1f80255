import { useEffect, useRef, useState } from 'preact/hooks';
import { paintsOf, styleOf } from '../board/paints.js';
import { parOf } from '../model/answer.js';
import { isStencil } from '../model/games.js';
import { linkTo } from '../model/link.js';
import { rewind } from '../shelf/changes.js';
import { levelAfter, openLevel } from '../sources/levels.js';
import { Button, Stars, starsFor } from '../ui/controls.js';
import { copy, hasShareSheet } from '../ui/files.js';
import { finish, go } from '../ui/navigation.js';
import { notify, report } from '../ui/notice.js';
import { say } from '../words/say.js';
import type { Shown } from './board-screen.js';
import { entryName } from './names.js';
import { countWords, doubtWords, parWords } from './verdict.js';

const SCRAPS = 36;

function Confetti({ entry: { work: { puzzle } } }: Pick<Shown, 'entry'>) {
  const paints = paintsOf(puzzle);
  const scrap = (_: unknown, i: number) => (
    <i style={{ ...styleOf(paints(puzzle.palette[i % puzzle.palette.length] ?? '')), '--turn': `${i * 137.5}deg`, '--reach': 0.4 + ((i * 7) % 10) / 12 }} />
  );
  return <div class="confetti" aria-hidden="true">{Array.from({ length: SCRAPS }, scrap)}</div>;
}

export function Win({ entry, search }: Shown) {
  const t = say();
  const { puzzle, moves } = entry.work;
  // The par of a board that may be misread earns no stars.
  const par = puzzle.doubtful.length > 0 ? undefined : parOf(search.found.value);
  const count = countWords(puzzle, moves.length);
  const stars = par === undefined ? undefined : starsFor(moves.length, par);
  const isPerfect = moves.length === par;
  const next = levelAfter(entry.id);

  // Safari lets a page share or copy only at the moment of a tap.
  const [link, setLink] = useState('');
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    linkTo(puzzle, true).then(setLink, report);
    card.current?.focus();
  }, [puzzle]);
  const share = () => {
    const text = `${t.play.boast(entryName(entry), count, doubtWords(puzzle) || (parWords(search.found.value) ?? ''), '⭐'.repeat(stars ?? 0))}\n${link}`;
    (hasShareSheet ? navigator.share({ text }) : copy(text).then(() => notify(t.share.copiedHidden))).catch(report);
  };

  return (
    <section ref={card} class="win" tabIndex={-1} aria-label={t.play.solvedIn(count)}>
      {isPerfect && <Confetti entry={entry} />}
      {stars !== undefined && <Stars count={stars} />}
      <h2>{isPerfect ? t.play.perfect : t.play.solved}</h2>
      <p>{par === undefined ? count : isPerfect ? t.play.atPar(count) : t.play.overPar(count, moves.length - par)}</p>
      <div class="row">
        <Button icon="restart" label={t.play.restart} disabled={moves.length === 0} onClick={() => rewind(entry, [])} />
        {!isPerfect && !isStencil(puzzle) && <Button icon="search" label={t.review.title} onClick={() => go('review', entry.id)} />}
        {next
          ? <Button class="wide primary" onClick={() => openLevel(next, 'replaceState')}>{t.play.nextLevel}</Button>
          : <Button class="wide primary" onClick={() => finish('levels')}>{t.play.another}</Button>}
        <Button icon="share" label={t.share.title} onClick={share} />
      </div>
    </section>
  );
}
