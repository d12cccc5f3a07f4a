import { symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Sandbox } from '../../tests/lab/sandbox.ts';
import { serve } from './serve.ts';

test('a server gives only its own files, and only under its own address', async () => {
  const files = { 'site/é ship.json': '1', 'site/.env': '2', 'site/.git/config': '3', 'outside/note.txt': '4' };
  const project = new Sandbox(files, null);
  symlinkSync(project.path('outside'), project.path('site/link'), 'junction');
  const { origin, port, close } = await serve({ folders: [project.path('site')] });
  onTestFinished(close);
  const status = (path, headers = {}) =>
    new Promise((resolve) => {
      get({ host: '127.0.0.1', port, path, headers }, (answer) => resolve(answer.resume().statusCode)).on('error', () =>
        resolve('refused'),
      );
    });

  expect(origin).toBe(`http://127.0.0.1:${port}`);
  for (const path of [
    '/',
    '/.env',
    '/%2eenv',
    '/.git/config',
    '/../outside/note.txt',
    '/..%5coutside/note.txt',
    '/link/note.txt',
    '/%00',
    '/%',
  ])
    expect(await status(path), path).not.toBe(200);
  expect(await status('/%C3%A9%20ship.json?v=1')).toBe(200);
  expect(await status('/%C3%A9%20ship.json', { host: `example.invalid:${port}` })).toBe(403);
});
