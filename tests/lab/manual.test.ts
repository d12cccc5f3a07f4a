import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMON_OPTIONS, VERBS } from '../../lab/cli/verbs.ts';
import config from '../../lab.config.ts';
import { manualPath, ROOT, readManual, TSC } from '../root.ts';
import { followManual } from './samples.ts';
import { Sandbox } from './sandbox.ts';

function optionTable(options = {}) {
  const rows = Object.entries(options).map(([name, { type, value, choices, describe, default: usual }]) => {
    const argument = type === 'boolean' ? '' : ` ${choices?.join('\\|') ?? value ?? 'X'}`;
    return `| \`--${name}${argument}\` | ${describe}${usual === undefined ? '' : ` (default ${usual})`} |\n`;
  });
  return rows.length > 0 ? `\n| Option | Meaning |\n| --- | --- |\n${rows.join('')}` : '';
}

test('docs/lab.md lists the verbs and options of the table behind --help (`vitest -u` rewrites it)', async () => {
  const sections = Object.entries({ ...VERBS, ...config.commands }).map(([name, { positional, describe, options }]) => {
    const owner = name in VERBS ? '' : ' This verb belongs to the games of this repository.';
    return `### \`${['lab', name, positional].filter(Boolean).join(' ')}\`\n\n${describe}.${owner}\n${optionTable(options)}`;
  });
  const commands = [`### Every verb\n${optionTable(COMMON_OPTIONS)}`, ...sections].join('\n');
  const page = readManual('lab').replace(/(?<=<!-- commands -->).*(?=<!-- end -->)/s, () => `\n${commands}`);
  await expect(page).toMatchFileSnapshot(manualPath('lab'));
});

test("the manual's samples compile, and its commands pass", async () => {
  const box = new Sandbox({}, null);
  for (const name of ['adapters', 'scenarios', 'replays', 'benchmarks', 'engine']) await followManual(box, name);
  const settings = { extends: join(ROOT, 'tsconfig.json'), compilerOptions: { types: [] }, include: ['**/*.ts'] };
  box.write('tsconfig.json', JSON.stringify(settings));
  expect(spawnSync(process.execPath, [TSC], { cwd: box.root, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
