// Forms over the page. Which is open, and what was typed into each, is part of the state.
import { cancelLoading, loading } from '../sources/loading.js';
import { type State, store } from '../state/store.js';
import { byId, setText } from '../ui/dom.js';
import { isAbort, messageOf, sentence } from '../ui/words.js';

interface Behavior {
  /** If it fails, the dialog stays open with the reason. Without it, submitting closes the dialog. */
  submit?: (signal: AbortSignal, submitter: HTMLElement | null) => Promise<void>;
  render?: () => void;
}

const dialogs: Dialog[] = [];

/** What holds a kept field's value. */
function propertyOf(field: Element): 'open' | 'checked' | 'value' {
  return field.matches('details') ? 'open' : field.matches('[type=checkbox]') ? 'checked' : 'value';
}

/** Nothing if the field is empty. */
export function typed(id: string): string | undefined {
  const value = store.state.fields[id];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function fill(fields: State['fields']): void {
  store.update({ fields: { ...store.state.fields, ...fields } });
}

export function closeDialog(): void {
  store.update({ dialog: undefined });
}

export class Dialog {
  readonly #element: HTMLDialogElement;

  constructor(
    readonly name: string,
    readonly behavior: Behavior,
  ) {
    dialogs.push(this);
    const dialog = (this.#element = byId(`${name}-dialog`, HTMLDialogElement));
    dialog.addEventListener('cancel', closeDialog);
    dialog.addEventListener('close', () => {
      if (this.#isWanted && !dialog.open) closeDialog();
    });
    dialog.querySelector('[data-close]')?.addEventListener('click', closeDialog);
    for (const field of dialog.querySelectorAll('[data-kept]')) {
      const keep = () => fill({ [field.id]: Reflect.get(field, propertyOf(field)) as string | boolean });
      // A click opens details at once, but they tell of it only later, when a render may have closed them.
      if (field instanceof HTMLDetailsElement) new MutationObserver(keep).observe(field, { attributeFilter: ['open'] });
      else field.addEventListener('input', keep);
    }
    dialog.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#submit(event.submitter);
    });
  }

  #submit(submitter: HTMLElement | null): void {
    const { submit } = this.behavior;
    if (!submit) {
      closeDialog();
      return;
    }
    this.open();
    loading((signal) => submit(signal, submitter), this.#element).catch((error: unknown) => {
      if (!isAbort(error)) this.open(messageOf(error));
    });
  }

  get #isWanted(): boolean {
    return store.state.dialog?.name === this.name;
  }

  open(error?: string): void {
    store.update({ dialog: { name: this.name, error } });
  }

  render(): void {
    const dialog = this.#element;
    if (!this.#isWanted) {
      if (dialog.open && dialog.ariaBusy && this.behavior.submit) cancelLoading();
      dialog.close();
      return;
    }
    for (const field of dialog.querySelectorAll('[data-kept]')) {
      const property = propertyOf(field);
      const value = store.state.fields[field.id] ?? (property === 'value' ? '' : false);
      if (Reflect.get(field, property) !== value) Reflect.set(field, property, value);
    }
    const [error, shown] = [store.state.dialog?.error, dialog.querySelector('.error')];
    if (shown) setText(shown, error ? sentence(error) : '');
    if (!dialog.open) dialog.showModal();
    this.behavior.render?.();
  }
}

export function renderDialogs(): void {
  for (const dialog of dialogs) dialog.render();
}
