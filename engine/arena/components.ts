import type { Component } from '../core/component.ts';
import { Origin, Transform } from '../core/identity.ts';
import type { Store, Table } from '../core/store.ts';
import { Anchor } from './bodies/anchor.ts';
import { Attached } from './bodies/attach.ts';
import { Body, Heading } from './bodies/body.ts';
import { CATEGORY_TAGS, Elite, Essential } from './bodies/budgets.ts';
import { Collider, Hull } from './bodies/collider.ts';
import { Lifetime } from './bodies/lifetime.ts';
import { Aura } from './combat/aura.ts';
import { Beam } from './combat/beam.ts';
import { Armour, Guard, Health, Immunity, Shield } from './combat/defences.ts';
import { Actor } from './combat/faction.ts';
import { Latch } from './combat/latch.ts';
import { Lasting, Shot } from './combat/shot.ts';
import { STATUSES } from './combat/statuses.ts';
import { Touch } from './combat/touch.ts';
import { Attacker, Windup } from './combat/windup.ts';
import { Timers } from './effects/timers.ts';
import { Arrival } from './encounter/arrival.ts';
import { Field } from './environment/field.ts';
import { Front, Swept } from './environment/front.ts';
import { Pickup } from './progression/pickup.ts';
import { Controls } from './ship/ship.ts';
import { Mimic } from './ship/use-items.ts';
import { Charge } from './steering/charge.ts';
import { Face } from './steering/face.ts';
import { Hunt } from './steering/hunt.ts';
import { Kite } from './steering/kite.ts';
import { Orbit } from './steering/orbit.ts';
import { Seek } from './steering/seek.ts';
import { Weave } from './steering/weave.ts';

/** Systems find each of these on the arena, under its key. */
const NAMED = {
  actor: Actor,
  anchor: Anchor,
  armour: Armour,
  arrival: Arrival,
  attached: Attached,
  attacker: Attacker,
  aura: Aura,
  beam: Beam,
  body: Body,
  charge: Charge,
  collider: Collider,
  controls: Controls,
  elite: Elite,
  essential: Essential,
  face: Face,
  field: Field,
  front: Front,
  guard: Guard,
  heading: Heading,
  health: Health,
  hull: Hull,
  hunt: Hunt,
  immunity: Immunity,
  kite: Kite,
  lasting: Lasting,
  latch: Latch,
  lifetime: Lifetime,
  mimic: Mimic,
  orbit: Orbit,
  origin: Origin,
  pickup: Pickup,
  seek: Seek,
  shield: Shield,
  shot: Shot,
  swept: Swept,
  timers: Timers,
  touch: Touch,
  transform: Transform,
  weave: Weave,
  windup: Windup,
};

export const COMPONENTS = [...Object.values(NAMED), ...STATUSES, ...CATEGORY_TAGS];

export type Tables = { readonly [Key in keyof typeof NAMED]: Table<(typeof NAMED)[Key]> };

export function tablesOf(store: Store): Tables {
  return Object.fromEntries(
    Object.entries(NAMED).map(([key, named]) => [key, store.table(named as Component)]),
  ) as unknown as Tables;
}
