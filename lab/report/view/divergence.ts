import type { Json } from '../../../engine/core/game.ts';
import type { Evidence } from '../../results/evidence.ts';
import type { Divergence } from '../../results/result.ts';
import { plural } from '../../results/words.ts';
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

/** Both values, each marked from the first character in which they differ. */
function contrasted({ expected, actual }: Pick<Divergence, 'expected' | 'actual'>): Child[] {
  const sides = Object.entries({ expected: textOf(expected), actual: textOf(actual) });
  const [[, before], [, after]] = sides;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return sides.map(
    ([side, text]) => text && html('code', {}, text.slice(0, same), html('b', { class: side }, text.slice(same))),
  );
}

function worlds({ step, entity, path }: Divergence, { frames = [] }: Evidence): Child {
  if (frames.length === 0) return undefined;
  const caption = (shown: number): string =>
    shown === step
      ? `Step ${shown}, the first to differ`
      : `Step ${shown}, ${plural(Math.abs(shown - step), 'step')} ${shown < step ? 'before' : 'after'}`;
  const legend = { expected: 'Expected', actual: 'Actual', shared: 'The same in both' };
  return panel('Both worlds', new Scrubber({ frames, step, focus: entity ?? path, legend, caption }).element);
}

export function divergence(found: Divergence, evidence: Evidence): Child {
  const { cause, step, system, entity, path } = found;
  const { fields = [], stepsPerSecond } = evidence;
  const [expected, actual] = contrasted(found);
  const rows = fields.map((field) => [html('code', {}, field.path), ...contrasted(field)]);
  const title = `${cause === 'layout' ? 'Properties that came or went' : 'Fields that differ'} after step ${step}`;
  return [
    cause && path !== undefined && html('p', { class: 'notes' }, MEANINGS[cause]),
    facts({
      Step: [String(step), !!stepsPerSecond && html('small', {}, `${(step / stepsPerSecond).toFixed(2)} s`)],
      System: system,
      Entity: entity,
      Field: entity && path?.includes(`${entity}.`) ? path.slice(path.indexOf(entity) + entity.length + 1) : path,
      Expected: expected,
      Actual: actual,
    }),
    html(
      'div',
      { class: 'beside' },
      worlds(found, evidence),
      rows.length > 0 && panel(title, scrolling(title, grid(['field', 'expected', 'actual'], rows))),
    ),
  ];
}
