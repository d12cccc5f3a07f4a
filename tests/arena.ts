import { createArenaGame } from '../engine/arena/index.ts';
import { IDLE_INPUT } from '../engine/index.ts';
import { readContentFiles } from './content.ts';

export const arenaFiles = readContentFiles('arena');
export const arenaGame = createArenaGame(arenaFiles);

export const fileOf = (definitions) => JSON.stringify({ version: 1, definitions });

/** The arena with some more definitions, so that a test need not depend on how the game is tuned. */
export const arenaGameWith = (definitions) => createArenaGame({ ...arenaFiles, 'test.json': fileOf(definitions) });

/** A run of the arena, by default an empty sandbox, that keeps its events and checks its invariants at every step. */
export class Playtest {
  log = [];

  constructor(setup = {}, { game = arenaGame, seed = 1 } = {}) {
    this.run = game.create({ seed, setup: { mode: 'sandbox', ...setup } });
    this.arena = this.run.context;
  }

  /** Returns the events of these steps. */
  steps(count, input = {}) {
    const from = this.log.length;
    for (let i = 0; i < count; i++) {
      this.run.step({ ...IDLE_INPUT, ...input });
      this.log.push(...this.run.events().map((event) => ({ ...event, at: this.arena.clock.now })));
      const broken = this.run.brokenInvariant();
      if (broken) throw new Error(`Step ${this.arena.clock.steps} broke "${broken}"`);
    }
    return this.log.slice(from);
  }

  seconds(count, input) {
    return this.steps(Math.round(count * 120), input);
  }

  /** Steps until an event of a type, and returns it. */
  until(type, input, mostSeconds = 30) {
    for (let left = mostSeconds * 120; left > 0; left--) {
      const found = this.steps(1, input).find((event) => event.type === type);
      if (found) return found;
    }
    throw new Error(`Nothing was "${type}" within ${mostSeconds} s`);
  }

  command(command) {
    return this.steps(1, { command });
  }

  events(type) {
    return this.log.filter((event) => event.type === type);
  }

  /** The state of each living entity whose id starts like this. */
  all(prefix) {
    return Object.values(this.run.state().entities).filter(({ origin }) => origin.definition.startsWith(prefix));
  }

  one(prefix) {
    return this.all(prefix)[0];
  }

  get phase() {
    return this.run.world.flow.reward ?? this.run.world.flow.record.phase;
  }
}

export const typesOf = (events, ...kept) => events.map(({ type }) => type).filter((type) => kept.includes(type));
