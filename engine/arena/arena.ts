import { RecordBuffer } from '../core/buffer.ts';
import type { Entity } from '../core/handle.ts';
import { IDLE_INPUT, type StepInput } from '../core/input.ts';
import type { Template } from '../core/template.ts';
import { World } from '../core/world.ts';
import { Contacts } from '../space/contacts.ts';
import { Grid } from '../space/grid.ts';
import { Budgets, CATEGORY_TAGS, RESERVE } from './bodies/budgets.ts';
import { CROWD_RADIUS, SpatialIndex } from './bodies/collider.ts';
import { Spawn } from './bodies/spawns.ts';
import { Layer } from './combat/faction.ts';
import { HitRequest } from './combat/hit.ts';
import { STATUSES } from './combat/statuses.ts';
import { COMPONENTS, type Tables, tablesOf } from './components.ts';
import type { Rulebook } from './content/rulebook.ts';
import { Cast } from './effects/cast.ts';
import { Picked } from './effects/picks.ts';
import { DirectorRecord } from './encounter/epoch.ts';
import { EventType } from './event-types.ts';
import { ProgressRecord } from './progression/levels.ts';
import { OffersRecord } from './progression/offers.ts';
import type { Setup } from './setup.ts';
import { type Held, Loadout } from './ship/build.ts';
import { RunRecord } from './ship/ship.ts';
import { BASE_STATS } from './ship/stats.ts';

/** The state that lives outside the entities. */
function declareRecords(world: World) {
  return {
    run: world.declare('run', new RunRecord()),
    build: world.declare('build', { items: [] as Held[] }),
    progress: world.declare('progress', new ProgressRecord()),
    offers: world.declare('offers', new OffersRecord()),
    director: world.declare('director', new DirectorRecord()),
    random: {
      encounter: world.stream('encounter'),
      drops: world.stream('drops'),
      offers: world.stream('offers'),
      variation: world.stream('variation'),
      combat: world.stream('combat'),
    },
  };
}

/** What is fixed for the run, derived from the state, or empty again by the end of each step. */
function workspace(
  world: World,
  book: Rulebook,
  setup: Setup,
  budgets: Budgets,
  { transform, body, collider }: Tables,
) {
  const { store, events, clock } = world;
  const [width, height] = setup.size ?? book.tuning.size;
  const colliders = {
    x: transform.x,
    y: transform.y,
    radius: body.radius,
    layers: collider.layers,
    forceX: body.forceX,
    forceY: body.forceY,
  };
  const difficulty = book.tuning.difficulties[setup.difficulty];
  return {
    world,
    store,
    events,
    clock,
    book,
    setup,
    budgets,
    difficulty,
    harshness: difficulty.damage * setup.damageTaken,
    bounds: { halfWidth: width / 2, halfHeight: height / 2 },
    input: IDLE_INPUT as Readonly<StepInput>,
    statuses: STATUSES.map((status) => store.table(status)),
    categories: CATEGORY_TAGS.map((tag) => store.table(tag).members),
    index: new SpatialIndex(
      new Grid({ width, height, capacity: store.capacity, smallRadius: CROWD_RADIUS }, colliders),
    ),
    contacts: new Contacts(book.tuning.stiffness, Layer.blocker),
    templates: Array.from<Template>({ length: book.archetypes.length }),
    spawns: new RecordBuffer(() => new Spawn(), 512),
    hits: new RecordBuffer(() => new HitRequest(), 256),
    cast: new Cast(),
    picked: new Picked(store.capacity),
    formations: { sizes: new Int32Array(book.archetypes.length), placed: new Int32Array(book.archetypes.length) },
    loadout: new Loadout(),
    stats: BASE_STATS.slice(),
    work: { overlaps: 0, hits: 0, deaths: 0 },
    /** The first entity of each of the setup's placements, by its name. */
    named: new Map<string, Entity>(),
  };
}

/** One run of the arena: what every system is given. */
export interface Arena extends Tables, ReturnType<typeof declareRecords>, ReturnType<typeof workspace> {}

export function createArena(book: Rulebook, seed: number, setup: Setup): Arena {
  const budgets = new Budgets({ ...book.tuning.budgets, ...setup.budgets });
  const capacity = budgets.limits.reduce((total, limit) => total + limit, RESERVE);
  const world = new World({ seed, capacity, components: COMPONENTS, names: book.names, eventTypes: EventType });
  const tables = tablesOf(world.store);
  return { ...workspace(world, book, setup, budgets, tables), ...declareRecords(world), ...tables };
}
