import { LabError } from '../error.ts';
import type { Lab } from '../lab.ts';
import { runInFreshProcess } from '../pool/fresh-process.ts';
import type { Selection } from '../project/select.ts';
import type { Finding, Found } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { chartsOf } from './charts.ts';
import { type Figures, figureLines, figureTables, headline } from './figures.ts';
import { Gate, type GateOptions } from './gate.ts';
import { type BenchSubject, selectSubjects, workloadOf } from './subjects.ts';
import { Trial } from './trial.ts';

interface BenchArgs extends Selection, GateOptions {
  noGate?: boolean;
  bodies?: number;
  render?: boolean;
}

async function runBenchmark(lab: Lab, subject: BenchSubject, size: Size, args: BenchArgs): Promise<Found> {
  const gate = args.noGate ? undefined : new Gate(lab, size.name, size.words, args);
  // Another size is an experiment, until someone accepts a baseline for it.
  const isGated = gate !== undefined && (gate.isSet || size.bodies === subject.bodies);
  if (isGated) await gate.prepare();

  lab.progress(`Measuring ${subject.id}`);
  if (args.render) {
    const { renderBenchmark } = await import('../browser/render/benchmark.ts');
    return renderBenchmark(lab, { subject, bodies: size.bodies, gate: isGated ? gate : undefined });
  }
  const trial = new Trial(lab, subject, size.bodies);
  const workload = await workloadOf(lab, lab.project, subject, size.bodies);
  const measured = await runInFreshProcess(lab.pool, 'measure', workload);
  const { curves, reuse: _, margin, stepsPerSecond, checksum, ...rest } = measured;
  if (checksum === undefined) {
    const details = [`${commandLine('replay')} on a recording of the game names the field that differs, and the cure.`];
    return {
      status: 'failed',
      message: 'the game is not deterministic: its samples did not do the same work',
      details,
    };
  }
  trial.curves.today = curves;
  const figures: Figures = {
    ...rest,
    peers: await trial.peers(workload, measured),
    allocatedBytesPerStep: await trial.allocation(workload, measured),
  };
  const { summary, details, ...verdict } = isGated
    ? await gate.judge(trial.contender(workload, measured, figures.allocatedBytesPerStep))
    : {
        status: 'passed' as const,
        summary: gate ? 'not gated, because this size has no baseline' : 'not gated',
        details: [],
      };
  return {
    ...verdict,
    message: verdict.status === 'failed' ? summary : `${headline(figures)}; ${summary}`,
    details: [...details, ...trial.notes, ...figureLines(figures, margin)],
    ...{ tables: figureTables(figures), ...figures, bodies: size.bodies, checksum },
    steps: workload.inputs.length - workload.warmUpSteps,
    evidence: { stepsPerSecond, notes: workload.notes, charts: chartsOf(trial.curves, stepsPerSecond) },
  };
}

/** A benchmark at the size that was asked for: the name of its baseline, and the words that select it. */
interface Size {
  bodies?: number;
  name: string;
  words: string[];
  variant?: string;
}

function sizeOf({ id, bodies: usual }: BenchSubject, { bodies: asked, render }: BenchArgs): Size {
  const size: Size =
    usual === undefined || asked === undefined || asked === usual
      ? { bodies: usual, name: id, words: [id] }
      : { bodies: asked, name: `${id}@${asked}`, words: [id, '--bodies', String(asked)], variant: `${asked} bodies` };
  if (!render) return size;
  const variant = size.variant ? `${size.variant}, render` : 'render';
  return { ...size, name: `${size.name}@render`, words: [...size.words, '--render'], variant };
}

export default async function bench(lab: Lab, args: BenchArgs): Promise<Finding[]> {
  const subjects = await selectSubjects(lab, args);
  if (args.reason !== undefined && !args.update) throw new LabError('--reason goes with --update.');
  if (args.bodies !== undefined && subjects.every(({ bodies }) => bodies === undefined)) {
    throw new LabError('--bodies was given, and none of these benchmarks declares `bodies`.');
  }
  const findings: Finding[] = [];
  // One at a time, so that none disturbs another's timing.
  for (const subject of lab.shard(subjects)) {
    const { id, game, file } = subject;
    const size = sizeOf(subject, args);
    const { variant } = size;
    const reproduce = commandLine(
      'bench',
      ...size.words,
      args.noGate && '--no-gate',
      ...(args.against ? ['--against', args.against] : []),
    );
    findings.push(
      await lab.check({ id, game, file, variant, reproduce }, () => runBenchmark(lab, subject, size, args)),
    );
  }
  return [...findings, ...lab.shard((await lab.catalogue()).problems)];
}
