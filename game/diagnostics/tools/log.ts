import { signal } from '@preact/signals';

const KEPT = 50;

/** The latest lines, oldest first. */
export const logLines = signal<string[]>([]);

export function log(system: string, message: string): void {
  const line = `${new Date().toISOString().slice(11, 23)} [${system}] ${message}`;
  console.info(line);
  logLines.value = [...logLines.peek().slice(1 - KEPT), line];
}
