import type { Entity, Slot } from '../../core/handle.ts';
import { IDLE_INPUT, type StepInput } from '../../core/input.ts';
import { RandomStream } from '../../core/random.ts';
import { Contact, TOUCHABLE } from '../objects/touch.ts';
import type { Platformer } from '../platformer.ts';
import { type PlatformerRun, startRun } from '../rules.ts';
import { STEPS_PER_SECOND } from '../time.ts';
import { Distances } from './distances.ts';
import { findRoute, MOVES } from './search.ts';

/** Coins this close to one another, in cells, are planned together, so that one jump can take an arc of them. */
const GROUP_CELLS = 4;
const GROUP_SIZE = 5;
/** The chance in each step that a bot of no skill presses the wrong thing, and how long it then does. */
const FUMBLE_CHANCE = 0.02;
const FUMBLE_STEPS = 12;

/** The nearest coin and those that follow close on it, or the goal once no coin is left. */
function chooseTargets(game: Platformer, givenUp: ReadonlySet<Entity>): Slot[] {
  const { store, touch, player } = game;
  const left = store
    .select(TOUCHABLE)
    .toArray()
    .filter((slot) => !givenUp.has(store.origin.handle[slot]));
  const nearest = (from: Slot, contact: number, within: number): Slot | undefined => {
    const distances = new Distances(game, from);
    const near = left.filter((slot) => touch.contact[slot] === contact && distances.to(slot) < within);
    return near.filter((slot) => !targets.includes(slot)).sort((a, b) => distances.to(a) - distances.to(b))[0];
  };
  const targets: Slot[] = [];
  let coin = nearest(player, Contact.collect, Infinity);
  for (; coin !== undefined && targets.length < GROUP_SIZE; coin = nearest(coin, Contact.collect, GROUP_CELLS + 1)) {
    targets.push(coin);
  }
  const goal = targets.length > 0 ? undefined : nearest(player, Contact.finish, Infinity);
  return goal === undefined ? targets : [goal];
}

/** A player who takes every coin that it can find a way to, and then the goal. Below skill 1 it sometimes fumbles. */
export function createBot(run: PlatformerRun, { seed, skill }: { seed: number; skill: number }): () => StepInput {
  const game = run.context;
  const spare = startRun(game.content, game.options);
  const random = new RandomStream(seed, 'bot');
  const givenUp = new Set<Entity>();
  let queue: StepInput[] = [];
  let plannedFor: Entity | undefined;

  function plan(): StepInput[] {
    spare.restore(run.snapshot());
    const targets = chooseTargets(spare.context, givenUp);
    if (targets.length === 0) return new Array(STEPS_PER_SECOND).fill(IDLE_INPUT);
    const route = findRoute(spare.context, targets);
    if (route) return route;
    givenUp.add(game.store.origin.handle[targets[targets.length - 1]]);
    return [IDLE_INPUT];
  }

  return () => {
    if (!game.playing) return IDLE_INPUT;
    // A level that starts, or starts again, has a new player.
    const player = game.store.origin.handle[game.player];
    if (player !== plannedFor || queue.length === 0) queue = plan();
    plannedFor = player;
    if (random.chance((1 - skill) * FUMBLE_CHANCE)) {
      queue = new Array(FUMBLE_STEPS).fill(MOVES[Math.floor(random.next() * MOVES.length)]);
    }
    return queue.shift() as StepInput;
  };
}
