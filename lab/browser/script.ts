import { readFileSync } from 'node:fs';
import { bundle } from '../load/bundle.ts';
import { packageFile } from '../load/package.ts';

/**
 * An expression that runs one of the lab's own modules in a browser, and whose value is its exports. None of them
 * awaits as it loads, so they are there as soon as the bundle returns.
 */
export async function browserScript(root: string, file: string): Promise<string> {
  const built = await bundle({ root, files: [packageFile(file)], platform: 'browser' });
  return `((host) => { ${readFileSync(built.file, 'utf8').trimEnd()}(host); return host.modules[0]; })({})`;
}
