import { kindOf } from '../../content/ids.ts';
import type { Complain } from '../../content/load.ts';
import type { Path } from '../../content/problem.ts';
import { clashIn } from '../../core/template.ts';
import { isConvex } from '../../space/geometry.ts';
import { PHASES } from '../combat/attack.ts';
import type { OperationDefinition } from '../effects/action.ts';
import { SEARCHING_PICKS } from '../effects/picks.ts';
import { MOST_TIMERS } from '../effects/timers.ts';
import { ENTITY_KINDS } from './archetype.ts';
import { checkPhrases } from './cards.ts';
import { needsClock, partsOf } from './compile-entity.ts';
import type { EntityDefinition } from './entity.ts';
import type { ArenaCatalogue } from './format.ts';
import { ITEM_KINDS, type ItemDefinition } from './item.ts';
import { isRankList } from './numbers.ts';
import { checkPrerequisites } from './prerequisites.ts';

type Say = (path: Path, message: string) => void;

const BUTTONS = ['firing', 'movement', 'ability'];
const MOVES = ['charge', 'teleport', 'swap'];
const LEAST_TELEGRAPH_SECONDS = { line: 0.7, cone: 0.7, ring: 1, spot: 1 };

function checkRankLists(value: unknown, ranks: number, path: Path, say: Say): void {
  if (isRankList(value)) {
    if (value.length !== ranks) say(path, `This lists ${value.length} numbers, but there are ${ranks} ranks.`);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) {
      checkRankLists(item, ranks, [...path, Array.isArray(value) ? Number(key) : key], say);
    }
  }
}

function checkOperations(operations: readonly OperationDefinition[], path: Path, say: Say): void {
  for (const [index, { op, on, range }] of operations.entries()) {
    const here = [...path, 'do', index];
    if (on in SEARCHING_PICKS && range === 0) say(here, `"${on}" searches, so this needs a range.`);
    const rival = operations.slice(0, index).find((earlier) => MOVES.includes(earlier.op) && earlier.on === on);
    if (rival && MOVES.includes(op)) say(here, `"${op}" clashes with "${rival.op}": both would move the same body.`);
  }
}

function checkEffects({ effects }: EntityDefinition | ItemDefinition, ranks: number, say: Say): void {
  checkRankLists(effects, ranks, ['effects'], say);
  for (const [index, effect] of effects.entries()) {
    const { when, seconds, fromRank, untilRank } = effect;
    const path = ['effects', index];
    checkOperations(effect.do, path, say);
    if (['timer', ...BUTTONS].includes(when) && seconds === 0) say(path, `"${when}" needs "seconds" between firings.`);
    if (fromRank > Math.min(ranks, untilRank)) say([...path, 'fromRank'], 'There is no rank at which this applies.');
  }
}

function checkAttacks({ attacks, phaseAt, health }: EntityDefinition, say: Say): void {
  checkRankLists(attacks, 1, ['attacks'], say);
  for (const [index, attack] of attacks.entries()) {
    checkOperations(attack.do, ['attacks', index], say);
    const least = LEAST_TELEGRAPH_SECONDS[attack.telegraph.shape];
    if (attack.trackSeconds + attack.lockSeconds < least - 1e-9) {
      say(['attacks', index, 'lockSeconds'], `A ${attack.telegraph.shape} must be shown for at least ${least} s.`);
    }
  }
  if (phaseAt.length > 0 && (!health || attacks.length === 0)) say(['phaseAt'], 'Phases need health and attacks.');
  const idle = PHASES.slice(0, phaseAt.length + 1).find((phase) => !attacks.some((it) => it.phases.includes(phase)));
  if (idle && attacks.length > 0) say(['attacks'], `No attack is used in the ${idle} phase.`);
}

function checkEntity(entity: EntityDefinition, say: Say): void {
  const { id, body, effects } = entity;
  const clash = clashIn(partsOf(entity));
  if (clash) say(['behaviours'], `This ${clash}.`);
  if (body.hull && !isConvex(body.hull)) say(['body', 'hull'], 'A hull must be convex, and run anticlockwise.');
  if (body.solid && !body.hull && body.radius === 0) say(['body', 'radius'], 'A solid body needs a radius.');
  if (body.launchSpeed > body.topSpeed) say(['body', 'launchSpeed'], 'This is more than its top speed.');
  if (kindOf(id) === 'boss' && entity.attacks.length === 0) say(['attacks'], 'A boss needs attacks.');
  if (effects.filter(needsClock).length > MOST_TIMERS) {
    say(['effects'], `An entity may have at most ${MOST_TIMERS} effects that are timed or have "seconds".`);
  }
  const button = effects.findIndex(({ when }) => BUTTONS.includes(when));
  if (button >= 0) say(['effects', button, 'when'], 'Only a ship and its items answer to buttons.');
  checkRankLists(entity.hit, 1, ['hit'], say);
  checkEffects(entity, 1, say);
  checkAttacks(entity, say);
}

function checkItem(item: ItemDefinition, say: Say): void {
  checkRankLists(item.modifiers, item.ranks, ['modifiers'], say);
  checkEffects(item, item.ranks, say);
  const boosts = item.effects.some((effect) => effect.do.some(({ op }) => op === 'boost'));
  const boosted = item.modifiers.findIndex((modifier) => modifier.while === 'boosted');
  if (boosted >= 0 && !boosts) say(['modifiers', boosted, 'while'], 'Nothing in this item does "boost".');
}

/** What a schema cannot see: rules that span fields or definitions. */
export function checkArenaContent(catalogue: ArenaCatalogue, complain: Complain): void {
  for (const entity of catalogue.all(...ENTITY_KINDS)) {
    if ('behaviours' in entity) checkEntity(entity, (path, message) => complain(entity.id, path, message));
  }
  for (const item of catalogue.all(...ITEM_KINDS)) checkItem(item, (path, message) => complain(item.id, path, message));
  for (const { shard } of catalogue.all('tuning')) {
    for (const { id, essential } of catalogue.all('drop')) {
      if (id !== shard && !essential) complain(id, [], 'Only shards merge, so any other drop must be "essential".');
    }
  }
  checkPrerequisites(catalogue, complain);
  checkPhrases(catalogue, complain);
}
