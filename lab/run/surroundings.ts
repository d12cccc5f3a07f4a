import { RandomStream } from '../../engine/core/random.ts';

/** What a game gets from `Math.random`, `Date` and `performance.now`. */
export interface Surroundings {
  /** The steps begun so far. */
  steps: number;
  stepsPerSecond: number;
  /** Where seeded numbers come from, if they are. */
  stream?: RandomStream;
  random(): number;
  dateMs(): number;
  elapsedMs(): number;
}

const RealDate = Date;

/** The machine's own. The lab times with these, whatever a game sees. */
export const REAL = { random: Math.random, dateMs: Date.now, elapsedMs: performance.now.bind(performance) };

const VIRTUAL_EPOCH_MS = Date.UTC(2024, 0, 1, 12);

export function virtualSurroundings(seed: number): Surroundings {
  const stream = new RandomStream(seed, 'Math.random');
  const virtual: Surroundings = {
    steps: 0,
    stepsPerSecond: 1,
    stream,
    random: () => stream.next(),
    dateMs: () => VIRTUAL_EPOCH_MS + Math.floor(virtual.elapsedMs()),
    elapsedMs: () => (virtual.steps * 1000) / virtual.stepsPerSecond,
  };
  return virtual;
}

/**
 * Another day on a slower machine. Two runs side by side could read the same millisecond from the real clock, and so
 * hide that they depend on it. `reads` gathers what the game asked for.
 */
export function laterSurroundings(reads: Set<string>): Surroundings {
  const noting = (name: string, value: number): number => {
    reads.add(name);
    return value;
  };
  let readings = 0;
  const lagMs = (): number => 100_003_019 + 7 * readings++;
  return {
    steps: 0,
    stepsPerSecond: 1,
    random: () => noting('Math.random', REAL.random()),
    dateMs: () => noting('Date', REAL.dateMs() + lagMs()),
    elapsedMs: () => noting('performance.now', REAL.elapsedMs() + lagMs()),
  };
}

let current: typeof REAL = REAL;
let installed = false;

function install(): void {
  installed = true;
  const now = (): number => current.dateMs();
  Math.random = () => current.random();
  performance.now = () => current.elapsedMs();
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
    get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
  });
}

/** Makes the globals answer from these surroundings from now on, or with none, from the machine. */
export function enter(surroundings?: Surroundings): void {
  if (surroundings && !installed) install();
  current = surroundings ?? REAL;
}
