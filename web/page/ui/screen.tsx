// The frame of a screen, and of a sheet over it.
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../words/say.js';
import { Button } from './controls.js';
import { back, sheet } from './navigation.js';
import { notice } from './notice.js';

export interface Heading {
  title: string;
  subtitle?: string;
  tone?: 'good' | 'bad';
  /** While something is worked out: from 0 to 1, or `true` if there is no telling. */
  progress?: number | true;
}

interface ScreenProps extends Heading {
  /** Its class. */
  name: string;
  /** For the corner across from Back. */
  corner?: ComponentChildren;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({ name, title, subtitle, tone, progress, corner, footer, children }: ScreenProps) {
  return (
    <main class={`screen ${name}`} aria-busy={progress !== undefined}>
      <header>
        <Button class="plain" icon="back" label={say().back} onClick={back} />
        <div class="heading" role="status">
          <h1 tabIndex={-1} data-tone={tone}>{title}</h1>
          <p>{subtitle}</p>
        </div>
        {corner}
        {progress !== undefined && <div class={progress === true ? 'meter endless' : 'meter'} style={{ '--share': Number(progress) }} />}
      </header>
      <div class="stage">{children}</div>
      {footer && <footer>{footer}</footer>}
    </main>
  );
}

export function Notice() {
  return <p class="notice" role="alert">{notice.value}</p>;
}

export const closeSheet = () => void (sheet.value = undefined);
export const opens = (name: string) => () => void (sheet.value = name);

/** The notice is inside it, since nothing can lie over a dialog. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  const closeFromOutside = ({ target }: MouseEvent) => target === dialog.current && closeSheet();
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={closeSheet} onClick={closeFromOutside}>
      <div class="sheet">
        <header>
          <h2 id={id} tabIndex={-1} autofocus>{title}</h2>
          <Button class="plain" icon="close" label={say().close} onClick={closeSheet} />
        </header>
        <div class="body">{children}</div>
      </div>
      <Notice />
    </dialog>
  );
}

export function Confirm({ title, text, action, onConfirm }: { title: string; text: string; action: string; onConfirm: () => void }) {
  return (
    <Sheet title={title}>
      <p>{text}</p>
      <div class="row">
        <Button class="wide" onClick={closeSheet}>{say().cancel}</Button>
        <Button class="wide primary" onClick={onConfirm}>{action}</Button>
      </div>
    </Sheet>
  );
}
