import { AXIS_STEPS, IDLE_INPUT, type StepInput } from '../../engine/core/input.ts';
import { levelFromText, type PlatformerRun, type PlatformerSetup } from '../../engine/platformer/index.ts';
import { defineBenchmark } from '../../lab/index.ts';

const PEN = '#..E.o..^.';
const PENS_IN_A_ROW = 25;

/** Storeys of pens, each with an enemy, a coin and a hazard. The player hops along the roof. */
function crowd(bodies: number): PlatformerSetup {
  const floor = '#'.repeat(PEN.length * PENS_IN_A_ROW);
  const storeys = Array.from({ length: Math.ceil(bodies / 3 / PENS_IN_A_ROW) }, () => [
    PEN.repeat(PENS_IN_A_ROW),
    floor,
  ]);
  return { custom: levelFromText(['.P', floor, ...storeys.flat()]) };
}

export default defineBenchmark<PlatformerRun, StepInput, PlatformerSetup>({
  id: 'platformer',
  bodies: 1500,
  setup: ({ bodies }) => crowd(bodies),
  input: (_, { step }) => ({
    ...IDLE_INPUT,
    moveX: step % 1200 < 600 ? AXIS_STEPS : -AXIS_STEPS,
    dash: step % 50 < 20,
  }),
  // Systems that run once a step take this long to be optimised, and allocate until they are.
  warmUpSteps: 7200,
  steps: 600,
});
