import type { Evidence, ExpectationReport, Frame, TimedEvent } from '../../results/evidence.ts';
import { figure, timeAt } from '../../results/words.ts';
import { contrasted } from './divergence.ts';
import { type Child, facts, html, panel, scrolling } from './dom.ts';
import type { Entry } from './entries.ts';
import { Scrubber } from './scrubber.ts';

const DECISIONS = { passed: 'held', failed: 'failed', open: 'not decided' };

function expectation({ description, status, step, expected, actual }: ExpectationReport): Child {
  const side = (name: string, value?: string): Child =>
    value && html('span', { class: 'side' }, name, html('b', { class: name }, value));
  return [
    html('span', { class: `mark ${status}`, role: 'img', 'aria-label': DECISIONS[status] }),
    html('span', {}, description, side('expected', expected), side('actual', actual)),
    html('small', {}, step === undefined ? DECISIONS[status] : `step ${step}`),
  ];
}

function happening({ step, type, subject, object, detail, amount, count }: TimedEvent, seconds: string): Child {
  const rest = [object, detail && `(${detail})`, amount && figure(amount), count && `×${count}`].filter(Boolean);
  return [
    html('small', {}, seconds),
    html('span', {}, subject && `${subject} `, html('b', {}, type), ` ${rest.join(' ')}`),
    html('small', {}, `step ${step}`),
  ];
}

function rolesIn(frames: readonly Frame[]): Record<string, string> {
  const roles = frames.flatMap(({ sketch }) => sketch.shapes.flatMap(({ role }) => role ?? []));
  return Object.fromEntries(roles.map((role) => [role, role]));
}

/** What happened in a run: its expectations and events, beside a picture that each of them can move to its step. */
export function story({ status }: Entry, evidence: Evidence, actions: Child): Child {
  const { frames = [], timeline = [], expectations = [], stepsPerSecond = 1 } = evidence;
  const secondsAt = (step: number): string => timeAt(step, stepsPerSecond);
  const moment = (step: number | undefined, content: Child): HTMLElement =>
    html('button', { type: 'button', class: 'moment', onclick: () => scrubber?.seek(step ?? Infinity) }, content);
  const events = timeline.map((event) => moment(event.step, happening(event, secondsAt(event.step))));
  const onStep = (step: number): void => {
    for (const [index, row] of events.entries()) row.classList.toggle('later', timeline[index].step > step);
  };
  const caption = (step: number): string => `Step ${step}, ${secondsAt(step)}`;
  const step = status === 'failed' ? Infinity : frames[frames.length >> 1]?.step;
  const scrubber =
    frames.length > 0 ? new Scrubber({ frames, step, legend: rolesIn(frames), caption, onStep }) : undefined;
  const claims = expectations.map((report) => moment(report.step, expectation(report)));
  const broken = status === 'failed' && expectations.find((report) => report.status === 'failed');
  const lists = [
    claims.length > 0 && panel('Expectations', claims),
    events.length > 0 && panel('Timeline', scrolling('Timeline', events)),
  ];
  return [
    broken &&
      facts({
        'It failed in step': String(broken.step),
        'What went wrong': contrasted({
          expected: broken.expected ?? broken.description,
          actual: broken.actual ?? 'it did not hold',
        }),
      }),
    html(
      'div',
      { class: 'beside' },
      scrubber && panel('The world', scrubber.element),
      html('div', { class: 'stack' }, lists, actions),
    ),
  ];
}
