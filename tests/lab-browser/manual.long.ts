import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Sandbox } from '../lab/sandbox.ts';
import { ROOT } from '../root.ts';

test.each(['captures', 'report'])('the sample and the commands of docs/%s.md work after lab init', async (name) => {
  const page = readFileSync(join(ROOT, 'docs', `${name}.md`), 'utf8').replaceAll('\r\n', '\n');
  const project = new Sandbox({ 'package.json': '{}' }, null);
  await project.lab('init');
  for (const [, file, code] of page.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)) project.write(file, code);
  const commands = [...page.matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, lines]) => lines.split('\n'));
  expect(commands).not.toEqual([]);
  for (const command of commands)
    expect(await project.text(command.slice('lab '.length)), command).toMatchObject({ code: 0 });
});
