import type { Json } from '../../../engine/core/game.ts';
import type { Evidence } from '../../results/evidence.ts';
import type { Divergence } from '../../results/result.ts';
import { plural, timeAt } from '../../results/words.ts';
import { type Child, facts, html, panel, scrolling } from './dom.ts';
import { Scrubber } from './scrubber.ts';
import { grid } from './table.ts';

const MEANINGS = {
  changed:
    'The recorded input was played again, and the game no longer does what it did. This is the first thing that differs.',
  nondeterministic:
    'The same code was given the same input twice, and gave two results. This is the first thing that differs.',
  layout: 'Properties of the state came or went, and all of the others agree to the end. The game plays as it did.',
};

const textOf = (value: Json | undefined): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

/** A path from its entity on. */
const fieldOf = ({ entity, path }: Pick<Divergence, 'entity' | 'path'>): string | undefined =>
  entity && path?.includes(`${entity}.`) ? path.slice(path.indexOf(entity) + entity.length + 1) : path;

/** One value over the other, each marked from the first character in which they differ. */
export function contrasted({ expected, actual }: Pick<Divergence, 'expected' | 'actual'>): Child {
  const sides = Object.entries({ expected: textOf(expected), actual: textOf(actual) });
  const [[, before], [, after]] = sides;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const lines = sides.map(([side, text]) => [
    html('small', {}, side),
    html('code', {}, text.slice(0, same), html('b', { class: side }, text.slice(same))),
  ]);
  return html('span', { class: 'contrast' }, lines);
}

function worlds({ step, entity, path }: Divergence, { frames = [] }: Evidence): Child {
  if (frames.length === 0) return undefined;
  const caption = (shown: number): string =>
    shown === step
      ? `Step ${shown}, the first to differ`
      : `Step ${shown}, ${plural(Math.abs(shown - step), 'step')} ${shown < step ? 'before' : 'after'}`;
  const legend = { expected: 'expected', actual: 'actual', shared: 'the same in both' };
  return panel('Both worlds', new Scrubber({ frames, step, focus: entity ?? path, legend, caption }).element);
}

export function divergence(found: Divergence, evidence: Evidence, actions: Child): Child {
  const { cause, step, system, entity, path } = found;
  const { fields = [], stepsPerSecond } = evidence;
  const rows = fields.map((field) => [
    [field.entity && html('small', { class: 'owner' }, field.entity), html('code', {}, fieldOf(field))],
    contrasted(field),
  ]);
  const title = `${cause === 'layout' ? 'Properties that came or went' : 'Fields that differ'} after step ${step}`;
  return [
    cause && path !== undefined && html('p', { class: 'notes' }, MEANINGS[cause]),
    facts({
      Step: [String(step), !!stepsPerSecond && html('small', {}, timeAt(step, stepsPerSecond))],
      System: system,
      Entity: entity,
      Field: fieldOf(found),
      Value: path !== undefined && contrasted(found),
    }),
    html(
      'div',
      { class: 'beside' },
      worlds(found, evidence),
      html(
        'div',
        { class: 'stack' },
        rows.length > 0 && panel(title, scrolling(title, grid(['field', 'value'], rows))),
        actions,
      ),
    ),
  ];
}
