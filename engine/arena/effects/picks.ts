import { NO_SLOT, type Slot } from '../../core/handle.ts';
import { type Probe, type SlotList, slotList } from '../../space/probe.ts';
import type { Arena } from '../arena.ts';
import { CATEGORY_TAGS, Category } from '../bodies/budgets.ts';
import { FOES, HARMS, isAllied, KIN } from '../combat/faction.ts';
import { Shot } from '../combat/shot.ts';
import { areaProbe, bodiesInArea, looseInArea } from '../combat/targeting.ts';
import { EventType } from '../event-types.ts';
import { Pickup } from '../progression/pickup.ts';
import { Stat } from '../ship/stats.ts';
import type { Cast } from './cast.ts';

/** The entities that an operation is about to act on. */
export class Picked {
  readonly slots: SlotList;
  count = 0;

  constructor(capacity: number) {
    this.slots = slotList(capacity);
  }

  add(slot: Slot): void {
    if (slot !== NO_SLOT) this.slots[this.count++] = slot;
  }

  includes(slot: Slot): boolean {
    for (let i = 0; i < this.count; i++) if (this.slots[i] === slot) return true;
    return false;
  }
}

export interface Reach {
  readonly range: number;
  readonly targets: number;
}

export type Pick = (arena: Arena, cast: Cast, reach: Reach) => void;

function around(arena: Arena, cast: Cast, { range }: Reach, mask: number): Probe {
  const probe = areaProbe(arena);
  probe.x = cast.x;
  probe.y = cast.y;
  probe.radius = range;
  probe.mask = mask;
  return probe;
}

/** Picks the probe's results in the order of their `times`, leaving out both parties to the cast. */
function takeFirst({ picked }: Arena, probe: Probe, cast: Cast, most: number): void {
  for (let i = 0; i < probe.count && picked.count < most; i++) {
    if (most < probe.count) probe.bringForward(i);
    if (probe.slots[i] !== cast.source && probe.slots[i] !== cast.other) picked.add(probe.slots[i]);
  }
}

/** Picks foes in range by a ranking, the lowest first. Without one, the nearest come first. */
function foesBy(rank?: (arena: Arena, probe: Probe, index: number) => void): Pick {
  return (arena, cast, reach) => {
    around(arena, cast, reach, FOES[cast.faction]);
    const probe = bodiesInArea(arena);
    for (let i = 0; rank && i < probe.count; i++) rank(arena, probe, i);
    takeFirst(arena, probe, cast, reach.targets);
  };
}

function loose(kind: typeof Shot | typeof Pickup, masks?: Int32Array): Pick {
  return (arena, cast, reach) => {
    around(arena, cast, reach, masks ? masks[cast.faction] : -1);
    takeFirst(arena, looseInArea(arena, kind), cast, reach.targets);
  };
}

const area: Pick = (arena, cast, reach) => {
  const probe = around(arena, cast, reach, HARMS[cast.faction]);
  if (isAllied(cast.faction)) probe.radius *= arena.stats[Stat.area];
  const event = arena.events.emit(EventType.burst, cast.source, NO_SLOT, cast.cause);
  event.amount = probe.radius;
  event.x = cast.x;
  event.y = cast.y;
  bodiesInArea(arena);
  for (let i = 0; i < probe.count; i++) if (probe.slots[i] !== cast.source) arena.picked.add(probe.slots[i]);
};

const chain: Pick = (arena, cast, reach) => {
  const { picked, transform } = arena;
  const probe = around(arena, cast, reach, FOES[cast.faction]);
  while (picked.count < reach.targets) {
    bodiesInArea(arena);
    let next = NO_SLOT;
    for (let i = 0; i < probe.count && next === NO_SLOT; i++) {
      probe.bringForward(i);
      if (probe.slots[i] !== cast.other && !picked.includes(probe.slots[i])) next = probe.slots[i];
    }
    if (next === NO_SLOT) return;
    picked.add(next);
    const event = arena.events.emit(EventType.arced, cast.source, next, cast.cause);
    event.subjectX = probe.x;
    event.subjectY = probe.y;
    probe.x = transform.x[next];
    probe.y = transform.y[next];
  }
};

const kin: Pick = (arena, cast, reach) => {
  around(arena, cast, reach, KIN[cast.faction]);
  takeFirst(arena, bodiesInArea(arena), cast, reach.targets);
};

/** The familiar that lies furthest in the cast's direction. */
const familiar: Pick = (arena, cast) => {
  const { x, y } = arena.transform;
  const { slots, count } = arena.store.having(CATEGORY_TAGS[Category.familiar]);
  let best = NO_SLOT;
  let furthest = -Infinity;
  for (let i = 0; i < count; i++) {
    const along = x[slots[i]] * cast.directionX + y[slots[i]] * cast.directionY;
    if (along <= furthest) continue;
    furthest = along;
    best = slots[i];
  }
  arena.picked.add(best);
};

/** Whom an operation can be aimed at, without a search. */
export const NAMED_PICKS = {
  self: ({ picked }, cast) => picked.add(cast.source),
  other: ({ picked }, cast) => picked.add(cast.other),
  agent: ({ picked }, cast) => picked.add(cast.agent),
  owner: ({ picked, store, origin }, cast) => picked.add(store.slotOf(origin.owner[cast.source])),
  ship: ({ picked, store, run }) => picked.add(store.slotOf(run.ship)),
  familiar,
} satisfies Record<string, Pick>;

/** Whom an operation can be aimed at, within a range of the cast. */
export const SEARCHING_PICKS = {
  area,
  chain,
  kin,
  nearest: foesBy(),
  random: foesBy(({ random }, { times }, i) => {
    times[i] = random.combat.bits();
  }),
  strongest: foesBy(({ health }, { slots, times }, i) => {
    times[i] = health.members.has(slots[i]) ? -health.current[slots[i]] : 0;
  }),
  ownShots: loose(Shot, KIN),
  foeShots: loose(Shot, FOES),
  pickups: loose(Pickup),
} satisfies Record<string, Pick>;

export const PICKS = { ...NAMED_PICKS, ...SEARCHING_PICKS };
export type PickName = keyof typeof PICKS;
