import { type Arena, type ArenaRun, archetypeOf, Status, statusOf } from '../../engine/arena/index.ts';
import { type Entity, homeSlotOf, NO_SLOT, type Slot } from '../../engine/index.ts';

type Part = 'anchor' | 'attached' | 'charge' | 'guard' | 'windup';

/** One entity, read live. */
export class Actor {
  readonly label: string;
  private readonly arena: Arena;
  private readonly handle: Entity;
  private readonly slot: Slot;
  private readonly start: { x: number; y: number };

  constructor(arena: Arena, handle: Entity) {
    this.arena = arena;
    this.handle = handle;
    this.slot = homeSlotOf(handle);
    this.label = arena.store.label(this.slot);
    this.start = { x: this.x, y: this.y };
  }

  get isAlive(): boolean {
    return this.arena.store.slotOf(this.handle) !== NO_SLOT;
  }
  get x(): number {
    return this.arena.transform.x[this.slot];
  }
  get y(): number {
    return this.arena.transform.y[this.slot];
  }
  get vx(): number {
    return this.arena.body.vx[this.slot];
  }
  get vy(): number {
    return this.arena.body.vy[this.slot];
  }
  get speed(): number {
    return Math.hypot(this.vx, this.vy);
  }
  get radius(): number {
    return this.arena.body.radius[this.slot];
  }
  get headingDegrees(): number {
    return (Math.atan2(this.arena.heading.y[this.slot], this.arena.heading.x[this.slot]) * 180) / Math.PI;
  }
  /** How far it is from where it was when this view was made. */
  get moved(): number {
    return this.distanceTo(this.start);
  }
  get health(): number {
    return this.isAlive ? this.arena.health.current[this.slot] : 0;
  }
  get shield(): number {
    return this.arena.shield.members.has(this.slot) ? this.arena.shield.charge[this.slot] : 0;
  }
  get armour(): number {
    return this.arena.armour.members.has(this.slot) ? this.arena.armour.plating[this.slot] : 0;
  }
  get generation(): number {
    return this.arena.origin.generation[this.slot];
  }

  distanceTo({ x, y }: { x: number; y: number }): number {
    return Math.hypot(this.x - x, this.y - y);
  }

  has(part: Part): boolean {
    return this.isAlive && this.arena[part].members.has(this.slot);
  }

  suffers(status: keyof typeof Status): boolean {
    return this.isAlive && this.arena.statuses[Status[status]].members.has(this.slot);
  }
}

/** The run as a whole, read live. */
export class Stage {
  private readonly arena: Arena;

  constructor(arena: Arena) {
    this.arena = arena;
  }

  get status(): ReturnType<typeof statusOf> {
    return statusOf(this.arena);
  }
  get experience(): number {
    return this.arena.progress.experience;
  }

  /** The living entities of one definition. */
  all(id: string): Actor[] {
    const { arena } = this;
    const slots = arena.store.living().filter((slot) => archetypeOf(arena, slot).id === id);
    return slots.map((slot) => new Actor(arena, arena.origin.handle[slot]));
  }

  count(id: string): number {
    return this.all(id).length;
  }
}

/** The entities that a setup named, with the ship as `player`. */
export type Cast<Name extends string> = Record<Name | 'player', Actor> & { world: Stage };

export function castOf<Name extends string>({ context: arena }: ArenaRun): Cast<Name> {
  const handles = [...arena.named, ['player', arena.run.ship] as const].filter(([, handle]) => handle > 0);
  const actors = Object.fromEntries(handles.map(([name, handle]) => [name, new Actor(arena, handle)]));
  return { ...actors, world: new Stage(arena) } as Cast<Name>;
}
