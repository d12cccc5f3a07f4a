import { expect, test } from 'vitest';
import { IDLE_INPUT } from '../../../engine/core/input.ts';
import { definePlatformer, loadPlatformerContent } from '../../../engine/platformer/index.ts';
import { readContentFiles } from '../../../tests/content.ts';
import { GhostKeeper } from './ghost.ts';

const game = definePlatformer(loadPlatformerContent(readContentFiles('platformer')));

test.each([
  ['the first attempt', []],
  ['an attempt after a restart from the menu', [IDLE_INPUT, { ...IDLE_INPUT, command: { type: 'restart' } }]],
])('%s leaves a ghost with a place for each step', (_, opening) => {
  const run = game.create({ seed: 1, setup: { single: true } });
  const { transform, player, progress, course } = run.context;
  const spawn = [transform.x[player], transform.y[player]].map(Math.round);
  let ghosts = {};
  const keeper = new GhostKeeper(run.context, {
    current: { peek: () => ghosts },
    update: (change) => (ghosts = change(ghosts)),
  });
  const bot = game.bot(run, { seed: 1, skill: 1 });
  for (let step = 0; step < 4000 && !run.isOver(); step++) {
    run.step(opening[step] ?? bot());
    keeper.afterStep();
  }
  expect(ghosts[course.id]).toHaveLength(2 * (progress.attemptSteps + 1));
  expect(ghosts[course.id].slice(0, 2)).toEqual(spawn);
});
