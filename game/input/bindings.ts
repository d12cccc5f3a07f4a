import * as z from 'zod';

export const ACTIONS = [
  'moveUp',
  'moveLeft',
  'moveDown',
  'moveRight',
  'aimUp',
  'aimLeft',
  'aimDown',
  'aimRight',
  'fire',
  'dash',
  'ability',
  'interact',
  'pause',
] as const;
export type Action = (typeof ACTIONS)[number];

export const SLOTS_PER_ACTION = 2;

/** The controls of each action: a physical key as `KeyW`, `Mouse0`, a pad's `Button7`, or half an axis as `Axis1-`. */
export type Bindings = Record<Action, string[]>;

export const DEFAULT_KEYS: Bindings = {
  moveUp: ['KeyW'],
  moveLeft: ['KeyA'],
  moveDown: ['KeyS'],
  moveRight: ['KeyD'],
  aimUp: ['ArrowUp'],
  aimLeft: ['ArrowLeft'],
  aimDown: ['ArrowDown'],
  aimRight: ['ArrowRight'],
  fire: ['Mouse0', 'KeyJ'],
  dash: ['Space', 'ShiftLeft'],
  ability: ['KeyQ', 'Mouse2'],
  interact: ['KeyE'],
  pause: ['Escape', 'KeyP'],
};

export const DEFAULT_PAD: Bindings = {
  moveUp: ['Axis1-', 'Button12'],
  moveLeft: ['Axis0-', 'Button14'],
  moveDown: ['Axis1+', 'Button13'],
  moveRight: ['Axis0+', 'Button15'],
  aimUp: ['Axis3-'],
  aimLeft: ['Axis2-'],
  aimDown: ['Axis3+'],
  aimRight: ['Axis2+'],
  fire: ['Button7'],
  dash: ['Button0', 'Button6'],
  ability: ['Button5', 'Button1'],
  interact: ['Button2', 'Button4'],
  pause: ['Button9'],
};

/** An action that stored bindings do not mention keeps its default. */
export function bindingsSchema(defaults: Bindings): z.ZodType<Bindings> {
  const controls = z.array(z.string().max(40)).max(SLOTS_PER_ACTION);
  const stored = z.partialRecord(z.enum(ACTIONS), controls).default({});
  return stored.transform((bindings) => ({ ...defaults, ...bindings }));
}

/** Gives a control to an action. The action that had it takes the replaced control, so that the two swap. */
export function rebind(bindings: Bindings, action: Action, slot: number, control: string): Bindings {
  const replaced: string | undefined = bindings[action][slot];
  const swapped = (controls: string[]): string[] =>
    controls.flatMap((held) => (held === control ? (replaced ?? []) : held));
  const next = Object.fromEntries(ACTIONS.map((other) => [other, swapped(bindings[other])])) as Bindings;
  next[action][Math.min(slot, next[action].length)] = control;
  return next;
}
