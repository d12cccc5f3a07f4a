import fs from 'node:fs';

/** For each job. A game that prints in an endless loop must not bury the lab. */
const MAX_WRITES = 100_000;

type Chunk = string | Uint8Array;

/**
 * Sends on whatever this thread prints, at once. Node would hold it until the thread is idle, and so lose the last
 * words of a game that hangs. Call the result when a job starts.
 */
export function forwardOutput(send: (chunk: Chunk) => void): () => void {
  let writes = 0;
  const write = (chunk: Chunk, ...rest: unknown[]): boolean => {
    if (++writes <= MAX_WRITES) send(chunk);
    else if (writes === MAX_WRITES + 1) send(`The game has printed ${MAX_WRITES} times. The rest is left out.\n`);
    const done = rest.at(-1);
    if (typeof done === 'function') done();
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
  // Loggers and WebAssembly runtimes write to the descriptor itself.
  const { writeSync } = fs;
  fs.writeSync = (descriptor: number, ...rest: unknown[]): number =>
    Reflect.apply(writeSync, fs, [descriptor === 1 ? 2 : descriptor, ...rest]);
  return () => {
    writes = 0;
  };
}
