import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Flow } from './flow.ts';

/** Ends one step in which the rules did these things, and says where the flow then is. */
function step(flow, ...deeds) {
  for (const deed of deeds) deed(flow);
  flow.endStep();
  return flow.reward ? `reward ${flow.reward}` : flow.record.phase;
}

const earn = (kind) => (flow) => flow.earn(kind);
const clear = (steps) => (flow) => flow.clearStage(steps);
const [choose, win, die] = ['choose', 'win', 'die'].map((name) => (flow) => flow[name]());

test('rewards earned together are offered in order, and the transition waits for them', () => {
  const flow = new Flow();
  const first = step(flow, earn('upgrade'), earn('core'), clear(2), earn('upgrade'));
  const rest = [[], [choose], [choose], [choose], [], []].map((deeds) => step(flow, ...deeds));
  expect([first, ...rest]).toEqual([
    ...['reward upgrade', 'reward upgrade', 'reward core', 'reward upgrade'],
    ...['transition', 'transition', 'playing'],
  ]);
});

test('a reward earned during a transition is offered after it', () => {
  const flow = new Flow();
  expect([step(flow, clear(2)), step(flow, earn('core')), step(flow)]).toEqual([
    'transition',
    'transition',
    'reward core',
  ]);
});

test('victory wins over death on the same step, and death over a reward', () => {
  expect(step(new Flow(), die, win)).toBe('victory');
  expect(step(new Flow(), earn('upgrade'), die)).toBe('defeat');
});

test('a run that is over stays over, and cannot be paused', () => {
  const flow = new Flow();
  step(flow, die);
  flow.pause();
  expect([flow.paused, step(flow, win)]).toEqual([false, 'defeat']);
});

test('pausing or restoring at any point changes nothing that follows, and no reward is lost', () => {
  const deeds = fc.subarray([earn('upgrade'), earn('core'), clear(3)]);
  const steps = fc.array(fc.tuple(deeds, fc.boolean(), fc.boolean(), fc.boolean()), { maxLength: 40, size: 'max' });
  const agrees = (list) => {
    const plain = new Flow();
    let troubled = new Flow();
    let owed = 0;
    for (const [done, answers, pauses, restores] of list) {
      const now = plain.reward ? [choose].slice(0, +answers) : done;
      if (pauses) {
        troubled.pause();
        troubled.pause();
        expect([troubled.paused, troubled.record]).toEqual([true, plain.record]);
        troubled.resume();
      }
      if (restores) {
        const saved = structuredClone(troubled.record);
        troubled = new Flow();
        Object.assign(troubled.record, saved);
        troubled.reload();
      }
      for (const deed of now) deed({ earn: () => owed++, choose: () => owed--, clearStage() {} });
      expect(step(troubled, ...now)).toBe(step(plain, ...now));
      expect([troubled.paused, troubled.record]).toEqual([false, plain.record]);
      expect(plain.record.rewards).toHaveLength(owed);
    }
  };
  fc.assert(fc.property(steps, agrees), { seed: 1, numRuns: 60 });
});
