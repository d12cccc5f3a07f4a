import { figure, short } from '../../results/words.ts';
import { type Child, facts, html, panel, scrolling } from './dom.ts';
import type { Entry } from './entries.ts';
import { grid } from './table.ts';

const ms = (value: number | undefined): Child => value !== undefined && `${figure(value)} ms`;

export function benchmarkFacts({ stepMs, renderMs, frameMs, drawCalls, allocatedBytesPerStep, timing }: Entry): Child {
  if (!stepMs) return undefined;
  const against = timing && [
    `${figure(timing.ratio)}×`,
    html('small', {}, `${timing.interval.map(figure).join(' to ')}${timing.uncertain ? ', uncertain' : ''}`),
  ];
  return facts({
    ...(timing && { [`Time against ${short(timing.commit)}`]: against }),
    'Median step': ms(stepMs.p50),
    ...(renderMs
      ? { 'Median render': ms(renderMs.p50), 'Median frame': ms(frameMs?.p50), 'p99 frame': ms(frameMs?.p99) }
      : { 'p99 step': ms(stepMs.p99), 'Slowest step': ms(stepMs.max) }),
    'Draw calls': drawCalls !== undefined && figure(drawCalls),
    'Allocated a step': allocatedBytesPerStep !== undefined && `${figure(allocatedBytesPerStep)} bytes`,
  });
}

export function systemTimes({ systemMs = {} }: Entry): Child {
  const times = Object.entries(systemMs).sort(([, a], [, b]) => b - a);
  const total = times.reduce((sum, [, time]) => sum + time, 0);
  const rows = times.map(([system, time]) => [
    system,
    html('span', { class: 'bar', style: `--value:${(100 * time) / times[0][1]}%` }),
    figure(time),
    `${((100 * time) / total).toFixed(1)}%`,
  ]);
  const shown = grid(['system', '', 'mean ms', 'share'], rows, [false, false, true, true]);
  return total > 0 && panel('Time per system', scrolling('Time per system', shown));
}
