import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withBrowser } from './launch.ts';

const profileOf = (args) => args.find((arg) => arg.startsWith('--user-data-dir=')).split('=')[1];

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('the browser has WebGL, and leaves nothing behind when its user throws', async () => {
  let child = null;
  const use = withBrowser('chromium', async (browser) => {
    child = browser.process();
    const page = await browser.newPage();
    expect(await page.evaluate('!!document.createElement("canvas").getContext("webgl2")')).toBe(true);
    throw new Error('gave up');
  });
  await expect(use).rejects.toThrow('gave up');
  expect(isRunning(child.pid)).toBe(false);
  expect(existsSync(profileOf(child.spawnargs))).toBe(false);
});

test('Ctrl-C ends the browser and removes its profile', async () => {
  const script = `
    const { launchBrowser } = await import(${JSON.stringify(new URL('./launch.ts', import.meta.url))});
    const { pid, spawnargs } = (await launchBrowser()).process();
    process.stdout.write(JSON.stringify({ pid, spawnargs }), () => process.emit('SIGINT', 'SIGINT'));`;
  const lab = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
  const [[output], [code]] = await Promise.all([once(lab.stdout, 'data'), once(lab, 'exit')]);
  const { pid, spawnargs } = JSON.parse(output);
  expect(code).toBe(130);
  await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
  expect(existsSync(profileOf(spawnargs))).toBe(false);
});
