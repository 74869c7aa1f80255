// The second half of a double tap must not act on whatever the first half brought under the finger.
const MILLISECONDS = 400;
const SLACK_PIXELS = 32;

function controlAt({ clientX, clientY }: MouseEvent): { control?: Element | null; words: string } {
  const control = document.elementFromPoint(clientX, clientY)?.closest('button, label, select, .pane, dialog');
  return { control, words: control?.matches('button') ? (control.getAttribute('aria-label') ?? control.textContent) : '' };
}

export function ignoreSecondTaps(): void {
  let last: ({ event: MouseEvent } & ReturnType<typeof controlAt>) | undefined;
  const isSecond = (event: MouseEvent) => {
    if (!last || event.timeStamp - last.event.timeStamp > MILLISECONDS) return false;
    const now = controlAt(last.event);
    const isNear = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < SLACK_PIXELS;
    return isNear && (now.control !== last.control || now.words !== last.words);
  };
  const screen = (event: MouseEvent) => {
    // A key, or a label, clicks too.
    if (event.detail === 0) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') {
      last = { event, ...controlAt(event) };
    }
  };
  // A list opens at the press already.
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, screen, { capture: true });
}
