import { byId } from './dom.js';
import { cancelLoading, loading } from './loading.js';
import { isAbort, messageOf } from './notice.js';
import { sentence } from './words.js';

/** A form over the page. If its work fails, it stays open with the reason and with all that was typed. */
export class Dialog {
  readonly #dialog: HTMLDialogElement;

  constructor(name: string, submit: (signal: AbortSignal, submitter: HTMLElement | null) => Promise<void>) {
    const dialog = (this.#dialog = byId(`${name}-dialog`, HTMLDialogElement));
    dialog.addEventListener('cancel', cancelLoading);
    dialog.querySelector('[data-close]')?.addEventListener('click', () => {
      cancelLoading();
      dialog.close();
    });
    dialog.addEventListener('submit', (event) => {
      event.preventDefault();
      this.open();
      loading((signal) => submit(signal, event.submitter), dialog).catch((error: unknown) => {
        if (!isAbort(error)) this.open(messageOf(error));
      });
    });
  }

  open(error = ''): void {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#dialog.querySelector('.error')?.replaceChildren(error && sentence(error));
  }
}
