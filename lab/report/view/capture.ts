import type { Pictures } from '../../results/evidence.ts';
import { type Child, choices, html, nodesOf, panel } from './dom.ts';

type Box = NonNullable<Pictures['box']>;

/** A close-up is at least this wide, in the capture's pixels. */
const CLOSE_WIDTH = 64;

const image = (png: string, alt: string, style?: string): HTMLElement =>
  html('img', { src: `data:image/png;base64,${png}`, alt, style });

const captioned = (caption: string, ...picture: Child[]): HTMLElement =>
  html('figure', {}, html('figcaption', {}, caption), html('div', { class: 'picture' }, picture));

function outline({ width, height, box }: Pictures): Child {
  if (!box) return undefined;
  const sides = { left: box.x / width, top: box.y / height, width: box.width / width, height: box.height / height };
  const style = Object.entries(sides).map(([side, share]) => `${side}:${100 * share}%`);
  return html('span', { class: 'outline', style: style.join(';') });
}

/** The style that enlarges a picture round the pixels that differ. There is none if they are all over it. */
function closeUpOf({ width, height }: Pictures, box: Box): string | undefined {
  const scale = Math.min(width / Math.max(CLOSE_WIDTH, 1.5 * box.width), height / (1.5 * box.height));
  const [x, y] = [(box.x + box.width / 2) / width, (box.y + box.height / 2) / height];
  return scale < 2 ? undefined : `transform:scale(${scale}) translate(${50 - 100 * x}%,${50 - 100 * y}%)`;
}

function slider(pictures: Pictures, expected: string, actual: string): Child {
  const { box, width } = pictures;
  const over = image(expected, 'The baseline');
  const reveal = (): void => frame.style.setProperty('--split', `${range.value}%`);
  const range = html('input', {
    type: 'range',
    value: box ? (100 * (box.x + box.width / 2)) / width : 50,
    step: 0.25,
    'aria-label': 'How much of the baseline shows',
    oninput: reveal,
  });
  const frame = captioned(
    'The baseline on the left, and now on the right',
    image(actual, 'The capture'),
    over,
    outline(pictures),
    range,
  );
  frame.className = 'wipe';
  reveal();
  return frame;
}

export function capture(pictures: Pictures): Child {
  const { expected, actual, difference, box } = pictures;
  if (!expected || !actual)
    return panel('Picture', captioned(actual ? 'Now' : 'Baseline', image(actual ?? expected ?? '', 'The capture')));
  const named = Object.entries({ Baseline: expected, Now: actual, ...(difference && { Difference: difference }) });
  const whole = ([name, png]: [string, string]): Child => captioned(name, image(png, name), outline(pictures));
  const enlarged = box && closeUpOf(pictures, box);
  const closeUps = enlarged && named.map(([name, png]) => captioned(`${name}, close up`, image(png, name, enlarged)));
  const stage = html('div');
  const show = (view: () => Child) => () => stage.replaceChildren(...nodesOf(view()));
  const views = choices('How to compare', {
    'Side by side': show(() => [
      html('div', { class: 'side-by-side' }, named.slice(0, 2).map(whole)),
      closeUps && html('div', { class: 'side-by-side' }, closeUps),
    ]),
    Slider: show(() => slider(pictures, expected, actual)),
    ...(difference && { Difference: show(() => whole(['The pixels that differ are red', difference])) }),
  });
  return panel('Pictures', views, stage);
}
