import { assign, setup } from 'xstate';

export type RewardKind = 'upgrade' | 'core';

/** What happened in one step, as far as the flow cares. */
export interface StepReport {
  won: boolean;
  died: boolean;
  /** Rewards earned, in order. */
  earned: RewardKind[];
  /** Whether the reward on offer was answered. */
  chosen: boolean;
  /** Whether a stage ended, so that a transition is owed. */
  cleared: boolean;
  /** Whether the transition under way counted its last step. */
  arrived: boolean;
}

export interface FlowContext {
  /** Rewards not yet answered. The first is the one on offer. */
  rewards: RewardKind[];
  transitionOwed: boolean;
}

export type FlowEvent = ({ type: 'step' } & StepReport) | { type: 'pause' } | { type: 'resume' };

const reported = (event: FlowEvent, fact: 'won' | 'died' | 'chosen' | 'arrived'): boolean =>
  event.type === 'step' && event[fact];

// Victory is listed first, so a player who wins and dies on the same step has won.
const endings = [
  { guard: 'won', target: '#flow.victory' },
  { guard: 'died', target: '#flow.defeat' },
] as const;

/** Decides whether the world advances, in both games and under both drivers. It has no delays: callers count steps. */
export const flowMachine = setup({
  types: { context: {} as FlowContext, events: {} as FlowEvent },
  guards: {
    won: ({ event }) => reported(event, 'won'),
    died: ({ event }) => reported(event, 'died'),
    chosen: ({ event }) => reported(event, 'chosen'),
    arrived: ({ event }) => reported(event, 'arrived'),
    upgradeOwed: ({ context }) => context.rewards[0] === 'upgrade',
    coreOwed: ({ context }) => context.rewards[0] === 'core',
    transitionOwed: ({ context }) => context.transitionOwed,
  },
  actions: {
    enqueue: assign(({ context, event }) =>
      event.type === 'step'
        ? { rewards: [...context.rewards, ...event.earned], transitionOwed: context.transitionOwed || event.cleared }
        : {},
    ),
    dequeue: assign(({ context }) => ({ rewards: context.rewards.slice(1) })),
    settleTransition: assign({ transitionOwed: false }),
  },
}).createMachine({
  id: 'flow',
  context: { rewards: [], transitionOwed: false },
  initial: 'running',
  states: {
    running: {
      initial: 'playing',
      on: { pause: 'paused', step: [...endings, { actions: 'enqueue' }] },
      states: {
        playing: {
          always: [
            { guard: 'upgradeOwed', target: 'reward.upgrade' },
            { guard: 'coreOwed', target: 'reward.core' },
            { guard: 'transitionOwed', target: 'transition', actions: 'settleTransition' },
          ],
        },
        reward: {
          initial: 'upgrade',
          states: { upgrade: {}, core: {} },
          on: { step: [...endings, { guard: 'chosen', target: 'playing', actions: ['dequeue', 'enqueue'] }] },
        },
        transition: { on: { step: [...endings, { guard: 'arrived', target: 'playing', actions: 'enqueue' }] } },
        interrupted: { type: 'history', history: 'deep' },
      },
    },
    paused: { on: { resume: 'running.interrupted' } },
    victory: { type: 'final' },
    defeat: { type: 'final' },
  },
});
