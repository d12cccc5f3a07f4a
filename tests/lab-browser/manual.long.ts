import { test } from 'vitest';
import { followManual } from '../lab/samples.ts';
import { Sandbox } from '../lab/sandbox.ts';

test.each(['captures', 'report'])('the sample and the commands of docs/%s.md work after lab init', async (name) => {
  const project = new Sandbox({ 'package.json': '{}' }, null);
  await project.lab('init');
  await followManual(project, name);
});
