import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

/** The notice of each package that these modules belong to, which must go wherever its code does. */
export function licencesOf(modules: readonly string[]): string {
  const folders = modules.flatMap((id) => /^[^\0]*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []);
  const notices = [...new Set(folders)].map((cwd) => {
    const { name, license } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
    const files = globSync('licen[cs]e*', { cwd, absolute: true, caseSensitiveMatch: false });
    return [`${name} (${license})`, ...files.map((file) => readFileSync(file, 'utf8').trim())].join('\n\n');
  });
  return `${[...new Set(notices)].sort().join('\n\n\n')}\n`;
}
