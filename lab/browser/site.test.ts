import { expect, onTestFinished, test } from 'vitest';
import { toy } from '../../tests/lab/sandbox.ts';
import { Project } from '../project/project.ts';
import { openSite } from './site.ts';

const files = {
  'index.html': '<script type="module" src="./page.jsx"></script>',
  'page.jsx': 'document.title = <b>Hello</b>;',
  'node_modules/react/jsx-runtime.js': 'export const jsx = (_, props) => props.children;',
  'node_modules/react/jsx-dev-runtime.js': 'export const jsxDEV = (...all) => all.join();',
};

async function scriptOf(box) {
  const site = await openSite(await Project.around(box.root), box.path('index.html'));
  onTestFinished(site.close);
  const [, path] = /src="(.*?)"/.exec(await (await fetch(site.url)).text());
  return (await fetch(new URL(path, site.url))).text();
}

test('a page with JSX builds the same in any folder, so the gate can tell that it has not changed', async () => {
  process.env.NODE_ENV = 'development';
  const script = await scriptOf(toy('', { files }));
  expect(script).toContain('Hello');
  expect(await scriptOf(toy('', { files }))).toBe(script);
});
