// Installs the locked dependencies when they are missing or out of date. It is JavaScript because nothing that could
// run TypeScript is installed yet.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path @returns {number} */
const modifiedMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedMs('node_modules/.package-lock.json') < modifiedMs('package-lock.json')) {
  console.error('Installing dependencies with `npm ci`');
  execSync('npm ci --include=dev', { stdio: ['ignore', 2, 2] });
}
