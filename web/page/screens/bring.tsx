// Where a puzzle goes in.
import type { ComponentProps } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { TABLES } from '../library.js';
import { draft, setDraft } from '../shelf/settings.js';
import { openSource } from '../sources/intake.js';
import { failure, isLoading, load } from '../sources/loading.js';
import { openText } from '../sources/text.js';
import { Button, Field, onSubmitted } from '../ui/controls.js';
import { Screen } from '../ui/screen.js';
import { explained, say } from '../words/say.js';

// A boat under the sun, between two islands.
const BOAT = ['bbbbrbbbyy', 'bbbrrybbyy', 'bbrrryybbb', 'brrrryyybb', 'bbbbgbbbbb', 'gbrrrrrrbg', 'gbbrrrrbbg', 'yyggbbggyy'];
const NAMES: Record<string, string> = { b: 'blue', r: 'red', y: 'yellow', g: 'green' };

export const EXAMPLE = { grid: BOAT.map((row) => Array.from(row, (letter) => NAMES[letter] ?? null)), target: 'yellow', meta: { game: 'overflowing-palette' } };

export function FileButton({ accept, capture, ...button }: ComponentProps<typeof Button> & { accept?: string; capture?: 'environment' }) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (field: HTMLInputElement) => {
    openSource(field.files?.[0]);
    field.value = '';
  };
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden accept={accept} capture={capture} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

export function SizeField() {
  return <Field label={say().fields.size}><input name="size" placeholder="8x10" autocapitalize="off" autocomplete="off" /></Field>;
}

export function TilingField() {
  const t = say();
  return (
    <Field label={t.fields.tiling}>
      <select name="tiling">
        <option value="">{t.any}</option>
        {Object.entries(t.tilings).map(([name, cells]) => <option value={name}>{cells}</option>)}
      </select>
    </Field>
  );
}

export function Failure() {
  return <p class="error" role="alert">{failure.value !== undefined && explained(failure.value)}</p>;
}

/** They cannot be put away again, and they go with the screen, so that none is in force unseen. */
function TextOptions() {
  const t = say();
  return (
    <>
      <div class="row">
        <SizeField />
        <Field label={t.fields.format}>
          <select name="format">{TABLES.formats.map((name) => <option value={name}>{name === 'auto' ? t.any : name}</option>)}</select>
        </Field>
        <TilingField />
      </div>
      <label class="switch"><span>{t.fields.match_case}</span><input name="match_case" type="checkbox" /></label>
    </>
  );
}

export function BringScreen() {
  const t = say();
  const [hasOptions, setHasOptions] = useState(false);
  const { text = '' } = draft.value;
  const read = onSubmitted(({ match_case, ...fields }) => {
    const how = { is_typed: true, options: { ...fields, match_case: match_case !== undefined } };
    load((signal) => openText(new TextEncoder().encode(text), how, signal), (error) => (failure.value = error));
  });
  return (
    <Screen name="bring" title={t.home.solve} progress={isLoading.value || undefined}>
      <div class="column">
        <FileButton class="drop primary" icon="picture" label={t.bring.screenshot}><b>{t.bring.screenshot}</b><small>{t.bring.anyFile}</small></FileButton>
        <FileButton icon="camera" accept="image/*" capture="environment">{t.bring.camera}</FileButton>
        <form onSubmit={read}>
          <Field label={t.bring.text}>
            <textarea rows={4} wrap="off" spellcheck={false} autocapitalize="off" placeholder={'RRGB\nRGGB\nYGYB'} value={text}
              onFocus={(event) => failure.value ?? event.currentTarget.select()}
              onInput={(event) => setDraft({ text: event.currentTarget.value })} />
          </Field>
          <Failure />
          <p class="note">{t.bring.textHelp}</p>
          {hasOptions && <TextOptions />}
          <div class="row">
            {!hasOptions && <Button onClick={() => setHasOptions(true)}>{t.bring.options}</Button>}
            <Button type="submit" class={text ? 'wide primary' : 'wide'} disabled={!text}>{t.bring.solve}</Button>
          </div>
        </form>
        <Button class="plain link" onClick={() => openSource(JSON.stringify(EXAMPLE))}>{t.bring.example}</Button>
      </div>
    </Screen>
  );
}
