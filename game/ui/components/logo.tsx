import type { VNode } from 'preact';

export function Logo(): VNode {
  return (
    <h1 class="logo">
      <span>Bullet</span>
      <span>Heaven</span>
    </h1>
  );
}
