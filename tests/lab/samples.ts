import { expect } from 'vitest';
import { readManual } from '../root.ts';
import type { Sandbox } from './sandbox.ts';

/** Writes the samples of a page of the manual into a project, and expects each of its commands to pass there. */
export async function followManual(box: Sandbox, name: string) {
  const page = readManual(name);
  for (const [, file, code] of page.matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)) box.write(file, code);
  const commands = [...page.matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, lines]) => lines.split('\n'));
  expect(commands).not.toEqual([]);
  let cwd = '.';
  for (const [program, ...words] of commands.map((line) => line.split(' '))) {
    if (program === 'cd') [cwd] = words;
    else expect(await box.text(words, cwd), words.join(' ')).toMatchObject({ code: 0 });
  }
}
