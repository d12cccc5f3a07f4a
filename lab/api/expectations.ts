import {
  type Answer,
  type Condition,
  condition,
  holds,
  isCheck,
  type Predicate,
  restOf,
  type Tick,
} from './conditions.ts';

export interface Verdict {
  passed: boolean;
  expected?: string;
  actual?: string;
}

/** A claim about one run. The first verdict that it gives stands. */
export interface Expectation {
  description: string;
  afterStep(tick: Tick): Verdict | undefined;
  atEnd(tick: Tick): Verdict;
}

/** The part of the run that an expectation watches, in seconds. */
export interface Period {
  afterSeconds?: number;
  withinSeconds?: number;
}

type Claim = [condition: Condition, period?: Period] | [description: string, test: Predicate, period?: Period];

const PASSED: Verdict = { passed: true };

function failed(answer: Answer, expected: string, actual: string): Verdict {
  return isCheck(answer)
    ? { passed: false, expected: answer.expected, actual: answer.actual }
    : { passed: false, expected, actual };
}

/** The claim's condition, with its period in the description, and whether a step lies in that period. */
function read(word: string, claim: Claim): Condition & { covers(tick: Tick): boolean } {
  const [{ description, test }, period] = (
    typeof claim[0] === 'string' ? [condition(claim[0], claim[1] as Predicate), claim[2]] : claim
  ) as [Condition, Period?];
  const { afterSeconds = 0, withinSeconds = Infinity } = period ?? {};
  const when = `${afterSeconds ? ` after ${afterSeconds} s` : ''}${withinSeconds < Infinity ? ` within ${withinSeconds} s` : ''}`;
  const covers = ({ seconds }: Tick): boolean => seconds >= afterSeconds && seconds <= withinSeconds;
  return { description: `${word}${when}: ${description}`, test, covers };
}

/** Fails at the first step that `objection` faults, and also if the run never reached the period. */
function throughout(word: string, claim: Claim, objection: (answer: Answer) => Verdict | undefined): Expectation {
  const { description, test, covers } = read(word, claim);
  let tested = false;
  return {
    description,
    afterStep(tick) {
      if (!covers(tick)) return undefined;
      tested = true;
      return objection(test(tick));
    },
    atEnd: () => (tested ? PASSED : failed(false, 'a step in that period', 'the run had none')),
  };
}

export function always(...claim: Claim): Expectation {
  return throughout('always', claim, (answer) => (holds(answer) ? undefined : failed(answer, 'true', 'false')));
}

export function never(...claim: Claim): Expectation {
  return throughout('never', claim, (answer) => {
    if (!holds(answer)) return undefined;
    return isCheck(answer)
      ? failed(true, `not ${answer.expected}`, answer.actual)
      : failed(true, 'never', 'it happened');
  });
}

export function eventually(...claim: Claim): Expectation {
  const { description, test, covers } = read('eventually', claim);
  let last: Answer;
  return {
    description,
    afterStep(tick) {
      if (covers(tick)) last = test(tick);
      return holds(last) ? PASSED : undefined;
    },
    atEnd: () => failed(last, 'it happens', 'it never did'),
  };
}

export function atEnd(...claim: [condition: Condition] | [description: string, test: Predicate]): Expectation {
  const { description, test } = read('at the end', claim);
  return {
    description,
    afterStep: () => undefined,
    atEnd(tick) {
      const answer = test(tick);
      return holds(answer) ? PASSED : failed(answer, 'true', 'false');
    },
  };
}

/** Each is first tested in the step where the one before it held, on the events that came after that one's. */
export function inOrder(...conditions: [Condition, ...Condition[]]): Expectation {
  let next = 0;
  let last: Answer;
  return {
    description: `in order: ${conditions.map(({ description }) => description).join(', then ')}`,
    afterStep(tick) {
      for (let rest = tick; next < conditions.length; next++) {
        last = conditions[next].test(rest);
        if (!holds(last)) return undefined;
        rest = restOf(rest, last);
      }
      return PASSED;
    },
    atEnd() {
      const { description } = conditions[next];
      const after = next > 0 ? ` after "${conditions[next - 1].description}"` : '';
      if (isCheck(last)) return failed(false, `${description} (${last.expected})`, `${last.actual}${after}`);
      return failed(false, description, `it never happened${after}`);
    },
  };
}
