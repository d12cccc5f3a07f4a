import * as z from 'zod';
import { amount, duration, ranked } from '../../content/numbers.ts';
import { Stat } from '../../ship/stats.ts';
import { stepsIn } from '../../time.ts';
import { operation } from '../operation.ts';
import { Trigger } from '../triggers.ts';

/** Turns on the item's modifiers that hold `while: boosted`. */
export const boost = operation('boost', 'self', { seconds: ranked(duration) }, ({ seconds }) => {
  const steps = stepsIn(seconds);
  return ({ clock }, { held }) => {
    if (held) held.boostedUntil = clock.now + steps;
    return held !== undefined;
  };
});

/** Takes time off a cooldown. */
export const hasten = operation(
  'hasten',
  'self',
  { what: z.enum(['movement', 'ability']), seconds: ranked(duration) },
  ({ what, seconds }) => {
    const trigger = Trigger[what];
    const steps = stepsIn(seconds);
    return ({ loadout: { clocked }, clock }) => {
      let hastened = false;
      for (let i = 0; i < clocked.length; i++) {
        const { held, effect } = clocked[i];
        if (effect.trigger !== trigger || held.readyAt[effect.clock] <= clock.now) continue;
        held.readyAt[effect.clock] -= steps;
        hastened = true;
      }
      return hastened;
    };
  },
);

/** Gives experience, and builds the score multiplier. A shard's worth is its power. */
export const experience = operation(
  'experience',
  'self',
  { points: ranked(amount) },
  ({ points }) =>
    ({ progress, run, stats, book }, { power }) => {
      progress.experience += points * power * stats[Stat.experience];
      run.multiplier += points * power * book.tuning.multiplierPerShard;
      return true;
    },
);

/** Earns a choice. A core offers the adaptation that is its cause. */
export const reward = operation(
  'reward',
  'self',
  { kind: z.enum(['upgrade', 'core']) },
  ({ kind }) =>
    ({ world, offers, book }, { cause }) => {
      if (kind === 'core') offers.cores.push(book.names.words[cause]);
      world.flow.earn(kind);
      return true;
    },
);
