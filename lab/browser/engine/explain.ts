import type { Mismatch } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { divergent } from '../../explain/words.ts';
import type { Lab } from '../../lab.ts';
import type { Found } from '../../results/result.ts';
import { compareStates } from '../../state/compare.ts';
import type { Engine } from './engine.ts';
import { unflatten } from './flat-state.ts';
import type { Probe, ProbeJob } from './probe.ts';

const ADVICE =
  'Math.sin, cos, tan, atan2, exp, log, pow, ** and hypot give other bits in other engines. ' +
  'bullet-heaven/engine has functions that give the same in all.';

/** Says where a browser comes apart from Node, in which the replay verifies. */
export async function explainEngine(lab: Lab, engine: Engine, replay: Replay, mismatch: Mismatch): Promise<Found> {
  const bundle = await lab.project.gameBundle(replay.game);
  const { entities } = await lab.pool.run('describeGame', bundle);
  const { agreedStep } = mismatch;
  const inBoth = (more: Omit<ProbeJob, 'replay' | 'agreedStep'>): Promise<[Probe, Probe]> => {
    const job = { replay, agreedStep, ...more };
    return Promise.all([lab.pool.run('probeStep', { bundle, ...job }), engine.run('probe', job)]);
  };
  const compare = (probes: Probe[]): ReturnType<typeof compareStates> => {
    const [expected, actual] = probes.map(({ state }) => state && unflatten(state));
    return compareStates(expected, actual, entities);
  };

  let probes = await inBoth({ step: mismatch.step });
  const first = probes[0].checksums.findIndex((checksum, index) => checksum !== probes[1].checksums[index]);
  const step = first < 0 ? mismatch.step : agreedStep + 1 + first;
  if (step !== mismatch.step) probes = await inBoth({ step });
  const [system] = probes[0].systems.find(([, checksum], index) => checksum !== probes[1].systems[index]?.[1]) ?? [];
  if (system !== undefined) probes = await inBoth({ step, system });
  const difference = compare(probes);
  const [field] = difference.fields;
  // A sketch keeps the shapes nearest to the entity, which was not known before.
  const [node, browser] = field?.entity ? await inBoth({ step, entity: field.entity }) : probes;
  const frames = browser.sketches.map((frame, index) => ({ ...frame, expected: node.sketches[index]?.sketch }));
  const culprit = system !== undefined && field ? { system, field } : undefined;
  const inspection = { culprit, differedBefore: false, frames, metrics: [] };
  const found = divergent('nondeterministic', `${engine.name} differs from Node at`, {
    step,
    ...difference,
    inspection,
  });
  return {
    ...found,
    details: [...found.details, `It verifies in Node, whose values are the expected ones.`, ADVICE],
    evidence: { ...found.evidence, stepsPerSecond: replay.stepsPerSecond },
  };
}
