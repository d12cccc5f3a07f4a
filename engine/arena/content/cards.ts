import type { Complain } from '../../content/load.ts';
import type { OperationDefinition } from '../effects/action.ts';
import { appliesAt, type EffectDefinition } from '../effects/effect.ts';
import { SPAWNED_KINDS } from './archetype.ts';
import type { EntityDefinition } from './entity.ts';
import { type ArenaCatalogue, PHRASES_ID } from './format.ts';
import { ITEM_KINDS, type ItemDefinition } from './item.ts';
import { atRank } from './numbers.ts';
import { fillPhrase, type PhraseValues } from './phrase.ts';

/** Words an item's card from its own values, with the phrases in the content. */
export class CardWriter {
  /** The phrases that were asked for and are not there. */
  readonly missing = new Set<string>();
  private readonly catalogue: ArenaCatalogue;

  constructor(catalogue: ArenaCatalogue) {
    this.catalogue = catalogue;
  }

  /** One sentence for each modifier and effect that the item has at a rank. */
  lines({ modifiers, effects }: ItemDefinition, rank: number): string[] {
    const changes = atRank(modifiers, rank)
      .filter(({ add }) => add !== 0)
      .map(({ stat, add, while: state }) => this.say(`while.${state}`, { change: this.say(`stat.${stat}`, { add }) }));
    const sentences = effects.filter((effect) => appliesAt(effect, rank)).map((effect) => this.effect(effect, rank));
    return [...changes, ...sentences].map((line) => line.replace(/^\p{Ll}/u, (first) => first.toUpperCase()));
  }

  private say(key: string, values: PhraseValues = {}): string {
    const template = this.catalogue.find(PHRASES_ID, 'text')?.phrases[key];
    if (template === undefined) this.missing.add(key);
    return fillPhrase(template ?? key, values);
  }

  private effect(effect: EffectDefinition, rank: number): string {
    const { when, seconds, chance } = atRank(effect, rank);
    const conditions = Object.entries(effect.if).map(([name, value]) =>
      this.say(typeof value === 'string' ? `if.${name}.${value}` : `if.${name}`, { value }),
    );
    const isPeriod = ['timer', 'firing', 'start'].includes(when);
    const isKept = when === 'timer' && effect.do.every((operation) => 'upTo' in operation && operation.op === 'spawn');
    const variant = isKept ? '.kept' : '';
    return this.say(`effect${variant}`, {
      when: this.say(`when.${when}`, { seconds }),
      conditions: conditions.join(this.say('and')),
      chance: chance < 1 && chance,
      cooldown: !isPeriod && seconds,
      operations: effect.do.map((operation) => this.operation(operation, rank, variant)).join(this.say('then')),
    });
  }

  private operation(operation: OperationDefinition, rank: number, variant: string): string {
    const params = atRank(operation, rank);
    const { op, on, range, targets } = params;
    const values: PhraseValues = {
      ...params,
      on: this.say(`on.${on}${targets > 1 ? '.many' : ''}`, { range, targets }),
    };
    if (on !== 'self') values.another = values.on;
    if ('status' in params && params.status) values.status = this.say(`status.${params.status.kind}`, params.status);
    for (const word of ['style', 'what']) if (word in values) values[word] = this.say(`${word}.${values[word]}`);
    if (params.op === 'copy') {
      Object.assign(values, { power: params.power !== 1 && params.power, copies: params.count > 1 && params.count });
    }
    if (params.op === 'spawn') {
      const made = this.catalogue.find(params.id, ...SPAWNED_KINDS);
      if (made) Object.assign(values, { name: made.name, damage: this.damageOf(made) * params.power });
      values.power = !values.damage && params.power !== 1 && params.power;
      values.lifetime = made?.lifetimeSeconds && made.lifetimeSeconds >= 2 && made.lifetimeSeconds * params.endurance;
    }
    return this.say(`op.${op}${variant}`, values);
  }

  /** What one blow from an entity deals: its own hit, or else the first that its effects deal or make. */
  private damageOf({ hit, effects }: EntityDefinition, depth = 0): number {
    const blows = effects
      .flatMap((effect) => atRank(effect.do, 1))
      .map((operation) => {
        if (operation.op === 'damage') return operation.damage;
        const made = operation.op === 'spawn' && depth < 3 && this.catalogue.find(operation.id, ...SPAWNED_KINDS);
        return made && operation.op === 'spawn' ? this.damageOf(made, depth + 1) * operation.power : 0;
      });
    return [atRank(hit.damage, 1), ...blows].find((damage) => damage > 0) ?? 0;
  }
}

export function checkPhrases(catalogue: ArenaCatalogue, complain: Complain): void {
  if (!catalogue.find(PHRASES_ID, 'text')) return;
  const writer = new CardWriter(catalogue);
  for (const item of catalogue.all(...ITEM_KINDS))
    for (const rank of new Set([1, item.ranks])) writer.lines(item, rank);
  for (const key of writer.missing) complain(PHRASES_ID, ['phrases'], `The phrase "${key}" is missing.`);
}
