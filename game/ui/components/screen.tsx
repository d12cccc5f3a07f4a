import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../app/text.ts';
import { useClient } from '../context.ts';
import { focusables } from '../navigation.ts';
import { Button } from './button.tsx';
import { MenuHints } from './prompt.tsx';

/** The button that last had the focus in each list of screens, so that going back returns to it. */
const lastFocus = new Map<string, string | null>();

/** A layer over the canvas that takes the focus when it opens. */
export function Layer({
  name,
  remembers,
  children,
}: {
  name: string;
  remembers?: boolean;
  children: ComponentChildren;
}): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const all = focusables(ref.current as HTMLElement);
    const remembered = remembers && all.find((element) => element.textContent === lastFocus.get(name));
    (remembered || (all.find((element) => element.dataset.first) ?? all[0]))?.focus();
  }, [name]);
  return (
    <div
      ref={ref}
      class={`layer ${name}`}
      data-screen={name}
      onClickCapture={({ target }) =>
        lastFocus.set(name, (target as Element).closest('[data-opens]')?.textContent ?? null)
      }
    >
      {children}
    </div>
  );
}

interface PageProps {
  name: string;
  title: string;
  /** Colours the title by how a run ended. */
  tone?: string;
  /** Goes beside the title: tabs, or a subtitle. */
  aside?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A full screen with a title, a body that scrolls, and a row of actions that begins with Back. */
export function Page({ name, title, tone, aside, actions, children }: PageProps): VNode {
  const { shell } = useClient();
  return (
    <Layer name={name}>
      <div class="page">
        <header>
          <h1 data-tone={tone}>{title}</h1>
          {aside}
        </header>
        {children}
        <footer>
          <Button back onPress={() => shell.send({ type: 'back' })}>
            {t('menu.back')}
          </Button>
          <MenuHints />
          {actions}
        </footer>
      </div>
    </Layer>
  );
}

/** A part that scrolls. One with only text in it is given a `label`, and takes the focus so that keys can scroll it. */
export function Pane({
  label,
  class: extra = '',
  children,
}: {
  label?: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class={`pane ${extra}`} aria-label={label} tabIndex={label ? 0 : undefined}>
      {children}
    </section>
  );
}

export function Panel({
  title,
  class: extra = '',
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class={`panel ${extra}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
