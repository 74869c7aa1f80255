import { PALETTES } from '../board/paints.js';
import { FileButton } from '../screens/bring.js';
import { setSettings, settings } from '../shelf/settings.js';
import { saveShelf } from '../shelf/shelf-file.js';
import { Button, Group, Segments, Switch } from '../ui/controls.js';
import { report } from '../ui/notice.js';
import { Sheet } from '../ui/screen.js';
import { type Language, language, LANGUAGES, say } from '../words/say.js';

export function SettingsSheet() {
  const t = say();
  const languages = Object.entries(LANGUAGES).map(([code, { name }]) => [code as Language, name] as const);
  const palette = (name: keyof typeof PALETTES) => (
    <button type="button" class="palette" aria-pressed={name === settings.value.palette} onClick={() => setSettings({ palette: name })}>
      <span>{PALETTES[name].slice(0, 6).map((fill) => <i style={{ background: fill }} />)}</span>
      {t.settings.palettes[name]}
    </button>
  );
  return (
    <Sheet title={t.settings.title}>
      <Segments label={t.settings.language} value={language.value} options={languages} onPick={(code) => setSettings({ language: code })} />
      <p class="note">{t.settings.byModel}</p>
      <Group label={t.settings.palette}><div class="answers">{(Object.keys(PALETTES) as (keyof typeof PALETTES)[]).map(palette)}</div></Group>
      <p class="note">{t.settings.paletteHelp}</p>
      <Switch label={t.settings.letters} isOn={settings.value.hasLetters} onFlip={(hasLetters) => setSettings({ hasLetters })} />
      <div class="menu">
        <Button class="plain" icon="save" onClick={() => void saveShelf().catch(report)}>{t.shelf.save}</Button>
        <FileButton class="plain" icon="shelf">{t.shelf.open}</FileButton>
      </div>
      <p class="note">{t.shelf.why}</p>
    </Sheet>
  );
}
