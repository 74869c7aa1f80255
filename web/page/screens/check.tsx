// A picture beside the board that was read from it. The two share a zoom, so that they show the same cells.
import { type Signal, useSignal } from '@preact/signals';
import { Board } from '../board/board.js';
import { Pane } from '../board/pane.js';
import { PictureImage } from '../board/photo.js';
import { sceneOf } from '../board/scene.js';
import { WHOLE, type Zoom } from '../board/zoom.js';
import { confirmed } from '../model/painting.js';
import { type Drawn, type Photo, type Place, pointIn } from '../model/puzzle.js';
import { change, undo } from '../shelf/changes.js';
import { Button } from '../ui/controls.js';
import { finish, go, route } from '../ui/navigation.js';
import { opens } from '../ui/screen.js';
import { say } from '../words/say.js';
import { BoardScreen, type Shown } from './board-screen.js';
import { useBrush } from './brush.js';

function PhotoPane({ photo, doubtful, zoom }: { photo: Photo; doubtful: readonly Place[]; zoom: Signal<Zoom> }) {
  const { box, centers } = photo;
  // Part of the next cell, if there is one, shows that the board was not found whole.
  const margin = 0.6 * Math.sqrt((box.width * box.height) / centers.length);
  const frame = { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
  return (
    <div class="photo">
      <Pane frame={frame} zoom={zoom} attributes={{ role: 'img', 'aria-label': say().board.photo }}>
        <PictureImage picture={photo.picture} />
        {doubtful.map((place) => pointIn(photo, place)).map((at) => at && <circle class="doubt" cx={at[0]} cy={at[1]} r={margin} />)}
      </Pane>
    </div>
  );
}

export function CheckScreen({ record, ...shown }: Shown & { record: Drawn }) {
  const t = say();
  const { entry } = shown;
  const { puzzle, question } = entry.work;
  const { photo, doubtful } = puzzle;
  const zoom = useSignal(WHOLE);
  const { swatches, paint, onKey } = useBrush(entry);
  const scene = sceneOf(puzzle, record);
  const goOn = () => {
    change(entry, confirmed(puzzle), question);
    finish(entry.isHidden ? 'play' : 'solve', route.value.id);
  };
  const footer = (
    <>
      {swatches}
      <div class="row">
        <Button icon="undo" label={t.undo} disabled={entry.past.length === 0} onClick={() => undo(entry)} />
        <Button class="wide primary" onClick={goOn}>{doubtful.length > 0 ? t.check.right : t.check.solve}</Button>
        {photo && <Button onClick={() => go('adjust', entry.id)}>{t.check.adjust}</Button>}
      </div>
    </>
  );
  return (
    <BoardScreen {...shown} name="check" title={doubtful.length > 0 ? t.check.doubts(doubtful.length) : t.check.title} subtitle={t.check.help} footer={footer}
      menu={[{ icon: 'swap', words: t.recolor.title, run: opens('recolor') }]}>
      <div class={scene.geometry.height > 1.25 * scene.geometry.width ? 'pair tall' : 'pair'}>
        {photo && <PhotoPane photo={photo} doubtful={doubtful} zoom={zoom} />}
        <Board scene={scene} zoom={zoom} onTap={(cell) => paint([cell])} onKey={onKey} />
      </div>
    </BoardScreen>
  );
}
