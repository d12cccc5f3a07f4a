import { watchPulse } from '../../run/pulse.ts';

/** Runs one order on a worker of its own, which this page can watch and end. It gives the answer as text. */
export function runOrder(order: string, hangSeconds: number): Promise<string> {
  const worker = new Worker('/worker.js');
  const cells = new Int32Array(new SharedArrayBuffer(8));
  let stopWatching: () => void;
  return new Promise<string>((resolve) => {
    const halt = (message: string): void => resolve(JSON.stringify({ fault: { name: 'Halt', message } }));
    stopWatching = watchPulse(cells, hangSeconds, (step) =>
      halt(`hung for ${hangSeconds} s${step ? ` in step ${step}` : ''}`),
    );
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => halt(`threw: ${message}`);
    worker.postMessage({ order, cells });
  }).finally(() => {
    stopWatching();
    worker.terminate();
  });
}
