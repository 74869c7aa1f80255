import { isDrawn } from '../model/puzzle.js';
import { update } from '../shelf/changes.js';
import type { Entry, View } from '../shelf/entry.js';
import { Button } from '../ui/controls.js';
import type { IconName } from '../ui/icon.js';
import { entryView, go } from '../ui/navigation.js';
import { closeSheet, Confirm, opens, Sheet } from '../ui/screen.js';
import { say } from '../words/say.js';

export interface MenuItem {
  icon: IconName;
  words: string;
  run: () => void;
}

export function MenuSheet({ entry, first }: { entry: Entry; first: readonly (MenuItem | false | undefined)[] }) {
  const t = say();
  const { puzzle: { record, photo, doubtful }, question } = entry.work;
  const leadsTo = (view: View, icon: IconName, words: string) => view !== entryView() && { icon, words, run: () => go(view, entry.id) };
  const items: typeof first = [
    ...first,
    entry.isHidden ? { icon: 'steps', words: t.menu.solution, run: opens('reveal') } : leadsTo('solve', 'steps', t.menu.solution),
    isDrawn(record) && (photo !== undefined || doubtful.length > 0) && leadsTo('check', 'picture', t.menu.check),
    isDrawn(record) && leadsTo('play', 'fill', t.menu.play),
    isDrawn(record) && leadsTo('design', 'brush', t.menu.design),
    { icon: 'rule', words: t.rule.title, run: opens('rule') },
    !question && { icon: 'share', words: t.share.title, run: opens('share') },
    { icon: 'settings', words: t.settings.title, run: opens('settings') },
    { icon: 'shelf', words: t.shelf.title, run: () => go('home') },
  ];
  const choose = ({ run }: MenuItem) => {
    closeSheet();
    run();
  };
  return (
    <Sheet title={t.menu.title}>
      <div class="menu">{items.map((item) => item && <Button class="plain" icon={item.icon} onClick={() => choose(item)}>{item.words}</Button>)}</div>
    </Sheet>
  );
}

export function RevealSheet({ entry }: { entry: Entry }) {
  const { menu } = say();
  const reveal = () => go('solve', update(entry, { isHidden: undefined }).id);
  return <Confirm title={menu.revealTitle} text={menu.revealText} action={menu.reveal} onConfirm={reveal} />;
}
