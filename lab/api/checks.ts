/** The answer of a predicate that can say what it saw. */
export interface Check {
  holds: boolean;
  expected: string;
  actual: string;
}

const shown = (value: unknown): string => (typeof value === 'string' ? JSON.stringify(value) : String(value));
const check = (holds: boolean, expected: string, actual: unknown): Check => ({
  holds,
  expected,
  actual: shown(actual),
});

export function equals<Value>(actual: Value, expected: Value): Check {
  return check(actual === expected, shown(expected), actual);
}

export function atLeast(actual: number, least: number): Check {
  return check(actual >= least, `at least ${least}`, actual);
}

export function atMost(actual: number, most: number): Check {
  return check(actual <= most, `at most ${most}`, actual);
}

export function above(actual: number, bound: number): Check {
  return check(actual > bound, `above ${bound}`, actual);
}

export function below(actual: number, bound: number): Check {
  return check(actual < bound, `below ${bound}`, actual);
}

export function between(actual: number, least: number, most: number): Check {
  return check(actual >= least && actual <= most, `from ${least} to ${most}`, actual);
}

export function near(actual: number, expected: number, tolerance: number): Check {
  return check(Math.abs(actual - expected) <= tolerance, `${expected} ± ${tolerance}`, actual);
}
