import { type Condition, holds, type Tick } from '../api/conditions.ts';
import type { Expectation, Verdict } from '../api/expectations.ts';
import type { Scenario } from '../api/scenario.ts';
import { LabError } from '../error.ts';
import type { ExpectationReport } from '../results/evidence.ts';
import type { Run } from '../run/run.ts';

/** Follows one run of a scenario, and decides its expectations and the steps of its captures. */
export class Judge {
  readonly reports: ExpectationReport[];
  readonly captures: Record<string, number> = {};
  private readonly expectations: Expectation[];
  private readonly moments: { name: string; condition: Condition; delaySteps: number }[];

  constructor({ id, expect, captures = {} }: Scenario<unknown>, { game, adapter }: Run) {
    this.expectations = [expect(game) ?? []].flat();
    if (this.expectations.length === 0) throw new LabError(`${id} expects nothing, so it could never fail`);
    if (!this.expectations.every((expectation) => typeof expectation?.afterStep === 'function')) {
      throw new LabError(
        `${id} expects something that is not an expectation. Wrap a condition in eventually, always or never.`,
      );
    }
    this.reports = this.expectations.map(({ description }) => ({ description, status: 'open' }));
    this.moments = Object.entries(captures).map(([name, { moment, delaySeconds }]) => ({
      name,
      condition: typeof moment === 'function' ? moment(game) : moment,
      delaySteps: Math.round(delaySeconds * adapter.stepsPerSecond),
    }));
  }

  get hasFailed(): boolean {
    return this.reports.some(({ status }) => status === 'failed');
  }

  afterStep(tick: Tick): void {
    this.decide(tick, (expectation) => expectation.afterStep(tick));
    for (const { name, condition, delaySteps } of this.moments) {
      if (!Object.hasOwn(this.captures, name) && holds(condition.test(tick)))
        this.captures[name] = tick.step + delaySteps;
    }
  }

  atEnd(tick: Tick): void {
    this.decide(tick, (expectation) => expectation.atEnd(tick));
  }

  /** The captures whose moment did not come within a run of this length. */
  missedCaptures(steps: number): string[] {
    return this.moments.map(({ name }) => name).filter((name) => !(this.captures[name] <= steps));
  }

  private decide({ step }: Tick, ask: (expectation: Expectation) => Verdict | undefined): void {
    for (const [index, report] of this.reports.entries()) {
      const verdict = report.status === 'open' ? ask(this.expectations[index]) : undefined;
      if (!verdict) continue;
      const { passed, expected, actual } = verdict;
      Object.assign(report, { status: passed ? 'passed' : 'failed', step, expected, actual });
    }
  }
}
