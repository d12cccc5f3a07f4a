import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../engine/index.ts';
import { runLab } from '../lab/cli/main.ts';
import { playTrial } from '../lab/games/balance/trial.ts';
import { arenaGame } from './arena.ts';
import { ROOT } from './root.ts';

const ships = arenaGame.book.catalogue.all('ship').map(({ id }) => id);

// Every other bot takes little damage, so that random builds also meet the late epochs.
test.each(Array.from({ length: 50 }, (_, index) => 1001 + index))(
  'a bot that takes random upgrades finishes run %i with no crash, NaN, stall or broken invariant',
  (seed) => {
    const setup = { ship: ships[(seed >> 1) % ships.length], damageTaken: seed % 2 ? 0.25 : 1 };
    const { won, killedBy } = playTrial(arenaGame, { setup, bot: { seed, skill: 1, school: null } });
    expect(won || killedBy).toBeTruthy();
  },
);

test('the suite holds a whole run that crosses every state of the flow but defeat', () => {
  const replay = readReplay(readFileSync(`${ROOT}/replays/arena/victory.replay.json`, 'utf8'), 'victory');
  const run = arenaGame.create(replay);
  const { flow } = run.world;
  const seen = new Set(replay.pauses.map(() => 'paused'));
  for (const input of replay.inputs) {
    run.step(input);
    seen.add(flow.reward ?? flow.record.phase);
  }
  expect([...seen].sort()).toEqual(['core', 'paused', 'playing', 'transition', 'upgrade', 'victory']);
  expect(run.outcome().peakEnemies).toBeGreaterThanOrEqual(1500);
});

test('bot play meets the targets of `lab balance`', { timeout: 3_600_000 }, async () => {
  let printed = '';
  const print = (text) => {
    printed += text;
  };
  expect(await runLab(['balance'], { cwd: ROOT, out: print, err: print }), printed).toBe(0);
});
