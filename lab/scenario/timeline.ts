import type { GameEvent } from '../../engine/core/game.ts';
import type { TimedEvent } from '../results/evidence.ts';
import { aligned, figure, timeAt } from '../results/words.ts';

const MAX_EVENTS = 400;
const MAX_RECENT = 10;
const MAX_BRIEF = 16;

/** Events are alike if they differ only in their amount, and in which entity of a kind they name. */
const kindOf = ({ type, subject = '', object = '', detail }: GameEvent): string =>
  [type, subject.split('#')[0], object.split('#')[0], detail].join('\n');

/** A run's events, with those that are alike and close together counted as one. */
export class Timeline {
  readonly events: TimedEvent[] = [];
  /** The first event of each kind, with the count of them all. */
  readonly firsts = new Map<string, TimedEvent>();
  /** The latest events, as they came. */
  readonly recent: TimedEvent[] = [];
  private readonly latest = new Map<string, TimedEvent>();
  private readonly closeSteps: number;

  constructor(closeSteps: number) {
    this.closeSteps = closeSteps;
  }

  add(step: number, event: GameEvent): void {
    const kind = kindOf(event);
    const [first, latest] = [this.firsts.get(kind), this.latest.get(kind)];
    if (first) first.count = (first.count ?? 1) + 1;
    else this.firsts.set(kind, { ...event, step });
    if (latest && (step - latest.step < this.closeSteps || this.events.length >= MAX_EVENTS)) {
      latest.count = (latest.count ?? 1) + 1;
    } else if (this.events.length < 2 * MAX_EVENTS) {
      this.events.push({ ...event, step });
      this.latest.set(kind, this.events[this.events.length - 1]);
    }
    if (this.recent.push({ ...event, step }) > MAX_RECENT) this.recent.shift();
  }
}

export function eventLines(events: readonly TimedEvent[], stepsPerSecond: number): string[] {
  const rows = events.slice(0, MAX_BRIEF).map(({ step, type, subject, object, detail, amount, count }) => {
    const words = [
      subject,
      type,
      object,
      detail && `(${detail})`,
      amount && figure(amount),
      count && `and ${count - 1} more like it`,
    ];
    return [timeAt(step, stepsPerSecond).padStart(8), `step ${step}`, words.filter(Boolean).join(' ')];
  });
  return [
    ...aligned(rows),
    ...(events.length > MAX_BRIEF ? [`  and ${events.length - MAX_BRIEF} more kinds of event`] : []),
  ];
}
