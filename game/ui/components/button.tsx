import type { ButtonHTMLAttributes, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { ClientContext } from '../context.ts';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  onPress(): void;
  look?: 'plain' | 'primary' | 'item' | 'card' | 'row' | 'chip';
  /** Takes the focus when its screen opens. */
  first?: boolean;
  /** Escape and a pad's back button press it. */
  back?: boolean;
  /** A key that presses it, by its code. */
  shortcut?: string;
}

export function Button({ onPress, look = 'plain', first, back, shortcut, class: extra, ...rest }: ButtonProps): VNode {
  const client = useContext(ClientContext);
  return (
    <button
      type="button"
      class={`button ${look} ${extra ?? ''}`}
      data-first={first || undefined}
      data-back={back || undefined}
      data-key={shortcut}
      onClick={() => {
        if (rest['aria-disabled']) return;
        client?.sound.cue(back ? 'menu/back' : 'menu/confirm');
        onPress();
      }}
      {...rest}
    />
  );
}
