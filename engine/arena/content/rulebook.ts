import { kindOf } from '../../content/ids.ts';
import { type Name, Names, wordsOf } from '../../core/names.ts';
import { Status } from '../combat/statuses.ts';
import type { Encounter } from '../encounter/encounter.ts';
import { FieldKind } from '../environment/field.ts';
import type { Loot } from '../progression/loot.ts';
import { stepsIn } from '../time.ts';
import { type Archetype, ENTITY_KINDS } from './archetype.ts';
import { compileEntity, compileShip, INERT } from './compile-entity.ts';
import type { EntityDefinition, ShipDefinition } from './entity.ts';
import { type ArenaCatalogue, TUNING_ID } from './format.ts';
import { folderOf, ITEM_KINDS, Item, type ItemDefinition } from './item.ts';
import type { Tuning } from './tuning.ts';

/** The content, compiled for the rules. It never changes, so any number of worlds share one. */
export class Rulebook {
  readonly catalogue: ArenaCatalogue;
  readonly tuning: Tuning;
  /** The ids, and the words for statuses. */
  readonly names: Names;
  /** By name. */
  readonly archetypes: Archetype[];
  /** By name, a bit for each kind of field that the definition ignores. */
  readonly ignoredFields: Int32Array;
  readonly statusNames: Name[];
  readonly shieldRestSteps: number;
  /** The epochs of a standard run, and then the one that Endless repeats. */
  readonly encounters: Encounter[];
  readonly eliteLoot: Loot;
  readonly shard: Archetype;
  readonly core: Archetype;
  readonly cache: Archetype;
  readonly arrival: Archetype;
  private readonly byId = new Map<string, Archetype>();
  private readonly items = new Map<string, Item>();
  private readonly inert: string | undefined;

  /** `inert` names a definition to strip of everything that it does. */
  constructor(catalogue: ArenaCatalogue, inert?: string) {
    const tuning = catalogue.get(TUNING_ID, 'tuning');
    this.catalogue = catalogue;
    this.tuning = tuning;
    this.inert = inert;
    this.names = new Names([...catalogue.names.words, ...wordsOf(Status)]);
    this.archetypes = Array.from({ length: this.names.words.length });
    this.ignoredFields = new Int32Array(this.archetypes.length);
    for (const definition of catalogue.all(...ENTITY_KINDS)) this.compile(definition);
    this.statusNames = wordsOf(Status).map((word) => this.names.of(word));
    this.shieldRestSteps = stepsIn(tuning.shieldRestSeconds);
    this.encounters = [...tuning.epochs, tuning.endless.encounter].map((id) => catalogue.get(id, 'encounter'));
    this.eliteLoot = this.loot(tuning.elite.loot);
    this.shard = this.archetype(tuning.shard);
    this.core = this.archetype(tuning.core);
    this.cache = this.archetype(tuning.cache);
    this.arrival = this.archetype(tuning.arrival);
  }

  archetype(id: string): Archetype {
    // The catalogue is asked only about a wrong id, which it refuses with a suggestion.
    return this.byId.get(id) ?? this.archetype(this.catalogue.get(id, ...ENTITY_KINDS).id);
  }

  definitionOf(id: string): ItemDefinition {
    return this.catalogue.get(id, ...ITEM_KINDS);
  }

  item(id: string, rank: number): Item {
    const key = `${id} ${rank}`;
    const item = this.items.get(key) ?? new Item(this.definitionOf(id), rank, this.names, id === this.inert);
    this.items.set(key, item);
    return item;
  }

  /** The name of an upgrade's school, which is also a tag. Weapons and fusions have none. */
  schoolOf(id: string): string | undefined {
    const folder = folderOf(id);
    return this.catalogue.find(`school:${folder}`, 'school') && folder;
  }

  loot(id: string): Loot {
    return this.catalogue.get(id, 'loot');
  }

  private compile(definition: EntityDefinition | ShipDefinition): void {
    const { id, body } = definition;
    const name = this.names.of(id);
    this.ignoredFields[name] = body.ignores.reduce((bits, kind) => bits | (1 << FieldKind[kind]), 0);
    this.archetypes[name] =
      kindOf(id) === 'ship'
        ? compileShip(definition as ShipDefinition, this)
        : compileEntity({ ...(definition as EntityDefinition), ...(id === this.inert && INERT) }, this);
    this.byId.set(id, this.archetypes[name]);
  }
}
