#!/usr/bin/env node
// The `bullet-heaven` command. It is JavaScript so that it runs without a build.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import open from 'open';

const page = new URL('../dist/bullet-heaven.html', import.meta.url);
const path = fileURLToPath(page);
const [option] = process.argv.slice(2);

if (option !== undefined && option !== '--path') {
  console.error(
    'Usage: bullet-heaven [--path]\n\nOpens the game in your browser. With --path it only prints where its file is.',
  );
  process.exitCode = option === '--help' || option === '-h' ? 0 : 2;
} else if (!existsSync(path)) {
  console.error(`The game has not been built: there is no ${path}. Run \`npm run build\`.`);
  process.exitCode = 2;
} else if (option === '--path') console.log(path);
else {
  console.log(`Opening ${path}\nIf no browser appears, open that file in one yourself.`);
  await open(page.href);
}
