import { useLayoutEffect } from 'preact/hooks';

/** Whether a key or a paste is meant for a field or a sheet, and not for the board. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, textarea, select, dialog') !== null;
}

/** Keys that work wherever the focus is, by names such as "Home" and "Ctrl+z". */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isCommand = event.ctrlKey || event.metaKey;
      const action = actions[isCommand ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}` : event.key];
      if (!action || event.altKey || event.defaultPrevented || isTyping(event)) return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });
}

export function useStepKeys(step: number, last: number, goTo: (step: number) => void): void {
  useKeys({ ArrowLeft: () => goTo(step - 1), ArrowRight: () => goTo(step + 1), Home: () => goTo(0), End: () => goTo(last) });
}
