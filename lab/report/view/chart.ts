import Plot from 'uplot';
import type { Chart } from '../../results/evidence.ts';
import { printable } from '../../results/printable.ts';
import { figure } from '../../results/words.ts';
import { html, panel } from './dom.ts';

const HEIGHT = 240;
const CHARACTER_WIDTH = 7.5;
const SERIES_COLOURS = 6;
/** A limit or a curve this many times above another would flatten it on a linear scale. */
const FAR = 4;

/** A canvas cannot use the page's variables, so each colour is resolved through an element. */
function colour(name: string): string {
  const probe = document.body.appendChild(html('span', { style: `color: var(--${name})` }));
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

function scaleOf({ series, limit }: Chart): Plot.Scale {
  const values = series.flatMap(({ points }) => points.map(([, y]) => y));
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  const typical = values.toSorted((a, b) => a - b)[values.length >> 1];
  if (limit && least > 0 && Math.max(limit.y / typical, typical / least) > FAR)
    return { distr: 3, range: (_, low, high) => [low / 1.3, high * 1.5] };
  return { range: (_, low, high) => [Math.min(0, low), high > 0 ? high * 1.08 : 1] };
}

/** Each power of ten, and where there is room, three times it. */
function logSplits(_: Plot, _axis: number, low: number, high: number): number[] {
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) - first }, (_, index) => 10 ** (first + index));
  const splits = powers.length > 4 ? powers : powers.flatMap((power) => [power, 3 * power]);
  return splits.filter((split) => split >= low && split <= high);
}

function optionsOf(shown: Chart): Plot.Options {
  const { xLabel, yLabel, series, stepped, limit } = shown;
  const y = scaleOf(shown);
  const font = '12px system-ui, sans-serif';
  const axis = (label: string): Plot.Axis => ({
    ...{ label, font, labelFont: font, labelSize: 18, stroke: colour('quiet') },
    ...{ grid: { stroke: colour('line'), width: 1 }, ticks: { show: false } },
    values: (_, splits) => splits.map((split) => (split === null ? '' : figure(split))),
  });
  const value: Plot.Series.Value = (_, at) => (at === null ? '' : figure(at));
  const line = { width: 2, spanGaps: true, points: { show: false }, value };
  const curves = series.map(({ name }, index) => ({
    ...{ ...line, label: printable(name), stroke: colour(`series-${index % SERIES_COLOURS}`) },
    ...(stepped && { paths: Plot.paths.stepped?.({ align: 1 }) }),
    ...(index >= SERIES_COLOURS && { dash: [2, 4] }),
  }));
  const level = limit
    ? [{ ...line, label: printable(limit.name), stroke: colour('failed'), width: 1.5, dash: [6, 5] }]
    : [];
  return {
    ...{ width: 300, height: HEIGHT, scales: { x: { time: false }, y } },
    axes: [
      { ...axis(xLabel), size: 26 },
      {
        ...axis(y.distr ? `${yLabel}, on a log scale` : yLabel),
        size: (_, labels) => 16 + CHARACTER_WIDTH * Math.max(0, ...(labels ?? []).map(({ length }) => length)),
        ...(y.distr && { splits: logSplits, filter: (_, all) => all }),
      },
    ],
    series: [{ label: printable(xLabel), value }, ...curves, ...level],
  };
}

export function chart(shown: Chart): HTMLElement {
  const { title, series, limit } = shown;
  const columns = series.map(({ points }): Plot.AlignedData => [points.map(([x]) => x), points.map(([, y]) => y)]);
  const [xs, ...ys] = Plot.join(columns);
  const data = [xs, ...ys, ...(limit ? [Array.from(xs, () => limit.y)] : [])] as Plot.AlignedData;
  const frame = html('div', { class: 'chart' });
  const plot = new Plot(optionsOf(shown), data, frame);
  const watcher = new ResizeObserver(() => {
    if (frame.isConnected) return plot.setSize({ width: frame.clientWidth, height: HEIGHT });
    watcher.disconnect();
    plot.destroy();
  });
  watcher.observe(frame);
  return panel(title, frame);
}
