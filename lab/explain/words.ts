import type { FieldDifference } from '../results/evidence.ts';
import type { Divergence, Found } from '../results/result.ts';
import { aligned, valueText } from '../results/words.ts';
import { globLiteral } from '../state/glob.ts';
import type { Inspection } from './inspect.ts';
import type { Difference } from './pair.ts';
import type { Unsteadiness } from './repeats.ts';

export type Diagnosis = Found & { details: string[] };

const MAX_LISTED = 6;

export function fieldLines(fields: readonly FieldDifference[]): string[] {
  const rows = fields.slice(0, MAX_LISTED).map(({ path, expected, actual }) => [path, expected, actual].map(valueText));
  const more = fields.length > MAX_LISTED ? ['and more'] : [];
  return [...aligned([['field', 'expected', 'actual'], ...rows]), ...more].map((line) => `  ${line}`);
}

/** A failure that says where two runs came apart. `lead` opens its message. */
export function divergent(
  cause: Divergence['cause'],
  lead: string,
  { step, fields, layout, inspection }: Difference & { inspection?: Inspection },
): Diagnosis {
  const listed = fields.length > 0 ? fields : layout;
  // Two more runs of a game that is not deterministic have other values, and may differ somewhere else.
  const isRepeatable = cause !== 'nondeterministic';
  const { system, field: inSystem } = inspection?.culprit ?? {};
  const field = (isRepeatable && inSystem) || listed[0];
  const { collection: _, ...place } = field ?? {};
  const divergence = { cause, step, system: inSystem?.path === field?.path ? system : undefined, ...place };
  const where = `step ${step}${divergence.system ? `, in ${divergence.system}` : ''}`;
  const what = field
    ? `${valueText(field.path || 'the state')} is ${valueText(field.actual)}, not ${valueText(field.expected)}`
    : 'the checksums differ, and the values of state() do not';
  return {
    status: 'failed',
    message: `${lead} ${where}: ${what}`,
    divergence,
    details: [
      ...(inspection?.differedBefore ? ['The states already differ when the run is created.'] : []),
      ...(listed.length > 1 ? [`After step ${step}:`, ...fieldLines(listed)] : []),
    ],
    evidence: { fields: listed.slice(0, 50), frames: inspection?.frames, metrics: inspection?.metrics },
  };
}

/** The lines of an adapter that make a game repeat itself. */
export function cureLines({ reads, virtualCures, ignore }: Unsteadiness, adapter: string): string[] {
  const globs = ignore?.map(globLiteral).join(', ');
  const ignoring = globs
    ? [`If the rules never read what differs, this line in ${adapter} leaves it out:`, `  ignore: [${globs}],`]
    : [];
  if (virtualCures)
    return [
      `The game reads ${reads.join(' and ')}. This line in ${adapter} cures it:`,
      '  virtual: true,',
      ...ignoring,
    ];
  return [...ignoring, 'Whatever the rules read must follow from the seed and the input alone.'];
}
