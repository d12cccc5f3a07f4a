import { expect, test } from 'vitest';
import { BEHAVIOURS } from '../engine/arena/content/behaviours.ts';
import { OPERATIONS } from '../engine/arena/effects/action.ts';
import { conditionsSchema } from '../engine/arena/effects/conditions.ts';
import { PICKS } from '../engine/arena/effects/picks.ts';
import { Trigger } from '../engine/arena/effects/triggers.ts';
import { flowMachine } from '../engine/flow/machine.ts';
import { manualPath, readManual } from './root.ts';

function statesIn(node) {
  const children = Object.values(node.states);
  if (children.length === 0) return [];
  const nested = children.flatMap((child) => {
    const inner = statesIn(child).map((line) => `  ${line}`);
    if (child.type === 'history') return [`${child.key}: where it was`];
    return inner.length > 0 ? [`state ${child.key} {`, ...inner, '}'] : [child.key];
  });
  return [`[*] --> ${node.initial.target[0].key}`, ...nested];
}

function arrowsFrom(node) {
  const own = [...[...node.transitions.values()].flat(), ...(node.always ?? [])].filter(({ target }) => target);
  const lines = own.map(({ target, guard, eventType }) => `${node.key} --> ${target[0].key}: ${guard ?? eventType}`);
  const inner = Object.values(node.states).flatMap(arrowsFrom);
  // A state that repeats its parent's arrow adds nothing to the picture.
  return [...lines, ...inner.filter((line) => !lines.some((outer) => line.endsWith(outer.slice(node.key.length))))];
}

test('the diagram of the flow is generated from the machine (`vitest -u` rewrites it)', async () => {
  const lines = [...statesIn(flowMachine.root), ...arrowsFrom(flowMachine.root)];
  const diagram = ['', '```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```', ''].join('\n');
  const page = readManual('architecture').replace(/(?<=<!-- flow -->).*(?=<!-- end -->)/s, () => diagram);
  await expect(page).toMatchFileSnapshot(manualPath('architecture'));
});

test('the manual names every behaviour, trigger, condition, pick and operation', () => {
  const keys = [Trigger, PICKS, conditionsSchema.shape].flatMap(Object.keys);
  const words = [...BEHAVIOURS.map(({ type }) => type), ...OPERATIONS.map(({ op }) => op), ...keys];
  expect(words.filter((word) => !readManual('content').includes(`\`${word}\``))).toEqual([]);
});
