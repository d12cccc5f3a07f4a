import { kindOf } from '../../content/ids.ts';
import { type Names, NO_NAME, wordsOf } from '../../core/names.ts';
import { type Part, part } from '../../core/template.ts';
import { boundingRadius } from '../../space/geometry.ts';
import { Body, Heading } from '../bodies/body.ts';
import { CATEGORY_TAGS, Category } from '../bodies/budgets.ts';
import { Collider, Hull } from '../bodies/collider.ts';
import { Lifetime } from '../bodies/lifetime.ts';
import { compileAttack } from '../combat/attack.ts';
import { Health, Immunity, Shield } from '../combat/defences.ts';
import { Actor, Faction } from '../combat/faction.ts';
import { DamageType, Hit } from '../combat/hit.ts';
import { Status } from '../combat/statuses.ts';
import { Attacker } from '../combat/windup.ts';
import { Effect, type EffectDefinition } from '../effects/effect.ts';
import { Reactions } from '../effects/reactions.ts';
import { Timers, windTimers } from '../effects/timers.ts';
import type { Loot } from '../progression/loot.ts';
import { Controls } from '../ship/ship.ts';
import { SECONDS_PER_STEP, stepsIn } from '../time.ts';
import type { Archetype, ENTITY_KINDS } from './archetype.ts';
import { BEHAVIOURS } from './behaviours.ts';
import { type EntityDefinition, entitySchema, type ShipDefinition } from './entity.ts';
import { atRank } from './numbers.ts';

const CATEGORY_OF: Record<(typeof ENTITY_KINDS)[number], number> = {
  ...Category,
  boss: Category.enemy,
  drone: Category.enemy,
  zone: Category.effect,
  environment: Category.effect,
};

const categoryOf = (id: string): number => CATEGORY_OF[kindOf(id) as keyof typeof CATEGORY_OF];
const radiusOf = ({ body }: EntityDefinition): number => (body.hull ? boundingRadius(body.hull) : body.radius);
const inertiaOf = ({ body }: EntityDefinition): number => body.mass / (1 - body.resistance);
const rulesOf = (type: string) => BEHAVIOURS.find((known) => known.type === type) as (typeof BEHAVIOURS)[number];

/** Whether an entity's effect takes one of its timers. */
export const needsClock = ({ when, seconds }: EffectDefinition): boolean =>
  when === 'start' || when === 'timer' || seconds !== 0;

/** The components that a definition gives its entities. */
export function partsOf(definition: EntityDefinition, extra: readonly Part[] = []): Part[] {
  const { id, body, health, lifetimeSeconds, behaviours, attacks, effects } = definition;
  const glide = 1 / (1 + body.drag * SECONDS_PER_STEP);
  const parts = [
    part(CATEGORY_TAGS[categoryOf(id)]),
    part(Actor),
    part(Body, { radius: radiusOf(definition), inertia: inertiaOf(definition), glide, topSpeed: body.topSpeed }),
    ...behaviours.flatMap((params) => rulesOf(params.type).parts(params as never)),
    ...extra,
  ];
  if (body.solid) parts.push(part(Collider));
  if (body.hull) parts.push(part(Hull));
  if (health) parts.push(part(Health, { current: health, most: health }));
  if (lifetimeSeconds) parts.push(part(Lifetime));
  if (attacks.length > 0) parts.push(part(Attacker));
  if (effects.some(needsClock)) parts.push(part(Timers));
  // What cannot move has no course to face along.
  const faces = body.topSpeed === 0 || parts.some(({ component }) => component.requires.includes(Heading));
  return faces ? [...parts, part(Heading)] : parts;
}

export interface Compiler {
  names: Names;
  loot(id: string): Loot;
}

export function compileEntity(definition: EntityDefinition, compiler: Compiler, extra: Part[] = []): Archetype {
  const { id, body, faction, loot, copyLoot, adaptation } = definition;
  const { names } = compiler;
  const clocked = definition.effects.filter(needsClock);
  const effects = definition.effects.map((effect) => new Effect(effect, 1, clocked.indexOf(effect), names));
  const reactions = new Reactions<Effect>();
  for (const effect of effects) if (effect.cue) reactions.add(effect.cue, effect);
  const starts = definition.behaviours.flatMap(({ type }) => rulesOf(type).start ?? []);
  return {
    id,
    name: names.of(id),
    category: categoryOf(id),
    look: definition.look,
    parts: partsOf(definition, extra),
    starts: clocked.length > 0 ? [...starts, windTimers] : starts,
    faction: faction && Faction[faction],
    essential: definition.essential,
    isBoss: kindOf(id) === 'boss',
    copyable: definition.copyable,
    followsOwner: definition.followsOwner,
    startsNearShip: definition.startsNearShip,
    radius: radiusOf(definition),
    inertia: inertiaOf(definition),
    health: definition.health ?? 0,
    // A copy, because V8 is slow to index a frozen array.
    hull: structuredClone(body.hull ?? []),
    launchSpeed: body.launchSpeed,
    lifetimeSteps: stepsIn(definition.lifetimeSeconds ?? 0),
    warningSteps: stepsIn(definition.warningSeconds),
    dangerRadius: definition.dangerRadius,
    hit: new Hit(atRank(definition.hit, 1)),
    immunities: definition.immune.reduce((bits, status) => bits | (1 << Status[status]), 0),
    damageTaken: Float64Array.from(wordsOf(DamageType), (type) => definition.damageTaken[type] ?? 1),
    attacks: definition.attacks.map((attack) => compileAttack(attack, names)),
    phaseAt: [...definition.phaseAt],
    timed: effects.filter(({ cue }) => !cue),
    reactions,
    cost: definition.cost,
    score: definition.score,
    loot: loot === undefined ? undefined : compiler.loot(loot),
    copyLoot: copyLoot === undefined ? undefined : compiler.loot(copyLoot),
    adaptation: adaptation ? names.of(adaptation) : NO_NAME,
  };
}

/** An entity that does nothing of its own accord. */
export const INERT = { behaviours: [], attacks: [], effects: [] };
/** Without these three it takes a fraction of the time to prepare. */
const inertSchema = entitySchema.omit({ behaviours: true, attacks: true, effects: true });

export function compileShip(ship: ShipDefinition, compiler: Compiler): Archetype {
  const { id, name, look, body, health, speed, response, immunitySeconds } = ship;
  const definition = inertSchema.parse({ id, name, look, body, health, essential: true }, { jitless: true });
  const immunity = part(Immunity, { stepsAfterHit: stepsIn(immunitySeconds) });
  return compileEntity({ ...definition, ...INERT }, compiler, [
    part(Controls, { speed, response }),
    immunity,
    part(Shield),
  ]);
}
