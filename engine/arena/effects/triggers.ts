import { options } from '../../core/names.ts';
import { EventType } from '../event-types.ts';

/** An event that sets off an effect, and the part that the effect's bearer plays in it. */
export interface Cue {
  readonly type: number;
  readonly asObject: boolean;
  /** Whether an item also answers when the ship's shots, familiars and structures play that part. */
  readonly shared: boolean;
}

const does = (type: number, shared = false): Cue => ({ type, asObject: false, shared });
const suffers = (type: number): Cue => ({ type, asObject: true, shared: false });

export const CUES = {
  hit: does(EventType.damaged, true),
  kill: does(EventType.killed, true),
  critical: does(EventType.critical, true),
  fire: does(EventType.fired),
  dash: does(EventType.dashed),
  dashEnd: does(EventType.dashEnded),
  useAbility: does(EventType.usedAbility),
  collect: does(EventType.collected),
  ended: does(EventType.ended),
  chargeEnd: does(EventType.chargeEnded),
  newPhase: does(EventType.phaseBegan),
  collected: suffers(EventType.collected),
  damaged: suffers(EventType.damaged),
  died: suffers(EventType.killed),
  evade: suffers(EventType.evaded),
  absorb: suffers(EventType.absorbed),
  shieldBroken: suffers(EventType.shieldBroken),
  armourBroken: suffers(EventType.armourBroken),
} satisfies Record<string, Cue>;

/** `start` fires once, when an entity is made or an item gains a rank. The next three are the ship's buttons. */
export const Trigger = options(
  'start',
  'timer',
  'firing',
  'movement',
  'ability',
  ...(Object.keys(CUES) as (keyof typeof CUES)[]),
);
