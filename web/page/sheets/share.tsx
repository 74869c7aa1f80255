// The board as a link, as text and as a file; and its answer as text and as a picture.
import { useEffect, useState } from 'preact/hooks';
import type { Move } from '../../module/types.js';
import { paintsOf } from '../board/paints.js';
import { canBePictured, stepsPicture } from '../board/steps-picture.js';
import { inWorker } from '../library.js';
import { linkTo } from '../model/link.js';
import { isDrawn, type Puzzle } from '../model/puzzle.js';
import { withMeta } from '../model/record-meta.js';
import type { Shown } from '../screens/board-screen.js';
import { moveWords, verdictOf } from '../screens/verdict.js';
import { load } from '../sources/loading.js';
import { saveBatch } from '../sources/text.js';
import { Button, Field, Switch } from '../ui/controls.js';
import { copy, download, hasShareSheet } from '../ui/files.js';
import { entryView } from '../ui/navigation.js';
import { report } from '../ui/notice.js';
import { Sheet } from '../ui/screen.js';
import { say } from '../words/say.js';

/** Made ahead, since Safari lets a page copy only at the moment of a tap. It is never that of another choice. */
function useMade(make: (puzzle: Puzzle, isHidden: boolean) => Promise<string>, puzzle: Puzzle, isHidden: boolean): string {
  const [made, setMade] = useState<{ puzzle: Puzzle; isHidden: boolean; text: string }>();
  useEffect(() => {
    let isWanted = true;
    make(puzzle, isHidden).then((text) => isWanted && setMade({ puzzle, isHidden, text }), report);
    return () => void (isWanted = false);
  }, [puzzle, isHidden]);
  return made?.puzzle === puzzle && made.isHidden === isHidden ? made.text : '';
}

const textOf = (puzzle: Puzzle, isHidden: boolean) => inWorker('text', { record: withMeta(puzzle, isHidden) });

export function ShareSheet({ entry: { work: { puzzle }, batch, isHidden: isPuzzle }, search }: Shown) {
  const t = say();
  const [isHidden, setHidden] = useState(isPuzzle === true || entryView() !== 'solve');
  const [said, setSaid] = useState('');
  const [link, text] = [useMade(linkTo, puzzle, isHidden), useMade(textOf, puzzle, isHidden)];
  const copies = (made: () => string, words = isHidden ? t.share.copiedHidden : t.share.copiedShown) => () => void copy(made()).then(() => setSaid(words), report);
  const flip = (isOn: boolean) => {
    setHidden(isOn);
    if (said) setSaid(t.share.copyAgain);
  };

  const moves = (isHidden || isPuzzle ? undefined : search.found.value?.moves) ?? [];
  const { title, subtitle = '' } = verdictOf(puzzle, search);
  const movesText = () => {
    const paints = paintsOf(puzzle, moves.map(({ color }) => color));
    return [title, subtitle, ...moves.map((move, index) => moveWords(puzzle, move, index, paints))].join('\n');
  };
  const savePicture = () => stepsPicture(puzzle, moves as Move[], title, subtitle).then((png) => download(png, `minpaint-${puzzle.game}.png`), report);
  return (
    <Sheet title={t.share.title}>
      <Switch label={t.share.hidden} isOn={isHidden} onFlip={flip} />
      <Field label={t.share.link}><input readOnly value={link} onFocus={(event) => event.currentTarget.select()} /></Field>
      {location.protocol === 'file:' && <p class="note">{t.share.fromFile}</p>}
      <div class="row">
        {hasShareSheet && <Button class="wide" icon="share" disabled={!link} onClick={() => void navigator.share({ url: link }).catch(report)}>{t.share.send}</Button>}
        <Button class="wide primary" disabled={!link} onClick={copies(() => link)}>{t.share.copyLink}</Button>
      </div>
      <p class="said" role="status">{said}</p>
      <div class="menu">
        <Button class="plain" icon="copy" disabled={!text} onClick={copies(() => text)}>{t.share.copyText}</Button>
        <Button class="plain" icon="save" disabled={!text} onClick={() => download(new Blob([text], { type: 'text/plain' }), `minpaint-${puzzle.game}.txt`)}>{t.share.download}</Button>
        {batch && <Button class="plain" icon="save" onClick={() => load((signal) => saveBatch(batch, signal))}>{t.batch.save(batch.count)}</Button>}
        <Button class="plain" icon="steps" disabled={moves.length === 0} onClick={copies(movesText, t.share.copied)}>{t.share.copyMoves}</Button>
        <Button class="plain" icon="picture" disabled={!isDrawn(puzzle.record) || !canBePictured(puzzle, moves)} onClick={() => void savePicture()}>{t.share.picture}</Button>
      </div>
    </Sheet>
  );
}
