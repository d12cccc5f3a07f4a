import { defineBenchmark } from 'bullet-heaven/lab';
import { type ArenaRun, type ArenaSetup, Category } from '../../engine/arena/index.ts';
import { IDLE_INPUT, type StepInput } from '../../engine/index.ts';
import { LATE_PLAY } from './benchmarks.ts';

/** A ship that cannot be hurt, amid motes that are packed as a crowd is or else in a disc of some radius. */
function amid(bodies: number, motes: { within?: number; toughness?: number }, more: ArenaSetup = {}): ArenaSetup {
  const crowd = { id: 'enemy:mote', count: bodies, within: 0.39 * Math.sqrt(bodies), ...motes };
  const budgets = { enemy: bodies + 100 };
  return { mode: 'sandbox', level: 1000, invulnerable: true, budgets, ...more, spawn: { crowd, ...more.spawn } };
}

const extreme = defineBenchmark<ArenaRun, StepInput, ArenaSetup>;

/** Cases that the engine was not tuned for. With `--bodies` they show whether a cost grows faster than its job. */
export default [
  extreme({
    id: 'extreme-pile',
    notes: 'Every body starts on the very same spot.',
    bodies: 1000,
    setup: ({ bodies }) => amid(bodies, { within: 0 }, { at: [-30, 0] }),
    steps: 60,
  }),
  extreme({
    id: 'extreme-boss',
    notes: 'A boss among tiny bodies.',
    bodies: 1000,
    setup: ({ bodies }) => amid(bodies, {}, { spawn: { boss: { id: 'boss:atlas', at: [8, 0] } } }),
    warmUpSteps: 120,
    steps: 240,
  }),
  extreme({
    id: 'extreme-deaths',
    notes: 'On every step a whole crowd dies and drops its shards, and another takes its place.',
    bodies: 1000,
    setup: ({ bodies }) => ({
      mode: 'sandbox',
      ship: null,
      budgets: { enemy: 2 * bodies + 1 },
      spawn: { reaper: { id: 'structure:reaper' } },
    }),
    input: (run) => {
      const count = run.context.budgets.limits[Category.enemy] >> 1;
      return { ...IDLE_INPUT, command: { type: 'spawn', id: 'enemy:mote', count, within: 0.39 * Math.sqrt(count) } };
    },
    warmUpSteps: 20,
    steps: 60,
  }),
  extreme({
    id: 'extreme-build',
    notes: 'A full late build, whose effects set each other off, in a crowd that is slow to die.',
    bodies: 1000,
    setup: ({ bodies }) => amid(bodies, { toughness: 100 }, { grant: LATE_PLAY.grant }),
    input: { ...IDLE_INPUT, fire: true },
    warmUpSteps: 240,
    steps: 240,
  }),
];
