// What the screens of an entry share: the menu and its sheets, and the pager of a batch.
import type { ComponentChildren, ComponentProps } from 'preact';
import type { Answer } from '../model/answer.js';
import type { Search } from '../model/search.js';
import { type MenuItem, MenuSheet, RevealSheet } from '../sheets/menu.js';
import { RecolorSheet } from '../sheets/recolor.js';
import { RuleSheet } from '../sheets/rule.js';
import { SettingsSheet } from '../sheets/settings.js';
import { ShareSheet } from '../sheets/share.js';
import type { Batch, Entry } from '../shelf/entry.js';
import { load } from '../sources/loading.js';
import { turnTo } from '../sources/text.js';
import { Button } from '../ui/controls.js';
import { sheet } from '../ui/navigation.js';
import { opens, Screen } from '../ui/screen.js';
import { say } from '../words/say.js';

export interface Shown {
  entry: Entry;
  search: Search<Answer>;
}

interface Props extends Shown, Omit<ComponentProps<typeof Screen>, 'corner'> {
  /** The screen's own, which come first. */
  menu?: (MenuItem | false | undefined)[];
  sheets?: Record<string, ComponentChildren>;
}

function Pager({ entry, batch }: { entry: Entry; batch: Batch }) {
  const t = say().batch;
  const turn = (index: number) => load((signal) => turnTo(entry, batch, index, signal));
  const turnToTyped = (field: HTMLInputElement) => {
    if (field.validity.valid) turn(field.valueAsNumber - 1);
    field.value = field.defaultValue;
  };
  return (
    <div class="pager">
      <Button class="plain" icon="back" label={t.previous} disabled={batch.index === 0} onClick={() => turn(batch.index - 1)} />
      <label>
        {t.board} <input type="number" min="1" max={batch.count} required defaultValue={batch.index + 1} onChange={(event) => turnToTyped(event.currentTarget)} /> {t.of(batch.count)}
      </label>
      <span class="name">{entry.work.puzzle.record.name}</span>
      <Button class="plain" icon="next" label={t.next} disabled={batch.index === batch.count - 1} onClick={() => turn(batch.index + 1)} />
    </div>
  );
}

export function BoardScreen({ entry, search, menu = [], sheets, footer, ...screen }: Props) {
  const all: Record<string, ComponentChildren> = {
    menu: <MenuSheet entry={entry} first={menu} />,
    reveal: <RevealSheet entry={entry} />,
    rule: <RuleSheet entry={entry} />,
    recolor: <RecolorSheet entry={entry} />,
    share: <ShareSheet entry={entry} search={search} />,
    settings: <SettingsSheet />,
    ...sheets,
  };
  const corner = <Button class="plain" icon="menu" label={say().menu.title} aria-haspopup="dialog" onClick={opens('menu')} />;
  return (
    <>
      <Screen {...screen} corner={corner} footer={<>{entry.batch && <Pager entry={entry} batch={entry.batch} />}{footer}</>} />
      {all[sheet.value ?? '']}
    </>
  );
}
