import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.ts';
import { Sandbox } from './sandbox.ts';

/** This project as it stands, in a repository of its own, for a test to build or to break. */
export function copyOfCheckout() {
  const box = new Sandbox({}, null);
  const listed = execFileSync('git', ['ls-files', '-zco', '--exclude-standard'], { cwd: ROOT, encoding: 'utf8' });
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), box.path(file));
  }
  mkdirSync(box.path('node_modules'));
  for (const entry of readdirSync(join(ROOT, 'node_modules'), { withFileTypes: true })) {
    if (entry.isFile() || entry.name === '.cache') continue;
    symlinkSync(join(ROOT, 'node_modules', entry.name), box.path(`node_modules/${entry.name}`), 'junction');
  }
  box.commit();
  return box;
}
