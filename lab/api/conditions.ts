import type { GameEvent } from '../../engine/core/game.ts';
import { LabError } from '../error.ts';
import type { Check } from './checks.ts';

/** The step that was just played. */
export interface Tick {
  /** Counts from 1. */
  step: number;
  seconds: number;
  events: readonly GameEvent[];
}

/** An event answers "yes, by this one", which lets `inOrder` tell apart the events of one step. */
export type Answer = boolean | undefined | Check | GameEvent;
export type Predicate = (tick: Tick) => Answer;

/** Something that may be so after a step. It is made for one run, and so may keep count. */
export interface Condition {
  description: string;
  test: Predicate;
}

export const isCheck = (answer: Answer): answer is Check => typeof answer === 'object' && 'holds' in (answer ?? {});

export function holds(answer: Answer): boolean {
  if (answer instanceof Promise) throw new LabError('A condition is async, so it could never be false');
  return isCheck(answer) ? answer.holds : Boolean(answer);
}

export function condition(description: string, test: Predicate): Condition {
  return { description, test };
}

/** `enemy:dart#2` is that entity and `enemy:dart` is any of its kind. An object's `label` is read at each test. */
export type EntityPattern = string | { readonly label: string } | ((label: string) => boolean);

export interface EventPattern {
  type: string;
  subject?: EntityPattern;
  object?: EntityPattern;
  detail?: string;
  where?(event: GameEvent): boolean;
}

function isEntity(label: string | undefined, pattern: EntityPattern | undefined): boolean {
  if (pattern === undefined || label === undefined) return pattern === undefined;
  if (typeof pattern === 'function') return pattern(label);
  const wanted = typeof pattern === 'string' ? pattern : pattern.label;
  return label === wanted || label.startsWith(`${wanted}#`);
}

export function matchesEvent(found: GameEvent, { type, subject, object, detail, where }: EventPattern): boolean {
  const named = found.type === type && (detail === undefined || found.detail === detail);
  return named && isEntity(found.subject, subject) && isEntity(found.object, object) && (where?.(found) ?? true);
}

function nameOf(entity: EntityPattern | undefined): string | undefined {
  if (typeof entity === 'function') return 'something';
  return typeof entity === 'object' ? entity.label : entity;
}

/** The step has an event like this. A string stands for its type. */
export function event(wanted: string | EventPattern, description?: string): Condition {
  const pattern = typeof wanted === 'string' ? { type: wanted } : wanted;
  const words = [
    nameOf(pattern.subject),
    pattern.type,
    nameOf(pattern.object),
    pattern.detail && `(${pattern.detail})`,
  ];
  return condition(description ?? words.filter(Boolean).join(' '), ({ events }) =>
    events.find((found) => matchesEvent(found, pattern)),
  );
}

/** What is left of a step after the event that answered a condition. */
export function restOf(tick: Tick, answer: Answer): Tick {
  return { ...tick, events: tick.events.slice(tick.events.indexOf(answer as GameEvent) + 1) };
}

/** It has happened `count` times: once for each event that matches, or else for each step in which it holds. */
export function times(count: number, { description, test }: Condition): Condition {
  let seen = 0;
  return condition(`${description} ${count} times`, (tick) => {
    for (let rest = tick, answer = test(rest); holds(answer); answer = test(rest)) {
      seen++;
      if (!rest.events.includes(answer as GameEvent)) break;
      rest = restOf(rest, answer);
    }
    return { holds: seen >= count, expected: `${count} times`, actual: `${seen} times` };
  });
}

export function atSecond(second: number): Condition {
  return condition(`${second} s have passed`, ({ seconds }) => seconds >= second);
}
