import { basename } from 'node:path';
import * as z from 'zod';
import { parseExplained } from '../../engine/content/explain.ts';
import type { LabConfig } from '../api/config.ts';
import { LabError } from '../error.ts';
import { bundle } from '../load/bundle.ts';
import { evaluatorOf } from '../load/evaluate.ts';
import { explainError } from '../load/explain-fault.ts';
import { defaultOf } from '../run/game-source.ts';
import { readText } from './files.ts';

const MAX_CONFIG_BYTES = 1_000_000;

const name = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u);
const named = <Value extends z.ZodType>(value: Value) =>
  z.record(name, value, {
    error: (issue) => (issue.code === 'invalid_key' ? 'A name has letters, digits, "_", "." and "-".' : undefined),
  });
const fraction = z.number().min(0).max(100);

const OPTION = z.looseObject({ type: z.enum(['string', 'number', 'boolean']), describe: z.string() });
const COMMAND = z.strictObject({
  describe: z.string(),
  positional: z.string().optional(),
  options: named(OPTION).optional(),
  module: z.string(),
});
const CONFIG = z.strictObject({
  games: named(z.string()),
  scenarios: z.array(z.string()).default(['scenarios/**/*.{ts,mts,cts,js,mjs,cjs}']),
  alias: z.record(z.string(), z.string()).optional(),
  commands: named(COMMAND).default({}),
  tolerances: z.strictObject({ counters: fraction.default(0.02), time: fraction.default(0.05) }).prefault({}),
  gateSeconds: z.number().positive().default(60),
  hangSeconds: z.number().min(0.1).max(86_400).default(10),
});

/** A config with its defaults filled in. */
export type Config = Omit<z.output<typeof CONFIG>, 'commands'> & Required<Pick<LabConfig, 'commands'>>;

export async function loadConfig(root: string, file: string, folder?: string): Promise<Config> {
  const shown = basename(file);
  readText(file, shown, MAX_CONFIG_BYTES);
  let value: unknown;
  try {
    const [module] = await evaluatorOf(await bundle({ root, files: [file], folder }))();
    value = defaultOf(module);
  } catch (error) {
    const { message, details } = explainError(error);
    throw new LabError([`${shown} cannot be loaded: ${message}`, ...details].join('\n'));
  }
  if (value === undefined)
    throw new LabError(`${shown} has no default export. Write: export default defineConfig({ games })`);
  const { data, findings } = parseExplained(CONFIG, value);
  if (data) return data as Config;
  throw new LabError(
    findings
      .map(({ path, message }) => `${shown}: ${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`)
      .join('\n'),
  );
}
