import { initialTransition, type SnapshotFrom, type StateValue, transition } from 'xstate';
import { type FlowContext, type FlowEvent, flowMachine, type RewardKind, type StepReport } from './machine.ts';

export type FlowPhase = 'playing' | 'reward' | 'transition' | 'victory' | 'defeat';

/** The flow's declared state. A pause is not in it, so pausing changes no checksum. */
export interface FlowRecord extends FlowContext {
  phase: FlowPhase;
  /** The steps left of the transition that is owed or under way. */
  transitionSteps: number;
}

const PHASES: [FlowPhase, StateValue][] = [
  ['playing', { running: 'playing' }],
  ['reward', { running: 'reward' }],
  ['transition', { running: 'transition' }],
  ['victory', 'victory'],
  ['defeat', 'defeat'],
];

/** Gathers what the rules report during a step, and tells the machine once, only if something happened. */
export class Flow {
  readonly record: FlowRecord = { phase: 'playing', rewards: [], transitionOwed: false, transitionSteps: 0 };
  paused = false;
  private snapshot: SnapshotFrom<typeof flowMachine> = initialTransition(flowMachine)[0];
  private pending: StepReport | undefined = undefined;

  get isOver(): boolean {
    return this.record.phase === 'victory' || this.record.phase === 'defeat';
  }

  /** The kind of reward that waits for a choice now. */
  get reward(): RewardKind | undefined {
    return this.record.phase === 'reward' ? this.record.rewards[0] : undefined;
  }

  /** The next reward to be offered, counting what has been earned and answered in this step. */
  get upcoming(): RewardKind | undefined {
    const { rewards } = this.record;
    const next = this.pending?.chosen ? 1 : 0;
    return next < rewards.length ? rewards[next] : this.pending?.earned[0];
  }

  earn(reward: RewardKind): void {
    this.report().earned.push(reward);
  }

  choose(): void {
    this.report().chosen = true;
  }

  /** Ends a stage. The transition starts once the rewards earned so far are answered. */
  clearStage(transitionSteps: number): void {
    this.report().cleared = true;
    this.record.transitionSteps = transitionSteps;
  }

  win(): void {
    this.report().won = true;
  }

  die(): void {
    this.report().died = true;
  }

  pause(): void {
    this.send({ type: 'pause' });
  }

  resume(): void {
    this.send({ type: 'resume' });
  }

  endStep(): void {
    if (this.record.phase === 'transition' && --this.record.transitionSteps <= 0) this.report().arrived = true;
    if (!this.pending) return;
    this.send({ type: 'step', ...this.pending });
    this.pending = undefined;
  }

  /** Puts the machine where a restored record says it was. */
  reload(): void {
    const { phase, rewards, transitionOwed } = this.record;
    const value = phase === 'reward' ? { running: { reward: rewards[0] } } : new Map(PHASES).get(phase);
    if (!value) throw new Error(`Cannot restore: "${phase}" is not a phase of the flow`);
    this.snapshot = flowMachine.resolveState({ value, context: { rewards, transitionOwed } });
    this.paused = false;
  }

  private report(): StepReport {
    this.pending ??= { won: false, died: false, earned: [], chosen: false, cleared: false, arrived: false };
    return this.pending;
  }

  private send(event: FlowEvent): void {
    if (this.isOver) return;
    const [snapshot] = transition(flowMachine, this.snapshot, event);
    this.snapshot = snapshot;
    this.paused = snapshot.matches('paused');
    const phase = PHASES.find(([, value]) => snapshot.matches(value as never))?.[0];
    if (phase) Object.assign(this.record, snapshot.context, { phase });
  }
}
