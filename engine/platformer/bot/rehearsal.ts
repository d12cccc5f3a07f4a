import type { Column } from '../../core/component.ts';
import type { Slot } from '../../core/handle.ts';
import { Transform } from '../../core/identity.ts';
import type { StepInput } from '../../core/input.ts';
import { applyGravity, MOVERS, Motion, moveBodies, rememberPlaces } from '../bodies/body.ts';
import { jump, launch, Runner, run } from '../bodies/runner.ts';
import { patrol } from '../objects/patrol.ts';
import { Contact, contactWith, hasFallen, TOUCHABLE } from '../objects/touch.ts';
import type { Platformer } from '../platformer.ts';

const MOVEMENT = [rememberPlaces, run, jump, patrol, applyGravity, moveBodies];

/** Tries out input on a spare copy of a run, with the real systems. It removes nothing, so it can rewind cheaply. */
export class Rehearsal {
  readonly game: Platformer;
  readonly movers: Slot[];
  private readonly touchable: Slot[];
  private readonly columns: Column[];

  constructor(game: Platformer) {
    this.game = game;
    this.movers = game.store.select(MOVERS).toArray();
    this.touchable = game.store.select(TOUCHABLE).toArray();
    this.columns = game.store.shelves
      .filter(({ component }) => component === Transform || component === Motion || component === Runner)
      .flatMap(({ component, table }) => component.fields.map(({ name }) => table[name]));
  }

  save(): number[] {
    const values: number[] = [];
    for (const column of this.columns) for (const slot of this.movers) values.push(column[slot]);
    return values;
  }

  load(values: readonly number[]): void {
    let next = 0;
    for (const column of this.columns) for (const slot of this.movers) column[slot] = values[next++];
  }

  /** Takes a step, and returns `gone` with whatever the player took, stomped or reached. Undefined is a death. */
  step(input: StepInput, gone: readonly Slot[]): readonly Slot[] | undefined {
    const { game } = this;
    game.input = input;
    game.world.events.count = 0;
    for (const system of MOVEMENT) system(game);
    let after = gone;
    for (const slot of this.touchable) {
      const contact = contactWith(game, slot);
      if (contact === Contact.none || gone.includes(slot)) continue;
      if (contact === Contact.kill) return undefined;
      if (contact === Contact.stomp) launch(game, 'bounceSpeed');
      after = [...after, slot];
    }
    return hasFallen(game, game.player) ? undefined : after;
  }

  /** Whether the player stands with time to act before any enemy arrives. */
  isSafe(gone: readonly Slot[]): boolean {
    const { transform, motion, player, tiles } = this.game;
    const threatens = (slot: Slot): boolean =>
      slot !== player &&
      !gone.includes(slot) &&
      Math.abs(transform.x[slot] - transform.x[player]) < 3 * tiles.tileWidth &&
      Math.abs(transform.y[slot] - transform.y[player]) < tiles.tileHeight;
    return motion.ground[player] === 1 && !this.movers.some(threatens);
  }
}
