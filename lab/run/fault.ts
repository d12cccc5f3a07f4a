/** The invariant of every game. An infinity is allowed: physics engines give it to a static body as its mass. */
export const NO_NAN = 'no number in the state is NaN';

/** Something thrown, as plain data that can cross between threads. */
export interface Fault {
  name: string;
  message: string;
  stack?: string;
  /** The step that was being played, if any. */
  step?: number;
}

/** A job that threw, hung or exited on another thread. */
export class JobError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

export function faultOf(thrown: unknown, step?: number): Fault {
  if (thrown instanceof JobError) return thrown.fault;
  const { name = 'Error', message = String(thrown), stack } = (thrown ?? {}) as Partial<Error>;
  return { name: String(name), message: String(message), stack, step: step || undefined };
}
