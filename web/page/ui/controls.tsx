import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { say } from '../words/say.js';
import { Icon, type IconName } from './icon.js';

interface ButtonProps extends ButtonHTMLAttributes {
  icon?: IconName;
  /** For one that shows only its icon. */
  label?: string;
}

export function Button({ icon, label, children, ...rest }: ButtonProps) {
  return (
    <button type="button" aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return <label class="field"><span>{label}</span>{children}</label>;
}

/** Controls that share a name. */
export function Group({ label, children }: { label: string; children: ComponentChildren }) {
  const id = useId();
  return <div class="field" role="group" aria-labelledby={id}><span id={id}>{label}</span>{children}</div>;
}

interface Choosing<Value> {
  label: string;
  value: Value;
  /** Each with its words. */
  options: readonly (readonly [Value, string])[];
  onPick: (value: Value) => void;
}

export function Select<Value>({ label, value, options, onPick }: Choosing<Value>) {
  const pick = ({ selectedIndex }: HTMLSelectElement) => onPick((options[selectedIndex] ?? [value])[0]);
  return (
    <Field label={label}>
      <select value={String(value)} onChange={(event) => pick(event.currentTarget)}>
        {options.map(([option, words]) => <option value={String(option)}>{words}</option>)}
      </select>
    </Field>
  );
}

/** A few short choices side by side. */
export function Segments<Value>({ label, value, options, onPick }: Choosing<Value>) {
  return (
    <Group label={label}>
      <div class="segments">
        {options.map(([option, words]) => <Button aria-pressed={option === value} onClick={() => onPick(option)}>{words}</Button>)}
      </div>
    </Group>
  );
}

export function Switch({ label, isOn, onFlip }: { label: string; isOn: boolean; onFlip: (isOn: boolean) => void }) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input type="checkbox" checked={isOn} onChange={(event) => onFlip(event.currentTarget.checked)} />
    </label>
  );
}

/** Three at par, and two for up to two moves more. */
export function starsFor(moves: number | undefined, par: number): number {
  return moves === undefined ? 0 : moves <= par ? 3 : moves <= par + 2 ? 2 : 1;
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={say().play.stars(count)}>
      {[1, 2, 3].map((star) => <span class={star <= count ? 'won' : undefined}><Icon name="star" /></span>)}
    </span>
  );
}

/** Hands over what a form's fields hold, by their names. An empty one is left out. */
export function onSubmitted(take: (fields: Record<string, string | undefined>) => void) {
  return (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    take(Object.fromEntries([...new FormData(event.currentTarget)].filter((field): field is [string, string] => field[1] !== '')));
  };
}
