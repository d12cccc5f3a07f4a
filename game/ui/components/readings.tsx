import type { ComponentChildren, VNode } from 'preact';

/** A bar. It is decoration for a number that stands beside it. */
export function Meter({ share, class: extra = '' }: { share: number; class?: string }): VNode {
  return (
    <span class={`meter ${extra}`}>
      <span style={{ transform: `scaleX(${Math.max(0, Math.min(1, share))})` }} />
    </span>
  );
}

export function Facts({ facts }: { facts: [label: string, value: ComponentChildren][] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Pips({ filled, of, label }: { filled: number; of: number; label: string }): VNode {
  return (
    <span class="pips" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < filled ? 'filled' : ''} />
      ))}
    </span>
  );
}
