import { LabError } from '../error.ts';
import { DEEPEN, type OldProject } from '../history/history.ts';
import type { Lab } from '../lab.ts';
import { explainError } from '../load/explain-fault.ts';
import type { Finding, Timing } from '../results/result.ts';
import { commandLine } from '../results/terminal.ts';
import { figure, short } from '../results/words.ts';
import { type Baseline, baselineFile, type Counts, grownCounts, readBaseline, writeBaseline } from './baseline.ts';
import { DEAD_HEAT, race } from './race.ts';

export interface GateOptions {
  update?: boolean;
  reason?: string;
  against?: string;
}

/** The accepted commit, ready to be measured on this machine. */
export interface Rival {
  /** Whether it runs the very same code on the same input, so that any difference in time would be noise. */
  isSame?: boolean;
  time(): Promise<number>;
  allocation(): Promise<number | undefined>;
}

/** What the gate needs of a benchmark that has been measured. */
export interface Contender extends Counts {
  engine: string;
  /** The least slowdown that can be told from noise in this benchmark, as a fraction. It widens the tolerance. */
  resolution?: number;
  /** A time from a fresh process, of the kind that its rival gives. */
  time(): Promise<number>;
  rivalIn(old: OldProject): Promise<Rival>;
}

export type Verdict = Pick<Finding, 'status' | 'timing' | 'accept'> & { summary: string; details: string[] };

const timingText = ({ ratio, interval, pairs, commit, uncertain }: Timing): string =>
  pairs === 0
    ? `the code is that of ${short(commit)}, and so is its time`
    : `time is ${figure(ratio)}x that of ${short(commit)} (${interval.map(figure).join(' to ')}, ${pairs} pairs${uncertain ? '; uncertain, because time ran out' : ''})`;

/** Compares one benchmark with what was accepted: its counters with the baseline, and its time with the commit. */
export class Gate {
  readonly file: string;
  private readonly baseline: Baseline | undefined;
  private readonly lab: Lab;
  private readonly words: string[];
  private readonly options: GateOptions;

  /** `words` select the benchmark on the command line. */
  constructor(lab: Lab, name: string, words: string[], options: GateOptions) {
    this.lab = lab;
    this.words = words;
    this.options = options;
    this.file = baselineFile(name);
    this.baseline = readBaseline(lab.root, this.file);
  }

  /** Whether there is anything to compare with, or to write. */
  get isSet(): boolean {
    return Boolean(this.baseline || this.options.update || this.options.against);
  }

  /** Throws if the gate cannot be applied, before any time is spent on measuring. Else gives the commit, or why none. */
  async prepare(): Promise<{ commit: string } | { why: string }> {
    const { against, update } = this.options;
    if (!this.isSet) {
      const [make, skip] = ['--update', '--no-gate'].map((option) => commandLine('bench', ...this.words, option));
      throw new LabError(`There is no baseline at ${this.file}.\nMake one:     ${make}\nOnly measure: ${skip}`);
    }
    if (against !== undefined) return { commit: await this.lab.history.commitOf(against) };
    const change = await this.lab.history.lastChange(this.file);
    if (change.kind === 'shallow')
      throw new LabError(
        `This shallow clone lacks the commit that accepted ${this.file}. ${DEEPEN}, or give --against REF.`,
      );
    if (change.kind === 'commit' && (update || !change.edited)) return change;
    if (change.kind === 'no-repository') return { why: 'the project is not in a git repository' };
    return { why: this.baseline ? 'the baseline is not committed' : 'this is the first baseline' };
  }

  async judge(contender: Contender): Promise<Verdict> {
    const { baseline, lab, options } = this;
    const { tolerances } = lab.project.config;
    const tolerance = Math.max(tolerances.time, contender.resolution ?? 0);
    const { rival, notes, ...timed } = await this.compareTime(contender, tolerance);
    if (timed.timing?.pairs && tolerance > tolerances.time)
      notes.push(`Its steps are so brief that time fails only past ${Math.round(tolerance * 100)}% more.`);
    const isOtherEngine = baseline !== undefined && baseline.engine !== contender.engine;
    const accepted = isOtherEngine ? { ...baseline, allocatedBytesPerStep: await rival?.allocation() } : baseline;
    if (isOtherEngine && !rival)
      notes.push(`Allocation is not gated, because the baseline is from ${baseline.engine}.`);
    const regressions = accepted ? grownCounts(accepted, contender, tolerances.counters) : [];
    const { timing } = timed;
    const time = timing ? timingText(timing) : `${timed.why}, so only counters gate`;
    const isSlower = timing !== undefined && timing.ratio > 1 + tolerance;
    if (isSlower) regressions.push(time);

    if (regressions.length > 0 && !(options.update && options.reason?.trim())) {
      const details = [
        ...(isSlower ? [] : [time]),
        ...notes,
        ...(options.update ? ['Accepting this needs --reason. Nothing was written.'] : []),
      ];
      return {
        status: 'failed',
        summary: regressions.join('; '),
        details,
        timing,
        accept: commandLine('bench', ...this.words, '--update', '--reason', 'WHY'),
      };
    }
    if (!options.update) return { status: 'passed', summary: time, details: notes, timing };
    const { counters, allocatedBytesPerStep, engine } = contender;
    writeBaseline(lab.root, this.file, {
      counters,
      allocatedBytesPerStep,
      engine,
      time: timing ?? `not compared: ${timed.why}`,
      reason: options.reason,
    });
    return {
      status: 'passed',
      summary: `accepted in ${this.file}; ${timing ? time : timed.why}`,
      details: [...regressions, ...notes],
      timing,
    };
  }

  private async compareTime(
    contender: Contender,
    tolerance: number,
  ): Promise<{ timing?: Timing; why?: string; rival?: Rival; notes: string[] }> {
    const found = await this.prepare();
    if ('why' in found) return { ...found, notes: [] };
    const { commit } = found;
    let old: OldProject;
    let rival: Rival;
    try {
      old = await this.lab.history.checkOut(commit);
      rival = await contender.rivalIn(old);
    } catch (error) {
      const { message, details } = explainError(error);
      const why = `commit ${short(commit)} cannot run it (${message})`;
      if (this.options.update) return { why, notes: [] };
      throw new LabError([`Time cannot be compared: ${why}. Accept today's with --update.`, ...details].join('\n'));
    }
    const endMs = performance.now() + this.lab.project.config.gateSeconds * 1000;
    const isLate = (): boolean => performance.now() > endMs;
    this.lab.progress(`Timing ${this.words[0]} against ${short(commit)}`);
    const raced = rival.isSame
      ? DEAD_HEAT
      : await race({ accepted: rival.time, today: contender.time, tolerance, isLate });
    return { timing: { commit, ...raced }, rival, notes: [...old.notes] };
  }
}
