// Picks the screen for an entry, and keeps the search for its par going across them.
import { useEffect, useMemo } from 'preact/hooks';
import { encodeLink } from '../model/link.js';
import { isDrawn } from '../model/puzzle.js';
import { useAnswer } from '../model/search.js';
import { isPickingStart } from '../sheets/rule.js';
import type { Entry, View } from '../shelf/entry.js';
import { Button } from '../ui/controls.js';
import { addLink, go, route } from '../ui/navigation.js';
import { opens } from '../ui/screen.js';
import { explained, say } from '../words/say.js';
import { AdjustScreen } from './adjust.js';
import { AskScreen } from './ask.js';
import { BoardScreen, type Shown } from './board-screen.js';
import { CheckScreen } from './check.js';
import { DesignScreen } from './design.js';
import { PlayScreen } from './play.js';
import { ReviewScreen } from './review.js';
import { SolveScreen } from './solve.js';
import { Still } from './still.js';
import { faultOf } from './verdict.js';

// Browsers refuse a page that changes its address too often.
const ADDRESS_DELAY_MILLISECONDS = 400;

/** A board whose rule is still to be asked for gets no link, since a link's rule is taken as it stands. */
function useLinkInAddress({ work: { puzzle, question }, isHidden = false }: Entry, view: View): void {
  const shown = route.value;
  useEffect(() => {
    let isCurrent = true;
    const write = async () => {
      const link = question || !isDrawn(puzzle.record) ? undefined : await encodeLink(puzzle, isHidden || view === 'play' || view === 'review');
      if (isCurrent && shown === route.value) addLink(link);
    };
    const timer = window.setTimeout(() => void write(), ADDRESS_DELAY_MILLISECONDS);
    return () => {
      isCurrent = false;
      window.clearTimeout(timer);
    };
  }, [puzzle, question, shown]);
}

function FaultScreen({ fault, ...shown }: Shown & { fault: string }) {
  const t = say();
  const { id, work: { puzzle } } = shown.entry;
  const footer = (
    <>
      <p class="error">{fault}</p>
      <div class="row">
        {isDrawn(puzzle.record) && <Button class="wide" onClick={() => go('design', id)}>{t.menu.design}</Button>}
        <Button class="wide primary" onClick={opens('rule')}>{t.rule.title}</Button>
      </div>
    </>
  );
  return <BoardScreen {...shown} name="fault" title={t.solve.failed} tone="bad" footer={footer}><Still puzzle={puzzle} /></BoardScreen>;
}

export function EntryScreen({ entry, view }: { entry: Entry; view: View }) {
  const { puzzle, question, moves } = entry.work;
  const { record, photo } = puzzle;
  const misfit = useMemo(() => (question ? undefined : faultOf(puzzle)), [puzzle, question, say()]);
  const search = useAnswer(entry.id, question ?? misfit ? undefined : puzzle);
  const failure = search.found.value?.moves ? undefined : search.failure.value;
  const fault = misfit ?? (failure === undefined ? undefined : explained(failure));
  const shown = { entry, search };
  useLinkInAddress(entry, view);

  if (isPickingStart.value) return <AskScreen {...shown} question="start" />;
  if (view === 'adjust' && photo) return <AdjustScreen picture={photo.picture} id={entry.id} />;
  if (isDrawn(record) && view === 'check') return <CheckScreen {...shown} record={record} />;
  if (isDrawn(record) && view === 'design' && question !== 'start') return <DesignScreen {...shown} record={record} fault={fault} />;
  if (question) return <AskScreen {...shown} question={question} />;
  if (fault) return <FaultScreen {...shown} fault={fault} />;
  if (!isDrawn(record) || (view === 'solve' && !entry.isHidden)) return <SolveScreen {...shown} />;
  return view === 'review' && moves.length > 0 ? <ReviewScreen {...shown} /> : <PlayScreen {...shown} />;
}
