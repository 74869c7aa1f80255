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

export function context2d(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('the browser has no room for the picture');
  return context;
}

/** Whether a key or a paste is meant for a field or a dialog, and not for the board. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, dialog[open]') !== null;
}
