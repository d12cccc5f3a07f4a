import * as z from 'zod';
import { idOf, kindOf } from '../../content/ids.ts';
import { displayText } from '../../content/look.ts';
import type { Name, Names } from '../../core/names.ts';
import { appliesAt, Effect, effectSchema } from '../effects/effect.ts';
import { modifierSchema, ShipState, Stat } from '../ship/stats.ts';
import { amount, atRank } from './numbers.ts';

export const ITEM_KINDS = ['ship', 'weapon', 'upgrade', 'adaptation'] as const;

const tag = z.string().regex(/^[a-z_]+$/, { error: 'A tag is one lower-case word.' });

const requirementSchema = z
  .strictObject({ id: idOf(...ITEM_KINDS).optional(), tag: tag.optional(), ranks: z.int().min(1).default(1) })
  .refine(({ id, tag }) => (id === undefined) !== (tag === undefined), { error: 'Give either an id or a tag.' })
  .describe('Ranks held in one item, or in all of the items with a tag.');
export type Requirement = z.output<typeof requirementSchema>;

export const itemShape = {
  ...displayText,
  ranks: z.int().min(1).max(10).default(1),
  tags: z.array(tag).default([]).describe("An upgrade also has its school's name as a tag."),
  requires: z.array(requirementSchema).default([]),
  weight: amount.default(1).describe('How often it is offered, against others.'),
  capstone: z.boolean().default(false),
  modifiers: z.array(modifierSchema).default([]),
  effects: z.array(effectSchema).max(16).default([]),
};

/** A weapon, an upgrade or an adaptation. */
export const itemSchema = z.strictObject({ id: idOf(...ITEM_KINDS), ...itemShape });
export type ItemDefinition = z.output<typeof itemSchema>;

/** `mercury` for `upgrade:mercury/winged_sandals`. */
export function folderOf(id: string): string | undefined {
  return /^upgrade:(\w+)\//.exec(id)?.[1];
}

export function tagsOf({ id, tags }: ItemDefinition): readonly string[] {
  const folder = folderOf(id);
  return folder ? [folder, ...tags] : tags;
}

/** An item at one rank, ready to use. */
export class Item {
  readonly name: Name;
  readonly rank: number;
  readonly isWeapon: boolean;
  /** The button that it takes, if any. A ship holds one item for each. */
  readonly mount: 'firing' | 'ability' | undefined;
  readonly clocks: number;
  readonly modifiers: { stat: number; add: number; state: number }[];
  readonly effects: Effect[];

  constructor(definition: ItemDefinition, rank: number, names: Names, isInert: boolean) {
    const { id, effects, modifiers } = definition;
    this.name = names.of(id);
    this.rank = Math.min(rank, definition.ranks);
    this.isWeapon = kindOf(id) === 'weapon';
    const isAimed = this.isWeapon && effects.some(({ when }) => when === 'firing');
    this.mount = isAimed ? 'firing' : kindOf(id) === 'adaptation' ? 'ability' : undefined;
    this.clocks = effects.length;
    this.modifiers = (isInert ? [] : modifiers).map((modifier) => ({
      stat: Stat[modifier.stat],
      add: atRank(modifier.add, this.rank),
      state: ShipState[modifier.while],
    }));
    this.effects = (isInert ? [] : effects).flatMap((effect, clock) =>
      appliesAt(effect, this.rank) ? [new Effect(effect, this.rank, clock, names)] : [],
    );
  }
}
