export function byId<Type extends Element>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} "${id}"`);
  return element;
}

export const element = (id: string) => byId(id, HTMLElement);
export const input = (id: string) => byId(id, HTMLInputElement);

export function button(id: string, onClick: () => void): HTMLButtonElement {
  const found = byId(id, HTMLButtonElement);
  found.addEventListener('click', () => onClick());
  return found;
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Leaves a field alone that is being typed into, and holds no number yet. */
export function showNumber(field: HTMLInputElement, value: number | undefined): void {
  const isUnfinished = field === document.activeElement && !field.validity.valid;
  if (!isUnfinished && !Object.is(field.valueAsNumber, value ?? NaN)) field.value = String(value ?? '');
}

// Phones refuse a larger canvas.
export const MOST_CANVAS_PIXELS = 16e6;

export function context2d(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('the browser has no room for the picture');
  return context;
}

export function download(blob: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A control that is hidden or disabled drops the focus, and a keyboard would have to start from the top. */
export function rescueFocus(): void {
  const focused = document.activeElement;
  if (focused && focused !== document.body && !focused.matches(':disabled') && focused.getClientRects().length > 0) return;
  (document.querySelector<HTMLElement>('dialog[open] h2') ?? element('headline')).focus({ preventScroll: true });
}

/** Whether a key or a paste is meant for a field or a dialog, and not for the board. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, dialog[open]') !== null;
}
