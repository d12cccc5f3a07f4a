import { effect } from '@preact/signals';
import type { Client } from '../app/client.ts';

/** Gives the style sheet the palette, the scale and the player's preferences. */
export function followTheme(client: Client): void {
  const { style, dataset } = document.documentElement;
  effect(() => {
    const { palette, uiScale } = client.settings;
    for (const [role, colour] of Object.entries(client.content.client.get(`palette:${palette}`, 'palette').roles)) {
      style.setProperty(`--${role}`, colour);
    }
    style.setProperty('--scale', String(uiScale));
    dataset.palette = palette;
    dataset.calm = String(client.reducesEffects.value);
  });
  effect(() => {
    dataset.device = client.devices.lastUsed.value;
  });
}
