import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { copyOfCheckout } from './lab/checkout.ts';
import { TSC } from './root.ts';

const sideOf = (hunk, other) =>
  hunk
    .split('\n')
    .filter((line) => line[0] !== other)
    .map((line) => line.slice(1))
    .join('\n');

test('following docs/extending.md adds an enemy, a component, a system, an operation and an upgrade', async () => {
  const box = copyOfCheckout();
  const page = box.read('docs/extending.md').replaceAll('\r\n', '\n');
  const printed = [];
  for (const [, language, code] of page.matchAll(/```(\w+)\n(.*?)\n```/gs)) {
    const [, file, body] = /^(?:\/\/|---) (\S+)\n(.*)/s.exec(code) ?? [];
    if (language === 'diff')
      for (const hunk of body.split('\n@@\n')) box.edit(file, sideOf(hunk, '+'), sideOf(hunk, '-'));
    else if (file) box.write(file, `${body}\n`);
    for (const line of language === 'sh' ? code.split('\n') : []) {
      const result = await box.text(line.replace('npm run lab -- ', ''));
      expect(result, line).toMatchObject({ code: 0 });
      printed.push(result.out);
    }
  }
  expect(printed.at(-1)).toMatch(/enemy:urchin +valid, and has a scenario/);
  expect(spawnSync(process.execPath, [TSC], { cwd: box.root, encoding: 'utf8' }).stdout).toBe('');
});
