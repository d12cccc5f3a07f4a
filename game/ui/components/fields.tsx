import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { formatPercent, t } from '../../app/text.ts';
import { Button } from './button.tsx';

interface FieldProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange(value: Value): void;
}

function Caption({ label, hint }: { label: string; hint?: string }): VNode {
  return (
    <span class="caption">
      {label}
      {hint && <small>{hint}</small>}
    </span>
  );
}

type SliderProps = FieldProps<number> & { min: number; max: number; step?: number; format?(value: number): string };

export function Slider({
  label,
  hint,
  value,
  onChange,
  min,
  max,
  step = 0.05,
  format = formatPercent,
}: SliderProps): VNode {
  return (
    <label class="field">
      <Caption label={label} hint={hint} />
      <input
        type="range"
        {...{ min, max, step, value }}
        aria-label={label}
        aria-valuetext={format(value)}
        style={{ '--share': (value - min) / (max - min) }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="reading">{format(value)}</span>
    </label>
  );
}

export function Toggle({ label, hint, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <Button
      look="row"
      class="field"
      role="switch"
      aria-checked={value}
      aria-label={label}
      onPress={() => onChange(!value)}
    >
      <Caption label={label} hint={hint} />
      <span class="switch" />
      <span class="reading">{t(value ? 'option.on' : 'option.off')}</span>
    </Button>
  );
}

type OptionsProps<Value> = FieldProps<Value> & { options: readonly Value[]; nameOf(value: Value): ComponentChildren };

/** One of a few, side by side. */
function Options<Value extends string>({
  label,
  value,
  options,
  nameOf,
  onChange,
  tabs,
}: OptionsProps<Value> & { tabs?: boolean }): VNode {
  return (
    <fieldset class={tabs ? 'tabs' : 'options'} aria-label={label}>
      {options.map((option) => (
        <Button
          key={option}
          look="chip"
          first={tabs && option === value}
          aria-pressed={option === value}
          onPress={() => onChange(option)}
        >
          {nameOf(option)}
        </Button>
      ))}
    </fieldset>
  );
}

export function OptionsField<Value extends string>(props: OptionsProps<Value>): VNode {
  return (
    <div class="field">
      <Caption label={props.label} hint={props.hint} />
      <Options {...props} />
    </div>
  );
}

type TabsProps<Tab> = Pick<OptionsProps<Tab>, 'label' | 'options' | 'nameOf'> & { tab: Signal<Tab> };

/** A pad's shoulder buttons step through these. */
export function Tabs<Tab extends string>({ tab, ...rest }: TabsProps<Tab>): VNode {
  return <Options tabs value={tab.value} onChange={(name) => (tab.value = name)} {...rest} />;
}
